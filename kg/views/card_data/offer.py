"""The offer of pictures, under a first hand."""

import htpy as h
from htpy import Node

from kg.app.card_data.offer import PictureOffer
from kg.app.shell.app import App
from kg.views.parts.controls import button, notice
from kg.views.parts.events import do


def picture_offer(app: App) -> Node:
    offer = app.service(PictureOffer)
    return offer.is_open and notice(
        [
            h.strong["Want the real card pictures?"],
            " They come from Scryfall, which then sees your IP address and the cards in your decks.",
        ],
        actions=[
            button("Show pictures", do(offer.answer, True)),
            button("No thanks", do(offer.answer, False), "quiet"),
        ],
    )

"""Which saved deck each deck at a table came from, so that the next deal takes in what has changed."""

import json
from typing import NamedTuple
from zlib import crc32

from kg.app.card_sheet.corrections import Corrections
from kg.app.decks.store import DeckStore
from kg.app.shell.app import App
from kg.decks.deck import SECTIONS, Deck, section


class Source(NamedTuple):
    """A saved deck's id, and a checksum of its list when it was dealt. With no id, it isn't a saved deck."""

    id: str = ""
    checksum: int = 0


def source_of(app: App, deck: Deck) -> Source:
    id = app.service(DeckStore).id_of(deck)
    return Source(id, _checksum(deck)) if id else Source()


def up_to_date(app: App, deck: Deck, source: Source) -> tuple[Deck, Source]:
    """The deck for the next deal: the saved list if that was edited, or else this one, as sideboarded."""
    saved = app.service(DeckStore).get(source.id) if source.id else None
    if saved is None:
        return app.service(Corrections).apply_to(deck), source
    if (checksum := _checksum(saved.deck)) != source.checksum:
        return saved.deck, Source(saved.id, checksum)
    cards = {card.name: card for card in saved.deck.cards}
    main, sideboard = (
        section(cards.get(card.name, card) for card, count in part for _ in range(count))
        for part in (deck.main, deck.sideboard)
    )
    return saved.deck._replace(main=main, sideboard=sideboard), source


def _checksum(deck: Deck) -> int:
    lists = [[(card.name, count) for card, count in deck.part(name)] for name in SECTIONS]
    return crc32(json.dumps(lists).encode())

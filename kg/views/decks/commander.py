"""The sheet that asks which card is the commander."""

import htpy as h
from htpy import Node

from kg.app.decks.commander import CommanderSheet
from kg.cards.card import Card
from kg.decks.commanders import outside_identity
from kg.decks.naming import short_name
from kg.views.decks.picker import cards_text, deck_box
from kg.views.decks.searching import card_search
from kg.views.parts.controls import button
from kg.views.parts.events import do
from kg.views.shell.drawing import draws


@draws(CommanderSheet)
def commander_sheet(sheet: CommanderSheet) -> Node:
    library = [card for card, _ in sheet.deck.main]

    def choice(card: Card) -> Node:
        outside = len(outside_identity(filter(None, (sheet.first, card)), library))
        fit = f"{cards_text(outside)} outside its colours" if outside else "Fits every card's colours"
        return h.button(".deck-choice", do(sheet.choose, card.name), type="button")[
            deck_box(card.identity),
            h.span(".deck-words")[h.strong[short_name(card)], h.span(".muted.small")[fit]],
        ]

    return [
        card_search(sheet.search, "Name any card, even if the list left it out"),
        h.div(".stack.tight")[map(choice, sheet.choices)],
        h.div(".sheet-actions")[button("No partner" if sheet.first else "No commander", do(sheet.finish))],
    ]

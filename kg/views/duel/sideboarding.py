"""Between the games of a match."""

from collections import Counter

import htpy as h
from htpy import Node

from kg.app.duel.sideboarding import SideboardSheet
from kg.views.parts.cards import card_name
from kg.views.parts.controls import button, menu, menu_item, segmented
from kg.views.parts.events import do, repeating
from kg.views.shell.drawing import draws


@draws(SideboardSheet)
def sideboarding(sheet: SideboardSheet) -> Node:
    seat = sheet.seat
    if sheet.is_covered:
        return button(f"I’m Player {seat + 1}", do(sheet.uncover), "primary wide")
    deck, sideboard = sheet.lists.decks[seat], sheet.lists.sideboards[seat]

    def listed(names: list[str], is_in: bool) -> Node:
        cards = {name: sheet.faces.card(name) for name in names}
        counts = Counter(names)
        order = sorted(cards, key=lambda name: (cards[name].is_land, cards[name].mana_value, name))
        move = "plus" if is_in else "minus"
        return menu(
            *(
                menu_item(
                    card_name(cards[name]), repeating(do(sheet.move, name, is_in)), move, f"×{counts[name]}"
                )
                for name in order
            )
        )

    return [
        seat == sheet.chooser
        and segmented(
            "Play or draw", {seat: "Play first", 1 - seat: "Draw first"}, sheet.first, sheet.set_first
        ),
        h.h3[f"Sideboard ({len(sideboard)})"],
        listed(sideboard, True) if sideboard else h.p(".muted")["It is empty."],
        h.h3[f"Deck ({len(deck)})"],
        listed(deck, False),
        h.div(".sheet-actions")[button(f"Play with {len(deck)} cards", do(sheet.finish), "primary wide")],
    ]

"""A deck's cards, each with the group that it is in."""

import htpy as h
from htpy import Node

from kg.app.mulligan.groups import GroupSheet
from kg.cards.card import Card
from kg.views.parts.cards import card_name
from kg.views.parts.controls import button, segmented
from kg.views.parts.events import do
from kg.views.shell.drawing import draws


@draws(GroupSheet)
def groups(sheet: GroupSheet) -> Node:
    def line(card: Card, copies: int) -> Node:
        options = {"lands": "Land"} if card.is_land else {"other": "Other"}
        options |= {"targets": "Key", "support": "Support"}
        return h.li[
            h.span(".muted")[copies],
            h.span(".grow")[card_name(card)],
            segmented(card.name, options, sheet.group_of[card.name], sheet.put, card.name),
        ]

    cards = sorted(sheet.deck.main, key=lambda entry: (entry[0].is_land, entry[0].mana_value))
    done = "Done: {targets} key, {support} support".format_map(sheet.counts())
    return [
        h.p(".muted")["Key cards are those you mulligan for. Support is a second group, if you want one."],
        h.ul(".list.mulligan-cards")[[line(card, copies) for card, copies in cards]],
        h.div(".sheet-actions")[button(done, do(sheet.done), "primary")],
    ]

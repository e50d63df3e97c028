"""Tokens, the sideboard, and any card by name."""

import htpy as h
from htpy import Node

from kg.app.table.outside_sheets import MAX_FIELD, OutsideSheet, TokenSheet
from kg.mana.colours import BIT, NAME
from kg.views.decks.searching import card_search
from kg.views.parts.cards import card_button, card_front
from kg.views.parts.controls import field, segmented, select, submit_button, switch
from kg.views.parts.events import do, on_change, on_submit
from kg.views.shell.drawing import draws
from kg.views.table.library_sheets import how_many
from kg.views.table.pieces import loose_face

_COLOURS = {"": "Colourless"} | {letter: NAME[BIT[letter]].title() for letter in "WUBRG"}
_PLACES = {"hand": "Hand", "battlefield": "Battlefield", "graveyard": "Graveyard", "exile": "Exile"}


@draws(TokenSheet)
def token(sheet: TokenSheet) -> Node:
    players = {str(side.seat): side.name for side in sheet.table.view.sides}
    return [
        how_many("How many", sheet.count, sheet.step, sheet.type_count),
        h.div(".fields")[
            switch("Tapped", sheet.tapped, on_change(sheet.set_tapped)),
            select(h.span(".unseen")["For"], players, str(sheet.seat), on_change(sheet.choose_seat)),
        ],
        h.div(".card-grid")[
            [
                card_button(card_front(card), do(sheet.create, index))
                for index, card in enumerate(sheet.tokens)
            ]
        ],
        h.h3["Or make your own"],
        h.form(".stack.tight", on_submit(sheet.create_own))[
            h.div(".fields")[
                field("Name", "", {}, name="name", maxlength=MAX_FIELD),
                select("Colour", _COLOURS, "", {}, name="colour"),
                field("Power", "1", {}, name="power", maxlength=6),
                field("Toughness", "1", {}, name="toughness", maxlength=6),
            ],
            field("Text", "", {}, name="text", placeholder="Flying", maxlength=MAX_FIELD),
            submit_button("Create"),
        ],
    ]


@draws(OutsideSheet)
def outside(sheet: OutsideSheet) -> Node:
    table = sheet.table
    sideboard = [
        card_button(
            loose_face(table, piece), do(table.act, {"do": "move", "ids": [piece.id], "to": sheet.to})
        )
        for piece in table.view.me.sideboard
    ]
    return [
        segmented("Where it goes", _PLACES, sheet.to, sheet.choose_place),
        card_search(sheet.search, "Any card by name"),
        sideboard and [h.h3["Sideboard"], h.div(".card-grid")[sideboard]],
    ]

"""The library panel, and cards picked up from a library."""

import htpy as h
from htpy import Node

from kg.app.table.library_sheets import PLACES, LibrarySheet, LookSheet
from kg.odds.draws import DrawChance
from kg.table.actions.apply import Action
from kg.table.pieces import Piece
from kg.views.parts.cards import badge, card_button
from kg.views.parts.controls import button, explanation, field, menu, menu_item, segmented, stepper, switch
from kg.views.parts.events import Command, do, on_change, on_input
from kg.views.parts.figures import data_table, percent
from kg.views.shell.drawing import draws
from kg.views.table.pieces import loose_face


def how_many(label: str, count: int, step: Command, typed: Command) -> Node:
    """A number to step or type."""
    box = h.input(".count-box", on_change(typed), value=count, inputmode="numeric", aria_label=label)
    return h.div(".tally")[h.span[label], stepper(label, box, step)]


@draws(LibrarySheet)
def library(sheet: LibrarySheet) -> Node:
    table, n = sheet.table, sheet.count

    def item(label: str, name: str, icon: str, **arguments: str | bool) -> Node:
        action: Action = {"do": name, "count": n, "of": sheet.seat, **arguments}
        return menu_item(label, do(table.act, action), icon)

    return [
        how_many("How many cards", n, sheet.step, sheet.type_count),
        menu(
            sheet.is_own and menu_item(f"Draw {n}", do(table.act, {"do": "draw", "count": n}), "draw"),
            item(f"Scry {n}", "look", "eye", how="scry"),
            item(f"Surveil {n}", "look", "eye", how="surveil"),
            item(f"Mill {n}", "mill", "trash"),
            item(f"Look at top {n}", "look", "eye", how="look"),
            item(f"Reveal top {n}", "look", "people", how="reveal"),
            item(f"Exile top {n}", "move_top", "close", to="exile"),
            item(f"Exile {n} face down", "move_top", "close", to="exile", face_down=True),
            item(f"Manifest {n}", "move_top", "cards", to="battlefield", face_down=True),
            item(f"Top {n} to bottom", "move_top", "download", to="bottom"),
            item("Search", "look", "search", how="search"),
            menu_item("Shuffle", do(table.act, {"do": "shuffle", "of": sheet.seat}), "shuffle"),
        ),
        _known(sheet),
        sheet.is_own and sheet.side.library_size > 0 and _odds(sheet),
    ]


def _known(sheet: LibrarySheet) -> Node:
    size = sheet.side.library_size

    def place(depth: int) -> str:
        from_top = depth < size / 2
        steps = depth + 1 if from_top else size - depth
        end = "top" if from_top else "bottom"
        return f"on the {end}" if steps == 1 else f"{steps} from the {end}"

    known = [
        h.li[f"{piece.card.name}, ", h.span(".muted")[place(depth)]] for depth, piece in sheet.side.known
    ]
    return known and [h.h3["Cards you can place"], h.ul(".small")[known]]


def _odds(sheet: LibrarySheet) -> Node:
    draws = sheet.draws

    def rows(kind: str, lines: list[DrawChance]) -> Node:
        figures: list[list[Node]] = [
            [line.name, line.left, percent(line.chance), f"{line.expected:.2f}"] for line in lines
        ]
        return data_table(f"Odds by {kind.lower()}", [kind, "Left", "At least one", "Average"], figures)

    return [
        h.h3["Odds for the next ", "draw" if draws.drawn == 1 else f"{draws.drawn} draws"],
        rows("Type", draws.types),
        rows("Card", draws.cards),
        explanation(
            "How this is worked out",
            h.p[
                "Exactly, from what is left in the library and never from its real order. Cards that you "
                "have seen on top or put on the bottom stay there until a shuffle."
            ],
        ),
    ]


@draws(LookSheet)
def look(sheet: LookSheet) -> Node:
    used = {*sheet.marks.values(), sheet.place}
    options = {
        "tapped": "battlefield" in used and "Enter tapped",
        "reveal": sheet.table.view.players > 1 and bool(used & {"hand", "top"}) and "Reveal them",
        "random": "bottom" in used and sheet.looking.kind != "scry" and "Bottom in a random order",
        "shuffle": sheet.looking.kind in ("search", "look", "reveal") and "Shuffle the library",
    }
    order = "" if sheet.is_search else " The first card shown is on top, and unmarked cards stay."
    return [
        h.p(".muted.small")[
            sheet.words or f"Choose a place, then tap the cards that go there, in order.{order}"
        ],
        h.div(".places")[segmented("Where they go", PLACES, sheet.place, sheet.choose_place)],
        sheet.is_search and field("Name or type", sheet.filter, on_input(sheet.set_filter), type="search"),
        h.div(class_=["card-grid", {"wide-sheet": sheet.is_search, "few": len(sheet.looking.pieces) <= 4}])[
            [_looked_at(sheet, group) for group in sheet.groups]
        ],
        [
            switch(label, sheet.options[name], on_change(sheet.set_option, name))
            for name, label in options.items()
            if label
        ],
        h.div(".sheet-actions")[
            not sheet.is_search and button(f"Rest to {PLACES[sheet.place].lower()}", do(sheet.mark_rest)),
            button("Done and shuffle" if sheet.options["shuffle"] else "Done", do(sheet.finish), "primary"),
        ],
    ]


def _looked_at(sheet: LookSheet, group: list[Piece]) -> Node:
    piece = group[0]
    mark = len(group) > 1 and badge(f"×{len(group)}", "count")
    if place := sheet.marks.get(piece.id):
        together = [id for id, other in sheet.marks.items() if other == place]
        number = f" {together.index(piece.id) + 1}" if len(together) > 1 else ""
        mark = badge(PLACES[place] + number, "good")
    face = loose_face(sheet.table, piece)
    return card_button(
        face, do(sheet.mark, piece.id), look="chosen" if place else "", extras=mark, id=f"look-{piece.id}"
    )

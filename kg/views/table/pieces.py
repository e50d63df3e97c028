"""Cards as they lie on the table, in the hand and in sheets."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.app.card_data.pictures import picture_of
from kg.app.table.tabletop import Tabletop
from kg.sim.live.answer import Chip
from kg.table.actions.board import choice_words
from kg.table.permanents import Battlefield, Permanent, permanent_of
from kg.table.pieces import Piece
from kg.table.proposals.outcomes import keeps_itself_tapped
from kg.table.view import Side
from kg.views.parts.battlefield import Handling, side
from kg.views.parts.cards import (
    CARD_BACK,
    badge,
    card_button,
    card_front,
    command_zone,
    counter_badges,
    odds_chip,
)
from kg.views.parts.events import Binding, do, draggable, on_drop, on_hold, on_hover


def picture(table: Tabletop, piece: Piece) -> str:
    return "" if piece.face_down or piece.token else picture_of(table.app, piece.card, piece.face)


def loose_face(table: Tabletop, piece: Piece) -> Node:
    """A card outside the battlefield. One that is face down shows only to whoever may know it."""
    return CARD_BACK if piece.is_hidden else card_front(piece.card, picture(table, piece))


def _handling(table: Tabletop, id: int) -> list[Binding]:
    return [
        do(table.tap, id),
        on_hold(table.open_sheet, "Piece", id),
        on_hover(table.hover, id),
        draggable(id),
    ]


def all_permanents(table: Tabletop) -> Battlefield:
    pieces = ((piece, each.seat) for each in table.view.sides for piece in each.battlefield)
    return Battlefield(
        _permanent(piece, seat, picture(table, piece), piece.id in table.lit) for piece, seat in pieces
    )


def battlefield(table: Tabletop, shown: Side) -> Node:
    whole, handling = all_permanents(table), Handling(_handling, table)
    if shown.seat != table.view.seat:
        return side(whole, shown.seat, handling, whose=shown.name)
    hint = "Tap a card to play it. Hold it, or right-click, for everything else."
    return side(whole, shown.seat, handling, drop=on_drop(table.drop, "battlefield"), if_empty=hint)


@lru_cache(maxsize=1024)
def _permanent(piece: Piece, seat: int, image: str, paying: bool) -> Permanent:
    states = ("no untap",) * bool(piece.held or piece.exerted or keeps_itself_tapped(piece))
    chosen = piece.chosen and choice_words(piece.chosen)
    return permanent_of(piece, seat)._replace(chosen=chosen, states=states, picture=image, paying=paying)


def held(table: Tabletop, piece: Piece, commanding: bool = False) -> Markup:
    """A card in the hand or the command zone, with its chip."""
    view = table.view
    tax = view.me.commanders[piece.commander].tax if commanding and piece.commander is not None else 0
    role = "open" if not view.opening else "read" if commanding or not view.to_bottom else "choose"
    chip = table.chips.of(piece.card.name, commanding)
    waiting = chip is not None and table.chips.is_waiting(chip)
    marked = piece.id in table.bottom
    return _held(table, piece, commanding, tax, role, marked, chip, waiting, picture(table, piece))


@lru_cache(maxsize=512)
def _held(
    table: Tabletop,
    piece: Piece,
    commanding: bool,
    tax: int,
    role: str,
    marked: bool,
    chip: Chip | None,
    waiting: bool,
    image: str,
) -> Markup:
    read = ("Piece", piece.id)
    bindings = {
        "open": _handling(table, piece.id),
        "read": [do(table.open_sheet, *read), on_hold(table.open_sheet, *read)],
        "choose": [do(table.choose_bottom, piece.id), on_hold(table.open_sheet, *read)],
    }[role]
    marks = [
        *counter_badges(piece.counters),
        commanding and piece.companion and badge("companion"),
        tax > 0 and badge(f"tax +{tax}"),
        not commanding and bool(piece.known) and badge("shown"),
        marked and badge("bottom", "bad"),
    ]
    card = card_button(
        card_front(piece.card, image), *bindings, look="chosen" if marked else "", extras=marks
    )
    if chip:
        mark = "*" if piece.card.incomplete else ""
        below = odds_chip(chip, do(table.open_sheet, "Chip", piece.id), mark)
    else:
        below = h.span(".unchipped", aria_hidden="true")[
            "…" if piece.card.spells and not piece.companion else ""
        ]
    classes = {"held": True, "waiting": waiting}
    return Markup(h.div(id=f"held-{piece.id}", class_=classes)[card, below])


def hand_cards(table: Tabletop) -> list[Markup]:
    """The command zone, then the hand: lands first, and spells from the cheapest."""
    me = table.view.me
    hand = sorted(
        me.hand, key=lambda piece: (bool(piece.card.spells), piece.card.mana_value, piece.card.name)
    )
    zone = [command_zone([held(table, piece, True) for piece in me.command])] if me.command else []
    return zone + [held(table, piece) for piece in hand]

"""Cards as they lie on the table, in the hand and in sheets."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.app.card_data.pictures import picture_of
from kg.app.table.tabletop import Tabletop
from kg.sim.live.answer import Chip
from kg.table.actions.board import choice_words
from kg.table.pieces import Piece
from kg.table.proposals.outcomes import keeps_itself_tapped
from kg.views.parts.cards import (
    CARD_BACK,
    badge,
    card_button,
    card_face,
    card_front,
    counter_badges,
    odds_chip,
)
from kg.views.parts.events import Binding, do, draggable, on_hold, on_hover
from kg.views.parts.symbols import symbols

_COMMANDER = h.i(".g-commander", role="img", aria_label="commander")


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


def permanent(table: Tabletop, stack: Sequence[Piece]) -> Markup:
    """A permanent, or a stack of like ones. A tap takes the last of the stack."""
    lit = sum(piece.id in table.lit for piece in stack) if table.lit else 0
    return _permanent(table, stack[-1], stack[0].id, len(stack), lit, picture(table, stack[-1]))


@lru_cache(maxsize=1024)
def _permanent(table: Tabletop, piece: Piece, first: int, count: int, lit: int, image: str) -> Markup:
    face = piece.shown
    power, toughness = piece.size or ("", "")
    loyalty = piece.loyalty or str(dict(piece.counters).get("loyalty", ""))
    face = face._replace(power=power, toughness=toughness, loyalty=loyalty)
    if piece.face_down and not piece.is_hidden:
        face = face._replace(name=f"Face down: {piece.card.front.name}")
    marks = [
        *counter_badges(piece.counters),
        image and (piece.counters or loyalty) and badge(f"{power}/{toughness}" if power else face.loyalty),
        piece.chosen and badge(symbols(choice_words(piece.chosen))),
        (piece.held or piece.exerted or keeps_itself_tapped(piece)) and badge("no untap"),
        piece.token and not face.has_type("Token") and badge("token"),
        count > 1 and badge(f"{lit} of {count}" if lit else f"×{count}", "count"),
        piece.tapped and h.span(".unseen")["tapped"],
    ]
    looks = {"tapped": piece.tapped, "stacked": count > 1, "chosen": lit}
    look = " ".join(name for name, on in looks.items() if on)
    drawn = card_face(face, image)
    return Markup(
        card_button(drawn, *_handling(table, piece.id), look=look, extras=marks, id=f"piece-{first}")
    )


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
        commanding and badge("companion" if piece.companion else [_COMMANDER, tax > 0 and f" +{tax}"]),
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
    classes = {"held": True, "commanding": commanding, "waiting": waiting}
    return Markup(h.div(id=f"held-{piece.id}", class_=classes)[card, below])


def hand_cards(table: Tabletop) -> list[Markup]:
    """The command zone, then the hand: lands first, and spells from the cheapest."""
    me = table.view.me
    hand = sorted(
        me.hand, key=lambda piece: (bool(piece.card.spells), piece.card.mana_value, piece.card.name)
    )
    return [held(table, piece, True) for piece in me.command] + [held(table, piece) for piece in hand]

"""A duel's cards, as they lie on the table and in sheets."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.app.card_data.pictures import picture_of
from kg.app.duel.board import Board
from kg.cards.card import Card, Face
from kg.duel.view import CardView
from kg.views.parts.cards import badge, card_button, card_face, counter_badges
from kg.views.parts.events import do, draggable, on_hold, on_hover
from kg.views.parts.symbols import colour_symbols


class Marks(NamedTuple):
    """What the pending decision adds to the board. `plan` is what each creature would attack or block."""

    lit: frozenset[int] = frozenset()
    chosen: frozenset[int] = frozenset()
    plan: Mapping[int, int] = {}
    is_attack: bool = False

    def look(self, id: int) -> str:
        return "chosen" if id in self.chosen else "lit" if id in self.lit else ""


def face_now(printed: Face, card: CardView) -> Face:
    """A printed face with the size, types and loyalty that the card has now."""
    loyalty = dict(card.counters).get("loyalty")
    return printed._replace(
        type_line=card.type_line,
        power="" if card.power is None else str(card.power),
        toughness="" if card.toughness is None else str(card.toughness),
        loyalty=printed.loyalty if loyalty is None else str(loyalty),
    )


def piece(
    board: Board, card: CardView, look: str = "", note: str = "", count: int = 1, is_held: bool = False
) -> Markup:
    """A card to tap or hold. `note` is a badge, such as what it attacks."""
    printed = board.faces.card(card.name)
    picture = "" if card.token else picture_of(board.app, printed)
    return _piece(board, card, printed, picture, look, note, count, is_held)


@lru_cache(maxsize=1024)
def _piece(
    board: Board, card: CardView, printed: Card, picture: str, look: str, note: str, count: int, is_held: bool
) -> Markup:
    face = face_now(printed.front, card)
    is_resized = (face.power, face.toughness, face.loyalty) != printed.front[4:7]
    evasion = [word for word in card.keywords if word in ("flying", "reach", "deathtouch", "menace")]
    marks = [
        note and badge(note, "note"),
        card.damage > 0 and badge(f"{card.damage} damage", "bad"),
        card.prepared and badge("prepared", "good"),
        *counter_badges(card.counters),
        picture and is_resized and badge(f"{face.power}/{face.toughness}" if face.power else face.loyalty),
        [badge(word, "keyword") for word in evasion[:2]],
        card.chosen_colour and badge(colour_symbols(card.chosen_colour)),
        count > 1 and badge(f"×{count}", "count"),
        card.tapped and h.span(".unseen")["tapped"],
        look in ("lit", "chosen") and h.span(".unseen")["chosen" if look == "chosen" else "can be chosen"],
    ]
    looks = {
        "tapped": card.tapped and card.attacking is None,
        "stacked": count > 1,
        "sick": card.sick and card.power is not None,
    }
    return Markup(
        card_button(
            card_face(face, picture),
            do(board.tap, card.id),
            on_hold(board.read, card.id),
            on_hover(board.hover, card.id),
            draggable(card.id) if is_held and look == "lit" else {},
            look=" ".join([look, *(name for name, on in looks.items() if on)]),
            extras=marks,
        )
    )


def named_piece(board: Board, id: int, name: str, look: str = "", count: int = 1) -> Node:
    """A card that is known by name alone, such as one in a library being searched."""
    card = board.faces.card(name)
    return card_button(
        card_face(card.front, picture_of(board.app, card)),
        do(board.tap, id, name),
        on_hold(board.read, id, name),
        look=look,
        extras=count > 1 and badge(f"×{count}", "count"),
    )

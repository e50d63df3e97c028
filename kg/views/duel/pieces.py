"""A duel's cards, as they lie on the table and in sheets."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from htpy import Node
from markupsafe import Markup

from kg.app.card_data.pictures import picture_of
from kg.app.duel.board import Board
from kg.cards.card import Face
from kg.duel.view import CardView
from kg.table.permanents import Permanent
from kg.views.parts import battlefield
from kg.views.parts.battlefield import Handling
from kg.views.parts.cards import badge, card_button, card_face, printed_stats
from kg.views.parts.events import Binding, do, draggable, on_hold, on_hover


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


def bindings(board: Board, id: int) -> list[Binding]:
    return [do(board.tap, id), on_hold(board.read, id), on_hover(board.hover, id)]


def _playable(board: Board, id: int) -> list[Binding]:
    return [*bindings(board, id), draggable(id)]


def permanent(board: Board, card: CardView, look: str = "", note: str = "") -> Permanent:
    printed = board.faces.whole(card)
    picture = "" if card.token or card.face_down else picture_of(board.app, printed)
    return _permanent(card, printed.front, picture, look, note)


@lru_cache(maxsize=1024)
def _permanent(card: CardView, printed: Face, picture: str, look: str, note: str) -> Permanent:
    face, is_creature = face_now(printed, card), card.power is not None
    tapped = card.tapped and card.attacking is None
    return Permanent(
        *(card.id, card.controller, face, card.token, tapped, card.sick and is_creature, card.counters),
        *(card.attached_to, card.damage, card.keywords),
        chosen="".join(f"{{{letter}}}" for letter in card.chosen_colour) + card.chosen_word,
        states=("prepared",) * card.prepared + ("unread",) * bool(card.unread),
        note=note,
        look=look,
        picture=picture,
        resized=printed_stats(face) != printed_stats(printed),
        alone=is_creature or card.face_down,  # they fight one by one
        unshown=(card.owner, card.gained, card.silenced, card.sick and bool(look)),
    )


def piece(board: Board, card: CardView, look: str = "", is_held: bool = False, note: str = "") -> Markup:
    """A card outside the battlefield, to tap or hold."""
    handling = Handling(_playable if is_held and look == "lit" else bindings, board)
    return battlefield.card(permanent(board, card, look, note), handling)


def named_piece(
    board: Board, id: int, name: str, look: str = "", count: int = 1, face: Face | None = None
) -> Node:
    """A card that is known by name alone, such as one in a library being searched."""
    card = board.faces.card(name)
    return card_button(
        card_face(face) if face and card.is_unknown else card_face(card.front, picture_of(board.app, card)),
        do(board.tap, id, name),
        on_hold(board.read, id, name),
        look=look,
        extras=count > 1 and badge(f"×{count}", "count"),
    )

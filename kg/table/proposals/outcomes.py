"""Completes a bare action with what rules text decides, since an action itself reads no text."""

from kg.cards.reading.reader import read_no_untap
from kg.cards.reading.words import words_of
from kg.table.actions.apply import Action
from kg.table.actions.zones import printed_counters
from kg.table.pieces import Piece
from kg.table.view import View


def with_outcome(view: View, action: Action) -> Action:
    """The action as it should be recorded: with what stays tapped, or the counters of a new face."""
    if action.get("do") in ("next_turn", "untap_all"):
        passes = action["do"] == "next_turn" and not action.get("extra")
        seat = (view.active + passes) % view.players if action["do"] == "next_turn" else view.seat
        stay = [piece.id for piece in not_untapping(view, seat) if piece.tapped]
        pieces = (piece for side in view.sides for piece in side.battlefield)
        fade = action["do"] == "next_turn" and any(piece != piece.faded() for piece in pieces)
        return action | {key: value for key, value in (("stay", stay), ("fade", fade)) if value}
    if action.get("do") == "transform" and (found := view.locate(action["id"])):
        return action | _counters_once_turned(found[0])
    return action


def not_untapping(view: View, seat: int) -> list[Piece]:
    """A seat's permanents that some card's text keeps from untapping."""
    readings = [(piece, read_no_untap(piece.shown)) for side in view.sides for piece in side.battlefield]
    hosts = {piece.host for piece, reading in readings if reading.host}
    kinds = [reading.every for _, reading in readings if reading.every]
    return [
        piece
        for piece in view.sides[seat].battlefield
        if keeps_itself_tapped(piece)
        or piece.id in hosts
        or any(kind.fits(words_of(piece.shown)) for kind in kinds)
    ]


def keeps_itself_tapped(piece: Piece) -> bool:
    reading = read_no_untap(piece.shown)
    return reading.itself or reading.counter in dict(piece.counters)


def _counters_once_turned(piece: Piece) -> Action:
    """A card that becomes a planeswalker or stops being one comes back as a new permanent (306.5b)."""
    if not piece.card.is_two_sided:
        return {}
    turned = piece._replace(face=0 if piece.face else 1)
    if turned.loyalty_kind == piece.loyalty_kind:
        return {}
    return {"counters": dict(printed_counters(turned.shown))}

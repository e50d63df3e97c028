"""Arena's work for a worker, on plain JSON. A request is what `kg.arena.record.named` makes."""

from typing import Any

from kg.arena import record
from kg.arena.board import Json
from kg.arena.positions.moves import live_position, moves_of


def position(request: Json) -> Json | None:
    """The position at the game's last decision, which is still open. None if there is nothing to search."""
    return live_position(*record.from_named(request))


def moves(request: Json) -> list[Any]:
    """The position and the options taken, at each decision that can be judged."""
    return [[move.position, move.taken] for move in moves_of(*record.from_named(request)).moves]

"""Arena's work for a worker. A position is in the form of `kg.bot.positions`."""

from kg.arena.board import Json
from kg.arena.cards.names import Defined
from kg.arena.record import Named
from kg.jobs import job


@job
def open_position(named: Named) -> Json | None:
    """The position at the game's last decision, which is still open. None if there is nothing to search."""
    from kg.arena.positions.moves import live_position

    return live_position(*named)


@job
def moves_made(named: Named) -> tuple[list[tuple[Json, list[int]]], str]:
    """The position and the options taken at each decision that can be judged, and what that leaves out."""
    from kg.arena.positions.moves import moves_of

    found = moves_of(*named)
    return [(move.position, move.taken) for move in found.moves], found.caveat


@job
def duel_cards() -> list[Defined]:
    from kg.arena.cards.defined import defined_cards

    return defined_cards()

"""How long effects last (611.2).

Whatever lasts holds its `last_turn`: the number of the turn in whose cleanup it ends. An end that hangs on
the turn order, which extra and skipped turns can change, is one of the marks below until its turn comes.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from kg.duel.language import Condition, Term
from kg.duel.places import MOST_SEATS

if TYPE_CHECKING:
    from kg.duel.state import State

FOREVER = 1 << 29
END_OF_COMBAT = FOREVER + 1
START_OF_TURN_OF = tuple(range(END_OF_COMBAT + 1, END_OF_COMBAT + 1 + MOST_SEATS))  # by seat
END_OF_TURN_OF = tuple(mark + MOST_SEATS for mark in START_OF_TURN_OF)

THIS_TURN = "until end of turn"
THIS_COMBAT = "until end of combat"
UNTIL_YOUR_TURN = "until your next turn"
THROUGH_YOUR_NEXT_TURN = "until the end of your next turn"
FOR_GOOD = "from now on"


class While(Term):
    """For as long as a condition holds. It doesn't begin unless that holds, and once ended it stays so."""

    condition: Condition

    def __str__(self) -> str:
        return self.words()

    def words(self) -> str:
        return f"for as long as {self.condition.words()}"


Duration = str | While


def last_turn_of(duration: Duration, game: State, seat: int) -> int:
    """When a duration that begins now ends, for an effect of `seat`."""
    if duration == THIS_TURN:
        return game.turn
    if duration == THIS_COMBAT:
        return END_OF_COMBAT
    if duration not in (UNTIL_YOUR_TURN, THROUGH_YOUR_NEXT_TURN):
        return FOREVER
    if game.legacy:  # turns alternated, and both ended in a cleanup
        return game.turn + (game.active == seat) + (duration == THROUGH_YOUR_NEXT_TURN)
    return (START_OF_TURN_OF if duration == UNTIL_YOUR_TURN else END_OF_TURN_OF)[seat]

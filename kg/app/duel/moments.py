"""What happens between two decisions, cut into moments that a player can follow."""

from typing import NamedTuple

from kg.duel.game import Game
from kg.duel.log import LogLine
from kg.duel.state import ALWAYS
from kg.duel.view import View

_OWN_SECONDS, _USUAL_SECONDS = 0.3, 0.6
_SECONDS = {"cast": 1.7, "activate": 1.5, "trigger": 1.1, "attack": 1.0, "block": 1.4, "damage": 1.0}


class Moment(NamedTuple):
    """The game as one seat saw it, how long its log was then, and how long it takes to take in."""

    view: View
    logged: int
    seconds: float


def told(lines: list[LogLine]) -> list[LogLine]:
    """The lines worth reading: tapped lands speak for themselves."""
    return [line for line in lines if line.kind != "mana"]


def moments_after(game: Game, index: int, seat: int) -> list[Moment]:
    """Each moment with news for `seat`, from this option to the next decision. `game` doesn't change."""
    shadow = game.copy(log=True)
    shadow.stops = ALWAYS
    moments: list[Moment] = []
    while True:
        before = len(shadow.log or ())
        shadow.choose(index)
        if news := told(shadow.lines(seat, before)):
            seconds = max(_seconds(line, seat) for line in news)
            moments.append(Moment(shadow.view(seat), len(shadow.log or ()), seconds))
        if not (shadow.decision and shadow.decision.routine):
            return moments
        index = 0


def unasked_targets(game: Game, index: int) -> tuple[int, ...]:
    """What a spell or ability would target with no question put, because nothing else is legal."""
    shadow = game.copy()
    shadow.stops = ALWAYS
    shadow.choose(index)
    added = shadow.stack[len(game.stack) :]
    return tuple(added[0].all_targets) if added else ()


def _seconds(line: LogLine, seat: int) -> float:
    return _OWN_SECONDS if line.seat == seat else _SECONDS.get(line.kind, _USUAL_SECONDS)

"""What a search has found so far, as sums that add up across workers."""

from collections.abc import Iterable
from math import sqrt
from typing import Any, NamedTuple, Self

from kg.duel.decision import Key

# Before any simulation, another move is taken to be this much worse than the heuristic's, give or take the
# spread, and one simulation of the gap to be as noisy as this. All are in win chance.
_PRIOR_GAP = -0.015
_PRIOR_SPREAD = 0.05
_PRIOR_NOISE = 0.06
_PRIOR_ROUNDS = 2


class Tally(NamedTuple):
    """Sums over the rounds in which a move was simulated."""

    rounds: int = 0
    total: float = 0.0
    squares: float = 0.0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(self.rounds + other.rounds, self.total + other.total, self.squares + other.squares)

    def counting(self, value: float) -> "Tally":
        return Tally(self.rounds + 1, self.total + value, self.squares + value * value)

    @property
    def mean(self) -> float:
        return self.total / self.rounds if self.rounds else 0.0

    @property
    def scatter(self) -> float:
        """The sum of squared distances from the mean."""
        return max(0.0, self.squares - self.total * self.mean)

    @property
    def error(self) -> float:
        """The standard error of the mean."""
        return sqrt(self.scatter / (self.rounds - 1) / self.rounds) if self.rounds > 1 else 1.0

    def belief(self) -> tuple[float, float]:
        """For a gap to the heuristic's move: its likeliest size, and the doubt in that (normal prior)."""
        noise = (self.scatter + _PRIOR_ROUNDS * _PRIOR_NOISE**2) / (max(self.rounds - 1, 0) + _PRIOR_ROUNDS)
        weight = self.rounds / noise + 1 / _PRIOR_SPREAD**2
        return (self.total / noise + _PRIOR_GAP / _PRIOR_SPREAD**2) / weight, 1 / sqrt(weight)


class Findings(NamedTuple):
    """A tally for each move. The first is the heuristic's, and sums win chances; each of the others sums
    its gap to that one in the same deals."""

    moves: tuple[tuple[Key, ...], ...]
    tallies: tuple[Tally, ...]
    done: bool = False

    @property
    def simulations(self) -> int:
        return sum(tally.rounds for tally in self.tallies)

    @property
    def gaps(self) -> list[float]:
        """How much better than the heuristic's each move is believed to be."""
        return [0.0, *(tally.belief()[0] for tally in self.tallies[1:])]

    @property
    def best(self) -> tuple[Key, ...]:
        gaps = self.gaps
        return self.moves[gaps.index(max(gaps))]

    @property
    def chance(self) -> float:
        """The chance to win after the best move."""
        gaps = self.gaps
        place = gaps.index(max(gaps))
        return max(0.0, min(1.0, self.tallies[0].mean + (self.tallies[place].mean if place else 0.0)))

    def to_json(self) -> dict[str, Any]:
        moves = [[list(key) for key in move] for move in self.moves]
        return {"moves": moves, "tallies": [list(tally) for tally in self.tallies], "done": self.done}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        moves = tuple(tuple(tuple(key) for key in move) for move in data["moves"])
        return cls(moves, tuple(Tally(*tally) for tally in data["tallies"]), data["done"])


def merged(partials: Iterable[dict[str, Any] | None]) -> Findings | None:
    """The findings of several workers on one decision. None until one of them has simulated something."""
    parts = [Findings.from_json(partial) for partial in partials if partial]
    tallies: dict[tuple[Key, ...], Tally] = {}
    for part in parts:
        for move, tally in zip(part.moves, part.tallies, strict=True):
            tallies[move] = tallies.get(move, Tally()).plus(tally)
    findings = Findings(tuple(tallies), tuple(tallies.values()), all(part.done for part in parts))
    return findings if findings.simulations else None


def win_chance(partials: Iterable[dict[str, Any] | None]) -> float | None:
    """The chance to win after the best move that these workers have found."""
    findings = merged(partials)
    return findings.chance if findings else None

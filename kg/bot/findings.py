"""What a search has found so far, as sums that add up across workers."""

from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from typing import TYPE_CHECKING, Any, NamedTuple, Self

if TYPE_CHECKING:  # the page reads findings without loading the rules
    from kg.bot.moves import Move
    from kg.bot.planning.plans import Plan

# Before any simulation, a plan's gap to the heuristic's is taken to be this share of what the planner saw,
# less a little, give or take the spread, and one simulation of it to be as noisy as this. All are in win
# chance in an even game, and were fitted on 165 decisions of heuristic games.
TRUST = 0.55
PRIOR_GAP = -0.01
_PRIOR_SPREAD = 0.05
_PRIOR_NOISE = 0.08
_PRIOR_ROUNDS = 2
_MOST_PRIOR_ROUNDS = 12  # that the expected gap can outweigh, however noisy they are
LEAST_SCALE = 0.15
SUREST_SHOWN = 0.999  # unless the result is forced


class Tally(NamedTuple):
    """Sums over the rounds in which a plan was simulated."""

    rounds: int = 0
    total: float = 0.0
    squares: float = 0.0

    @classmethod
    def of(cls, values: list[float]) -> Self:
        return cls(len(values), sum(values), sum([value * value for value in values]))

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

    def belief(self, prior: float, scale: float) -> tuple[float, float]:
        """For a gap between two plans: its likeliest size, and the doubt in that (normal prior)."""
        assumed = _PRIOR_ROUNDS * (_PRIOR_NOISE * scale) ** 2
        noise = (self.scatter + assumed) / (max(self.rounds - 1, 0) + _PRIOR_ROUNDS)
        firmness = min(1 / (_PRIOR_SPREAD * scale) ** 2, _MOST_PRIOR_ROUNDS / noise)
        weight = self.rounds / noise + firmness
        return (self.total / noise + prior * firmness) / weight, 1 / sqrt(weight)


class Findings(NamedTuple):
    """A tally for each plan. The first is the heuristic's, and sums win chances; each of the others sums
    its gap to that one in the same deals. `hunches` are the chances that the planner gave them."""

    plans: tuple["Plan", ...]
    hunches: tuple[float, ...]
    tallies: tuple[Tally, ...]
    done: bool = False
    forced: float | None = None  # 1 or 0, if the game is decided this turn whatever is hidden

    @property
    def simulations(self) -> int:
        return sum(tally.rounds for tally in self.tallies)

    @property
    def scale(self) -> float:
        """How large gaps run, against an even game's."""
        usual = self.tallies[0].mean if self.tallies[0].rounds else self.hunches[0]
        middle = (usual + max(usual, max(self.hunches))) / 2
        return max(LEAST_SCALE, sqrt(4 * middle * (1 - middle)))

    @property
    def priors(self) -> list[float]:
        """The gaps to expect before any simulation. A plan that won outright is favoured however slightly."""
        usual, slight = self.hunches[0], PRIOR_GAP * self.scale
        gaps = (TRUST * (one - usual) + slight * (-1 if usual < one == 1 else 1) for one in self.hunches[1:])
        return [0.0, *gaps]

    @property
    def leader(self) -> int:
        """The place of the plan that is believed best, of those that stayed in for half of the rounds."""
        scale, rounds = self.scale, self.tallies[0].rounds
        gaps = {
            place: tally.belief(prior, scale)[0] if place else 0.0
            for place, (tally, prior) in enumerate(zip(self.tallies, self.priors, strict=True))
            if 2 * tally.rounds >= rounds
        }
        return max(gaps, key=gaps.__getitem__)

    @property
    def plan(self) -> "Plan":
        return self.plans[self.leader]

    @property
    def best(self) -> "Move":
        return self.plan[0][1]

    @property
    def chance(self) -> float:
        """The chance to win with the best plan. It is 0 or 1 only if that is forced."""
        if self.forced is not None:
            return self.forced
        place = self.leader
        chance = self.tallies[0].mean + (self.tallies[place].mean if place else 0.0)
        return max(1 - SUREST_SHOWN, min(SUREST_SHOWN, chance))

    def to_json(self) -> dict[str, Any]:
        """`moves` has each plan's first move, and `then` the rest of it."""
        return {
            "moves": [[list(key) for key in plan[0][1]] for plan in self.plans],
            "cue": self.plans[0][0][0],
            "then": [plan[1:] for plan in self.plans],
            "hunches": [round(hunch, 4) for hunch in self.hunches],
            "tallies": [list(tally) for tally in self.tallies],
            "done": self.done,
            "forced": self.forced,
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        steps = ([(data["cue"], move), *rest] for move, rest in zip(data["moves"], data["then"], strict=True))
        plans = tuple(tuple((tuple(cue), tuple(map(tuple, move))) for cue, move in plan) for plan in steps)
        tallies = tuple(Tally(*tally) for tally in data["tallies"])
        return cls(plans, tuple(data["hunches"]), tallies, data["done"], data["forced"])


def combined(parts: Sequence[Findings]) -> Findings | None:
    """The findings of several workers on one decision. None until one of them has simulated something."""
    tallies: dict[Plan, Tally] = {}
    hunches: dict[Plan, float] = {}
    for part in parts:
        hunches |= zip(part.plans, part.hunches, strict=True)
        for plan, tally in zip(part.plans, part.tallies, strict=True):
            tallies[plan] = tallies.get(plan, Tally()).plus(tally)
    done = all(part.done for part in parts)
    forced = next((part.forced for part in parts if part.forced is not None), None)
    findings = Findings(tuple(tallies), tuple(hunches.values()), tuple(tallies.values()), done, forced)
    return findings if findings.simulations else None


def as_shown(chance: float, position: Mapping[str, Any]) -> float:
    """A search's chance with its log-odds scaled by the position's `trust`, if it has one."""
    trust = position.get("trust", 1)
    return float(chance**trust / (chance**trust + (1 - chance) ** trust)) if trust != 1 else chance


def merged(partials: Iterable[dict[str, Any] | None]) -> Findings | None:
    """`combined`, for findings as JSON."""
    return combined([Findings.from_json(partial) for partial in partials if partial])


def win_chance(partials: Iterable[dict[str, Any] | None]) -> float | None:
    """The chance to win after the best move that these workers have found."""
    findings = merged(partials)
    return findings.chance if findings else None

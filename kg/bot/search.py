"""The search: a race between the moves of one decision.

In each round every move still in the race is played out in the same shuffle, so that luck cancels in the
gaps between them. Moves drop out as they fall behind, and the simulations go to the close ones.
"""

from collections.abc import Iterator, Sequence
from math import ceil, inf

from kg.bot.findings import Findings, Tally
from kg.bot.moves import candidates
from kg.bot.simulation import Simulator

FULL_STRENGTH = 1600
# A move drops out when it is behind by this many standard errors, or has matched another for so many rounds.
_BEHIND = 1.8
_ALIKE_ROUNDS = 4
_FEWEST_ROUNDS_FOR_A_CHANCE = 16


def search(simulator: Simulator, simulations: int, precision: float = inf) -> Iterator[Findings]:
    """The findings after each round, of which the last is `done`. It never runs more than `simulations`.

    It stops sooner once the best move is clear and the win chance has a standard error within `precision`.
    """
    moves = tuple(candidates(simulator.dealer.sample)[: max(simulations // 2, 1)])
    tallies = [Tally()] * len(moves)
    racing = list(range(len(moves)))  # the heuristic's move stays in, as the others are measured against it
    spent, done = 0, False
    while not done:
        base, *others = simulator.round([moves[place] for place in racing])
        tallies[0] = tallies[0].counting(base)
        for place, value in zip(racing[1:], others, strict=True):
            tallies[place] = tallies[place].counting(value - base)
        spent += len(racing)
        room = max(2, ceil(len(moves) * (1 - spent / simulations) ** 3))
        racing = [0, *_rivals(tallies, racing[1:])[:room]]
        done = spent + len(racing) > simulations or (
            _is_clear(tallies, racing) and _is_precise(tallies[0], precision)
        )
        yield Findings(moves, tuple(tallies), done)


def _rivals(tallies: Sequence[Tally], places: Sequence[int]) -> list[int]:
    """Those of these moves that could still be the best, the likeliest first."""
    rounds = tallies[0].rounds
    if rounds >= _ALIKE_ROUNDS:
        firsts = {tallies[place]: place for place in reversed(places) if tallies[place].squares}
        places = sorted(firsts.values())
    beliefs = {place: tallies[place].belief() for place in places}
    lead = max([0.0, *(gap for gap, _ in beliefs.values())])
    hopes = {place: gap + _BEHIND * doubt for place, (gap, doubt) in beliefs.items()}
    return sorted((place for place in places if hopes[place] > lead), key=lambda place: -hopes[place])


def _is_clear(tallies: Sequence[Tally], racing: Sequence[int]) -> bool:
    if len(racing) != 2:
        return len(racing) == 1
    gap, doubt = tallies[racing[1]].belief()
    return gap > _BEHIND * doubt


def _is_precise(tally: Tally, precision: float) -> bool:
    return precision == inf or (tally.rounds >= _FEWEST_ROUNDS_FOR_A_CHANCE and tally.error < precision)

"""The search: a race between the plans that the turn planner puts forward.

In each round every plan still in the race is played out in the same shuffle, so that luck cancels in the
gaps between them. A plan drops out when more simulations of it would be unlikely to repay their cost.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf, sqrt
from statistics import NormalDist

from kg.bot.evaluation import Evaluator
from kg.bot.findings import Findings, Tally
from kg.bot.planning.forcing import is_forced
from kg.bot.planning.planner import Line, Planner
from kg.bot.policy import ordered
from kg.bot.simulation import Depth, Simulator
from kg.duel.game import Game

FULL_STRENGTH = 1600
_FEWEST_ROUNDS = 3  # before any plan drops out
_FEWEST_ROUNDS_FOR_A_CHANCE = 16
_USUAL_SWING = 0.14  # the standard deviation of one simulation
# Of the plans that change a later move too: how many race, in all and with one first move, and how far behind
# the heuristic's way of going on the planner may have put them.
_MOST_LONGER, _MOST_ALIKE, _SLACK = 8, 3, 0.01
_NORMAL = NormalDist()


def search(simulator: Simulator, simulations: int, precision: float = inf) -> Iterator[Findings]:
    """The findings after each round, of which the last is `done`. It never runs more than `simulations`.

    It stops sooner once the best move is clear and the win chance has a standard error within `precision`.
    """
    lines = entrants(simulator.dealer.quiet, simulator.evaluator, simulator.depth)
    yield from race(simulator, lines, simulations, precision)


def entrants(world: Game, evaluator: Evaluator, depth: Depth) -> list[Line]:
    """The lines that race, in the policy's order after the heuristic's."""
    planner = Planner(world, evaluator)
    planner.explore(depth.tries)
    return shortlist(ordered(world, planner.lines(), evaluator), depth.width)


def shortlist(lines: Sequence[Line], width: int) -> list[Line]:
    """The heuristic's line, then the best of: each first move as it would go on, and a few longer plans."""
    plain = {line.move: line.chance for line in lines if len(line.plan) == 1}
    kept, longer = [lines[0]], Counter[object]()
    for line in lines[1:]:
        if len(line.plan) > 1:
            is_full = longer.total() >= _MOST_LONGER or longer[line.move] >= _MOST_ALIKE
            if is_full or line.chance < plain.get(line.move, lines[0].chance) - _SLACK:
                continue
            longer[line.move] += 1
        kept.append(line)
    return kept[:width]


def unraced(lines: Sequence[Line]) -> Findings:
    """What is believed of them before any simulation."""
    plans, hunches = tuple(line.plan for line in lines), tuple(line.chance for line in lines)
    return Findings(plans, hunches, (Tally(),) * len(lines))


def race(
    simulator: Simulator, lines: Sequence[Line], simulations: int, precision: float, whole: bool = False
) -> Iterator[Findings]:
    """As `search`, between these lines. With no `precision` or `whole`, only the first move counts."""
    lines = lines[:simulations]
    findings = unraced(lines)
    plans = findings.plans
    values: list[list[float]] = [[] for _ in lines]
    rivals = list(range(len(lines)))
    issues = [line.plan if whole else line.move for line in lines]
    if precision == inf and len(set(issues)) == 1:
        yield findings._replace(done=True)
        return
    while not findings.done:
        racing = sorted({0, *rivals})  # the heuristic's plan stays in, as the others are measured against it
        tallies = list(findings.tallies)
        for place, value in zip(racing, simulator.round([plans[place] for place in racing]), strict=True):
            values[place].append(value)
            tallies[place] = tallies[place].counting(value - values[0][-1] if place else value)
        findings = findings._replace(tallies=tuple(tallies))
        if len(values[0]) >= _FEWEST_ROUNDS:
            rivals = _rivals(findings, values, rivals, simulator.depth.price / simulations)
        is_over = findings.simulations + len({0, *rivals}) > simulations
        if precision == inf:
            is_over = is_over or len({issues[place] for place in rivals}) == 1
        elif is_over or (len(rivals) == 1 and _is_precise(values[rivals[0]], precision)):
            is_over, findings = True, findings._replace(forced=_forced(simulator, values[findings.leader]))
        findings = findings._replace(done=is_over)
        yield findings


def _rivals(findings: Findings, values: list[list[float]], places: list[int], price: float) -> list[int]:
    """The leader, and each plan for which doubling the rounds is expected to gain more than it costs."""
    leader, priors, scale = findings.leader, findings.priors, findings.scale
    rounds, kept = len(values[0]), [leader]
    for place in places:
        if place != leader:
            gaps = Tally.of([own - best for own, best in zip(values[place], values[leader], strict=False)])
            gap, doubt = gaps.belief(priors[place] - priors[leader], scale)
            behind = max(-gap, 0.0) / doubt
            hope = doubt * (_NORMAL.pdf(behind) - behind * _NORMAL.cdf(-behind))
            if hope > 2 * rounds * price:
                kept.append(place)
    return kept


def _is_precise(values: list[float], precision: float) -> bool:
    """A position that swings more than most gets no more rounds than they would need."""
    rounds = len(values)
    error = min(Tally.of(values).error, _USUAL_SWING / sqrt(rounds))
    return rounds >= _FEWEST_ROUNDS_FOR_A_CHANCE and error < precision


def _forced(simulator: Simulator, values: list[float]) -> float | None:
    """The result that the best plan had in every round, if it can be shown to be the only one."""
    result, seat = values[0], simulator.dealer.seat
    if result not in (0, 1) or any(value != result for value in values):
        return None
    return result if is_forced(simulator.dealer.quiet, seat if result else 1 - seat) else None

"""Judging the move that a player made: what it cost, with good play afterwards."""

from collections.abc import Callable, Generator, Iterator
from math import inf
from typing import NamedTuple

from kg.bot.findings import Findings, Tally
from kg.bot.moves import Move, pending
from kg.bot.planning.planner import Planner
from kg.bot.planning.plans import Plan, moves_in, play_plan
from kg.bot.planning.signature import signature
from kg.bot.policy import ordered
from kg.bot.search import race, search, shortlist
from kg.bot.simulation import Simulator
from kg.duel.decision import PASSING
from kg.duel.places import STEP_NAMES
from kg.review.doubt import allowance, confirmed, is_postponed, is_trade_off
from kg.review.record import THRESHOLDS, Verdict, grade_of, weight
from kg.review.slips import is_slip
from kg.review.wording import describe, describe_plan
from kg.stats import Z95

AFTERWARDS = 300  # simulations for a decision that wasn't searched live
_PRECISION = 0.02
# The second look takes this many rounds, and goes on to the most while the loss could earn a mark.
_FEWEST_ROUNDS, _MOST_ROUNDS = 16, 64
# A move misses a win if the best one ends the game this turn in this much more of the simulations.
_MISSED_WIN = 0.6
_SLIGHT = 0.01  # a smaller loss is beyond what the network can tell

Work = Generator[float, None, Findings]


class SecondLook(NamedTuple):
    """The best plan against the best that begins with the move taken, in the same fresh deals."""

    loss: Tally = Tally()
    missed_wins: int = 0

    def counting(self, after_best: float, after_taken: float) -> "SecondLook":
        missed = (after_best == 1) - (after_taken == 1)
        return SecondLook(self.loss.counting(after_best - after_taken), self.missed_wins + missed)

    @property
    def misses_a_win(self) -> bool:
        return self.missed_wins > _MISSED_WIN * self.loss.rounds and self.loss.mean > 0

    @property
    def cost(self) -> float:
        """The loss, if it is beyond the noise."""
        return self.loss.mean if self.loss.mean > Z95 * self.loss.error or self.misses_a_win else 0.0

    def is_settled(self, chance: float, allowed: float) -> bool:
        """Whether the grade would be the same at both ends of the loss's range, less what is `allowed`."""
        mean, margin = 100 * (self.loss.mean - allowed), 100 * Z95 * self.loss.error
        if (mean + margin) * weight(chance) < THRESHOLDS[0]:
            return True
        return grade_of(mean - margin, chance) == grade_of(mean + margin, chance)


def _last(rounds: Iterator[Findings], start: float, end: float) -> Work:
    for findings in rounds:
        yield start + (end - start) * findings.simulations / AFTERWARDS
    return findings


def searched(simulator: Simulator, live: Findings | None, start: float = 0.0, end: float = 0.4) -> Work:
    """What `live` found, if that search got far enough, and otherwise what a new one finds."""
    if live and (live.done or live.simulations >= AFTERWARDS):
        return live
    return (yield from _last(search(simulator, AFTERWARDS, _PRECISION), start, end))


def _best_after(simulator: Simulator, taken: Move, best: Plan) -> Generator[float, None, Plan | None]:
    """The best plan that begins with the move taken. None if one ends the turn as `best` does."""
    world = simulator.dealer.quiet
    end = world.copy()
    play_plan(end, best)
    planner, goal = Planner(world, simulator.evaluator, taken), signature(end)
    alike = planner.imitate([move for _, move in moves_in(world, best)])
    if alike.end != goal:
        planner.explore(simulator.depth.tries)
    lines = planner.lines()
    if any(line.end == goal for line in lines):
        return None
    lines = shortlist(ordered(world, lines, simulator.evaluator), simulator.depth.width)
    lines += [alike] * all(line.end != alike.end for line in lines)
    own = (yield from _last(race(simulator, lines, AFTERWARDS // 3, inf, whole=True), 0.4, 0.6)).plan
    is_put_off = any(is_postponed(world, simulator.evaluator, best, plan) for plan in (alike.plan, own))
    return None if is_put_off else own


def _look(
    fresh: Simulator, plans: list[Plan], chance: float, allowed: float, closely: bool
) -> Generator[float, None, SecondLook]:
    look = SecondLook()
    while look.loss.rounds < _MOST_ROUNDS:
        look = look.counting(*fresh.round(plans))
        if (
            look.loss.rounds >= _FEWEST_ROUNDS
            and look.is_settled(chance, allowed)
            and (look.cost or not closely)
        ):
            break
        yield 0.6 + 0.2 * look.loss.rounds / _MOST_ROUNDS
    return look


def _loss(
    fresh: Simulator, best: Plan, own: Plan, chance: float, slips: bool
) -> Generator[float, None, tuple[float, bool]]:
    """What `own` costs beyond doubt, and whether it misses a win. That and a slip need no judgement."""
    world = fresh.dealer.quiet
    allowed = 0.0 if slips else allowance(world, best, own, chance)
    look = yield from _look(fresh, [best, own], chance, allowed, slips)
    loss = min(look.cost, chance)
    if look.misses_a_win or slips or not loss:
        return loss, look.misses_a_win
    allowed = allowance(world, best, own, chance - loss / 2)
    loss -= look.loss.error
    if grade_of(100 * (loss - allowed), chance):
        loss = yield from confirmed(fresh, [best, own], loss, 0.85)
    return (loss - allowed if loss - allowed > _SLIGHT else 0.0), False


def judge(
    first: Simulator,
    fresh: Simulator,
    taken: Move,
    live: Findings | None = None,
    following: Callable[[], Work] | None = None,
    as_shown: Callable[[float], float] = float,
) -> Generator[float, None, Verdict]:
    """The verdict on a move, yielding the share done after each round.

    The plans are found with `first`. The loss is measured with `fresh` alone, since the luck that made a plan
    look best would also inflate it. `following` searches the next decision, if this move led straight to it:
    what could still be had there wasn't lost here. The loss shrinks with the chances, if they are drawn
    towards even `as_shown`.
    """
    findings = yield from searched(first, live)
    game, best, chance = first.dealer.quiet, findings.plan, findings.chance
    own = None if findings.best == taken else (yield from _best_after(first, taken, best))
    slips = own is not None and is_slip(game, taken)
    loss, misses_a_win = (yield from _loss(fresh, best, own, chance, slips)) if own else (0.0, False)
    if loss and following and not slips:  # no later decision can undo a slip
        later = yield from following()
        left = chance - later.chance
        loss = min(loss, left) if left > _SLIGHT else 0.0
        misses_a_win = misses_a_win and later.hunches[later.leader] < 1
    chance, loss = as_shown(chance), min(loss, as_shown(chance) - as_shown(max(chance - loss, 0.0)))
    grade = grade_of(100 * loss, chance)
    if grade == 1 and own and is_trade_off(game, best, own):  # a close call between two plays that both gain
        grade = 0
    words = describe(game, taken)
    return Verdict(
        turn=game.turn,
        step=STEP_NAMES[game.step],
        kind=pending(game).kind,
        taken=words,
        best=describe_plan(game, best, own) + ", for the win" * misses_a_win if own else words,
        same=own is None,
        chance=round(chance, 4),
        loss=round(100 * loss, 1),
        grade=max(grade, int(misses_a_win or (slips and loss > 0))),
        routine=taken == (PASSING.key,) and not (loss or misses_a_win),
    )

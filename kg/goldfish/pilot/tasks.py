"""What is left to do for a goal, and the chance to have done it by each turn."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil, comb
from operator import mul
from typing import NamedTuple

from kg.goldfish.dealing import ME
from kg.goldfish.pilot.holdings import Holdings
from kg.goldfish.pilot.trials import Trial

_TURNS_AHEAD = 7


class Finder(NamedTuple):
    """A way to search the library, and all the mana that it takes."""

    cost: float
    step: float  # the most of that which is paid at once
    trial: Trial


class Task:
    """What is still to be done for one way of meeting a goal."""

    __slots__ = ("biggest", "chance", "cost", "delay", "done", "draws", "drops", "spare", "tutors", "used")

    def __init__(self) -> None:
        self.cost = self.biggest = 0.0  # mana in all, and at once
        self.drops = self.delay = self.done = 0
        self.chance = 1.0
        self.draws: list[tuple[int, float]] = []  # for each term: cards to be drawn, and how many would do
        self.spare: list[Finder] = []  # searches that are kept for whichever card isn't drawn
        self.tutors: tuple[Finder, float] | None = None  # one like those that could be drawn, and how many
        self.used: set[int] = set()

    def pay(self, cost: float, step: float) -> None:
        self.cost, self.biggest = self.cost + cost, max(self.biggest, step)


def chances_of(held: Holdings, task: Task, spends: bool, lands: frozenset[str]) -> list[float]:
    """The chance to have done a task by each turn, with the hand's ramp cast first or not at all."""
    ramp, digs = [], []
    for card, cost in held.cards:
        known = held.knowledge.of(card.card)
        if known.play and card.id not in task.used:
            gain = known.play.gain
            if gain.mana > 0 or gain.lands > 0 or gain.ritual > cost:
                ramp.append((cost, gain.mana, gain.lands, gain.ritual))
            elif looks := max(known.trial.looks, gain.cards):
                digs.append((cost, looks))
    digs += [(play.cost, play.gain.cards) for play in held.board.plays if play.gain.cards > 0]
    ramp.sort()
    digs.sort()
    finds_lands = all(finder.trial.finds & lands for finder in task.spare)
    plain = _forecast(held, task, spends, [], digs, finds_lands)
    return [*map(max, plain, _forecast(held, task, spends, ramp, digs, finds_lands))] if ramp else plain


def _forecast(
    held: Holdings,
    task: Task,
    spends: bool,
    ramp: list[tuple[float, float, float, float]],
    digs: list[tuple[float, float]],
    finds_lands: bool,
) -> list[float]:
    """The lands that the task needs are taken to arrive, and the chance of that is counted with the draws."""
    board, land_share = held.board, held.knowledge.land_share
    library = max(len(held.game.players[ME].library) + held.unknown, 1)
    extra = sum(
        [more + fetched + max(made - cost, 0) for cost, more, fetched, made in ramp if cost < task.biggest]
    )
    first = ramp[0][0] if ramp else 0
    at_hand = board.mana + held.lands
    lacks = ceil(max(task.biggest - board.ritual - extra - at_hand, first - at_hand, 0) - 0.25)
    draws = [(count, round(min(outs / library, 1), 3)) for count, outs in task.draws]
    for_lands = [(lacks, round(land_share, 3))] * (lacks > 0)
    searches, more_tutors, tutor_share = task.spare, range(0), 0.0
    if task.tutors:
        more_tutors, tutor_share = range(1, 3), round(min(task.tutors[1] / library, 1), 3)
        searches = searches + [task.tutors[0]] * len(more_tutors)
    # A search that waits for a draw, while its card could be cast, leaves two cards for the same turn.
    is_idling = sum(count for count, _ in draws) > len(task.spare) > 0 and 0 < task.biggest <= min(
        at_hand, board.mana + 1
    )
    mana, lands, seen, coming = board.mana, held.lands, held.unknown, 0.0
    paid, reach, drops, chances = board.ritual, 0.0, 0, []
    ramp, digs = ramp[:], digs[:]
    for turn in range(_TURNS_AHEAD + 1):
        seen += (1 + board.flow) * bool(turn)
        arrived = max(seen * land_share, min(lacks, seen + len(task.spare) * finds_lands), coming)
        lands, coming = lands + arrived - coming, arrived
        if turn or spends:
            allowed = 1 + board.more_drops if turn else board.drops
            played = min(allowed, lands)
            drops, lands, mana = drops + allowed, lands - played, mana + played
            budget = mana if turn else board.open + played
            rituals = sum([made - cost for cost, _, _, made in ramp if cost <= budget and made > cost])
            reach = max(reach, budget + board.ritual + rituals)
            could_pay = paid + budget + rituals
            for each in ramp[:]:
                cost, more, fetched, _ = each
                if cost <= budget + 0.01 and (more or fetched):
                    ramp.remove(each)
                    budget, mana, lands = budget - cost, mana + 0.98 * more, lands + 0.98 * fetched
            while digs and digs[0][0] <= budget and (draws or lacks):
                cost, looks = digs.pop(0)
                budget, seen = budget - cost, seen + 0.95 * looks
            paid += budget
        else:
            could_pay = 0.0
        chance = task.chance * (drops >= task.drops and turn >= task.delay)
        if chance:
            quarters = round(4 * max(seen - (is_idling and 2 * task.biggest + task.spare[0].cost > mana), 0))
            if for_lands and not finds_lands:
                chance *= _at_least(lacks, quarters, for_lands[0][1])
            short = _shortfalls((*draws, *for_lands * finds_lands), quarters, len(searches))
            covered = [1.0] * (1 + len(task.spare)) + [
                _at_least(count, quarters, tutor_share) for count in more_tutors
            ]
            chance *= _paid_for(task, searches, map(mul, short, covered), could_pay, reach)
        chances.append(chance)
    return chances


def _paid_for(
    task: Task, searches: Sequence[Finder], shortfalls: Iterable[float], could_pay: float, reach: float
) -> float:
    """The chance to pay for the task, and for a search for each card that the draws fall short by."""
    cost, biggest, total = task.cost, task.biggest, 0.0
    for finder, chance in zip([None, *searches], shortfalls, strict=True):
        if finder:
            cost, biggest = cost + finder.cost, max(biggest, finder.step)
        total += chance * (_enough(could_pay - cost) * _enough(reach - biggest) if cost else 1)
    return total


def _enough(spare: float) -> float:
    """The chance that mana suffices, where a part of a mana stands for the chance of a land."""
    return 1.0 if spare >= 0 else max(1 + 0.9 * spare, 0.1 / (spare * spare) if spare < -1 else 0.1)


@lru_cache(maxsize=65536)
def _shortfalls(draws: tuple[tuple[int, float], ...], quarters: int, most: int) -> tuple[float, ...]:
    """The chance to be 0, 1, … `most` cards short in all, of so many hits at each share."""
    chances = [1.0] + [0.0] * most
    for count, share in draws:
        within = [0.0, *(_at_least(count - short, quarters, share) for short in range(most + 1))]
        chances = [
            sum(chances[short - own] * (within[own + 1] - within[own]) for own in range(short + 1))
            for short in range(most + 1)
        ]
    return tuple(chances)


@lru_cache(maxsize=65536)
def _at_least(count: int, quarters: int, share: float) -> float:
    """The chance of so many hits in so many quarters of a draw."""
    whole, part = divmod(quarters, 4)

    def within(draws: int) -> float:
        misses = range(min(count, draws + 1))
        return 1 - sum(comb(draws, hits) * share**hits * (1 - share) ** (draws - hits) for hits in misses)

    return within(whole) + (within(whole + 1) - within(whole)) * part / 4

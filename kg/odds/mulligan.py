"""The chance that a hand meets some criteria, under the London mulligan and with a smaller random hand."""

from collections.abc import Iterator
from functools import lru_cache
from math import prod
from typing import NamedTuple

from kg.errors import RefusedError
from kg.odds.hypergeometric import choose, exactly

MODES = ("lands", "target", "support", "both", "either")
MOST_CARDS = 1000
MOST_LOOKED_AT = 10
LIMITS = {"min_targets": 10, "min_support": 10, "draws": 100}


class Question(NamedTuple):
    """A deck as disjoint groups, the hands worth keeping, and how far the player has mulliganed."""

    deck_size: int = 60
    lands: int = 24
    min_lands: int = 2
    max_lands: int = 4
    targets: int = 0
    min_targets: int = 1
    support: int = 0
    min_support: int = 1
    mode: str = "lands"
    mulligans: int = 0
    draws: int = 0
    free: bool = False  # whether the first mulligan is free
    look: int = 7

    @property
    def other(self) -> int:
        """The cards in no group."""
        return self.deck_size - self.lands - self.targets - self.support

    @property
    def groups(self) -> list[str]:
        """The fields for the groups that the mode asks about."""
        asked = {
            "targets": self.mode not in ("lands", "support"),
            "support": self.mode not in ("lands", "target"),
        }
        return ["lands", *(group for group, counts in asked.items() if counts)]

    def hand_size(self, mulligans: int) -> int:
        return self.look - max(0, mulligans - self.free)

    @property
    def criteria(self) -> str:
        """A keepable hand, in words."""
        lands = f"{self.min_lands} to " * (self.min_lands < self.max_lands) + _count(self.max_lands, "land")
        targets, support = _count(self.min_targets, "target"), _count(self.min_support, "support card")
        more = (targets, support, f"{targets} and {support}", f"{targets} or {support}")
        return lands if self.mode == "lands" else f"{lands} with at least {more[MODES.index(self.mode) - 1]}"

    @property
    def labels(self) -> tuple[str, str, str, str]:
        """A name for each result of a `Reading`."""
        return (
            f"Opening look at {self.look}",
            f"Final hand of {self.hand_size(self.mulligans)}",
            f"By mulligan {self.mulligans}",
            f"After {_count(self.draws, 'draw')}",
        )

    def problems(self) -> dict[str, str]:
        """What makes the question impossible: for each field at fault, words to follow its name."""
        return self.faults() or dict(self._clashes())

    def faults(self) -> dict[str, str]:
        """The problems that a field has whatever the others say."""
        found = {
            field: "can't be negative"
            for field, value in self._asdict().items()
            if isinstance(value, int) and value < 0
        }
        found |= {
            field: f"can't be above {most}" for field, most in LIMITS.items() if getattr(self, field) > most
        }
        if self.mode not in MODES:
            found["mode"] = f"must be one of {', '.join(MODES)}"
        if not 1 <= self.deck_size <= MOST_CARDS:
            found["deck_size"] = f"must be from 1 to {MOST_CARDS:,}"
        if not 1 <= self.look <= MOST_LOOKED_AT:
            found["look"] = f"must be from 1 to {MOST_LOOKED_AT}"
        return found

    def _clashes(self) -> Iterator[tuple[str, str]]:
        grouped = 0
        for field in ("lands", "targets", "support"):
            grouped += getattr(self, field)
            if grouped > self.deck_size:
                yield field, f"puts {grouped:,} cards in the groups, but the deck has {self.deck_size:,}"
                break
        if self.min_lands > self.max_lands:
            yield "min_lands", f"is above the maximum of {self.max_lands:,}"
        if self.look > self.deck_size:
            yield "deck_size", f"is less than the {self.look} cards looked at"
        elif self.draws > self.deck_size - self.look:
            yield "draws", f"is more than the {self.deck_size - self.look:,} cards left in the library"
        if self.hand_size(self.mulligans) < 0:
            yield "mulligans", f"can't pass {self.look + self.free}, which leaves no cards (103.5)"


class Reading(NamedTuple):
    """The four results, as one way of taking mulligans gives them."""

    opening: float
    final: float
    by_mulligan: float
    after_draws: float


class _Cards(NamedTuple):
    lands: int
    targets: int
    support: int
    other: int


def london(question: Question) -> Reading:
    """The real rule: look at a full hand each time, and keep its best cards."""
    _check(question)
    finals = [_best_keep(question, question.hand_size(m), 0) for m in range(question.mulligans + 1)]
    after = _best_keep(question, question.hand_size(question.mulligans), question.draws)
    return _reading(finals, after)


def naive(question: Question) -> Reading:
    """What other calculators print: each mulligan deals a smaller hand at random."""
    _check(question)
    finals = [_random_hand(question, question.hand_size(m)) for m in range(question.mulligans + 1)]
    after = _random_hand(question, question.hand_size(question.mulligans) + question.draws)
    return _reading(finals, after)


def land_counts(question: Question) -> list[float]:
    """The chance of each number of lands among the cards looked at, from none up."""
    _check(question)
    return [exactly(n, question.lands, question.deck_size, question.look) for n in range(question.look + 1)]


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _check(question: Question) -> None:
    for field, problem in question.problems().items():
        raise RefusedError(f"{field.replace('_', ' ')} {problem}")


def _reading(finals: list[float], after_draws: float) -> Reading:
    return Reading(finals[0], finals[-1], 1 - prod(1 - final for final in finals), after_draws)


def _deck(question: Question) -> _Cards:
    return _Cards(question.lands, question.targets, question.support, question.other)


def _random_hand(question: Question, size: int) -> float:
    return _completions(question, _Cards(0, 0, 0, 0), _deck(question), size) / choose(
        question.deck_size, size
    )


def _best_keep(question: Question, size: int, draws: int) -> float:
    """The mean, over the hands looked at, of the best keep's chance to meet the criteria after the draws."""
    return _cached_best_keep(question._replace(mulligans=0, draws=0, free=False), size, draws)


@lru_cache(maxsize=256)
def _cached_best_keep(question: Question, size: int, draws: int) -> float:
    deck, ways = _deck(question), 0
    for seen in _hands(deck, question.look):
        library = _Cards(*(had - taken for had, taken in zip(deck, seen, strict=True)))
        best = max(_completions(question, keep, library, draws) for keep in _keeps(seen, size))
        ways += prod(map(choose, deck, seen)) * best
    return ways / (
        choose(question.deck_size, question.look) * choose(question.deck_size - question.look, draws)
    )


def _hands(cards: _Cards, size: int) -> Iterator[_Cards]:
    for lands in range(min(cards.lands, size) + 1):
        for targets in range(min(cards.targets, size - lands) + 1):
            for support in range(min(cards.support, size - lands - targets) + 1):
                if (other := size - lands - targets - support) <= cards.other:
                    yield _Cards(lands, targets, support, other)


def _keeps(seen: _Cards, size: int) -> Iterator[_Cards]:
    """The keeps worth trying: no card outside the groups stays while a target or support goes."""
    for lands in range(max(0, size - sum(seen[1:])), min(seen.lands, size) + 1):
        useful = min(size - lands, seen.targets + seen.support)
        for targets in range(max(0, useful - seen.support), min(seen.targets, useful) + 1):
            yield _Cards(lands, targets, useful - targets, size - lands - useful)


def _completions(question: Question, hand: _Cards, library: _Cards, draws: int) -> int:
    """How many sets of `draws` cards from the library leave the hand meeting the criteria."""
    fewest, most = max(0, question.min_lands - hand.lands), question.max_lands - hand.lands
    needs = max(0, question.min_targets - hand.targets), max(0, question.min_support - hand.support)
    return sum(
        choose(library.lands, lands) * _spell_sets(question.mode, *library[1:], *needs, draws - lands)
        for lands in range(fewest, min(most, draws) + 1)
    )


@lru_cache(maxsize=8192)
def _spell_sets(
    mode: str, targets: int, support: int, other: int, need_targets: int, need_support: int, size: int
) -> int:
    """How many sets of `size` nonland cards bring the targets and support that the mode still needs."""
    spells = targets + support + other
    every = choose(spells, size)
    if mode == "lands":
        return every
    few_targets, few_support = range(min(need_targets, size + 1)), range(min(need_support, size + 1))
    no_target = sum(choose(targets, n) * choose(spells - targets, size - n) for n in few_targets)
    if mode == "target":
        return every - no_target
    no_support = sum(choose(support, n) * choose(spells - support, size - n) for n in few_support)
    if mode == "support":
        return every - no_support
    neither = sum(
        choose(targets, t) * choose(support, s) * choose(other, size - t - s)
        for t in few_targets
        for s in few_support
    )
    return every - neither if mode == "either" else every - no_target - no_support + neither

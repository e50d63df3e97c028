"""A deck ready to be played, the figures taken from its games, and work done in slices."""

from collections.abc import Callable, Iterable, Sequence
from time import perf_counter
from typing import TypeVar

import numpy as np

from kg.cards.card import Card
from kg.decks.deck import Deck
from kg.errors import RefusedError
from kg.jobs import Work
from kg.sim.dealing import game_seeds
from kg.sim.goldfish.arrays import Array
from kg.sim.goldfish.games import Results, play
from kg.sim.goldfish.model import Model
from kg.sim.goldfish.rules import GivenHand, Opening
from kg.sim.goldfish.setup import set_up
from kg.sim.lab.settings import Settings, first_commander
from kg.stats import Estimate, from_sums, proportion

T = TypeVar("T")
Measure = Callable[[Results], Array]

SLICE_SECONDS = 0.05
_LONG_RUN, _LONG_SLICE_SECONDS = 10_000, 0.2  # larger batches are quicker, which a long run is glad of
_FEWEST, _FIRST, _MOST = 250, 2000, 8000  # games in a slice

OUTCOMES: dict[str, Measure] = {
    "mana_used": lambda games: games.mana.sum(axis=0, dtype=np.int16),
    "screwed": lambda games: games.seen[2] < 3,
    "on_curve": lambda games: games.seen[3] >= 4,  # one card comes a turn, so the earlier drops are there too
    "flooded": lambda games: games.seen[5] >= 7,
}


class Trial:
    """A deck compiled once. `library` is its main deck in another order than the table's, for pairing."""

    def __init__(
        self,
        deck: Deck,
        settings: Settings,
        library: Sequence[Card] | None = None,
        for_commander: bool = False,
    ) -> None:
        if not deck.main:
            raise RefusedError("The deck has no cards in its library.")
        setup = set_up(deck, draw=settings.draw, ramp=settings.ramp, library=library)
        if not settings.multiplayer:
            setup = setup._replace(first_draw=settings.draw)
        if for_commander:
            goal = next(entry for entry in setup.commanders if entry.card == first_commander(deck))
            others = tuple(entry for entry in setup.commanders if entry != goal)
            setup = setup._replace(commanders=(goal, *others), goal=goal)
        self.model = Model(setup)
        self.opening = settings.opening(deck)
        self._settings = settings

    def play(self, games: range, opening: Opening | None = None) -> Results:
        """The games of these numbers."""
        seeds = game_seeds(self._settings.seed, games.start, len(games))
        return play(self.model, opening or self.opening, seeds, self._settings.turns)

    def given(self, hand: Iterable[str], bottom: Iterable[str] = ()) -> GivenHand:
        """An opening from cards' full names."""
        cards = {card.name: card for card in self.model.setup.library}

        def named(name: str) -> Card:
            if name not in cards:
                raise RefusedError(f"The library has no {name}.")
            return cards[name]

        return GivenHand(tuple(map(named, hand)), tuple(map(named, bottom)))


class Sums:
    """Whole-number samples, as their count, sum and sum of squares. No rounding depends on the batches."""

    def __init__(self) -> None:
        self.count = self.total = self.squares = 0
        self._is_share = False

    def add(self, samples: Array) -> None:
        self._is_share = samples.dtype == np.bool_
        self.count += len(samples)
        if self._is_share:
            self.total = self.squares = self.total + int(np.count_nonzero(samples))
        else:
            wide = samples.astype(np.int64)
            self.total += int(wide.sum())
            self.squares += int((wide * wide).sum())

    @property
    def normal(self) -> Estimate:
        return from_sums(self.count, self.total, self.squares)

    @property
    def estimate(self) -> Estimate:
        """The mean and its range: Wilson's for a share, else the normal one."""
        return proportion(self.total, self.count) if self._is_share else self.normal


class Figures(dict[str, Sums]):
    """Sums for each of some measures."""

    def __init__(self, measures: dict[str, Measure]) -> None:
        super().__init__({name: Sums() for name in measures})
        self._measures = measures

    def add(self, games: Results, minus: Results | None = None) -> None:
        """Count some games, or their differences from the same games of another deck."""
        for name, measure in self._measures.items():
            samples = measure(games)
            self[name].add(samples if minus is None else samples.astype(np.int16) - measure(minus))

    def estimates(self) -> dict[str, Estimate]:
        return {name: sums.estimate for name, sums in self.items()}


def in_slices(games: range, work: Callable[[range], object]) -> Work[float]:
    """Do some work on every game, yielding the share done after each slice. Returns the seconds of work."""
    first, size, seconds = games.start, _FIRST, 0.0
    aim = _LONG_SLICE_SECONDS if len(games) >= _LONG_RUN else SLICE_SECONDS
    while first < games.stop:
        started = perf_counter()
        work(range(first, min(first + size, games.stop)))
        took = perf_counter() - started
        first, seconds = min(first + size, games.stop), seconds + took
        size = int(min(_MOST, max(_FEWEST, size * aim / max(took, 1e-3))))
        yield (first - games.start) / len(games)
    return seconds


def between(start: float, end: float, work: Work[T]) -> Work[T]:
    """Some work as one stretch of a longer job's progress."""
    while True:
        try:
            yield start + (end - start) * next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def finished(work: Work[T], on_progress: Callable[[float], object] = lambda share: None) -> T:
    """Run some work to its end."""
    while True:
        try:
            on_progress(next(work))
        except StopIteration as done:
            result: T = done.value
            return result

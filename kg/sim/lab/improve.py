"""Search for land swaps that help, and confirm the leaders on games that the search never saw."""

from collections.abc import Container, Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

import numpy as np

from kg.cards.card import Card, Face
from kg.decks.deck import Deck, section
from kg.errors import RefusedError
from kg.jobs import Work
from kg.sim.goldfish.arrays import Array
from kg.sim.lab.answers import ConfirmedSwap, Improvements
from kg.sim.lab.candidates import grouped
from kg.sim.lab.commander import is_cast, on_time_turn
from kg.sim.lab.notes import notes_of
from kg.sim.lab.settings import Settings, telling_turn
from kg.sim.lab.trial import OUTCOMES, Sums, Trial, between, in_slices

LEADERS = 5
CONFIRMING = 20  # times the games of the first round
_PAIRS = 24  # the most swaps that are all tried one by one
_WEAKEST = 4
_ROUNDS = (2, 4, 8)  # each round's games, in the same unit; a third of the swaps go on to the next
_PERFECT = Card("A perfect land", (Face("A perfect land", "", "Land", "{T}: Add one mana of any color."),))


class Swap(NamedTuple):
    """A copy of each card of `out` gives its place to a copy of `into`."""

    out: tuple[Card, ...]
    into: Card


def study(
    deck: Deck, settings: Settings, goal: str, lands: Sequence[Card], only_sure: bool, locked: Container[str]
) -> Work[Improvements]:
    """The best swaps of one land for another.

    `goal` is "mana" or "commander", `lands` are the cards that may come in and `locked` the names that may
    not leave. `settings.games` is the first round's games.
    """
    deck = settings.seated(deck)
    race = _Race(deck, settings, goal)
    cuts = [card for card, _ in deck.main if card.front.is_land and card.name not in locked]
    yield 0.0
    groups = grouped(deck, lands, only_sure)
    alike = {group[0]: [card.name for card in group[1:]] for group in groups}
    adds = list(alike)
    if not any(out.name != into.name for out, into in product(cuts, adds)):
        raise RefusedError("There is no swap to try: every land is locked, or none can legally come in.")
    swaps = yield from between(0, 0.45, _shortlist(race, cuts, adds))
    for number, units in enumerate(_ROUNDS):
        if len(swaps) > LEADERS:
            ranked = yield from between(0.45 + number / 10, 0.55 + number / 10, race.ranked(swaps, units))
            swaps = _varied([swap for swap, _ in ranked])[: max(LEADERS, ceil(len(swaps) / 3))]
    confirmed = yield from between(0.75, 1, race.ranked(swaps, CONFIRMING))
    rows = [
        ConfirmedSwap(swap.out[0].name, swap.into.name, alike[swap.into], gain.normal)
        for swap, gain in confirmed
    ]
    return Improvements(
        goal=goal,
        turn=race.turns,
        ramp=settings.ramp,
        now=race.level.estimate,
        swaps=rows,
        games=CONFIRMING * settings.games,
        tried_out=len(cuts),
        tried_into=sum(map(len, groups)),
        notes=notes_of(deck, race.base.model.setup),
    )


def _varied(ranked: Sequence[Swap]) -> list[Swap]:
    """The ranking, with each land's third and later places moved last, so that one can't fill the list."""
    before = [sum(other.into == swap.into for other in ranked[:place]) for place, swap in enumerate(ranked)]
    return [swap for _, swap in sorted(zip(before, ranked, strict=True), key=lambda entry: entry[0] >= 2)]


def _shortlist(race: "_Race", cuts: Sequence[Card], adds: Sequence[Card]) -> Work[list[Swap]]:
    """When there are too many swaps, find the weakest lands and then the best in their places."""
    if len(cuts) * len(adds) > _PAIRS:
        keep = max(_WEAKEST, _PAIRS // len(adds))
        share = len(cuts) / (len(cuts) + len(adds))
        if len(cuts) > keep:
            ranked = yield from between(0, share, race.ranked([Swap((cut,), _PERFECT) for cut in cuts], 2))
            cuts = [swap.out[0] for swap, _ in ranked[:keep]]
        keep = _PAIRS // len(cuts)
        middle = (1 + 3 * share) / 4 if len(adds) <= 4 * keep else (3 + share) / 4
        # Several copies at once make a land's worth stand out from the noise in few games.
        for start, end, units, most in ((share, middle, 1, 4 * keep), (middle, 1, 3, keep)):
            if len(adds) > most:
                trials = [Swap(tuple(cuts[:_WEAKEST]), add) for add in adds]
                ranked = yield from between(start, end, race.ranked(trials, units))
                adds = [swap.into for swap, _ in ranked[:most]]
    return [Swap((cut,), add) for cut, add in product(cuts, adds) if cut.name != add.name]


class _Race:
    """Plays swaps against the deck as it is. Each call of `ranked` uses games that no earlier one did."""

    def __init__(self, deck: Deck, settings: Settings, goal: str) -> None:
        self._deck, self._for_commander = deck, goal == "commander"
        turns = on_time_turn(deck) if self._for_commander else telling_turn(deck)
        if turns is None:
            raise RefusedError("This deck has no commander to cast.")
        self.turns = turns
        self._settings = settings._replace(turns=self.turns)
        self.base = Trial(deck, self._settings, for_commander=self._for_commander)
        self._played = 0
        self.level = Sums()

    def ranked(self, swaps: Sequence[Swap], units: int) -> Work[list[tuple[Swap, Sums]]]:
        """Each swap with its paired gains, the best first."""
        games = range(self._played, self._played + units * self._settings.games)
        self._played = games.stop
        steps = len(swaps) + 1
        before = yield from between(0, 1 / steps, self._scores(self.base, games))
        self.level = Sums()
        self.level.add(before)
        gains = []
        for done, swap in enumerate(swaps, 1):
            after = yield from between(
                done / steps, (done + 1) / steps, self._scores(self._with(swap), games)
            )
            gains.append(Sums())
            gains[-1].add(after.astype(np.int16) - before)
        return sorted(zip(swaps, gains, strict=True), key=lambda entry: -entry[1].total)

    def _with(self, swap: Swap) -> Trial:
        library = self._deck.library
        for place in [library.index(card) for card in swap.out]:
            library[place] = swap.into
        return Trial(self._deck._replace(main=section(library)), self._settings, library, self._for_commander)

    def _scores(self, trial: Trial, games: range) -> Work[Array]:
        parts: list[Array] = []
        score = is_cast if self._for_commander else OUTCOMES["mana_used"]
        yield from in_slices(games, lambda some: parts.append(score(trial.play(some))))
        return np.concatenate(parts)

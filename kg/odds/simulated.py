"""Castability for lands that the exact method can't hold.

Each land gets a simple stand-in, for which the chance is exact. Shuffles then measure only how often the real
lands pay when the stand-ins do, and when they don't, so the range is far narrower than a plain sample's.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import accumulate
from math import hypot
from operator import or_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kg.mana.cost import Cost
from kg.mana.land import Land, LandCard, Option
from kg.odds.exact import Chances, Start
from kg.odds.hypergeometric import at_least
from kg.odds.land_sets import Source
from kg.odds.mana_base import ManaBase, Spell
from kg.sim.dealing import game_seeds, top_cards
from kg.sim.live.orders.bounds import Flags, Seen
from kg.sim.live.orders.drops import Drops
from kg.stats import Estimate, proportion

_Weights = NDArray[np.float64]


class Estimates(NamedTuple):
    """One figure for each turn asked for, as in `Chances`."""

    conditional: list[Estimate]
    lands_only: list[Estimate]


class _Found(NamedTuple):
    """The shuffles in which the real lands pay a cost, by turn."""

    cost: Cost
    untapped: bool
    paid: dict[int, Flags]


_Implied = Callable[[int, Flags, Flags], None]


class Simulator:
    """One set of shuffles of a library, dealt as far as `last_turn`."""

    def __init__(self, base: ManaBase, start: Start, last_turn: int, shuffles: int, seed: int) -> None:
        self._base, self._start = base, start
        self._numbers = {name: number for number, name in enumerate(base.lands, 1)}
        lands = [number for name, number in self._numbers.items() for _ in range(base.copies[name])]
        self._library = np.array(lands + [0] * (base.size - len(lands)), dtype=np.intp)
        self._places = top_cards(game_seeds(seed, 0, shuffles), base.size, start.seen(last_turn)).astype(
            np.intp
        )
        self.unsettled: dict[Cost, int] = {}  # at most so many shuffles were given up, on any turn
        self._found: dict[tuple[frozenset[str], str], list[_Found]] = {}
        self._paid: dict[tuple[Spell, tuple[int, ...], bool], list[tuple[Flags, Flags]]] = {}

    def estimates(
        self, spell: Spell, turns: Sequence[int], guide: Chances, untapped: bool = False
    ) -> Estimates:
        """Correct `guide`, the stand-ins' exact chances on these rising turns."""
        library = self._library.copy()
        if spell.own:
            library[library.tolist().index(self._numbers[spell.own])] = 0
        cards = library[self._places]
        key = spell._replace(copies=0), tuple(turns), untapped
        if key not in self._paid:
            self._paid[key] = self._outcomes(spell, cards, turns, untapped)
        conditional, lands_only = [], []
        for place, (turn, (real, plain)) in enumerate(zip(turns, self._paid[key], strict=True)):
            held = self._held(spell, cards[: self._start.seen(turn)], int((library == 0).sum()))
            conditional.append(_corrected(guide.conditional[place], real, plain, held))
            lands_only.append(_corrected(guide.lands_only[place], real, plain, np.ones_like(held)))
        return Estimates(_rising(conditional), _rising(lands_only))

    def _outcomes(
        self, spell: Spell, cards: Seen, turns: Sequence[int], untapped: bool
    ) -> list[tuple[Flags, Flags]]:
        """For each turn, the shuffles in which the real lands pay, and those in which the stand-ins do."""
        sources = self._base.stand_ins(spell).sources
        stand_ins = [_as_card(sources.get(name)) for name in self._numbers]
        real, plain = (
            Drops(lands, (), spell.cost, spell.words, untapped)
            for lands in (list(self._base.lands.values()), stand_ins)
        )
        found = self._found.setdefault((spell.words, spell.own), [])
        paid = self._by_turn(real, cards, turns, partial(_implied, found, spell.cost, untapped))
        if real.undecided:
            self.unsettled[spell.cost] = max(self.unsettled.get(spell.cost, 0), real.undecided)
        else:
            found.append(_Found(spell.cost, untapped, dict(zip(turns, paid, strict=True))))
        return list(zip(paid, self._by_turn(plain, cards, turns), strict=True))

    def _by_turn(
        self, drops: Drops, cards: Seen, turns: Sequence[int], implied: _Implied | None = None
    ) -> list[Flags]:
        """Lands that pay on one turn pay on every later one, so each turn looks only at the misses."""
        paid, bounds = np.zeros(cards.shape[1], dtype=np.bool_), []
        for turn in turns:
            paid, is_open = paid.copy(), np.ones_like(paid)
            if implied:
                implied(turn, paid, is_open)
            missed = np.flatnonzero(is_open & ~paid)
            seen = cards[: self._start.seen(turn)].take(missed, axis=1)
            if len(seen) < self._start.seen(turn):
                seen = np.concatenate([seen, np.zeros((1, len(missed)), dtype=np.intp)])
            paid[missed], unsure = drops.bound(seen, turn, turn - 1)
            bounds.append((paid, missed[unsure.places], unsure))
        settled = drops.settle([unsure for _, _, unsure in bounds], self._start.seen(1))
        for (paid, places, _), answers in zip(bounds, settled, strict=True):
            paid[places] = answers
        return list(accumulate((paid for paid, _, _ in bounds), or_))

    def _held(self, spell: Spell, seen: Seen, nonlands: int) -> _Weights:
        """Each shuffle's weight given that the spell is held: any card that is no land could be a copy."""
        copies = 1 if spell.own else spell.copies
        chances = [at_least(min(1, copies), copies, nonlands, n) for n in range(min(len(seen), nonlands) + 1)]
        nonlands_seen = (seen == 0).sum(axis=0, dtype=np.intp)
        weights: _Weights = np.array(chances, dtype=np.float64)[nonlands_seen]
        if spell.own:
            # A hand with k copies is reached through each of them.
            weights /= 1 + (seen == self._numbers[spell.own]).sum(axis=0, dtype=np.intp)
        return weights


def _implied(
    found: Sequence[_Found], cost: Cost, untapped: bool, turn: int, paid: Flags, is_open: Flags
) -> None:
    """Mark the shuffles that paid a harder cost as `paid`, and close those that missed an easier one."""
    for other in found:
        if turn in other.paid:
            if other.untapped <= untapped and _is_within(cost, other.cost):
                paid |= other.paid[turn]
            if untapped <= other.untapped and _is_within(other.cost, cost):
                is_open &= other.paid[turn]


@cache
def _is_within(part: Cost, whole: Cost) -> bool:
    """Whether any mana that pays `whole` pays `part`."""
    if part.twobrid or part.least_mana > whole.least_mana:
        return False
    return all(part.pips.count(pip) <= whole.pips.count(pip) for pip in part.pips)


def _as_card(source: Source | None) -> LandCard:
    if source is None:
        return LandCard((Option(Land()),))
    lands = [Land((source.mana,), tapped=True), *[Land((source.at_once,))] * bool(source.at_once)]
    return LandCard(tuple(map(Option, lands)))


def _corrected(exact: float, real: Flags, plain: Flags, weights: _Weights) -> Estimate:
    parts = (exact, _share(real, weights * plain, 1.0)), (1 - exact, _share(real, weights * ~plain, 0.0))
    mean = min(1.0, sum(size * share.mean for size, share in parts))
    below = hypot(*(size * (share.mean - share.low) for size, share in parts))
    above = hypot(*(size * (share.high - share.mean) for size, share in parts))
    return Estimate(mean, max(0.0, mean - below), min(1.0, mean + above))


def _share(hits: Flags, weights: _Weights, unseen: float) -> Estimate:
    """A weighted share. With no shuffle to go by it is `unseen`, and could be anything."""
    if not (total := float(weights.sum())):
        return Estimate(unseen, 0.0, 1.0)
    count = max(1, round(total * total / float((weights * weights).sum())))
    return proportion(min(1.0, float((weights * hits).sum()) / total) * count, count)


def _rising(estimates: list[Estimate]) -> list[Estimate]:
    """The true chance never falls from one turn to the next, so a dip is sampling noise and is levelled."""
    means = accumulate((estimate.mean for estimate in estimates), max)
    return [
        Estimate(mean, low, max(mean, high)) for mean, (_, low, high) in zip(means, estimates, strict=True)
    ]

"""For many shuffles at once: does some legal order of land drops pay a cost on a turn?

Bounds settle most shuffles, `Boards` nearly all the rest, and `Search` plays out each that is left.
"""

from collections.abc import Sequence, Set
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from kg.mana.cost import Cost
from kg.mana.land import LandCard
from kg.sim.live.known import Standing
from kg.sim.live.orders.boards import Boards
from kg.sim.live.orders.bounds import Flags, MostMana, Seen, surely_pay
from kg.sim.live.orders.fates import Fates
from kg.sim.live.orders.focus import Focus, Kind
from kg.sim.live.orders.goal import Fixture, Goal, gives_up
from kg.sim.live.orders.search import Search

_FEW_SHUFFLES = 100


class Unsure(NamedTuple):
    """The shuffles that the bounds leave open on one turn."""

    places: Seen
    seen: Seen  # their cards, as kinds
    turn: int
    drops: int


class Drops:
    """One cost against some land cards, numbered from 1 in `cards`; 0 is any card that is no land.

    With `untapped`, the answers are for a game in which no land enters tapped.
    """

    def __init__(
        self,
        cards: Sequence[LandCard],
        battlefield: Sequence[Standing],
        cost: Cost,
        words: Set[str],
        untapped: bool = False,
    ) -> None:
        focus = Focus([*cards, *(land.card for land in battlefield)], cost, words, untapped)
        places = {Kind(): 0}

        def place(card: LandCard) -> int:
            return places.setdefault(focus.kind(card), len(places))

        self.undecided = 0  # the shuffles counted as misses because their search was given up
        self._cost = cost
        self._kind_of = np.array([0, *map(place, cards)], dtype=np.intp)
        self._battlefield = [Fixture(place(land.now), place(land.card)) for land in battlefield]
        self._kinds = kinds = list(places)
        self._is_simple = np.array([all(land.is_simple for land in kind.options) for kind in kinds])
        self._most = MostMana(kinds, self._battlefield)

    def pay(self, seen: Seen, turn: int, drops: int, in_hand: int) -> Flags:
        """Which shuffles pay on `turn`, with `drops` land drops before that turn's own.

        `seen` is shaped (cards, shuffles). Its first `in_hand` rows are there for the first land drop, and
        each later row comes one land drop later. The last row is the card drawn on `turn`, or 0 for none.
        """
        paid, unsure = self.bound(seen, turn, drops)
        if len(unsure.places) > _FEW_SHUFFLES:
            # More cards never hurt, so all pay if the cards that all have in common do.
            common = seen[:, :1] * (seen == seen[:, :1]).all(axis=1, keepdims=True)
            if self.pay(common, turn, drops, in_hand)[0]:
                return np.ones_like(paid)
        paid[unsure.places] = self.settle([unsure], in_hand)[0]
        return paid

    def bound(self, seen: Seen, turn: int, drops: int) -> tuple[Flags, Unsure]:
        """The first half of `pay`: the shuffles that surely pay, and those still to be settled."""
        seen = self._kind_of[seen]
        paid = np.zeros(seen.shape[1], dtype=np.bool_)
        places = self._most.with_enough(seen, drops, self._cost.least_mana)
        if places.size:
            paid[places] = surely_pay(self._goal(turn, drops), seen.take(places, axis=1))
            places = places[~paid[places]]
        if self._is_simple[[kind for fixture in self._battlefield for kind in fixture]].all():
            places = places[~self._is_simple[seen.take(places, axis=1)].all(axis=0)]
        return paid, Unsure(places, seen.take(places, axis=1), turn, drops)

    def settle(self, turns: Sequence[Unsure], in_hand: int) -> list[Flags]:
        """The second half, for any number of turns at once: which of each one's shuffles pay."""
        sizes = [len(each.places) for each in turns]
        if not any(sizes):
            return [np.zeros(0, dtype=np.bool_) for _ in turns]
        seen = np.zeros((max(len(each.seen) for each in turns), sum(sizes)), dtype=np.intp)
        ends = list(accumulate(sizes))[:-1]
        for each, part in zip(turns, np.split(seen, ends, axis=1), strict=True):
            part[: len(each.seen) - 1], part[-1] = each.seen[:-1], each.seen[-1]
        turn, drops = np.array([each[2:] for each in turns], dtype=np.int16).repeat(sizes, axis=0).T
        paid, left_open = (
            np.split(flags, ends) for flags in Boards(self._fates).settle(seen, turn, drops, in_hand)
        )
        for each, own, is_open in zip(turns, paid, left_open, strict=True):
            if is_open.any():
                answers = _search(self._goal(each.turn, each.drops), each.seen[:, is_open], in_hand)
                own[is_open] = list(map(bool, answers))
                self.undecided += answers.count(None)
        return paid

    def _goal(self, turn: int, drops: int) -> Goal:
        return Goal(self._cost, turn, drops, self._kinds, self._battlefield)

    @cached_property
    def _fates(self) -> Fates:
        return Fates(self._cost, self._kinds, self._battlefield)


def _search(goal: Goal, seen: Seen, in_hand: int) -> list[bool | None]:
    """Search once for each distinct set of lands, or each sequence where their order matters."""
    search = Search(goal)
    givers = np.array([any(map(gives_up, kind.options)) for kind in goal.kinds])
    in_order = np.logical_or.reduce(givers[seen], axis=0)
    readiness = [max(0, row + 1 - in_hand) for row in range(len(seen) - 1)]
    seen[:-1] = np.where(in_order, seen[:-1], np.sort(seen[:-1], axis=0))
    shuffles = list(zip(map(tuple, seen.T.tolist()), in_order.tolist(), strict=True))
    paid = {}
    # The shuffles with the fewest lands go first, since what pays in them settles many of the rest.
    for shuffle in sorted(dict.fromkeys(shuffles), key=lambda shuffle: -shuffle[0].count(0)):
        (*earlier, drawn), timed = shuffle
        lands = [(ready * timed, kind) for ready, kind in zip(readiness, earlier, strict=True) if kind]
        paid[shuffle] = search.pays(lands, drawn)
    return [paid[shuffle] for shuffle in shuffles]

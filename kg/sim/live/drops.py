"""For many shuffles at once: does some legal order of land drops pay a cost on a turn?"""

from collections.abc import Sequence, Set

import numpy as np

from kg.mana.cost import Cost
from kg.mana.land import LandCard
from kg.sim.live.bounds import Bounds, Flags, Seen
from kg.sim.live.focus import Focus, Kind
from kg.sim.live.goal import Fixture, Goal
from kg.sim.live.known import Standing
from kg.sim.live.search import Search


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
        self._kinds = list(places)

    def pay(self, seen: Seen, turn: int, drops: int, in_hand: int) -> Flags:
        """Which shuffles pay on `turn`, with `drops` land drops before that turn's own.

        `seen` is shaped (cards, shuffles). Its first `in_hand` rows are there for the first land drop, and
        each later row comes one land drop later. The last row is the card drawn on `turn`, or 0 for none.
        """
        goal = Goal(self._cost, turn, drops, self._kinds, self._battlefield)
        bounds = Bounds(goal)
        seen = self._kind_of[seen]
        paid = bounds.surely(seen)
        unsure = np.flatnonzero(~paid)
        if unsure.size and not self._is_simple:
            unsure = unsure[bounds.possibly(seen[:, unsure])]
            if unsure.size:
                answers = _search(goal, seen[:, unsure], bounds.has_giver(seen[:, unsure]), in_hand)
                paid[unsure] = list(map(bool, answers))
                self.undecided += answers.count(None)
        return paid

    @property
    def _is_simple(self) -> bool:
        return all(land.is_simple for kind in self._kinds for land in kind.options)


def _search(goal: Goal, seen: Seen, in_order: Flags, in_hand: int) -> list[bool | None]:
    """Search once for each distinct set of lands, or each sequence where their order matters."""
    search = Search(goal)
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

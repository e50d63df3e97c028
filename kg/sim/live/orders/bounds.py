"""Settle most shuffles at once: those with too little mana, and those that pay with one sure mana a land.

Only the last land drop's tapped state matters, and at most one card arrives a turn, so any `drops` of the
earlier lands can be played in time. With lands of one fixed mana the question is then Hall's condition, with
the earlier lands' part capped at `drops`, for some choice of the last land. `surely_pay` is exact there.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from kg.mana.board import granted
from kg.sim.live.orders.focus import Kind
from kg.sim.live.orders.goal import Fixture, Goal, Supply, gives_up
from kg.sim.live.orders.tapping import hope_of

Seen = NDArray[np.intp]
Flags = NDArray[np.bool_]
_Counts = NDArray[np.int16]


class MostMana:
    """No less than the mana that a shuffle's lands could make, whatever their colours."""

    def __init__(self, kinds: Sequence[Kind], battlefield: Sequence[Fixture]) -> None:
        gift = granted([land for kind in kinds for land in kind.options])
        rows = [(0, 0, 0)]
        for kind in kinds[1:]:
            ready = [land for land in kind.options if not land.tapped or land.unless]
            mana = hope_of(kind.options, gift).mana
            # A tapped land is never played last, so each land that it gives up costs a land drop or a mana.
            drops = 1 + (0 if ready else min(map(gives_up, kind.options)))
            rows.append((mana, mana * bool(ready), max(0, mana - drops)))
        self._early, self._last, self._beyond_drops = _table(rows)
        self._in_play = sum(max(1, rows[fixture.in_hand][0]) for fixture in battlefield)

    def with_enough(self, seen: Seen, drops: int, mana: int) -> Seen:
        """The places of the shuffles that could make so much mana."""
        needed = min(mana - self._in_play, np.iinfo(np.int16).max)
        if needed > drops + 1:
            places = np.flatnonzero(
                self._beyond_drops[seen].sum(axis=0, dtype=np.int16) >= needed - drops - 1
            )
        else:
            places = np.arange(seen.shape[1], dtype=np.intp)
        seen = seen.take(places, axis=1)
        most = self._early[seen[:-1]].sum(axis=0, dtype=np.int16) + self._last[seen[-1]]
        return places.compress(most >= needed)


def surely_pay(goal: Goal, seen: Seen) -> Flags:
    """`seen` holds indices in `Goal.kinds`, shaped (cards, shuffles). Its last row is drawn on the turn."""
    early, last = (_table([goal.sure(kind, is_last) for kind in goal.kinds]) for is_last in (False, True))
    supply = early.take(seen, axis=1)
    supply[:, -1] = 0
    # For each card as the last land, the sum over the other cards that came before the turn.
    np.subtract(supply.sum(axis=1, dtype=np.int16, keepdims=True), supply, out=supply)
    np.minimum(supply, np.int16(goal.drops), out=supply)
    supply += last.take(seen, axis=1)
    paid: Flags = np.zeros(seen.shape[1], dtype=np.bool_)
    for demand in (_table(goal.demands) - _table([goal.supply(goal.sure_board)])).T:
        paid |= (supply >= demand[:, None, None]).all(axis=0).any(axis=0)
    return paid


def _table(supplies: Sequence[Supply]) -> _Counts:
    return np.array(supplies, dtype=np.int16).T

"""Settle most shuffles at once: those that surely pay, and those that can't.

Only the last land drop's tapped state matters, and at most one card arrives a turn, so any `drops` of the
earlier lands can be played in time. With lands of one fixed mana the question is then Hall's condition, with
the earlier lands' part capped at `drops`, for some choice of the last land. Both bounds are exact there.

`seen` holds indices in `Goal.kinds`, shaped (cards, shuffles). Its last row is the card drawn on the turn.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from kg.sim.live.goal import Goal, Supply, gives_up, offers, wants

Seen = NDArray[np.intp]
Flags = NDArray[np.bool_]
_Counts = NDArray[np.int16]


class Bounds:
    """Both bounds for one goal."""

    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        kinds = goal.kinds
        self._demands = _table(goal.demands).T[:, :, None, None]
        self._sure_early, self._sure_last = (
            _table([goal.sure(kind, last) for kind in kinds]) for last in (False, True)
        )
        self._givers = np.array([any(map(gives_up, kind.options)) for kind in kinds], dtype=np.bool_)

    def surely(self, seen: Seen) -> Flags:
        """The shuffles that pay with one unconditional mana from each land, and no land given up."""
        early = self._sure_early.take(seen, axis=1)
        supply = np.minimum(_without_each(early), np.int16(self._goal.drops))
        supply += self._sure_last.take(seen, axis=1)
        return self._covers(supply, _table([self._goal.supply(self._goal.sure_board)]))

    def possibly(self, seen: Seen) -> Flags:
        """The shuffles that would pay if every condition that could hold did."""
        goal, kinds = self._goal, self._goal.kinds
        # A land that goes back to the hand can be played again with any of its options.
        bounces = bool(goal.battlefield) and self._givers.any()
        standing = np.array([in_hand if bounces else now for now, in_hand in goal.battlefield], dtype=np.intp)
        standing = standing[:, None].repeat(seen.shape[1], axis=1)
        offered = np.array([offers(kind) for kind in kinds], dtype=np.int32)
        traits = np.bitwise_or.reduce(offered[np.concatenate([seen, standing])], axis=0)
        wanted = np.array([wants(kind.options) for kind in kinds], dtype=np.int32)

        def helped(cards: Seen) -> Seen:
            return np.where(wanted[cards] & traits, cards + np.intp(len(kinds)), cards)

        best, last = (
            _table([goal.best(kind.options, help, is_last) for help in (False, True) for kind in kinds])
            for is_last in (False, True)
        )
        cards = helped(seen)
        room = _without_each(self._beyond_one(best).take(cards, axis=1)) + np.int16(goal.drops)
        supply = _without_each(best.take(cards, axis=1))
        board = best.take(helped(standing), axis=1).sum(axis=1, dtype=np.int16)
        paid = self._covers(np.minimum(supply, room) + last.take(cards, axis=1), board)
        if bounces:
            # It can also be the last land drop.
            paid |= self.has_giver(seen) & self._covers(np.minimum(supply, room + 1)[:, -1:], board)
        return paid

    def has_giver(self, seen: Seen) -> Flags:
        """The shuffles with a land that returns or sacrifices others, in which the order of draws matters."""
        found: Flags = np.logical_or.reduce(self._givers[seen], axis=0)
        return found

    def _beyond_one(self, best: _Counts) -> _Counts:
        """What each land can add beyond one mana for its land drop."""
        goal, beyond = self._goal, best - np.int16(1)
        beyond[0] -= np.array([goal.lost_to(kind) for kind in goal.kinds] * 2, dtype=np.int16)
        beyond[beyond < 0] = 0
        return beyond

    def _covers(self, supply: _Counts, board: _Counts) -> Flags:
        """From supplies shaped (conditions, choices of the last land, shuffles), whether any choice pays."""
        paid: Flags = np.zeros(supply.shape[2], dtype=np.bool_)
        for demand in self._demands:
            paid |= (supply >= demand - board[:, None]).all(axis=0).any(axis=0)
        return paid


def _table(supplies: Sequence[Supply]) -> _Counts:
    return np.array(supplies, dtype=np.int16).T


def _without_each(supplies: _Counts) -> _Counts:
    """For each card as the last land, the sum over the other cards that came before the turn."""
    supplies[:, -1] = 0
    total: _Counts = supplies.sum(axis=1, dtype=np.int16, keepdims=True)
    return total - supplies

"""Tries the battlefields that each shuffle can reach, for many shuffles at once.

A *start* is a shuffle with its last land drop chosen. From there each other card is given each of its
`Fates`, the latest drawn first. A branch is cut once the most that its other cards could make falls short.

A land that gives up others takes a drop for each of them too. Those drops come after it was drawn, unless
spare cards were there before. A few battlefields have a history that such counts can't settle: if only
those would pay, the shuffle is left open.
"""

from typing import NamedTuple

import numpy as np

from kg.sim.live.orders.fates import Fates
from kg.sim.live.orders.yields import Counts, Flags, Index, covers, fitting

# The branches followed for each shuffle, in ever wider passes over those that are still open.
WIDTHS = (4, 64, 2048)
_MOST_BRANCHES = 50_000  # in memory at once
_FEW_BRANCHES = 2_000  # too few to be worth narrowing


class _Shuffles(NamedTuple):
    """A column for each shuffle, or for each start."""

    cards: Index  # a row for each kind of land seen before the turn: the battlefield, then the latest drawn
    room: Counts  # for each of them, the land drops from the first that it could be played in
    drawn: Index  # on the turn
    turn: Counts
    drops: Counts  # before the turn's own
    returned: Counts  # the most lands that its cards could return
    sacrificed: Counts
    context: Index  # where its most hopeful context starts in the tables of mana

    def at(self, columns: Index) -> "_Shuffles":
        return _Shuffles._make(field.take(columns, axis=-1) for field in self)


class Boards:
    """The search for one cost."""

    def __init__(self, fates: Fates) -> None:
        self._fates = fates

    def settle(self, seen: Index, turn: Counts, drops: Counts, in_hand: int) -> tuple[Flags, Flags]:
        """The shuffles that pay, and those that are left open. The arguments are as in `Drops.pay`."""
        paid, doubtful = np.zeros((2, seen.shape[1]), dtype=np.bool_)
        shuffles = self._in_order(seen, turn, drops, in_hand)
        hopeful = np.flatnonzero(self._could_pay(shuffles))
        like = hopeful[_first_alike(shuffles.at(hopeful))]
        waiting = hopeful[like == hopeful]
        for width in WIDTHS:
            narrowed = np.zeros_like(paid)
            for first in range(0, len(waiting), step := _MOST_BRANCHES // width):
                part = waiting[first : first + step]
                paid[part], doubtful[part], narrowed[part] = self._search(shuffles.at(part), width)
            waiting = np.flatnonzero(narrowed & ~paid)
        doubtful[waiting] = True
        paid[hopeful], doubtful[hopeful] = paid[like], doubtful[like]
        return paid, doubtful & ~paid

    def _in_order(self, seen: Index, turn: Counts, drops: Counts, in_hand: int) -> _Shuffles:
        fates, earlier, kinds = self._fates, seen[:-1], len(self._fates.offers)
        returned, sacrificed = (
            most[seen].sum(axis=0, dtype=np.int16) for most in (fates.most_returned, fates.most_sacrificed)
        )
        needs = fates.least_given_up[earlier]
        ready = np.zeros_like(earlier)
        if (timed := returned + sacrificed > 0).any():
            drawn = np.maximum(np.arange(1, len(earlier) + 1, dtype=np.intp) - in_hand, 0)
            ready += drawn[:, None] * timed
            for count in np.unique(needs[needs > 0]).tolist():
                # A land that gives up others waits for them.
                others = (earlier > 0) & (needs < count)
                short = others.cumsum(axis=0, dtype=np.intp) + len(fates.battlefield) < count
                waits = np.append(drawn, drops.max())[short.sum(axis=0)] * (len(fates.battlefield) < count)
                ready = np.where(needs == count, np.maximum(ready, waits), ready)
        keys = np.sort(((2 * ready + (needs > 0)) * kinds + earlier) * (earlier > 0), axis=0)[::-1]
        keys = keys[keys.any(axis=1)]
        in_play = fates.battlefield[:, None].repeat(seen.shape[1], axis=1)
        cards = np.concatenate([in_play, keys % kinds])
        room = np.maximum(drops - np.concatenate([np.zeros_like(in_play), keys // (2 * kinds)]), 0)
        every = np.concatenate([cards, seen[-1:]])
        own, context = fates.yields.contexts(
            fates.offers[every], fates.grants[every], fates.asks[every], hopeful=True
        )
        self._read_mana(own)
        which = context // len(fates.yields.lands)
        return _Shuffles(cards, room.astype(np.int16), seen[-1], turn, drops, returned, sacrificed, which)

    def _read_mana(self, own: Counts) -> None:
        """Tables shaped (lanes, contexts × things) of the most mana from each fate, kind and last land."""
        fates = self._fates
        by_land = own.reshape(len(own), -1, len(fates.yields.lands)) + fates.yields.fed[:, None]
        by_fate = by_land[:, :, fates.land]
        self._by_fate = by_fate.reshape(len(own), -1)
        self._by_last = by_land[:, :, fates.last_ready].reshape(len(own), -1)
        # A kind's most, and its most beyond one for each land drop that it takes.
        self._by_kind, self._beyond = (
            np.maximum.reduceat(mana, fates.fates.first, axis=2).reshape(len(own), -1)
            for mana in (by_fate, by_fate - fates.drops)
        )

    def _could_pay(self, shuffles: _Shuffles) -> Flags:
        cards = np.concatenate([shuffles.cards, shuffles.drawn[None]])
        return covers(self._total(self._by_kind, cards, shuffles.context), self._fates.yields.demands)

    def _total(self, by_kind: Counts, cards: Index, context: Index) -> Counts:
        mana = by_kind.take(cards + context * len(self._fates.offers), axis=1)
        total: Counts = mana.sum(axis=1, dtype=np.int16)
        return total

    def _starts(self, shuffles: _Shuffles, width: int, narrowed: Flags) -> tuple[Index, Index, _Shuffles]:
        """For each start that could pay: its shuffle, its last land, and its cards without that land."""
        fates, cards, in_play = self._fates, shuffles.cards, len(self._fates.battlefield)
        # With a drop for each of the earlier lands, nothing is gained by keeping one for last.
        is_tight = ((cards[in_play:] > 0).sum(axis=0) > shuffles.drops) | (
            shuffles.returned + shuffles.sacrificed > 0
        )
        may = (cards > 0) & is_tight & ~_twins(shuffles)
        may[:in_play] &= shuffles.returned > 0
        kinds = np.concatenate([cards, shuffles.drawn[None], np.zeros_like(shuffles.drawn)[None]])
        may = np.concatenate([may, kinds[-2:-1] > 0, np.ones_like(is_tight)[None]])
        shuffle, row = np.nonzero(may.T)
        owner, last = fates.lasts.each(kinds[row, shuffle])
        turn = shuffles.turn[shuffle[owner]]
        fits = ~fates.by_turn[last] | (fates.least[last] <= turn) & (turn <= fates.most[last])
        shuffle, row, last = shuffle[owner[fits]], row[owner[fits]], last[fits]
        context, taken = shuffles.context[shuffle], (kinds[row, shuffle] * (row < len(cards)))[None]
        most = self._total(self._by_kind, cards, shuffles.context).take(shuffle, axis=1)
        most += self._by_last.take(context * len(fates.last_land) + last, axis=1)
        kept = np.flatnonzero(covers(most - self._total(self._by_kind, taken, context), fates.yields.demands))
        kept = kept[_narrow(shuffle[kept], width, narrowed)]
        shuffle, row, last = shuffle[kept], row[kept], last[kept]
        starts = shuffles.at(shuffle)
        moved = np.flatnonzero(row < len(cards))
        at = row[moved], moved
        is_spare = (starts.returned[moved] > 0) & (fates.least_given_up[starts.cards[at]] == 0)
        starts.cards[at] = np.where(at[0] < in_play, fates.last_from_play, fates.last_from_hand * is_spare)
        starts.drawn[row == len(cards)] = 0
        return shuffle, last, starts

    def _search(self, shuffles: _Shuffles, width: int) -> tuple[Flags, Flags, Flags]:
        """The shuffles that pay, those that might, and those that had more branches than `width`."""
        fates, in_play = self._fates, len(self._fates.battlefield)
        paid, doubtful, narrowed = np.zeros((3, len(shuffles.drawn)), dtype=np.bool_)
        shuffle, last, starts = self._starts(shuffles, width, narrowed)
        kinds = starts.cards + starts.context * len(fates.offers)
        most, beyond = (_from_each_on(table.take(kinds, axis=1)) for table in (self._by_kind, self._beyond))
        given_up, is_twin = starts.returned + starts.sacrificed, _twins(starts)
        drops = starts.drops.copy()
        capped = fates.caps_lands[last] & (given_up == 0)
        drops[capped] = np.minimum(drops, fates.most[last] - in_play)[capped]
        # A land is left out only for want of drops, unless leaving it out could be the point.
        held = (starts.cards[in_play:] > 0).sum(axis=0, dtype=np.int16)
        is_choosy = fates.wants_fewer[last] | (given_up > 0) | fates.yields.has_caps
        to_leave = np.where(is_choosy, held, np.maximum(held - drops, 0))

        supply = self._by_last.take(starts.context * len(fates.last_land) + last, axis=1)
        hope = supply + np.minimum(most[:, 0], beyond[:, 0] + drops)
        start = np.flatnonzero(covers(hope, fates.yields.demands))
        supply, drops, to_leave, given_up = supply[:, start], drops[start], to_leave[start], given_up[start]
        fate, trail = np.zeros_like(start), []
        for row, cards in enumerate(starts.cards):
            if not len(start):
                break
            before = fate
            parent, fate = fates.fates.each(cards[start])
            start, drops = start[parent], drops[parent] - fates.drops[fate]
            to_leave = to_leave[parent] - fates.left_out[fate]
            given_up = given_up[parent] - fates.lost[fate] - fates.replayed[fate]
            supply = supply.take(parent, axis=1)
            supply += self._by_fate.take(starts.context[start] * len(fates.land) + fate, axis=1)
            hope = np.minimum(
                most[:, row + 1].take(start, axis=1), beyond[:, row + 1].take(start, axis=1) + drops
            )
            is_open = covers(supply + hope, fates.yields.demands) & (to_leave >= 0) & (given_up >= 0)
            is_open &= ((drops >= 0) | (row < in_play)) & (~is_twin[row, start] | (fate >= before[parent]))
            kept = np.flatnonzero(is_open)
            kept = kept[_narrow(shuffle[start[kept]], width, narrowed)]
            start, fate = start[kept], fate[kept]
            drops, to_leave, given_up = drops[kept], to_leave[kept], given_up[kept]
            supply = supply.take(kept, axis=1)
            trail.append((parent[kept], fate))
        if len(start):
            pays, is_sure = self._judge(starts.at(start), _followed_back(trail, len(start)), last[start])
            paid[shuffle[start[pays & is_sure]]] = True
            doubtful[shuffle[start[pays]]] = True
        return paid, doubtful, narrowed

    def _judge(self, starts: _Shuffles, chosen: Index, last: Index) -> tuple[Flags, Flags]:
        """For columns of fates: those that could pay, and those of which that is certain."""
        fates, yields = self._fates, self._fates.yields
        board, land = fates.land[chosen], fates.last_land[last]
        pays = yields.pays(*(np.concatenate([board, top[None]]) for top in (land, fates.last_ready[last])))
        gift = np.bitwise_or.reduce(yields.grants[board], axis=0)
        in_hand = np.concatenate([fates.shown[chosen], fates.shown_if_drawn[starts.drawn][None]])
        count = np.where(
            fates.by_hand[last],
            fitting(in_hand, fates.unless[last]),
            fitting(yields.traits[board] | gift * (board > 0), fates.unless[last]),
        )
        enters = fates.by_turn[last] | (fates.least[last] <= count) & (count <= fates.most[last])
        if not (starts.returned.any() or starts.sacrificed.any()):
            return pays & enters, pays
        leaves = fates.gives_up[land] > 0
        pays |= leaves & yields.has_caps
        is_legal, is_sure = self._in_time(starts, chosen, last)
        is_legal &= (board > 0).sum(axis=0) >= fates.gives_up[land]
        return pays & enters & is_legal, is_sure & ~(
            leaves & (fates.varies[board].any(axis=0) | fates.varies[land])
        )

    def _in_time(self, starts: _Shuffles, chosen: Index, last: Index) -> tuple[Flags, Flags]:
        """Whether the lands that are given up could have been played in time, and whether that is certain."""
        fates, in_play = self._fates, len(self._fates.battlefield)
        returns, sacrifices, lost, replayed = (
            table[chosen].sum(axis=0, dtype=np.int16)
            for table in (fates.returns, fates.sacrifices, fates.lost, fates.replayed)
        )
        is_mixed = (sacrifices > 0) & (starts.returned > 0)
        spare = np.where(is_mixed, fates.spare[chosen] | fates.left_out[chosen], fates.spare[chosen])
        spare_before = _from_each_on(spare[None])[0]
        late = fates.drops[chosen].cumsum(axis=0, dtype=np.int16) - starts.room - spare_before[1:]
        is_legal = (late[in_play:] <= 0).all(axis=0) & (replayed <= returns)
        is_legal &= (lost + replayed <= returns + sacrifices) & (sacrifices <= lost + spare_before[0])
        unmet = _from_each_on((fates.sacrifices[chosen] - spare)[None])[0].max(axis=0)
        changed = (fates.replayed[chosen] * (fates.land[chosen] > 0)).any(axis=0)
        is_unclear = is_mixed | (unmet > lost) | changed | (sacrifices > 0) & fates.by_hand[last]
        is_unclear |= (
            fates.least_given_up[starts.cards] < fates.returns[chosen] + fates.sacrifices[chosen]
        ).any(axis=0)
        if in_play and not fates.has_spare_in_play:
            is_unclear |= returns + sacrifices > 0
        return is_legal, ~is_unclear


def _first_alike(shuffles: _Shuffles) -> Index:
    """For each shuffle, the first that has the same lands at the same times."""
    keys = np.vstack(shuffles[:5]).astype(np.int16)
    whole = np.ascontiguousarray(keys.T).view(f"V{2 * len(keys)}").ravel()
    _, first, which = np.unique(whole, return_index=True, return_inverse=True)
    return first[which]


def _twins(shuffles: _Shuffles) -> Flags:
    """The cards that are just like the one above, so that only one order of their fates is tried."""
    cards, room = shuffles.cards, shuffles.room
    found = np.zeros(cards.shape, dtype=np.bool_)
    found[1:] = (cards[1:] == cards[:-1]) & (room[1:] == room[:-1])
    return found


def _from_each_on(values: Counts) -> Counts:
    """For values shaped (lanes, cards, columns), the sum from each card to the last, and then 0."""
    sums = np.zeros((len(values), values.shape[1] + 1, values.shape[2]), dtype=np.int16)
    for card in range(values.shape[1] - 1, -1, -1):
        np.add(sums[:, card + 1], values[:, card], out=sums[:, card])
    return sums


def _narrow(shuffle: Index, width: int, narrowed: Flags) -> Flags:
    """Evenly spaced branches, at most `width` for each shuffle. Notes the shuffles that lose some."""
    if len(shuffle) <= _FEW_BRANCHES:
        return np.ones(len(shuffle), dtype=np.bool_)
    count = np.bincount(shuffle, minlength=len(narrowed))
    narrowed |= count > width
    place = np.arange(len(shuffle), dtype=np.intp) - (count.cumsum() - count)[shuffle]
    kept: Flags = place % -(-count[shuffle] // width) == 0
    return kept


def _followed_back(trail: list[tuple[Index, Index]], branches: int) -> Index:
    """The fates that led to each branch that is left, shaped (cards, branches)."""
    chosen = np.zeros((len(trail), branches), dtype=np.intp)
    branch = np.arange(branches, dtype=np.intp)
    for row in range(len(trail) - 1, -1, -1):
        parent, fate = trail[row]
        chosen[row], branch = fate[branch], parent[branch]
    return chosen

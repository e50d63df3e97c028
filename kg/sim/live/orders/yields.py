"""The mana that many battlefields make toward one cost, as arrays.

Mana is counted in *lanes*, one for each of Hall's conditions (`kg.mana.packing`). A *context* is an integer:
the basic land types that every land is given, and above them a bit for each condition that holds.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from kg.mana.colours import ANY_COLOUR, SNOW
from kg.mana.cost import Cost
from kg.mana.land import NO_LIMIT, Land
from kg.sim.lanes import Lanes
from kg.sim.live.orders.feeding import Debt, Feeding, input_of

Index = NDArray[np.intp]
Flags = NDArray[np.bool_]
Counts = NDArray[np.int16]
Bits = NDArray[np.int64]
Traits = NDArray[np.int32]

NO_LAND = Land(traits=0)
_MOST_CELLS = 1_000_000  # compared at once
_GIFT_BITS = ANY_COLOUR.bit_length()


def counts(values: Iterable[int]) -> Counts:
    return np.array(list(values), dtype=np.int16)


def traits(values: Iterable[int]) -> Traits:
    return np.array(list(values), dtype=np.int32)


def fitting(of: Traits, wanted: Traits | int) -> Counts:
    """How many in each column have one of the wanted traits."""
    found: Counts = (of & wanted != 0).sum(axis=0, dtype=np.int16)
    return found


class Yields:
    """`lands[0]` is `NO_LAND`. A land that has a filter is being fed, and so makes none of its own mana."""

    def __init__(self, cost: Cost, lands: Sequence[Land]) -> None:
        self.lands = lands
        self._filters = sorted({land.filter for land in lands if land.filter})
        inputs = [pip for fed in self._filters for pip in input_of(fed)[1]]
        self._sets = Lanes([*cost.pips, *cost.twobrid, *inputs]).sets
        self._feeding = Feeding(cost)
        self._filter_of = counts(self._filters.index(land.filter) + 1 if land.filter else 0 for land in lands)
        self.traits, self.grants = (
            traits(land.traits for land in lands),
            traits(land.grants for land in lands),
        )
        asked = [[need for extra in land.extras for need in extra.needs] for land in lands]
        distinct = dict.fromkeys(need for own in asked for need in own)
        self.needs = {need: 1 << bit for bit, need in enumerate(distinct, _GIFT_BITS)}
        bits = [sum({self.needs[need] for need in own}) for own in asked]
        self.asks, self._conditional = (
            np.array(bits, dtype=np.int64),
            [one for one in enumerate(bits) if one[1]],
        )
        self.has_caps = any(need.most < NO_LIMIT for need in self.needs)
        self._units: dict[tuple[int, ...], list[int]] = {}
        self._made: dict[int, Counts] = {}
        self._demands: dict[tuple[int, ...], Counts] = {}
        self.demands = self._demands_with(())
        # What feeding adds in each lane, if a filter could feed itself: never less than it really adds.
        self.fed = np.zeros((len(self._sets) + 1, len(lands)), dtype=np.int16)
        for place, land in enumerate(lands):
            if land.filter:
                self.fed[:, place] = (
                    self._supply(land.filter.gives) - self._demand([input_of(land.filter)])[0]
                )

    def contexts(self, of: Traits, grants: Traits, asks: Bits, hopeful: bool = False) -> tuple[Counts, Index]:
        """For columns of lands: each land's mana in each context met, and where each column's context starts.

        `asks` are the conditions that each land has. With `hopeful`, a count can't be too high,
        so no part of a column has a better context.
        """
        gift = np.bitwise_or.reduce(grants, axis=0)
        context = gift.astype(np.int64)
        of = of | gift * (of != 0)
        asked = np.bitwise_or.reduce(asks, axis=0)
        asking = np.flatnonzero(asked)
        of, held = of.take(asking, axis=1), np.zeros(len(asking), dtype=np.int64)
        for need, bit in self.needs.items() if len(asking) else ():
            count = fitting(of, need.traits * (need.where == "battlefield"))
            held |= ((count >= need.least) & (hopeful | (count <= need.most))) * np.int64(bit)
        context[asking] |= held & asked[asking]
        if not context.any():
            return self._in_context(0), np.zeros(len(context), dtype=np.intp)
        met, which = np.unique(context, return_inverse=True)
        return np.concatenate([self._in_context(each) for each in met.tolist()], axis=1), which * len(
            self.lands
        )

    def pays(self, present: Index, ready: Index) -> Flags:
        """For columns of lands on the battlefield, whether those that are `ready` pay the cost."""
        table, start = self.contexts(self.traits[present], self.grants[present], self.asks[present])
        supply = table.take(ready + start, axis=1).sum(axis=1, dtype=np.int16)
        if not self._filters:
            return covers(supply, self.demands)
        paid = np.zeros(supply.shape[1], dtype=np.bool_)
        hopeful = np.flatnonzero(covers(supply + self.fed.take(ready, axis=1).sum(axis=1), self.demands))
        fed = np.sort(self._filter_of[ready[:, hopeful]], axis=0)
        groups: dict[tuple[int, ...], list[int]] = {}
        for column, numbers in zip(hopeful.tolist(), fed[fed.any(axis=1)].T.tolist(), strict=True):
            groups.setdefault(tuple(numbers), []).append(column)
        for key, columns in groups.items():
            paid[columns] = covers(supply[:, columns], self._demands_with(tuple(filter(None, key))))
        return paid

    def _demands_with(self, numbers: tuple[int, ...]) -> Counts:
        if numbers not in self._demands:
            debts = self._feeding.debts(tuple(self._filters[number - 1] for number in numbers))
            self._demands[numbers] = self._demand(list(debts))
        return self._demands[numbers]

    def _demand(self, debts: Sequence[Debt]) -> Counts:
        """Shaped (debts, lanes). The pips are padded with one that no lane but the first could hold."""
        most = max(len(pips) for _, pips in debts)
        padded = np.array([pips + (-1,) * (most - len(pips)) for _, pips in debts], dtype=np.int16)
        within = (padded[:, :, None] & ~counts(self._sets) == 0).sum(axis=1, dtype=np.int16)
        return np.column_stack(
            [counts(min(generic + len(pips), NO_LIMIT) for generic, pips in debts), within]
        )

    def _supply(self, mana: tuple[int, ...]) -> list[int]:
        if mana not in self._units:
            self._units[mana] = [len(mana), *(sum(bool(one & kinds) for one in mana) for kinds in self._sets)]
        return self._units[mana]

    def _in_context(self, context: int) -> Counts:
        if context not in self._made:
            gift = context & ANY_COLOUR
            if context == gift:
                made = np.array([self._mana(land, context) for land in self.lands], dtype=np.int16).T
            else:
                made = self._in_context(gift).copy()
                for place, asked in self._conditional:
                    if context & asked:
                        made[:, place] = self._mana(self.lands[place], context)
            self._made[context] = made
        return self._made[context]

    def _mana(self, land: Land, context: int) -> list[int]:
        masks = dict(enumerate(land.mana))
        for extra in land.extras:
            if all(context & self.needs[need] for need in extra.needs):
                masks[extra.unit] = masks.get(extra.unit, 0) | extra.kinds
        if len(land.mana) <= 1 and land.traits and not land.filter:
            masks[0] = masks.get(0, 0) | context & ANY_COLOUR
        return self._supply(tuple([mask for mask in masks.values() if mask & ~SNOW]))


def covers(supply: Counts, demands: Counts) -> Flags:
    """For supplies shaped (lanes, columns), whether each meets one of the demands."""
    paid: Flags = np.zeros(supply.shape[1], dtype=np.bool_)
    for first in range(0, len(demands), step := max(1, _MOST_CELLS // max(1, supply.size))):
        paid |= (supply >= demands[first : first + step, :, None]).all(axis=1).any(axis=0)
    return paid

"""Mana in a game for one spell, the goal. Imports no numpy.

A unit is one mana: the kinds that it gives any spell in its low bits, and those for the goal above them.
"""

from collections import Counter
from collections.abc import Sequence, Set
from functools import lru_cache

from kg.mana.board import units
from kg.mana.cost import Cost
from kg.mana.land import Land
from kg.mana.payment import can_pay, match_pips

Mana = tuple[int, ...]  # units, sorted
_GOAL = 7
_ANY_SPELL = (1 << _GOAL) - 1


def for_goal_only(mask: int) -> int:
    return mask << _GOAL


def joined(*parts: Sequence[int]) -> tuple[int, ...]:
    return tuple(sorted(each for part in parts for each in part))


@lru_cache(maxsize=16384)
def pays_goal(cost: Cost, mana: Mana) -> bool:
    return can_pay(cost, [unit >> _GOAL for unit in mana if unit >> _GOAL])


@lru_cache(maxsize=16384)
def lacking(cost: Cost, mana: Mana) -> tuple[int, int]:
    """How many more mana the goal needs, and how many of its pips have none."""
    masks = [unit >> _GOAL for unit in mana if unit >> _GOAL]
    matched: list[int] = []
    for pip in cost.pips:
        if match_pips([*matched, pip], masks) is not None:
            matched.append(pip)
    pips = len(cost.pips) - len(matched)
    return max(pips, cost.least_mana - len(masks)), pips


@lru_cache(maxsize=16384)
def left_after(cost: Cost, mana: Mana, wanted: int) -> Mana | None:
    """What paying for another spell leaves, sparing the `wanted` colours. None if it can't be paid."""
    usable = [unit for unit in mana if unit & _ANY_SPELL]
    usable.sort(key=lambda unit: ((unit >> _GOAL & wanted).bit_count(), unit.bit_count()))
    for plain in cost.alternatives():
        if plain.least_mana <= len(usable) and (paying := match_pips(plain.pips, usable)) is not None:
            rest = [unit for place, unit in enumerate(usable) if place not in paying]
            return joined(rest[plain.generic :], [unit for unit in mana if not unit & _ANY_SPELL])
    return None


class Units:
    """Turns masks and lands into units. `no_mana` is for a goal that mana can't be spent on."""

    def __init__(self, cost: Cost, words: Set[str], no_mana: bool) -> None:
        self._cost, self._words, self._no_mana = cost, words, no_mana

    def of_mask(self, mask: int) -> int:
        return mask | self.kept(mask)

    def kept(self, mask: int) -> int:
        """Mana that is saved for the goal, such as a Treasure's."""
        return 0 if self._no_mana else mask << _GOAL

    def of_land(self, land: Land, lands: Sequence[Land]) -> list[int]:
        anything, goal = units(land, lands), units(land, lands, self._words)
        padded = (*anything, *[0] * (len(goal) - len(anything)))
        return [mask | self.kept(own) for mask, own in zip(padded, goal, strict=True)]

    def of_lands(self, ready: Sequence[Land], lands: Sequence[Land]) -> Mana:
        """Each filter land is fed if that brings the goal nearer."""
        mana = joined(*(self.of_land(land, lands) for land in ready))
        for land in ready:
            if land.filter and (own := Counter(self.of_land(land, lands))) <= Counter(mana):
                rest = list((Counter(mana) - own).elements())
                gives = [self.of_mask(mask) for mask in land.filter.gives]
                fed = (
                    joined(rest[:place], rest[place + 1 :], gives)
                    for place, unit in enumerate(rest)
                    if unit & land.filter.takes
                )
                mana = min((mana, *fed), key=lambda way: lacking(self._cost, way))
        return mana

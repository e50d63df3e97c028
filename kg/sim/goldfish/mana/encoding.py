"""One deck's mana as lanes, so that a whole set of spells is paid for with one subtraction.

A *mana type* is what a mana could be: some kinds, perhaps only for some spells. A pip becomes the set
of types that pay it, which lets one test serve plain, conditional and restricted mana alike. *Unspent* mana
is a supply with its guard bits set, less whatever has been spent.
"""

from collections.abc import Iterable, Sequence, Set
from typing import NamedTuple

import numpy as np

from kg.mana.colours import ANY_COLOUR, ANY_TYPE, bits
from kg.mana.cost import Cost
from kg.mana.description import Description
from kg.sim.goldfish.arrays import Array, Counts, Flags, index
from kg.sim.lanes import GUARDS, LANES_PER_WORD, Lanes, Words

GUARD = 0x80
_ONES = np.uint64(0x0101010101010101)
_GATHER_GUARDS = np.uint64(0x0002040810204081)  # a product that lines the guard bits up in the top byte
_TOP_BYTE = np.uint64(56)
NOTHING = 1  # among a `Drops` table's bits, the land drop that adds no mana this turn


class ManaType(NamedTuple):
    kinds: int
    only: Description | None = None


class ManaEncoding:
    """Turns mana into supplies and costs into demands. `costs` are plain costs with their spells' words."""

    def __init__(self, mana_types: Iterable[ManaType], costs: Iterable[tuple[Cost, Set[str]]]) -> None:
        self._types = {
            mana_type: 1 << bit for bit, mana_type in enumerate(dict.fromkeys(filter(_is_mana, mana_types)))
        }
        self._all = (1 << len(self._types)) - 1
        self._restricted = any(mana_type.only for mana_type in self._types)
        self._payers: dict[tuple[int, Set[str]], int] = {}
        pips = sorted({pip for cost, words in costs for pip in self._in_types(cost, words).pips} - {0})
        self._lanes = Lanes(pips)
        self.words = self._lanes.words
        self.pack = self._lanes.pack
        lane = {mana_types: place for place, mana_types in enumerate(self._lanes.sets, 1)}
        self._wider = [
            index([0, *(lane[mana_types | pip] for mana_types in self._lanes.sets)]) for pip in pips
        ]
        self.treasure = self.pack([self.mana([ANY_COLOUR])])
        self._treasure_lanes = self.treasure.view(np.uint8).ravel().nonzero()[0]

    def unit(self, mana_types: Iterable[ManaType]) -> int:
        """The supply of one mana that could be any of these."""
        could_be = sum({self._types.get(mana_type, 0) for mana_type in mana_types})
        return self._lanes.supply([could_be]) if could_be else 0

    def mana(self, masks: Iterable[int]) -> int:
        """The supply of some unrestricted mana."""
        return sum(self.unit([ManaType(mask)]) for mask in masks)

    def colour_choices(self) -> Words:
        """For each mask of colours, the supply of one mana in any of them. Each colour must be a type."""
        return self.pack([self.unit(map(ManaType, bits(mask))) for mask in range(ANY_COLOUR + 1)])

    def demand(self, cost: Cost, words: Set[str] = frozenset()) -> int | None:
        """What a plain cost asks for, or None if it has a pip that nothing in the deck pays."""
        typed = self._in_types(cost, words)
        return None if 0 in typed.pips else self._lanes.demand(typed)

    def settled(self, unspent: Words) -> Words:
        """Unspent mana once its spending is final, so that later mana can't be taken to have paid for it.

        Which sources were tapped stays open: each lane falls to the least of the lanes that include it.
        """
        lanes = _as_lanes(unspent)
        used = lanes[: len(self._lanes.sets) + 1]
        np.minimum(used, used[0], out=used)
        for wider in self._wider:
            np.minimum(used, used[wider], out=used)
        by_word = lanes.reshape(self.words, LANES_PER_WORD, -1).transpose(0, 2, 1)
        return np.ascontiguousarray(by_word).view(np.uint64).reshape(unspent.shape)

    def spare_treasures(self, unspent: Words) -> Counts:
        """How many mana of any colour each pool could do without."""
        spare: Counts = _as_lanes(unspent)[self._treasure_lanes].min(axis=0) - np.uint8(GUARD)
        return spare

    def _in_types(self, cost: Cost, words: Set[str]) -> Cost:
        words = words if self._restricted else frozenset()
        pips = [self._paying(mask, words) for mask in cost.pips] + [
            self._paying(ANY_TYPE, words)
        ] * cost.generic
        particular = tuple(pip for pip in pips if pip != self._all or not pip)
        return Cost(len(pips) - len(particular), particular)

    def _paying(self, kinds: int, words: Set[str]) -> int:
        if (kinds, words) not in self._payers:
            self._payers[kinds, words] = sum(
                bit
                for mana_type, bit in self._types.items()
                if mana_type.kinds & kinds and (not mana_type.only or mana_type.only.fits(words))
            )
        return self._payers[kinds, words]


class Drops:
    """Which of some one-mana supplies would make up a pool's shortfall. Supply i is bit i + 1."""

    MOST = 63

    def __init__(self, supplies: Sequence[int], encoding: ManaEncoding) -> None:
        self.dtype = np.min_scalar_type(1 << len(supplies))
        lanes = encoding.pack([0, *supplies]).view(np.uint8).reshape(encoding.words, -1, LANES_PER_WORD)
        offered = np.packbits(lanes, axis=2, bitorder="little")
        enough = np.arange(256, dtype=np.uint8) | offered == 0xFF
        flags = np.array([1 << bit for bit in range(len(supplies) + 1)], dtype=self.dtype)
        self._table = (enough * flags[:, None]).sum(axis=1, dtype=self.dtype)

    def paying(self, unspent: Words, among: Array) -> Array:
        """For each pool, the bits of `among` that leave no lane short."""
        for word, table in zip(unspent, self._table, strict=True):
            among = among & table[((word & GUARDS) * _GATHER_GUARDS >> _TOP_BYTE).astype(np.intp)]
            among *= (word + _ONES) & GUARDS == GUARDS
        return among


def is_paid(unspent: Words) -> Flags:
    """Whether no lane of a pool is short."""
    paid: Flags = np.bitwise_and.reduce(unspent, axis=0) & GUARDS == GUARDS
    return paid


def mana_in(unspent: Words) -> Counts:
    """The mana left in each pool. A pool that is one short gives 255."""
    mana: Counts = unspent[0].astype(np.uint8) - np.uint8(GUARD)
    return mana


def _is_mana(mana_type: ManaType) -> bool:
    return bool(mana_type.kinds & ANY_TYPE)


def _as_lanes(unspent: Words) -> Counts:
    """A copy shaped (lanes, pools)."""
    by_word = np.ascontiguousarray(unspent).view(np.uint8).reshape(len(unspent), -1, LANES_PER_WORD)
    return by_word.transpose(0, 2, 1).copy().reshape(len(unspent) * LANES_PER_WORD, -1)

"""Can this mana pay that cost, for many games at once: Hall's condition in packed counters.

A cost is payable when, for each set of kinds of mana, there are as many mana that could be one of them as
there are pips that take nothing else, and enough mana in all. Each such test is a byte-wide counter, a
lane. Supply and demand both add, and one subtraction compares eight lanes.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from kg.mana.cost import Cost

Words = NDArray[np.uint64]

LANES_PER_WORD = 8
MOST = 127  # a lane's largest count; its top bit is the guard
GUARDS = np.uint64(0x8080808080808080)


class Lanes:
    """The counters that decide every cost made of the given pips, and every sum of such costs.

    Packed values are Python integers until `pack` makes arrays of them. Lane 0 counts all mana. The caller
    keeps each sum at `MOST` or below.
    """

    def __init__(self, pips: Iterable[int]) -> None:
        unions: set[int] = set()
        for pip in set(pips):
            unions |= {pip} | {pip | union for union in unions}
        self.sets = sorted(unions)
        self.words = len(self.sets) // LANES_PER_WORD + 1

    def supply(self, mana: Sequence[int]) -> int:
        """What some mana offers. Each single mana is the mask of the kinds it could be."""
        return _packed([len(mana), *(sum(1 for one in mana if one & kinds) for kinds in self.sets)])

    def demand(self, cost: Cost) -> int:
        """What a plain cost, one of `Cost.alternatives()`, asks for."""
        needs = (sum(1 for pip in cost.pips if not pip & ~kinds) for kinds in self.sets)
        return _packed([cost.least_mana, *needs])

    def pack(self, values: Sequence[int]) -> Words:
        """Supplies or demands as an array shaped (words, values)."""
        data = b"".join(value.to_bytes(self.words * LANES_PER_WORD, "little") for value in values)
        return (
            np.frombuffer(data, dtype="<u8").reshape(len(values), self.words).T.astype(np.uint64, order="C")
        )


def covers(supply: Words, demand: Words) -> NDArray[np.bool_]:
    """Whether each supply pays its demand. The first axis is the words, and the others broadcast."""
    left = np.bitwise_and.reduce((supply | GUARDS) - demand, axis=0)
    paid: NDArray[np.bool_] = left & GUARDS == GUARDS
    return paid


def _packed(counts: Iterable[int]) -> int:
    return int.from_bytes(bytes(min(count, MOST) for count in counts), "little")

"""The packed payment test (`kg.mana.packing`) for many games at once. A *lane* is a byte-wide field."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from kg.mana.packing import Packing

Words = NDArray[np.uint64]

LANES_PER_WORD = 8
GUARDS = np.uint64(0x8080808080808080)
_EVERYTHING = -1


class Lanes(Packing):
    """The lanes that decide every sum of costs made of the given pips. Lane 0 counts all mana."""

    def __init__(self, pips: Iterable[int]) -> None:
        unions: set[int] = set()
        for pip in set(pips):
            unions |= {pip} | {pip | union for union in unions}
        self.sets = sorted(unions)
        self.words = len(self.sets) // LANES_PER_WORD + 1
        super().__init__([_EVERYTHING, *self.sets], _EVERYTHING, 8)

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

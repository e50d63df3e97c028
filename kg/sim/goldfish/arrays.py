"""The arrays that a batch of games is made of. Games always lie along the last axis.

A mask used as an index, and `np.where`, cost several times as much as `nonzero`, `take` and a product,
because the processor can't predict them. The hot loops avoid both.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Index = NDArray[np.intp]
Flags = NDArray[np.bool_]
Counts = NDArray[np.uint8]
Masks = NDArray[np.uint32]
Array = NDArray[Any]

MOST_CELLS = 1 << 21


class TooWideError(Exception):
    """The batch has more ways to play a turn than fit in memory. Smaller batches may still do."""


def index(values: Iterable[int]) -> Index:
    return np.fromiter(values, dtype=np.intp)


def counts(values: Iterable[int]) -> Counts:
    return np.fromiter(values, dtype=np.uint8)


def where(flags: Array) -> Index:
    """The places of the true values of one row."""
    return flags.nonzero()[0]


def cells(flags: Array) -> tuple[Index, Index]:
    """The row and column of each true value, row by row."""
    flat = where(flags.ravel())
    if len(flat) > MOST_CELLS:
        raise TooWideError
    row = flat // flags.shape[1]
    return row, flat - row * flags.shape[1]


def columns(array: Array, games: Index) -> Array:
    """The columns of some distinct games, in rising order. With every game it is the array itself."""
    return array if len(games) == array.shape[-1] else array.take(games, axis=-1)


def add_to(array: Array, games: Index, amounts: Array) -> None:
    """Add to the columns of some distinct games, in rising order."""
    if len(games) == array.shape[-1]:
        array += amounts
    else:
        array[..., games] += amounts


def pick(array: Array, rows: Array, games: Index) -> Array:
    """One cell for each pair of a row and a game."""
    return array.take(rows * np.intp(array.shape[1]) + games)


def tally(array: Counts, rows: Array, games: Index, change: int) -> None:
    """Add 1 or −1 to one cell for each pair of a row and a game."""
    at = rows * np.intp(array.shape[1]) + games
    np.add.at(array.reshape(-1), at.ravel(), np.uint8(change % 256))

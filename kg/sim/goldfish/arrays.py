"""The arrays that a batch of games is made of. Games always lie along the last axis.

The hot loops keep to what is quick both natively and in WebAssembly. A mask as an index and `np.where` are
slow natively, where the processor can't predict them. `np.repeat`, `np.maximum.at` and a checked `take` are
slow in WebAssembly, where they make a call for each element.
"""

import sys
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
IN_WEBASSEMBLY = sys.platform == "emscripten"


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


def gather(array: Array, places: Index) -> Array:
    """The columns at some places, which are in range."""
    return array.take(places, axis=-1, mode="clip")


def columns(array: Array, games: Index) -> Array:
    """The columns of some distinct games, in rising order. With every game it is the array itself."""
    return array if len(games) == array.shape[-1] else gather(array, games)


def add_to(array: Array, games: Index, amounts: Array) -> None:
    """Add to the columns of some distinct games, in rising order."""
    if len(games) == array.shape[-1]:
        array += amounts
    else:
        array[..., games] += amounts


def pick(array: Array, rows: Array, games: Index) -> Array:
    """One cell for each pair of a row and a game."""
    picked: Array = array.reshape(-1)[rows * np.intp(array.shape[1]) + games]
    return picked


def tally(array: Counts, rows: Array, games: Index, change: int) -> None:
    """Add 1 or −1 to one cell for each pair of a row and a game."""
    at = rows * np.intp(array.shape[1]) + games
    np.add.at(array.reshape(-1), at.ravel(), np.uint8(change % 256))


def raise_at(array: Array, places: Index, values: Array) -> None:
    """`np.maximum.at`. In WebAssembly, one value wins each place in each round, until none is greater."""
    if not IN_WEBASSEMBLY:
        np.maximum.at(array, places, values)
        return
    places, values = places[::-1], values[::-1]  # the last written wins, and callers list the likeliest first
    array[places] = np.maximum(array[places], values)
    while len(greater := where(values > array[places])):
        places, values = places[greater], values[greater]
        array[places] = values


def or_at(array: Array, places: Index, bits: Array) -> None:
    """`np.bitwise_or.at`, in rounds like `raise_at`."""
    array[places] |= bits
    while len(missed := where(bits & ~array[places] != 0)):
        places, bits = places[missed], bits[missed]
        array[places] |= bits

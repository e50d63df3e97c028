"""mulberry32 and the shuffle for many games at once. Every number equals `kg.rng`'s."""

import numpy as np
from numpy.typing import NDArray

from kg.rng import MASK, OUTPUTS_PER_GAME, STEP, deal_seed, game_seed

Seeds = NDArray[np.uint32]
Places = NDArray[np.int16]


def game_seeds(seed: int, first: int, count: int) -> Seeds:
    """`game_seed(seed, game)` for `count` games, from game number `first` on."""
    stride = np.uint32(OUTPUTS_PER_GAME * STEP & MASK)
    return np.arange(count, dtype=np.uint32) * stride + np.uint32(game_seed(seed, first))


def deal_seeds(seeds: Seeds, mulligans: int) -> Seeds:
    """`deal_seed` for each game."""
    return seeds + np.uint32(deal_seed(0, mulligans))


def outputs(seeds: Seeds, count: int) -> NDArray[np.uint32]:
    """The first `count` outputs of each seed's stream, shaped (count, games)."""
    steps = np.arange(1, count + 1, dtype=np.uint32) * np.uint32(STEP)
    t: NDArray[np.uint32] = steps[:, None] + seeds
    t = (t ^ (t >> 15)) * (t | 1)
    t ^= t + (t ^ (t >> 7)) * (t | 61)
    t ^= t >> 14
    return t


def top_cards(seeds: Seeds, size: int, depth: int) -> Places:
    """The top cards of `range(size)` after each seed's shuffle, shaped (cards, games), top card first.

    There are `depth` rows, or `size` if that is fewer. Only the swaps that settle them are made.
    """
    depth, games = min(depth, size), len(seeds)
    bounds = np.arange(size, size - depth, -1, dtype=np.int64).astype(np.uint64)
    swaps = (outputs(seeds, depth) * bounds[:, None] >> np.uint64(32)).astype(np.intp)
    swaps *= games
    swaps += np.arange(games, dtype=np.intp)
    library = np.empty(size * games, dtype=np.int16)
    library.reshape(size, games)[:] = np.arange(size, dtype=np.int16)[:, None]
    top = np.empty((depth, games), dtype=np.int16)
    for card, swap in enumerate(swaps):
        last = size - 1 - card
        top[card] = library[swap]
        library[swap] = library[last * games : (last + 1) * games].copy()
    return top

"""mulberry32 and the shuffle. Seeds are a public promise: these numbers never change."""

from collections.abc import MutableSequence
from typing import Any

STEP = 0x6D2B79F5
MASK = 0xFFFFFFFF
OUTPUTS_PER_DEAL = 128
OUTPUTS_PER_GAME = 1024


class Rng:
    """A mulberry32 stream. `state` is its whole position: `Rng(other.state)` continues `other`."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & MASK

    def next(self) -> int:
        """The next 32-bit output."""
        self.state = t = (self.state + STEP) & MASK
        t = ((t ^ (t >> 15)) * (t | 1)) & MASK
        t ^= (t + (t ^ (t >> 7)) * (t | 61)) & MASK
        return t ^ (t >> 14)

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound` − 1."""
        return (self.next() * bound) >> 32

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self.next() / (MASK + 1)

    def shuffle(self, items: MutableSequence[Any]) -> None:
        """Shuffle in place from the last index down, so that k swaps settle the last k items."""
        for i in range(len(items) - 1, 0, -1):
            j = (self.next() * (i + 1)) >> 32
            items[i], items[j] = items[j], items[i]


def deal_seed(seed: int, mulligans: int) -> int:
    """The seed that shuffles the sorted library for the hand after so many mulligans."""
    return (seed + mulligans * OUTPUTS_PER_DEAL * STEP) & MASK


def game_seed(seed: int, game: int) -> int:
    """The seed of one game of a batch. Games use disjoint stretches of one stream."""
    return (seed + game * OUTPUTS_PER_GAME * STEP) & MASK

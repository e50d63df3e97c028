"""The spells of a batch of games. Each card has a slot: the commanders first, then in the order drawn."""

from collections.abc import Sequence

import numpy as np

from kg.sim.goldfish.arrays import Array, Flags, Index, Masks, columns
from kg.sim.goldfish.rules import MOST_SLOTS
from kg.sim.goldfish.spells import NEVER, Menu

SLOT_BITS = np.uint32(1) << np.arange(MOST_SLOTS, dtype=np.uint32)


class Hand:
    """`cards` never changes once a slot is filled. `cheapest` has a layer for each menu."""

    def __init__(self, menus: Sequence[Menu], slots: int, games: int) -> None:
        self._menus = menus
        self.size = 0
        self.cards = np.empty((slots, games), dtype=np.intp)
        self.cheapest = np.full((len(menus), slots, games), NEVER, dtype=np.uint8)
        self.gone = np.zeros(games, dtype=np.uint32)

    def add(self, cards: Index) -> None:
        """Fill the next slots with some rows of cards."""
        slots = slice(self.size, self.size + len(cards))
        self.cards[slots] = cards
        for layer, menu in zip(self.cheapest, self._menus, strict=True):
            layer[slots] = menu.cheapest.take(cards)
        self.size = slots.stop

    def remove(self, games: Index, slots: Masks) -> None:
        never = self.flags(slots).view(np.uint8) * np.uint8(NEVER)
        at = slice(None) if len(games) == len(self.gone) else games
        self.cheapest[:, : self.size, at] |= never
        self.gone[at] |= slots

    def flags(self, slots: Masks) -> Flags:
        """Masks of slots as rows."""
        flags: Flags = slots & SLOT_BITS[: self.size, None] != 0
        return flags

    def holding(self, wanted: Array) -> Masks:
        """The mask of the slots whose cards are true in a table."""
        return self._mask(wanted.take(self.cards[: self.size])) & ~self.gone

    def first_copy(self, games: Index, cards: Index, without: Masks | None = None) -> Masks:
        """The bit of the earliest slot that still holds a card, or 0. Games may repeat."""
        slots = self._mask(self.cards[: self.size].take(games, axis=1) == cards) & ~self.gone.take(games)
        if without is not None:
            slots &= ~without
        return slots & -slots

    def least(self, menu: int, games: Index) -> Array:
        """The cost of each game's cheapest spell on a menu."""
        least: Array = columns(self.cheapest[menu, : self.size], games).min(axis=0, initial=NEVER)
        return least

    def _mask(self, flags: Flags) -> Masks:
        mask: Masks = (flags * SLOT_BITS[: self.size, None]).sum(axis=0, dtype=np.uint32)
        return mask

"""The spells of a batch of games. Each card has a slot: the commanders first, then in the order drawn."""

from collections.abc import Sequence

import numpy as np

from kg.sim.goldfish.arrays import Array, Counts, Flags, Index, Masks, add_to, gather, pick, where
from kg.sim.goldfish.casting.spells import NEVER, SpellTable
from kg.sim.goldfish.rules import MOST_SLOTS

SLOT_BITS = np.uint32(1) << np.arange(MOST_SLOTS, dtype=np.uint32)
# The amounts of mana that are told apart. The last stands for any more.
_BUDGETS = np.array([*range(7), NEVER - 1], dtype=np.uint8)[:, None]


class Hand:
    """`cards` never changes once a slot is filled. `gone` and `waiting` are the slots that can't be cast."""

    def __init__(self, spell_tables: Sequence[SpellTable], slots: int, games: int) -> None:
        self._spell_tables = spell_tables
        self.size = 0
        self.cards = np.empty((slots, games), dtype=np.intp)
        self.gone = np.zeros(games, dtype=np.uint32)
        self.waiting = np.zeros(games, dtype=np.uint32)
        self._within = np.zeros((len(spell_tables), len(_BUDGETS), games), dtype=np.uint32)

    def add(self, cards: Index) -> None:
        """Fill the next slots with some rows of cards."""
        for row in cards:
            self.cards[self.size] = row
            for within, table in zip(self._within, self._spell_tables, strict=True):
                within |= (table.cheapest[row] <= _BUDGETS) * SLOT_BITS[self.size]
            self.size += 1

    def remove(self, games: Index, slots: Masks) -> None:
        """Empty some slots that still hold their cards."""
        add_to(self.gone, games, slots)

    @property
    def live(self) -> Masks:
        return ~(self.gone | self.waiting)

    def within(self, layer: int, games: Index, mana: Counts) -> Masks:
        """The slots, live or not, whose cards so much mana might pay for. Games may repeat."""
        return pick(self._within[layer], np.minimum(mana, len(_BUDGETS) - 1), games)

    def holding(self, wanted: Array) -> Masks:
        """The live slots whose cards are true in a table."""
        return self._mask(wanted[self.cards[: self.size]]) & self.live

    def first_copy(self, games: Index, cards: Index, without: Masks | None = None) -> Masks:
        """The bit of the earliest slot that still holds a card, or 0. Games may repeat."""
        slots = self._mask(gather(self.cards[: self.size], games) == cards) & ~self.gone[games]
        if without is not None:
            slots &= ~without
        return slots & -slots

    def card_in(self, bit: Masks, games: Index) -> Index:
        """The card in the slot of a single bit, whose place is the exponent of the bit as a float."""
        slot = (bit.astype(np.float32).view(np.int32) >> 23) - 127
        return pick(self.cards, slot, games)

    def _mask(self, flags: Flags) -> Masks:
        mask: Masks = (flags * SLOT_BITS[: self.size, None]).sum(axis=0, dtype=np.uint32)
        return mask


def each_slot(masks: Masks) -> tuple[Index, Masks, Masks]:
    """For each bit of each mask: the mask's index, the bit, and the mask's higher bits. Lowest bits first."""
    owner = where(masks != 0)
    masks = masks[owner]
    parts = []
    while True:
        bit = masks & -masks
        higher = masks ^ bit
        parts.append((owner, bit, higher))
        if not len(more := where(higher != 0)):
            owner, bit, higher = map(np.concatenate, zip(*parts, strict=True))
            return owner, bit, higher
        owner, masks = owner[more], higher[more]

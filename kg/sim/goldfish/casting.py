"""Every set of spells that each game can pay for, grown one spell at a time in flat arrays.

The search starts from *roots*. A root is a game with a room, and either one land drop already counted in that
room or a choice of plain drops still to make. Spells that give mana at once are cast first, cheapest first.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from kg.sim.goldfish.arrays import MOST_CELLS, Array, Index, Masks, TooWideError, cells, pick, where
from kg.sim.goldfish.currency import NOTHING, is_paid, mana_in
from kg.sim.goldfish.hand import SLOT_BITS, Hand
from kg.sim.goldfish.model import ORDINARY, PRODUCERS, Model
from kg.sim.goldfish.rules import MOST_SLOTS
from kg.sim.goldfish.spells import RAMP, Menu
from kg.sim.lanes import Words

# A set's key, from the highest bits down: how many spells, their slots, the slots cast by a second face.
_SLOTS = np.uint64((1 << MOST_SLOTS) - 1)
_SHIFT = np.uint64(MOST_SLOTS)
_SECOND = SLOT_BITS.astype(np.uint64)
_KEY = (_SECOND << _SHIFT) + (np.uint64(1) << _SHIFT + _SHIFT)
_SLOT_NUMBERS = np.arange(MOST_SLOTS, dtype=np.int8)[:, None]


class Roots(NamedTuple):
    game: Index
    room: Words
    drops: Array  # the bits of the plain drops on offer, or NOTHING
    played: Masks  # the slot of a spell that this root plays as a land
    treasures: Array


class Sets(NamedTuple):
    root: Index
    room: Words
    drops: Array  # the bits of the root's drops that pay for the set
    score: Array
    key: Array  # the smaller of two equal sets is cast
    last: Array  # a set grows only by spells that come after this

    def at(self, places: Index) -> "Sets":
        return Sets._make(field.take(places, axis=-1) for field in self)


def slots_of(key: Array) -> Masks:
    slots: Masks = (key >> _SHIFT & _SLOTS).astype(np.uint32)
    return slots


def second_faces(key: Array) -> Masks:
    slots: Masks = (key & _SLOTS).astype(np.uint32)
    return slots


def treasures_of(score: Array) -> Array:
    return score & RAMP - 1


class Casting:
    """One search, for one moment of a turn."""

    def __init__(self, model: Model, hand: Hand, roots: Roots) -> None:
        self._model, self._hand, self._roots = model, hand, roots
        self._bonus = (roots.drops > NOTHING).view(np.uint8)
        self._found = 0

    def best_sets(self) -> tuple[Sets, Array]:
        """The sets that no other of their root outscores, and each root's score."""
        roots = self._roots
        count = len(roots.game)
        key, last = np.zeros(count, dtype=np.uint64), np.full(count, -1, dtype=np.int8)
        empty = Sets(np.arange(count, dtype=np.intp), roots.room, roots.drops, roots.treasures, key, last)
        if len(self._model.menus) > PRODUCERS:
            empty = _joined(self._levels(empty, self._with_producer))
            empty = empty._replace(last=np.full(len(empty.root), -1, dtype=np.int8))
        levels = self._levels(empty, self._with_spell)
        top = np.zeros(count, dtype=np.int32)
        for sets in levels:
            self._spend_treasures(sets.room, sets.score)
            np.maximum.at(top, sets.root, sets.score)
        return _joined([sets.at(where(sets.score == top.take(sets.root))) for sets in levels]), top

    def _levels(self, sets: Sets, grow: Callable[[Sets], Sets]) -> list[Sets]:
        levels = [sets]
        while len((sets := grow(sets)).root):
            levels.append(sets)
            self._found += sets.room.size
            if self._found > MOST_CELLS:
                raise TooWideError
        return levels

    def _with_spell(self, sets: Sets) -> Sets:
        menu = self._model.menus[ORDINARY]
        parent, slot, way = self._affordable(sets, ORDINARY)
        room = sets.room.take(parent, axis=1) - menu.demand.take(way, axis=1)
        drops = self._model.lands.drops.paying(room, sets.drops.take(parent))
        paid = where(drops != 0)
        parent, slot, way = parent.take(paid), slot.take(paid), way.take(paid)
        score, key = _totals(sets, parent, slot, way, menu)
        return Sets(
            sets.root.take(parent),
            room.take(paid, axis=1),
            drops.take(paid),
            score,
            key,
            slot.astype(np.int8),
        )

    def _with_producer(self, sets: Sets) -> Sets:
        menu, currency = self._model.menus[PRODUCERS], self._model.currency
        parent, slot, way = self._affordable(sets, PRODUCERS)
        order = menu.rank.take(way) * MOST_SLOTS + slot
        room = sets.room.take(parent, axis=1) - menu.demand.take(way, axis=1)
        legal = is_paid(room) & (order > sets.last.take(parent))
        if self._model.has_twin_producers:
            legal &= self._is_first_copy(sets, parent, slot)
        paid = where(legal)
        parent, slot, way, room = parent.take(paid), slot.take(paid), way.take(paid), room.take(paid, axis=1)
        before = sets.at(parent)
        self._spend_treasures(room, before.score)
        score, key = _totals(before, np.arange(len(parent), dtype=np.intp), slot, way, menu)
        room = currency.settled(room) + menu.gives.take(way, axis=1)
        return Sets(before.root, room, before.drops, score, key, order.take(paid))

    def _affordable(self, sets: Sets, layer: int) -> tuple[Index, Index, Index]:
        """Each set, slot and way where the card's cheapest way is within the mana that the set has left."""
        hand, menu = self._hand, self._model.menus[layer]
        budget = mana_in(sets.room) + self._bonus.take(sets.root)
        parent = where(budget >= menu.floor)
        game = self._roots.game.take(sets.root.take(parent))
        fits = hand.cheapest[layer, : hand.size].take(game, axis=1) <= budget.take(parent)
        if layer == ORDINARY:
            fits &= _SLOT_NUMBERS[: hand.size] > sets.last.take(parent)
        slot, column = cells(fits)
        parent, way = parent.take(column), pick(hand.cards, slot, game.take(column))
        if self._model.has_choices:
            taken = slots_of(sets.key.take(parent)) | self._roots.played.take(sets.root.take(parent))
            free = where(taken & SLOT_BITS.take(slot) == 0)
            parent, slot, way = parent.take(free), slot.take(free), way.take(free)
        return _with_other_ways(parent, slot, way, menu) if menu.has_more else (parent, slot, way)

    def _is_first_copy(self, sets: Sets, parent: Index, slot: Index) -> Array:
        """Copies of a card are cast in the order drawn, so that each doesn't double the sets."""
        root = sets.root.take(parent)
        game = self._roots.game.take(root)
        taken = slots_of(sets.key.take(parent)) | self._roots.played.take(root)
        first: Array = self._hand.first_copy(game, pick(self._hand.cards, slot, game), taken)
        is_first: Array = first == SLOT_BITS.take(slot)
        return is_first

    def _spend_treasures(self, room: Words, score: Array) -> None:
        """Lower each score's Treasures to those that its room hasn't needed."""
        if self._model.has_treasures:
            own = where(treasures_of(score) > 0)
            held = treasures_of(score.take(own))
            score[own] -= held - np.minimum(
                held, self._model.currency.spare_treasures(room.take(own, axis=1))
            )


def _totals(sets: Sets, parent: Index, slot: Index, way: Index, menu: Menu) -> tuple[Array, Array]:
    key = sets.key.take(parent) + _KEY.take(slot)
    if menu.has_second:
        key += menu.second.take(way) * _SECOND.take(slot)
    return sets.score.take(parent) + menu.score.take(way), key


def _with_other_ways(parent: Index, slot: Index, way: Index, menu: Menu) -> tuple[Index, Index, Index]:
    parts = [(parent, slot, way)]
    while len(more := where(menu.more.take(way) > 0)):
        parent, slot, way = parent.take(more), slot.take(more), menu.more.take(way.take(more))
        parts.append((parent, slot, way))
    parent, slot, way = map(np.concatenate, zip(*parts, strict=True))
    return parent, slot, way


def _joined(parts: Sequence[Sets]) -> Sets:
    return Sets(*(np.concatenate(field, axis=-1) for field in zip(*parts, strict=True)))

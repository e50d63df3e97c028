"""Every set of spells that each game can pay for, grown one spell at a time in flat arrays.

The search starts from *roots*. A root is a game with a room, and either one land drop already counted in that
room or a choice of plain drops still to make. Spells that give mana at once are cast first, cheapest first.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kg.sim.goldfish.arrays import MOST_CELLS, Array, Index, Masks, TooWideError, gather, raise_at, where
from kg.sim.goldfish.currency import NOTHING, is_paid, mana_in
from kg.sim.goldfish.hand import Hand, each_slot
from kg.sim.goldfish.model import ORDINARY, PRODUCERS, Model
from kg.sim.goldfish.rules import MOST_SLOTS
from kg.sim.goldfish.spells import RAMP, Menu
from kg.sim.lanes import Words

# A set's key, from the highest bits down: how many spells, their slots, the slots cast by a second face.
_SLOTS = np.uint64((1 << MOST_SLOTS) - 1)
_SHIFT = np.uint64(MOST_SLOTS)
_ONE_SPELL = np.uint64(1 << 2 * MOST_SLOTS)


class Roots(NamedTuple):
    game: Index
    room: Words
    drops: Array  # the bits of the plain drops on offer, or NOTHING
    slots: Masks  # those that can be cast
    treasures: Array


class Sets(NamedTuple):
    root: Index
    room: Words
    drops: Array  # the bits of the root's drops that pay for the set; with none its score is 0
    score: Array
    key: Array  # the smaller of two equal sets is cast

    def at(self, places: Index) -> "Sets":
        return Sets._make(gather(field, places) for field in self)


class _Step(NamedTuple):
    """Ways to add one spell to some sets."""

    parent: Index
    game: Index
    slot: Masks
    later: Masks  # the slots after it that the parent might pay for
    way: Index

    def at(self, places: Index) -> "_Step":
        return _Step._make(gather(field, places) for field in self)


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
        self._found = 0

    def best_sets(self) -> tuple[Sets, Array]:
        """The sets that no other of their root outscores, and each root's score."""
        roots = self._roots
        each = np.arange(len(roots.game), dtype=np.intp)
        start = Sets(each, roots.room, roots.drops, roots.treasures, np.zeros(len(each), dtype=np.uint64))
        game, slots = roots.game, roots.slots
        producers = self._producers(start) if len(self._model.menus) > PRODUCERS else []
        if producers:
            start = _joined([start, *producers])
            game, slots = game[start.root], slots[start.root] & ~slots_of(start.key)
        spells = self._spells(start, game, slots)
        top = roots.treasures.copy()
        for sets in (*producers, *spells):
            self._spend_treasures(sets.room, sets.score)
            raise_at(top, sets.root, sets.score)
        return _joined([sets.at(where(sets.score == top[sets.root])) for sets in (start, *spells)]), top

    def _spells(self, sets: Sets, game: Index, slots: Masks) -> list[Sets]:
        """The sets with one ordinary spell more, then two, and so on. Each grows by later slots only."""
        menu, drops, levels = self._model.menus[ORDINARY], self._model.lands.drops, []
        while len((step := self._step(sets, game, slots, ORDINARY)).parent):
            room = gather(sets.room, step.parent) - gather(menu.demand, step.way)
            paying = drops.paying(room, sets.drops[step.parent])
            is_paid = paying != 0
            score, key = _totals(sets.score[step.parent], sets.key[step.parent], step, menu)
            sets = Sets(sets.root[step.parent], room, paying, score * is_paid, key)
            game, slots = step.game, step.later * is_paid
            levels.append(sets)
        return levels

    def _producers(self, sets: Sets) -> list[Sets]:
        """The sets of spells that give mana at once, each cast in the menu's order."""
        model, roots = self._model, self._roots
        levels: list[Sets] = []
        menu, last = model.menus[PRODUCERS], np.full(len(sets.root), -1, dtype=np.int64)
        while True:
            slots = roots.slots[sets.root] & ~slots_of(sets.key)
            step = self._step(sets, roots.game[sets.root], slots, PRODUCERS)
            order = (menu.rank[step.way] << MOST_SLOTS) + step.slot
            room = gather(sets.room, step.parent) - gather(menu.demand, step.way)
            legal = is_paid(room) & (order > last[step.parent])
            if model.has_twin_producers:
                # Copies of a card are cast in the order drawn, so that each doesn't double the sets.
                cards = self._hand.card_in(step.slot, step.game)
                legal &= self._hand.first_copy(step.game, cards, ~slots[step.parent]) == step.slot
            if not len(paid := where(legal)):
                return levels
            step, room, last = step.at(paid), gather(room, paid), order[paid]
            before = sets.at(step.parent)
            self._spend_treasures(room, before.score)
            room = model.currency.settled(room) + gather(menu.gives, step.way)
            sets = Sets(before.root, room, before.drops, *_totals(before.score, before.key, step, menu))
            levels.append(sets)

    def _step(self, sets: Sets, game: Index, slots: Masks, layer: int) -> _Step:
        """Each way to add one of `slots` to each set, where the set has about enough mana left for it."""
        menu = self._model.menus[layer]
        mana = mana_in(sets.room) + (sets.drops > NOTHING)
        parent, slot, later = each_slot(slots & self._hand.within(layer, game, mana))
        game = game[parent]
        parts = [step := _Step(parent, game, slot, later, self._hand.card_in(slot, game))]
        while menu.has_more and len(more := where(menu.more[step.way] > 0)):
            step = step.at(more)
            parts.append(step := step._replace(way=menu.more[step.way]))
        self._found += len(sets.room) * sum(len(part.parent) for part in parts)
        if self._found > MOST_CELLS:
            raise TooWideError
        return _Step._make(map(np.concatenate, zip(*parts, strict=True))) if len(parts) > 1 else step

    def _spend_treasures(self, room: Words, score: Array) -> None:
        """Lower each score's Treasures to those that its room hasn't needed."""
        if self._model.has_treasures:
            own = where(treasures_of(score) > 0)
            held = treasures_of(score[own])
            score[own] -= held - np.minimum(held, self._model.currency.spare_treasures(gather(room, own)))


def _totals(score: Array, key: Array, step: _Step, menu: Menu) -> tuple[Array, Array]:
    slot = step.slot.astype(np.uint64)
    key = key + _ONE_SPELL + (slot << _SHIFT)
    if menu.has_second:
        key += menu.second[step.way] * slot
    return score + menu.score[step.way], key


def _joined(parts: Sequence[Sets]) -> Sets:
    return Sets._make(np.concatenate(field, axis=-1) for field in zip(*parts, strict=True))

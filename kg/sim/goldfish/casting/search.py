"""Every set of spells that each game can pay for, grown one spell at a time in flat arrays.

A start state is a game with its unspent mana, and either one land drop already counted in that mana or a
choice of plain drops still to make. Spells that give mana at once are cast first, cheapest first.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kg.sim.goldfish.arrays import MOST_CELLS, Array, Index, Masks, TooWideError, gather, raise_at, where
from kg.sim.goldfish.casting.spells import RAMP, SpellTable
from kg.sim.goldfish.mana.encoding import NOTHING, is_paid, mana_in
from kg.sim.goldfish.model import ORDINARY, PRODUCERS, Model
from kg.sim.goldfish.rules import MOST_SLOTS
from kg.sim.goldfish.zones.hand import Hand, each_slot
from kg.sim.lanes import Words

# A set's key, from the highest bits down: how many spells, their slots, the slots cast by a second face.
_SLOTS = np.uint64((1 << MOST_SLOTS) - 1)
_SHIFT = np.uint64(MOST_SLOTS)
_ONE_SPELL = np.uint64(1 << 2 * MOST_SLOTS)


class StartStates(NamedTuple):
    game: Index
    unspent: Words
    drops: Array  # the bits of the plain drops on offer, or NOTHING
    slots: Masks  # those that can be cast
    treasures: Array


class Sets(NamedTuple):
    origin: Index
    unspent: Words
    drops: Array  # the bits of its start state's drops that pay for the set; with none its score is 0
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

    def __init__(self, model: Model, hand: Hand, starts: StartStates) -> None:
        self._model, self._hand, self._starts = model, hand, starts
        self._found = 0

    def best_sets(self) -> tuple[Sets, Array]:
        """The sets that no other of their start state outscores, and each start state's score."""
        starts = self._starts
        each = np.arange(len(starts.game), dtype=np.intp)
        first = Sets(
            each, starts.unspent, starts.drops, starts.treasures, np.zeros(len(each), dtype=np.uint64)
        )
        game, slots = starts.game, starts.slots
        producers = self._producers(first) if len(self._model.spell_tables) > PRODUCERS else []
        if producers:
            first = _joined([first, *producers])
            game, slots = game[first.origin], slots[first.origin] & ~slots_of(first.key)
        spells = self._spells(first, game, slots)
        top = starts.treasures.copy()
        for sets in (*producers, *spells):
            self._spend_treasures(sets.unspent, sets.score)
            raise_at(top, sets.origin, sets.score)
        return _joined([sets.at(where(sets.score == top[sets.origin])) for sets in (first, *spells)]), top

    def _spells(self, sets: Sets, game: Index, slots: Masks) -> list[Sets]:
        """The sets with one ordinary spell more, then two, and so on. Each grows by later slots only."""
        table, drops, levels = self._model.spell_tables[ORDINARY], self._model.lands.drops, []
        while len((step := self._step(sets, game, slots, ORDINARY)).parent):
            unspent = gather(sets.unspent, step.parent) - gather(table.demand, step.way)
            paying = drops.paying(unspent, sets.drops[step.parent])
            is_paid = paying != 0
            score, key = _totals(sets.score[step.parent], sets.key[step.parent], step, table)
            sets = Sets(sets.origin[step.parent], unspent, paying, score * is_paid, key)
            game, slots = step.game, step.later * is_paid
            levels.append(sets)
        return levels

    def _producers(self, sets: Sets) -> list[Sets]:
        """The sets of spells that give mana at once, each cast in the table's order."""
        model, starts = self._model, self._starts
        levels: list[Sets] = []
        table, last = model.spell_tables[PRODUCERS], np.full(len(sets.origin), -1, dtype=np.int64)
        while True:
            slots = starts.slots[sets.origin] & ~slots_of(sets.key)
            step = self._step(sets, starts.game[sets.origin], slots, PRODUCERS)
            order = (table.rank[step.way] << MOST_SLOTS) + step.slot
            unspent = gather(sets.unspent, step.parent) - gather(table.demand, step.way)
            legal = is_paid(unspent) & (order > last[step.parent])
            if model.has_twin_producers:
                # Copies of a card are cast in the order drawn, so that each doesn't double the sets.
                cards = self._hand.card_in(step.slot, step.game)
                legal &= self._hand.first_copy(step.game, cards, ~slots[step.parent]) == step.slot
            if not len(paid := where(legal)):
                return levels
            step, unspent, last = step.at(paid), gather(unspent, paid), order[paid]
            before = sets.at(step.parent)
            self._spend_treasures(unspent, before.score)
            unspent = model.encoding.settled(unspent) + gather(table.gives, step.way)
            sets = Sets(before.origin, unspent, before.drops, *_totals(before.score, before.key, step, table))
            levels.append(sets)

    def _step(self, sets: Sets, game: Index, slots: Masks, layer: int) -> _Step:
        """Each way to add one of `slots` to each set, where the set has about enough mana left for it."""
        table = self._model.spell_tables[layer]
        mana = mana_in(sets.unspent) + (sets.drops > NOTHING)
        parent, slot, later = each_slot(slots & self._hand.within(layer, game, mana))
        game = game[parent]
        parts = [step := _Step(parent, game, slot, later, self._hand.card_in(slot, game))]
        while table.has_more and len(more := where(table.more[step.way] > 0)):
            step = step.at(more)
            parts.append(step := step._replace(way=table.more[step.way]))
        self._found += len(sets.unspent) * sum(len(part.parent) for part in parts)
        if self._found > MOST_CELLS:
            raise TooWideError
        return _Step._make(map(np.concatenate, zip(*parts, strict=True))) if len(parts) > 1 else step

    def _spend_treasures(self, unspent: Words, score: Array) -> None:
        """Lower each score's Treasures to those that its spells haven't needed."""
        if self._model.has_treasures:
            own = where(treasures_of(score) > 0)
            held = treasures_of(score[own])
            score[own] -= held - np.minimum(held, self._model.encoding.spare_treasures(gather(unspent, own)))


def _totals(score: Array, key: Array, step: _Step, table: SpellTable) -> tuple[Array, Array]:
    slot = step.slot.astype(np.uint64)
    key = key + _ONE_SPELL + (slot << _SHIFT)
    if table.has_second:
        key += table.second[step.way] * slot
    return score + table.score[step.way], key


def _joined(parts: Sequence[Sets]) -> Sets:
    return Sets._make(np.concatenate(field, axis=-1) for field in zip(*parts, strict=True))

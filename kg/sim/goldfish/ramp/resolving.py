"""What ramp spells do once they are cast, for a batch of games."""

import numpy as np

from kg.sim.goldfish.arrays import Array, Counts, Index, Masks, counts, gather, tally, where
from kg.sim.goldfish.mana.encoding import ManaEncoding
from kg.sim.goldfish.mana.lands import LandTable
from kg.sim.goldfish.ramp.effects import RampEffect, Search, search_for
from kg.sim.goldfish.ramp.yields import Yields, YieldTable
from kg.sim.goldfish.setup import Setup
from kg.sim.goldfish.zones.battlefield import Battlefield
from kg.sim.goldfish.zones.hand import Hand, each_slot
from kg.sim.goldfish.zones.library import Library
from kg.sim.lanes import Words

_NO_SEARCH = Search(frozenset(), 0)
_QUICK, _IN_STOCK = np.uint8(8), np.uint8(16)  # a find's merit, above one point for each new colour


class RampTable:
    """A column for each face of each card: twice the card's number, plus one for its second use.

    The searches of yields have further columns, in the order of `YieldTable.rows`.
    """

    def __init__(self, setup: Setup, lands: LandTable, encoding: ManaEncoding) -> None:
        faces = setup.columns
        effects = [use[3] if use else RampEffect() for use in faces]
        searches = [effect.search or _NO_SEARCH for effect in effects]
        later = (one.search for effect in effects for one in effect.yields)
        searches += [search_for(fetch, set(setup.library)) if fetch else _NO_SEARCH for fetch in later]
        self.first_yield = len(effects)
        self.is_discard = np.array([effect.from_hand is not None for effect in effects], dtype=np.bool_)
        self.has_discards = bool(self.is_discard.any())
        has_effect = np.array([effect != RampEffect() for effect in effects], dtype=np.bool_)
        self.is_ramp = has_effect[:-1:2] | has_effect[1::2]
        self.lasting = encoding.pack([encoding.mana(effect.lasting) for effect in effects])
        self.drops = counts(effect.drops for effect in effects)
        self.lasting_drops = counts(effect.lasting_drops for effect in effects)
        self.ritual_cost = counts(
            spell[2].least_mana if spell and effect.is_ritual else 0
            for spell, effect in zip(faces, effects, strict=True)
        )
        self.onto_battlefield = counts(search.onto_battlefield for search in searches)
        self.finds = self.onto_battlefield + counts(search.into_hand for search in searches)
        self.untapped = np.array([not search.tapped for search in searches], dtype=np.bool_)
        self.sacrifices = counts(search.sacrifices for search in searches)
        self.searches = np.array([effect.search is not None for effect in effects], dtype=np.bool_)
        finds = [[name in search.names for search in searches] for name in lands.found_names]
        self.may_find = np.array(finds, dtype=np.bool_).reshape(-1, len(searches))


class Ramping:
    """Each game's Treasures and land drops, and what its permanents yield."""

    def __init__(
        self, table: RampTable, yields: YieldTable | None, hand: Hand, field: Battlefield, library: Library
    ) -> None:
        self._table, self._hand, self._field, self._library = table, hand, field, library
        self.treasures = np.zeros(len(field.count), dtype=np.int32)
        self.drops_a_turn = np.ones(len(field.count), dtype=np.uint8)
        self.drops = self.drops_a_turn.copy()
        self.yields = (
            Yields(yields, field, self.treasures, self.drops, self._search_for_yield) if yields else None
        )

    def discarded(self, games: Index, second: Masks) -> Masks:
        """Of the slots put to their second use, those whose cards were discarded rather than cast."""
        slots = np.zeros_like(second)
        if self._table.has_discards:
            column, slot, _ = each_slot(second)
            is_discard = self._table.is_discard[2 * self._hand.card_in(slot, games[column]) + 1]
            np.add.at(slots, column, slot * is_discard)
        return slots

    def note_cast(self, games: Index, slots: Masks) -> None:
        """Count cards that were cast on sight, outside the search."""
        if self.yields:
            column, slot, _ = each_slot(slots)
            self.yields.cast(games[column], 2 * self._hand.card_in(slot, games[column]))

    def resolve(self, games: Index, slots: Masks, second: Masks) -> tuple[Counts, Words]:
        """Resolve the ramp that was cast. Returns the mana spent on rituals, and that of untapped finds."""
        table, hand, field = self._table, self._hand, self._field
        column, slot, _ = each_slot(slots)
        card = hand.card_in(slot, games[column])
        if self.yields:
            self.yields.cast(games[column], 2 * card + (second[column] & slot != 0))
        ramp = where(table.is_ramp[card])
        slot, column = slot[ramp], column[ramp]
        face = 2 * card[ramp] + (second[column] & slot != 0)
        game = games[column]
        for steady, lasting in zip(field.steady, table.lasting, strict=True):
            np.add.at(steady, game, lasting[face])
        np.add.at(self.drops, game, table.drops[face])
        np.add.at(self.drops_a_turn, game, table.lasting_drops[face])
        on_rituals = np.zeros(len(games), dtype=np.uint8)
        np.add.at(on_rituals, column, table.ritual_cost[face])
        found = np.zeros((len(field.steady), len(games)), dtype=np.uint64)
        waiting = where(table.searches[face])
        while len(waiting):
            # A game's searches resolve in the order of their slots.
            own, first = np.unique(column[waiting], return_index=True)
            found[:, own] += self._search(games[own], face[waiting[first]])
            waiting = np.delete(waiting, first)
        return on_rituals, found

    def _search_for_yield(self, games: Index, row: int) -> Words:
        return self._search(games, np.full_like(games, self._table.first_yield + row))

    def _search(self, games: Index, faces: Index) -> Words:
        table, field, lands = self._table, self._field, self._field.table
        sacrifices = table.sacrifices[faces]
        field.give_up(games, sacrifices, np.zeros_like(sacrifices))
        mana = np.zeros((len(field.steady), len(games)), dtype=np.uint64)
        for found in range(int(table.finds[faces].max()) if len(table.may_find) else 0):
            own = where(table.finds[faces] > found)
            choice = self._best_find(games[own], faces[own])
            own, choice = own[choice >= 0], choice[choice >= 0]
            game, face, kind = games[own], faces[own], lands.found_kind[choice]
            self._library.remove(lands.found_target[choice], game)
            enters = table.onto_battlefield[face] > found
            field.enter(game[enters], kind[enters])
            if self.yields:
                self.yields.land_entered(game[enters])
            tally(field.held, lands.card_of[kind[~enters]], game[~enters], 1)
            is_ready = enters & table.untapped[face] & lands.is_quick[kind]
            mana[:, own] += gather(lands.steady, kind) * is_ready
        return mana

    def _best_find(self, games: Index, faces: Index) -> Array:
        """An untapped land if the spell allows one, the most new colours, the earliest. −1 is none left."""
        table, lands = self._table, self._field.table
        kinds = lands.found_kind
        merit = np.bitwise_count(lands.colours[kinds, None] & ~self._field.colours[games]) + _IN_STOCK
        merit += (lands.is_quick[kinds, None] & table.untapped[faces]) * _QUICK
        merit *= gather(table.may_find, faces) & self._library.stock(games)[lands.found_target]
        best: Array = np.where(merit.any(axis=0), merit.argmax(axis=0), -1)
        return best

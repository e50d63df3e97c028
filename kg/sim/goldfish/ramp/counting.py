"""The permanents of a batch of games, for ramp that counts them."""

import numpy as np

from kg.mana.description import Description
from kg.mana.reading import Count
from kg.sim.goldfish.arrays import Array, Counts, Flags, Index, counts, gather, index, tally, where
from kg.sim.goldfish.mana.lands import LandTable
from kg.sim.goldfish.ramp.permanents import land_words, permanent_of, permanents_of
from kg.sim.goldfish.setup import Setup
from kg.sim.goldfish.zones.battlefield import Battlefield


class PermanentTable:
    """Every nonland permanent that a deck can have, in the order of sacrifice. The last row is for none."""

    def __init__(self, setup: Setup, lands: LandTable) -> None:
        columns = setup.columns
        cast = len(columns) - len(setup.in_play)
        brought = [permanents_of(use[1], use[3], use[0].commander) if use else [] for use in columns[:cast]]
        brought += [[permanent_of(use[1], use[3], True)] for use in columns[cast:] if use]
        every = dict.fromkeys(permanent for own in brought for permanent in own)
        self.permanents = sorted(every, key=lambda permanent: permanent.order)
        row = {permanent: place for place, permanent in enumerate(self.permanents)}
        self.own = index(row[own[0]] if own else len(row) for own in brought)
        self.token = index(row[own[1]] if own[1:] else len(row) for own in brought)
        self.tokens = counts(len(own[1:]) for own in brought)
        self.power = counts(permanent.power for permanent in self.permanents)
        self.colours = counts(permanent.colours for permanent in self.permanents)
        self.is_spared = np.array([permanent.is_spared for permanent in self.permanents], dtype=np.bool_)
        self._lands = [land_words(kind, setup) for kind in lands.kinds[:-1]]
        self._fitting: dict[Description | None, tuple[Index, Index]] = {}

    def fitting(self, of: Description | None) -> tuple[Index, Index]:
        """The rows of the nonland permanents, and of the kinds of land, that fit."""
        if of not in self._fitting:
            self._fitting[of] = (
                index(
                    row for row, permanent in enumerate(self.permanents) if not of or of.fits(permanent.words)
                ),
                index(row for row, words in enumerate(self._lands) if not of or of.fits(words)),
            )
        return self._fitting[of]


class PermanentCounts:
    def __init__(self, table: PermanentTable, field: Battlefield) -> None:
        self._table, self._field = table, field
        self._present = np.zeros((len(table.permanents) + 1, len(field.count)), dtype=np.uint8)

    def enter(self, games: Index, columns: Index) -> None:
        """Note what each cast brings. Games may repeat."""
        table = self._table
        tally(self._present, table.own[columns], games, 1)
        own = where(table.tokens[columns] > 0)
        np.add.at(self._present, (table.token[columns[own]], games[own]), table.tokens[columns[own]])

    def count(self, count: Count, games: Index) -> Array:
        present = gather(self._present, games)[:-1]
        if count.what == "greatest power":
            power: Array = ((present > 0) * self._table.power[:, None]).max(axis=0, initial=0)
            return power.astype(np.int32)
        permanents, lands = self._table.fitting(count.of)
        total: Array = present[permanents].sum(axis=0, dtype=np.int32)
        if len(lands):
            total += gather(self._field.lands, games)[lands].sum(axis=0, dtype=np.int32)
        return total

    def colours(self, among: Count, games: Index) -> Counts:
        permanents, _ = self._table.fitting(among.of)
        seen = (gather(self._present, games)[permanents] > 0) * self._table.colours[permanents, None]
        colours: Counts = np.bitwise_or.reduce(seen, axis=0)
        return colours

    def sacrifice(self, of: Description, games: Index) -> Flags:
        """Give up each game's cheapest such permanent that isn't spared. Returns whether it had one."""
        permanents, _ = self._table.fitting(of)
        permanents = permanents[~self._table.is_spared[permanents]]
        present = gather(self._present, games)[permanents] > 0
        has_one: Flags = np.logical_or.reduce(present, axis=0)
        if has_one.any():
            tally(self._present, permanents[present.argmax(axis=0)[has_one]], games[has_one], -1)
        return has_one

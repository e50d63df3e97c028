"""The permanents of a batch of games, for ramp that counts them."""

import numpy as np

from kg.mana.description import Description
from kg.mana.reading import Count
from kg.sim.goldfish.arrays import Array, Counts, Flags, Index, counts, gather, index, tally, where
from kg.sim.goldfish.battlefield import Battlefield
from kg.sim.goldfish.bodies import bodies_of, body_of, land_words
from kg.sim.goldfish.lands import LandTable
from kg.sim.goldfish.setup import Setup


class BodyTable:
    """Every nonland permanent that a deck can have, in the order of sacrifice. The last row is for none."""

    def __init__(self, setup: Setup, lands: LandTable) -> None:
        columns = setup.columns
        cast = len(columns) - len(setup.in_play)
        brought = [bodies_of(use[1], use[3], use[0].commander) if use else [] for use in columns[:cast]]
        brought += [[body_of(use[1], use[3], True)] for use in columns[cast:] if use]
        every = dict.fromkeys(body for own in brought for body in own)
        self.bodies = sorted(every, key=lambda body: body.order)
        row = {body: place for place, body in enumerate(self.bodies)}
        self.own = index(row[own[0]] if own else len(row) for own in brought)
        self.token = index(row[own[1]] if own[1:] else len(row) for own in brought)
        self.tokens = counts(len(own[1:]) for own in brought)
        self.power = counts(body.power for body in self.bodies)
        self.colours = counts(body.colours for body in self.bodies)
        self.is_spared = np.array([body.is_spared for body in self.bodies], dtype=np.bool_)
        self._lands = [land_words(kind, setup) for kind in lands.kinds[:-1]]
        self._fitting: dict[Description | None, tuple[Index, Index]] = {}

    def fitting(self, of: Description | None) -> tuple[Index, Index]:
        """The rows of the bodies, and of the kinds of land, that fit."""
        if of not in self._fitting:
            self._fitting[of] = (
                index(row for row, body in enumerate(self.bodies) if not of or of.fits(body.words)),
                index(row for row, words in enumerate(self._lands) if not of or of.fits(words)),
            )
        return self._fitting[of]


class Permanents:
    def __init__(self, table: BodyTable, field: Battlefield) -> None:
        self._table, self._field = table, field
        self._present = np.zeros((len(table.bodies) + 1, len(field.count)), dtype=np.uint8)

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
        bodies, lands = self._table.fitting(count.of)
        total: Array = present[bodies].sum(axis=0, dtype=np.int32)
        if len(lands):
            total += gather(self._field.lands, games)[lands].sum(axis=0, dtype=np.int32)
        return total

    def colours(self, among: Count, games: Index) -> Counts:
        bodies, _ = self._table.fitting(among.of)
        seen = (gather(self._present, games)[bodies] > 0) * self._table.colours[bodies, None]
        colours: Counts = np.bitwise_or.reduce(seen, axis=0)
        return colours

    def sacrifice(self, of: Description, games: Index) -> Flags:
        """Give up each game's cheapest such permanent that isn't spared. Returns whether it had one."""
        bodies, _ = self._table.fitting(of)
        bodies = bodies[~self._table.is_spared[bodies]]
        present = gather(self._present, games)[bodies] > 0
        has_one: Flags = np.logical_or.reduce(present, axis=0)
        if has_one.any():
            tally(self._present, bodies[present.argmax(axis=0)[has_one]], games[has_one], -1)
        return has_one

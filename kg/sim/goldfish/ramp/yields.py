"""Ramp that triggers or counts, for a batch of games. `kg.mana.ramp.Yield` says when each comes."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from kg.cards.reading.words import words_of
from kg.mana.colours import ANY_COLOUR, bits
from kg.mana.land import NO_LIMIT
from kg.mana.ramp import Yield
from kg.mana.reading import Count
from kg.sim.goldfish.arrays import Array, Counts, Flags, Index, columns, gather, index, where
from kg.sim.goldfish.mana.encoding import ManaEncoding, ManaType
from kg.sim.goldfish.mana.lands import LandTable
from kg.sim.goldfish.ramp.counting import PermanentCounts, PermanentTable
from kg.sim.goldfish.rules import MOST_FOUND, MOST_SAVED, MOST_YIELDED
from kg.sim.goldfish.setup import Setup
from kg.sim.goldfish.zones.battlefield import Battlefield
from kg.sim.lanes import Words


class Row(NamedTuple):
    """One yield of one use of a card."""

    place: int
    column: int
    does: Yield
    supply: Words  # a single column, or with a palette one for each mask of colours
    spells: Flags  # for each column, whether casting it triggers this


def yielded_types(setup: Setup) -> Iterator[ManaType]:
    """Everything that the mana of a yield, or of a card that takes a spell's colours, could be."""
    for effect in setup.ramp.values():
        if effect.pitch == "spell" or any(one.palette for one in effect.yields):
            yield from map(ManaType, bits(ANY_COLOUR))
        for one in effect.yields:
            yield from (ManaType(mask, one.only) for mask in one.mana)
            yield from [ManaType(ANY_COLOUR)] * bool(one.treasures)


class YieldTable:
    def __init__(self, setup: Setup, lands: LandTable, encoding: ManaEncoding) -> None:
        uses = setup.columns
        cast = [words_of(use[1]) if use and use[3].from_hand is None else None for use in uses]
        found = [(column, one) for column, use in enumerate(uses) if use for one in use[3].yields]
        self.rows = [
            Row(place, column, one, _supply(one, encoding), _triggering(one, cast))
            for place, (column, one) in enumerate(found)
        ]
        self.turn, self.landfall, self.cast, self.spare = (
            [row for row in self.rows if row.does.when == when]
            for when in ("turn", "landfall", "cast", "spare")
        )
        self.is_yielding = np.array([bool(use and use[3].yields) for use in uses], dtype=np.bool_)
        self.in_play = index(range(len(uses) - len(setup.in_play), len(uses)))
        counts = any(one.times or one.need or one.palette or one.sacrifices for _, one in found)
        self.permanents = PermanentTable(setup, lands) if counts else None
        self.treasure = encoding.treasure


def _supply(one: Yield, encoding: ManaEncoding) -> Words:
    if one.each:
        return encoding.pack([encoding.mana(bits(mask)) for mask in range(ANY_COLOUR + 1)])
    if one.palette:
        return encoding.colour_choices() * np.uint64(len(one.mana))
    return encoding.pack([sum(encoding.unit([ManaType(mask, one.only)]) for mask in one.mana)])


def _triggering(one: Yield, cast: list[frozenset[str] | None]) -> Flags:
    return np.array([bool(words and one.spell and one.spell.fits(words)) for words in cast], dtype=np.bool_)


class Yields:
    """Adds to `treasures` and `drops` in place. The mana waits in a store until it is collected.

    `search` makes a row's search in some games, and returns the mana of what it found.
    """

    def __init__(
        self,
        table: YieldTable,
        field: Battlefield,
        treasures: Array,
        drops: Counts,
        search: Callable[[Index, int], Words],
    ) -> None:
        self._table, self._field, self._treasures, self._drops = table, field, treasures, drops
        self._search = search
        self._permanents = PermanentCounts(table.permanents, field) if table.permanents else None
        self.awaits_lands = bool(table.landfall)
        self._copies = np.zeros((len(table.rows), len(drops)), dtype=np.uint8)
        self._earlier = [self._copies.copy()]  # the copies in play as each turn began
        self._used = self._copies.copy()  # of a "spare" yield in all, and of any other's events this turn
        self._gained = np.zeros_like(field.steady)
        self._made = np.zeros(len(drops), dtype=np.int32)
        self._tapped = self._made.copy()
        self._turn = 0

    def seat(self, turn: int) -> None:
        """Put a position's permanents into play. What they do only once is taken as done."""
        table, games = self._table, np.arange(len(self._drops), dtype=np.intp)
        self._turn = turn
        for column in table.in_play if self._permanents else ():
            self._counted.enter(games, np.full_like(games, column))
        for row in table.rows:
            if row.column in table.in_play and (
                row.does.last == NO_LIMIT or row.does.when in ("landfall", "cast")
            ):
                self._copies[row.place] = self._earlier[0][row.place] = 1

    def begin_turn(self) -> None:
        self._turn += 1
        self._earlier.append(self._copies.copy())
        self._gained[:], self._made[:], self._tapped[:] = 0, 0, 0
        for row in (*self._table.landfall, *self._table.cast):
            self._used[row.place] = 0
        for row in self._table.turn:
            copies = self._older(row, max(1, row.does.first)) - self._older(row, row.does.last + 1)
            games = where(copies > 0)
            self._give(row, games, copies[games])

    def land_entered(self, games: Index) -> None:
        """One land entered in each of some distinct games."""
        for row in self._table.landfall:
            self._trigger(row, games, np.ones(len(games), dtype=np.uint8))

    def cast(self, games: Index, uses: Index) -> None:
        """Some cards were cast together, so that none of them triggers another. Games may repeat."""
        table, count = self._table, len(self._drops)
        for row in table.cast:
            spells = np.bincount(games[where(row.spells[uses])], minlength=count).astype(np.uint8)
            own = where(spells > 0)
            self._trigger(row, own, spells[own])
        if self._permanents:
            self._permanents.enter(games, uses)
        own = where(table.is_yielding[uses])
        games, uses = games[own], uses[own]
        for row in table.rows if len(own) else ():
            if len(arrived := games[uses == row.column]):
                own, copies = np.unique(arrived, return_counts=True)
                self._copies[row.place, own] += copies.astype(np.uint8)
                if row.does.when == "turn" and not row.does.first:
                    self._give(row, own, copies)

    def end_turn(self, games: Index, mana: Counts) -> None:
        """Spend what some games have left, Treasures apart, on one use of each "spare" yield."""
        left = mana - self._treasures[games]
        for row in self._table.spare:
            copies = self._older(row, row.does.first)[games].astype(np.int32)
            own = where((left >= row.does.price) & (self._used[row.place, games] < copies * row.does.last))
            left[own] -= row.does.price
            self._used[row.place, games[own]] += 1
            self._give(row, games[own], np.ones_like(own))

    def collect(self, games: Index) -> Words:
        """The mana that some games have gained since it was last collected."""
        gained: Words = gather(self._gained, games)
        self._gained[:] = 0
        return gained

    def has_gained(self, games: Index) -> Flags:
        gained: Flags = columns(self._gained[0], games) != 0
        return gained

    def has_landfall(self, games: Index) -> Flags:
        return self._has(self._table.landfall, games)

    def has_sink(self, games: Index) -> Flags:
        """Whether each game has something to spend its last mana on."""
        return self._has(self._table.spare, games)

    @property
    def _counted(self) -> PermanentCounts:
        if not self._permanents:
            raise AssertionError("A yield counts permanents that the table doesn't track.")
        return self._permanents

    def _has(self, rows: list[Row], games: Index) -> Flags:
        has = np.zeros(len(games), dtype=np.bool_)
        for row in rows:
            has |= columns(self._copies[row.place], games) > 0
        return has

    def _older(self, row: Row, turns: int) -> Counts:
        """The copies that were cast at least so many turns ago."""
        if turns > NO_LIMIT:
            return np.zeros_like(self._drops)
        copies: Counts = (self._earlier[max(0, len(self._earlier) - turns)] if turns else self._copies)[
            row.place
        ]
        return copies

    def _trigger(self, row: Row, games: Index, events: Counts) -> None:
        """One that waits for a turn's first or second event starts on the turn after it is cast."""
        does = row.does
        if does.last == NO_LIMIT:
            times = self._copies[row.place, games] * events
        else:
            before = self._used[row.place, games]
            self._used[row.place, games] = before + events
            times = self._older(row, 1)[games] * ((before < does.first) & (does.first <= before + events))
        own = where(times > 0)
        self._give(row, games[own], times[own])

    def _give(self, row: Row, games: Index, times: Array) -> None:
        for done in range(int(times.max()) if len(games) else 0):
            self._give_once(row, games[times > done])

    def _give_once(self, row: Row, games: Index) -> None:
        does = row.does
        if need := does.need:
            count = self._counted.count(need.subject, games)
            games = games[(need.least <= count) & (count <= need.most)]
        if does.sacrifices:
            games = games[self._counted.sacrifice(does.sacrifices, games)]
        amount = self._amount(does, games)
        if does.mana or does.echoes:
            self._add_mana(row, games, amount)
        if does.treasures:
            space = np.maximum(0, MOST_SAVED - self._treasures[games])
            saved = np.minimum(amount * does.treasures, space)
            self._treasures[games] += saved
            self._gained[:, games] += self._table.treasure * saved.astype(np.uint64)
        if does.drops:
            self._drops[games] += does.drops
        if does.search:
            for done in range(int(amount.max(initial=0))):
                has_room = self._field.count[games] + does.search.number <= MOST_FOUND
                if len(own := games[has_room & (amount > done)]):
                    found = self._search(own, row.place)
                    self._gained[:, own] += found

    def _count(self, count: Count, games: Index) -> Array:
        if count.what == "turn":
            return np.full(len(games), self._turn, dtype=np.int32)
        return self._counted.count(count, games)

    def _amount(self, does: Yield, games: Index) -> Array:
        if not does.times:
            return np.full(len(games), max(1, does.echoes), dtype=np.int32)
        amount: Array = self._count(does.times, games) - self._tapped[games] * does.taps
        amount = np.maximum(0, np.minimum(amount, does.most) - does.price * (does.when == "turn"))
        if does.taps:
            self._tapped[games] += amount
        return np.asarray(amount)

    def _add_mana(self, row: Row, games: Index, amount: Array) -> None:
        does, supply = row.does, row.supply
        if does.echoes:
            supply = self._field.table.steady @ gather(self._field.lands, games).astype(np.uint64)
        elif does.palette and does.palette.among:
            supply = gather(supply, self._counted.colours(does.palette.among, games).astype(np.intp))
        size = supply[0].astype(np.uint8).astype(np.int32)
        amount = np.minimum(amount, (MOST_YIELDED - self._made[games]) // np.maximum(1, size))
        self._made[games] += amount * size
        self._gained[:, games] += supply * amount.astype(np.uint64)

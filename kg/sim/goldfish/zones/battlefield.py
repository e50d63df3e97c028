"""The lands of a batch of games, in hand and on the battlefield."""

from typing import NamedTuple

import numpy as np

from kg.mana.colours import ANY_COLOUR, bits
from kg.mana.land import Condition
from kg.sim.goldfish.arrays import (
    Array,
    Counts,
    Flags,
    Index,
    add_to,
    cells,
    columns,
    gather,
    index,
    pick,
    raise_at,
    tally,
    where,
)
from kg.sim.goldfish.mana.encoding import ManaEncoding
from kg.sim.goldfish.mana.lands import ORDER, PREFERRED, TAPPED, UNTAPPED, LandTable
from kg.sim.goldfish.zones.library import Library
from kg.sim.lanes import Words


class Options(NamedTuple):
    """For each play and game: whether it can be made, and whether its land would enter untapped."""

    possible: Flags
    untapped: Flags


class Battlefield:
    """`lands` and `held` count each kind of land in play and each land card in hand."""

    def __init__(self, table: LandTable, encoding: ManaEncoding, library: Library, games: int) -> None:
        self.table, self._encoding, self._library = table, encoding, library
        self.lands = np.zeros((len(table.kinds), games), dtype=np.uint8)
        self.held = np.zeros((len(table.cards), games), dtype=np.uint8)
        self.count = np.zeros(games, dtype=np.uint8)
        self.colours = np.zeros(games, dtype=np.uint8)
        self.steady = np.zeros((encoding.words, games), dtype=np.uint64)  # rocks too; conditional mana apart
        self.ready = self.lands  # as the turn began
        self._having: dict[tuple[str, int], Index] = {}

    def untap(self) -> None:
        if len(self.table.interacting):
            self.ready = self.lands.copy()

    def in_hand(self, games: Index) -> Counts:
        held: Counts = columns(self.held, games)[:-1].sum(axis=0, dtype=np.uint8)
        return held

    def worth(self) -> Counts:
        """The lands in play, with one that returned or sacrificed others standing for those too."""
        worth = self.count.copy()
        for kind in where(self.table.given_up > 0):
            worth += self.lands[kind] * self.table.given_up[kind]
        return worth

    def is_interacting(self) -> Flags:
        """The games where a land drop can do more than add its own mana."""
        interacting: Flags = np.logical_or.reduce(self.lands[self.table.interacting])
        return interacting

    def options(self, games: Index, turn: int) -> Options:
        table = self.table
        lands, held = columns(self.lands, games), columns(self.held, games)
        possible = (held > 0)[table.play_card]
        if len(table.target) > 1:
            possible &= self._library.stock(games)[table.play_target]
        for play, others in table.giving_up:
            possible[play] &= columns(self.count, games) >= others
        possible[table.none] = True
        untapped = np.empty((TAPPED + 1 + len(table.conditions), len(games)), dtype=np.bool_)
        untapped[UNTAPPED], untapped[TAPPED] = True, False
        for row, condition in enumerate(table.conditions, TAPPED + 1):
            if condition.where == "turn":
                untapped[row] = condition.least <= turn <= condition.most
            else:
                untapped[row] = self._holds(condition, held if condition.where == "hand" else lands)
        return Options(possible, untapped[table.play_entry])

    def best(self, games: Index, allowed: Flags, preferred: Flags) -> Index:
        """Each game's best allowed play: a land, a preferred one, the most new colours, the earliest."""
        table = self.table
        play, game = cells(allowed[: table.none])
        merit = pick(table.merit, play, columns(self.colours, games)[game])
        merit += pick(preferred, play, game) * PREFERRED
        best = np.zeros(len(games), dtype=np.int32)
        raise_at(best, game, merit)
        return table.none - (best & ORDER).astype(np.intp)

    def play(self, games: Index, plays: Index) -> None:
        table = self.table
        tally(self.held, table.play_card[plays], games, -1)
        if len(table.target) > 1:
            targets = table.play_target[plays]
            fetching = where(targets != len(table.target) - 1)
            self._library.remove(targets[fetching], games[fetching])
        kinds = table.play_kind[plays]
        if table.giving_up:
            giving_up = where(table.given_up[kinds] > 0)
            own = kinds[giving_up]
            self.give_up(games[giving_up], table.given_up[own], table.returns[own])
        self.enter(games, kinds)

    def enter(self, games: Index, kinds: Index) -> None:
        tally(self.lands, kinds, games, 1)
        add_to(self.count, games, kinds != len(self.lands) - 1)
        add_to(self.steady, games, gather(self.table.steady, kinds))
        add_to(self.colours, games, self.table.colours[kinds] & ~columns(self.colours, games))

    def give_up(self, games: Index, how_many: Counts, returned: Counts) -> None:
        """Take lands off the battlefield, the least missed first. The first `returned` go to the hand."""
        table = self.table
        for taken in range(int(how_many.max(initial=0))):
            giving = where((how_many > taken) & (self.count[games] > 0))
            own = games[giving]
            kinds = (gather(self.lands, own) > 0).argmax(axis=0)
            tally(self.lands, kinds, own, -1)
            self.count[own] -= 1
            self.steady[:, own] -= gather(table.steady, kinds)
            back = where(returned[giving] > taken)
            tally(self.held, table.card_of[kinds[back]], own[back], 1)
            left = (gather(self.lands, own) > 0) * table.colours[:, None]
            self.colours[own] = np.bitwise_or.reduce(left, axis=0)

    def after(self, games: Index, kinds: Index, untapped: Flags) -> tuple[Counts, Counts]:
        """Were each game to play a land: the lands that could be tapped, and those on the battlefield."""
        lands, ready = gather(self.lands, games), gather(self.ready, games)
        places = np.arange(len(games), dtype=np.intp)
        given_up = self.table.given_up[kinds]
        for taken in range(int(given_up.max(initial=0))):
            own = where(given_up > taken)
            tally(lands, (gather(lands, own) > 0).argmax(axis=0), own, -1)
        tally(lands, kinds, places, 1)
        ready[kinds, places] += untapped
        return ready, lands

    def conditional_mana(self, ready: Counts, lands: Counts) -> Words:
        """The supply that `ready` gives beyond its steady mana, with `lands` on the battlefield."""
        pack = self._encoding.pack
        granted = self._granted(lands)
        granted_mana = np.zeros((self._encoding.words, ready.shape[1]), dtype=np.uint64)
        more = granted_mana.copy()
        for colour in bits(ANY_COLOUR) if self.table.grants else ():
            granted_mana |= pack([self._encoding.mana([colour])]) * (granted & colour > 0)
        for kind, unit in self.table.changing:
            own = where(ready[kind] > 0)
            if not len(own):
                continue
            beside, always = gather(lands, own) if unit.sometimes else lands, pack([unit.always])
            supply = always | gather(granted_mana, own) if unit.takes_grants else always
            for needs, extra in unit.sometimes:
                holds = np.logical_and.reduce([self._holds(need, beside) for need in needs])
                supply = supply | pack([extra]) * holds
            more[:, own] += (supply - always) * ready[kind][own]
        return more

    def mana_of(self, kind: int, lands: Counts) -> Words:
        """The supply of one land of a kind, with `lands` on the battlefield."""
        alone = np.zeros_like(lands)
        alone[kind] = 1
        return self.conditional_mana(alone, lands) + self.table.steady[:, kind, None]

    def _granted(self, lands: Counts) -> Counts:
        granted = np.zeros(lands.shape[1], dtype=np.uint8)
        for kind, types in self.table.grants:
            granted |= (lands[kind] > 0) * np.uint8(types)
        return granted

    def _holds(self, condition: Condition, zone: Counts) -> Flags:
        """Whether a count of the hand or the battlefield is in range."""
        key = condition.where, condition.traits
        if key not in self._having:
            table = self.table
            in_hand = condition.where == "hand"
            rows = [card.traits for card in table.cards] if in_hand else [k.land.traits for k in table.kinds]
            self._having[key] = index(row for row, traits in enumerate(rows) if traits & condition.traits)
        count: Array = zone[self._having[key]].sum(axis=0, dtype=np.uint8)
        if self.table.grants and condition.where == "battlefield" and condition.traits & ANY_COLOUR:
            has_type = self._granted(zone) & (condition.traits & ANY_COLOUR) > 0
            count = np.maximum(count, zone[:-1].sum(axis=0, dtype=np.uint8) * has_type)
        holds: Flags = (count >= condition.least) & (count <= min(condition.most, 255))
        return holds

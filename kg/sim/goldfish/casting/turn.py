"""One moment of a turn: choose a land and a set of spells together."""

from typing import NamedTuple

import numpy as np

from kg.sim.goldfish.arrays import Array, Flags, Index, cells, columns, gather, or_at, pick, raise_at, where
from kg.sim.goldfish.casting.search import Casting, Sets, StartStates
from kg.sim.goldfish.mana.encoding import NOTHING
from kg.sim.goldfish.mana.filters import with_filters
from kg.sim.goldfish.model import Model
from kg.sim.goldfish.zones.battlefield import Battlefield, Options
from kg.sim.goldfish.zones.hand import Hand
from kg.sim.lanes import Words


class ManaPools(NamedTuple):
    """The mana that some games have left. A game has a pool for each way it could have paid so far."""

    games: Index  # distinct, in rising order
    owner: Index  # each pool's index in `games`
    unspent: Words


class _BestSets(NamedTuple):
    """The sets with their game's best score."""

    sets: Sets
    game: Index  # each one's index in the games
    is_plain: Flags  # whether its start state has a choice of plain drops
    special: Index  # the others, by index
    special_play: Index  # and each one's play


class Move(NamedTuple):
    """What each game does."""

    play: Index
    score: Array
    key: Array
    best: _BestSets
    fits: Flags  # which of them go with their game's play


class Choice:
    """Plain land drops share one start state for each game. Any other drop has its own.

    In an `interacting` game no drop is plain. `is_first` is whether nothing has been cast yet this turn.
    """

    def __init__(
        self, model: Model, hand: Hand, field: Battlefield, pools: ManaPools, options: Options, is_first: bool
    ) -> None:
        self._model, self._hand, self._field = model, hand, field
        self._pools, self._options, self._is_first = pools, options, is_first

    def make(self, interacting: Flags | None, treasures: Array) -> Move:
        """The most mana; then a land over none, a tapland and the best colours; then the smallest key."""
        bits = self._plain_drops(interacting)
        best, score = self._search(bits, interacting, treasures)
        sets, game, is_plain, special, special_play = best
        good = np.zeros(len(score), dtype=bits.dtype)
        or_at(good, game, sets.drops * is_plain)
        allowed = bits & good != 0
        allowed[special_play, game[special]] = True
        play = self._field.best(self._pools.games, allowed, ~self._options.untapped)

        bit = pick(bits, play, np.arange(len(score), dtype=np.intp))
        fits = (sets.drops & bit[game] != 0) & is_plain
        fits[special] = special_play == play[game[special]]
        inverted_key = np.zeros(len(score), dtype=np.uint64)
        raise_at(inverted_key, game, ~sets.key * fits)
        return Move(play, score, ~inverted_key, best, fits)

    def left(self, move: Move, wanted: Flags) -> ManaPools:
        """The pools of some of the games, once the move is paid for."""
        sets, game, is_plain, _, _ = move.best
        kept = where(move.fits & wanted[game] & (sets.key == move.key[game]))
        game = game[kept]
        land = self._own_mana(move.play[game], game) * is_plain[kept]
        unspent = self._model.encoding.settled(gather(sets.unspent, kept) + land)
        going = where(wanted)
        return ManaPools(self._pools.games[going], going.searchsorted(game), unspent)

    def _search(self, bits: Array, interacting: Flags | None, treasures: Array) -> tuple[_BestSets, Array]:
        """The best sets of spells over all of each game's land drops, and each game's score."""
        count = len(self._pools.games)
        simple = np.arange(count, dtype=np.intp) if interacting is None else where(~interacting)
        starts, owner, plays = self._starts(simple, bits, interacting, treasures)
        sets, score = Casting(self._model, self._hand, starts).best_sets()
        game = sets.origin
        if len(plays):
            top, score = score, np.zeros(count, dtype=np.int32)
            raise_at(score, owner, top)
            sets = sets.at(where(sets.score == score[owner[sets.origin]]))
            game = owner[sets.origin]
        is_plain = sets.origin < len(simple)
        special = where(~is_plain & (sets.drops != 0))
        return _BestSets(sets, game, is_plain, special, plays[sets.origin[special] - len(simple)]), score

    def _plain_drops(self, interacting: Flags | None) -> Array:
        """For each play and game, the bit of the mana that it adds; 0 unless it is plain and possible."""
        table = self._model.lands
        possible, untapped = (flags.view(np.uint8) for flags in self._options)
        bits: Array = (untapped * (table.play_bit - NOTHING) + NOTHING) * possible
        bits[table.special] = 0
        if interacting is not None:
            bits *= (~interacting).view(np.uint8)
        return bits

    def _starts(
        self, simple: Index, bits: Array, interacting: Flags | None, treasures: Array
    ) -> tuple[StartStates, Index, Index]:
        """The simple games' start states, then the rest; their indices in the games; the rest's plays."""
        pools = self._pools
        play, owner, unspent = self._special_drops(interacting)
        drops = columns(np.bitwise_or.reduce(bits, axis=0), simple)
        live = columns(self._hand.live, pools.games)
        if not len(play):
            return StartStates(pools.games, pools.unspent, drops, live, treasures), simple, play
        slots = live[owner]
        if self._model.has_spell_lands:
            cards = self._model.spell_land[self._model.lands.play_card[play]]
            slots &= ~self._hand.first_copy(pools.games[owner], cards)
        owner, slots = np.concatenate([simple, owner]), np.concatenate([live[simple], slots])
        unspent = np.concatenate([gather(pools.unspent, simple), unspent], axis=1)
        drops = np.concatenate([drops, np.full(len(play), NOTHING, dtype=drops.dtype)])
        return StartStates(pools.games[owner], unspent, drops, slots, treasures[owner]), owner, play

    def _special_drops(self, interacting: Flags | None) -> tuple[Index, Index, Words]:
        """Each drop that isn't plain: its play, its index in the games, and the mana that it leaves."""
        table, pools, field = self._model.lands, self._pools, self._field
        possible = self._options.possible
        if interacting is None:
            play, pool = cells(possible[table.special])
            play = table.special[play]
        elif self._is_first:
            play, pool = cells(possible & (table.is_special[:, None] | interacting))
        else:
            play, pool = cells(gather(possible, pools.owner))
        owner = pools.owner[pool]
        unspent = gather(pools.unspent, pool) + self._own_mana(play, owner)
        if self._is_first and len(table.interacting) and len(play):
            untapped = pick(self._options.untapped, play, owner)
            ready, lands = field.after(pools.games[owner], table.play_kind[play], untapped)
            unspent += field.conditional_mana(ready, lands)
            if table.filters:
                origin, unspent = with_filters(unspent, ready, lands, field, self._model.encoding)
                play, owner = play[origin], owner[origin]
        return play, owner, unspent

    def _own_mana(self, play: Index, owner: Index) -> Words:
        table = self._model.lands
        mana: Words = gather(table.steady, table.play_kind[play])
        mana *= pick(self._options.untapped, play, owner)
        return mana

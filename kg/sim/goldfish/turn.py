"""One moment of a turn: choose a land and a set of spells together."""

from typing import NamedTuple

import numpy as np

from kg.sim.goldfish.arrays import Array, Flags, Index, cells, columns, gather, or_at, pick, raise_at, where
from kg.sim.goldfish.battlefield import Battlefield, Options
from kg.sim.goldfish.casting import Casting, Roots, Sets
from kg.sim.goldfish.currency import NOTHING
from kg.sim.goldfish.filters import with_filters
from kg.sim.goldfish.hand import Hand
from kg.sim.goldfish.model import Model
from kg.sim.lanes import Words


class Purses(NamedTuple):
    """The mana that some games have left. A game has a purse for each way it could have paid so far."""

    games: Index  # distinct, in rising order
    owner: Index  # each purse's index in `games`
    room: Words


class _Leaders(NamedTuple):
    """The sets with their game's best score."""

    sets: Sets
    game: Index  # each one's index in the games
    is_plain: Flags  # whether its root has a choice of plain drops
    special: Index  # the others, by index
    special_play: Index  # and each one's play


class Move(NamedTuple):
    """What each game does."""

    play: Index
    score: Array
    key: Array
    leaders: _Leaders
    fits: Flags  # which of them go with their game's play


class Choice:
    """Plain land drops share one root for each game. Any other drop has a root of its own.

    In a `restless` game no drop is plain. `is_first` is whether nothing has been cast yet this turn.
    """

    def __init__(
        self, model: Model, hand: Hand, field: Battlefield, purses: Purses, options: Options, is_first: bool
    ) -> None:
        self._model, self._hand, self._field = model, hand, field
        self._purses, self._options, self._is_first = purses, options, is_first

    def make(self, restless: Flags | None, treasures: Array) -> Move:
        """The most mana; then a land over none, a tapland and the best colours; then the smallest key."""
        bits = self._plain_drops(restless)
        leaders, score = self._search(bits, restless, treasures)
        sets, game, is_plain, special, special_play = leaders
        good = np.zeros(len(score), dtype=bits.dtype)
        or_at(good, game, sets.drops * is_plain)
        allowed = bits & good != 0
        allowed[special_play, game[special]] = True
        play = self._field.best(self._purses.games, allowed, ~self._options.untapped)

        bit = pick(bits, play, np.arange(len(score), dtype=np.intp))
        fits = (sets.drops & bit[game] != 0) & is_plain
        fits[special] = special_play == play[game[special]]
        inverted_key = np.zeros(len(score), dtype=np.uint64)
        raise_at(inverted_key, game, ~sets.key * fits)
        return Move(play, score, ~inverted_key, leaders, fits)

    def left(self, move: Move, wanted: Flags) -> Purses:
        """The purses of some of the games, once the move is paid for."""
        sets, game, is_plain, _, _ = move.leaders
        kept = where(move.fits & wanted[game] & (sets.key == move.key[game]))
        game = game[kept]
        land = self._own_mana(move.play[game], game) * is_plain[kept]
        room = self._model.currency.settled(gather(sets.room, kept) + land)
        going = where(wanted)
        return Purses(self._purses.games[going], going.searchsorted(game), room)

    def _search(self, bits: Array, restless: Flags | None, treasures: Array) -> tuple[_Leaders, Array]:
        """The best sets of spells over all of each game's land drops, and each game's score."""
        count = len(self._purses.games)
        calm = np.arange(count, dtype=np.intp) if restless is None else where(~restless)
        roots, owner, plays = self._roots(calm, bits, restless, treasures)
        sets, score = Casting(self._model, self._hand, roots).best_sets()
        game = sets.root
        if len(plays):
            top, score = score, np.zeros(count, dtype=np.int32)
            raise_at(score, owner, top)
            sets = sets.at(where(sets.score == score[owner[sets.root]]))
            game = owner[sets.root]
        is_plain = sets.root < len(calm)
        special = where(~is_plain & (sets.drops != 0))
        return _Leaders(sets, game, is_plain, special, plays[sets.root[special] - len(calm)]), score

    def _plain_drops(self, restless: Flags | None) -> Array:
        """For each play and game, the bit of the mana that it adds; 0 unless it is plain and possible."""
        table = self._model.lands
        possible, untapped = (flags.view(np.uint8) for flags in self._options)
        bits: Array = (untapped * (table.play_bit - NOTHING) + NOTHING) * possible
        bits[table.special] = 0
        if restless is not None:
            bits *= (~restless).view(np.uint8)
        return bits

    def _roots(
        self, calm: Index, bits: Array, restless: Flags | None, treasures: Array
    ) -> tuple[Roots, Index, Index]:
        """The calm games' roots and then the others; each one's index in the games; the others' plays."""
        purses = self._purses
        play, owner, room = self._special_drops(restless)
        drops = columns(np.bitwise_or.reduce(bits, axis=0), calm)
        live = columns(self._hand.live, purses.games)
        if not len(play):
            return Roots(purses.games, purses.room, drops, live, treasures), calm, play
        slots = live[owner]
        if self._model.has_spell_lands:
            cards = self._model.spell_land[self._model.lands.play_card[play]]
            slots &= ~self._hand.first_copy(purses.games[owner], cards)
        owner, slots = np.concatenate([calm, owner]), np.concatenate([live[calm], slots])
        room = np.concatenate([gather(purses.room, calm), room], axis=1)
        drops = np.concatenate([drops, np.full(len(play), NOTHING, dtype=drops.dtype)])
        return Roots(purses.games[owner], room, drops, slots, treasures[owner]), owner, play

    def _special_drops(self, restless: Flags | None) -> tuple[Index, Index, Words]:
        """Each drop that isn't plain: its play, its index in the games, and the room that it leaves."""
        table, purses, field = self._model.lands, self._purses, self._field
        possible = self._options.possible
        if restless is None:
            play, purse = cells(possible[table.special])
            play = table.special[play]
        elif self._is_first:
            play, purse = cells(possible & (table.is_special[:, None] | restless))
        else:
            play, purse = cells(gather(possible, purses.owner))
        owner = purses.owner[purse]
        room = gather(purses.room, purse) + self._own_mana(play, owner)
        if self._is_first and len(table.restless) and len(play):
            untapped = pick(self._options.untapped, play, owner)
            ready, lands = field.after(purses.games[owner], table.play_kind[play], untapped)
            room += field.conditional_mana(ready, lands)
            if table.filters:
                origin, room = with_filters(room, ready, lands, field, self._model.currency)
                play, owner = play[origin], owner[origin]
        return play, owner, room

    def _own_mana(self, play: Index, owner: Index) -> Words:
        table = self._model.lands
        mana: Words = gather(table.steady, table.play_kind[play])
        mana *= pick(self._options.untapped, play, owner)
        return mana

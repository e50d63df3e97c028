"""A batch of goldfish games, turn by turn. Python loops over turns and kinds of card, never over games."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import numpy as np

from kg.errors import RefusedError
from kg.sim.dealing import Seeds
from kg.sim.goldfish.arrays import (
    Array,
    Counts,
    Flags,
    Index,
    Masks,
    TooWideError,
    add_to,
    columns,
    gather,
    pick,
    raise_at,
    tally,
    where,
)
from kg.sim.goldfish.casting.search import second_faces, slots_of, treasures_of
from kg.sim.goldfish.casting.spells import MANA
from kg.sim.goldfish.casting.turn import Choice, ManaPools, Move
from kg.sim.goldfish.mana.encoding import mana_in
from kg.sim.goldfish.model import PRODUCERS, Model
from kg.sim.goldfish.ramp.resolving import Ramping
from kg.sim.goldfish.rules import HAND, MOST_MANA, MOST_SLOTS, GivenHand, Opening
from kg.sim.goldfish.zones.battlefield import Battlefield, Options
from kg.sim.goldfish.zones.hand import Hand, each_slot
from kg.sim.goldfish.zones.library import Library
from kg.sim.goldfish.zones.opening import Dealt
from kg.sim.lanes import GUARDS

T = TypeVar("T")

SEEN_TURNS = 6  # lands are counted among the cards seen this far, however many turns are played


class Results(NamedTuple):
    """A column for each game. The first four have a row for each turn."""

    mana: Counts  # spent that turn
    lands: Counts  # on the battlefield at its end; a bounce land counts as two
    cast: Masks  # the slots cast that turn
    seen: Counts  # lands in the kept hand and the shuffle's draws so far, up to SEEN_TURNS
    cards: Index  # a row for each slot
    mulligans: Counts
    bottomed: Counts


class Games:
    """Games that have kept their hands."""

    def __init__(self, model: Model, dealt: Dealt, draws: int) -> None:
        count = len(dealt.mulligans)
        self._model = model
        self.all = np.arange(count, dtype=np.intp)
        self.library = Library(model.copies, dealt.order, dealt.deal)
        self.hand = Hand(model.spell_tables, len(model.commanders) + len(dealt.hand) + draws, count)
        self.field = Battlefield(model.lands, model.encoding, self.library, count)
        self.ramping: Ramping | None = None
        if model.ramp:
            self.ramping = Ramping(model.ramp, model.yields, self.hand, self.field, self.library)
        self._yields = self.ramping.yields if self.ramping else None
        self.hand.add(np.broadcast_to(model.commanders[:, None], (len(model.commanders), count)))
        self.library.take_out(dealt.hand)
        self._take(dealt.hand)

    def draw(self) -> None:
        self._take(self.library.draw()[None])

    def untap(self) -> ManaPools:
        """Begin a turn, and give all of each game's steady mana."""
        self.field.untap()
        unspent = self.field.steady | GUARDS
        if self.ramping:
            self.ramping.drops[:] = self.ramping.drops_a_turn
            unspent += self._model.encoding.treasure * self.ramping.treasures.astype(np.uint64)
        if self._yields:
            self._yields.begin_turn()
        return ManaPools(self.all, self.all, unspent)

    def take_turn(self, turn: int, pools: ManaPools) -> tuple[Counts, Masks]:
        """Play lands and cast spells. Returns the mana spent and the slots cast."""
        model = self._model
        self._wait_for_oathbreaker()
        spent, cast = np.zeros(len(self.all), dtype=np.uint8), self._cast_on_sight(pools)
        is_first = True
        while len(games := pools.games):
            if self.ramping:
                self._play_spare_lands(self.ramping, turn, pools)
            if self._yields:
                pools.unspent[:] += gather(self._yields.collect(games), pools.owner)
            choice = Choice(model, self.hand, self.field, pools, self._options(games, turn), is_first)
            treasures = self.ramping.treasures[games] if self.ramping else np.zeros(len(games), np.int32)
            move = choice.make(
                self._interacting(pools) if is_first else np.ones(len(games), np.bool_), treasures
            )
            slots = slots_of(move.key)
            if self.ramping:
                self.ramping.treasures[games] = treasures_of(move.score)
            self._play(games, move.play)
            self._cast(games, slots)
            add_to(spent, games, (move.score // MANA).astype(np.uint8))
            add_to(cast, games, slots)
            if not self.ramping:
                break
            if model.ramp and model.ramp.has_discards:
                cast[games] -= self.ramping.discarded(games, second_faces(move.key))
            pools, on_rituals = self._resolve(self.ramping, games, choice, move)
            add_to(spent, games, on_rituals)
            is_first = False
        return spent, cast

    def _cast_on_sight(self, pools: ManaPools) -> Masks:
        """Cast what costs no mana and needs no search, and return its slots."""
        model, cast = self._model, np.zeros(len(self.all), dtype=np.uint32)
        if model.is_free.any():
            cast = self.hand.holding(model.is_free)
            self.hand.remove(self.all, cast)
        for pitch in model.pitches:
            cast |= pitch.cast(self.hand, self.field, pools.unspent)
        if self.ramping and cast.any():
            self.ramping.note_cast(self.all, cast)
        return cast

    def _take(self, places: Index) -> None:
        cards = self._model.card_at[places]
        self.hand.add(cards)
        tally(self.field.held, self._model.land_row[cards], self.all, 1)

    def _wait_for_oathbreaker(self) -> None:
        """A signature spell can be cast from the turn after an Oathbreaker was."""
        commanders = self._model.setup.commanders
        if signatures := sum(1 << slot for slot, entry in enumerate(commanders) if entry.is_signature):
            leaders = np.uint32((1 << len(commanders)) - 1 - signatures)
            self.hand.waiting = (self.hand.gone & leaders == 0) * np.uint32(signatures)

    def _options(self, games: Index, turn: int) -> Options:
        options = self.field.options(games, turn)
        if self.ramping:
            options.possible[: self._model.lands.none] &= columns(self.ramping.drops, games) > 0
        return options

    def _interacting(self, pools: ManaPools) -> Flags | None:
        """The games where the choice of land can do more than add that land's mana."""
        reasons = []
        if len(self._model.lands.interacting):
            reasons.append(self.field.is_interacting())
        if len(self._model.spell_tables) > PRODUCERS:
            producers = self.hand.within(PRODUCERS, self.all, mana_in(pools.unspent) + 1)
            reasons.append(producers & self.hand.live != 0)
        if self.ramping and self._model.has_treasures:
            reasons.append(self.ramping.treasures > 0)
        return np.logical_or.reduce(reasons) if reasons else None

    def _play_spare_lands(self, ramping: Ramping, turn: int, pools: ManaPools) -> None:
        """With drops and lands to spare, play all but the last before any spell, untapped ones first.

        A game with landfall in play doesn't keep the last one back either.
        """
        table = self._model.lands
        kept = ~self._yields.has_landfall(pools.games) if self._yields else np.True_
        for _ in range(int((ramping.drops[pools.games].astype(np.int16) - kept).max())):
            own = where((ramping.drops[pools.games] > kept) & (self.field.in_hand(pools.games) > kept))
            games = pools.games[own]
            possible, untapped = self.field.options(games, turn)
            play = self.field.best(games, possible, untapped)
            mana = np.zeros((len(pools.unspent), len(pools.games)), dtype=np.uint64)
            is_ready = pick(untapped, play, np.arange(len(games), dtype=np.intp))
            mana[:, own] = gather(table.steady, table.play_kind[play]) * is_ready
            pools.unspent[:] += gather(mana, pools.owner)
            self._play(games, play)

    def _play(self, games: Index, plays: Index) -> None:
        model = self._model
        self.field.play(games, plays)
        if model.has_spell_lands:
            cards = model.spell_land[model.lands.play_card[plays]]
            self.hand.remove(games, self.hand.first_copy(games, cards))
        if self.ramping:
            self.ramping.drops[games] -= plays != model.lands.none
        if self._yields and self._yields.awaits_lands:
            self._yields.land_entered(games[plays != model.lands.none])
            self._yields.land_entered(games[model.lands.play_target[plays] != len(model.lands.target) - 1])

    def _cast(self, games: Index, slots: Masks) -> None:
        self.hand.remove(games, slots)
        if self._model.has_spell_lands:
            column, slot, _ = each_slot(slots)
            own = games[column]
            tally(self.field.held, self._model.land_row[self.hand.card_in(slot, own)], own, -1)

    def _resolve(
        self, ramping: Ramping, games: Index, choice: Choice, move: Move
    ) -> tuple[ManaPools, Counts]:
        """Resolve a move's ramp. Returns the pools of the games that go on, and the cost of rituals."""
        on_rituals, found = ramping.resolve(games, slots_of(move.key), second_faces(move.key))
        acted = (move.play != self._model.lands.none) | (move.key != 0)
        can_drop = (columns(ramping.drops, games) > 0) & (self.field.in_hand(games) > 0)
        goes_on = acted & can_drop | (found[0] != 0)
        if self._yields:
            goes_on |= self._yields.has_gained(games)
            if (ending := ~goes_on & self._yields.has_sink(games)).any():
                self._yields.end_turn(games[ending], _most_left(choice.left(move, ending)))
        pools = choice.left(move, goes_on)
        pools.unspent[:] += gather(found, where(goes_on)[pools.owner])
        return pools, on_rituals


def _most_left(pools: ManaPools) -> Counts:
    left = np.zeros(len(pools.games), dtype=np.uint8)
    raise_at(left, pools.owner, mana_in(pools.unspent))
    return left


def check_limits(model: Model, hand: int, draws: int, in_play: int = 0) -> None:
    """Refuse games that have more cards or more mana than the engine's counters hold."""
    cards = len(model.commanders) + hand + draws
    if cards > MOST_SLOTS:
        raise RefusedError(f"A game can hold {MOST_SLOTS} cards, commanders and draws included, not {cards}.")
    if in_play + model.most_yielded + sum(model.most_mana[:cards]) > MOST_MANA:
        raise RefusedError(f"This deck could make more than {MOST_MANA} mana in a turn. Try fewer turns.")


def play(model: Model, opening: Opening, seeds: Seeds, turns: int) -> Results:
    """One game for each seed. A game's result never depends on the others in its batch."""
    hand = len(opening.hand) if isinstance(opening, GivenHand) else HAND
    check_limits(model, hand, turns - (not model.setup.first_draw))
    parts = in_parts(lambda part: _play_batch(model, opening, part, turns), seeds)
    if len(parts) == 1:
        return parts[0]
    return Results._make(np.concatenate(field, axis=-1) for field in zip(*parts, strict=True))


def in_parts(work: Callable[[Seeds], T], seeds: Seeds) -> list[T]:
    """The results of some work on all the seeds at once, or on as few parts as fit in memory."""
    try:
        return [work(seeds)]
    except TooWideError:
        if len(seeds) == 1:
            raise RefusedError("This deck has a hand with too many ways to play. Try fewer turns.") from None
    return [part for half in np.array_split(seeds, 2) for part in in_parts(work, half)]


def _play_batch(model: Model, opening: Opening, seeds: Seeds, turns: int) -> Results:
    skipped = not model.setup.first_draw
    dealt = model.dealer.deal(opening, seeds, max(turns + 1, SEEN_TURNS) - skipped)
    games = Games(model, dealt, turns - skipped)
    rows: list[tuple[Array, ...]] = []
    for turn in range(1, turns + 1):
        if turn > skipped:
            games.draw()
        spent, cast = games.take_turn(turn, games.untap())
        rows.append((spent, games.field.worth(), cast))
    mana, lands, slots = map(np.stack, zip(*rows, strict=True))
    seen = _lands_seen(model, dealt, skipped)
    return Results(mana, lands, slots, seen, games.hand.cards, dealt.mulligans, dealt.bottomed)


def _lands_seen(model: Model, dealt: Dealt, skipped: int) -> Counts:
    is_land = model.dealer.is_land
    seen = np.zeros((SEEN_TURNS, len(dealt.mulligans)), dtype=np.uint8)
    seen[skipped:] = is_land[dealt.order[: SEEN_TURNS - skipped]]
    seen[0] += is_land[dealt.hand].sum(axis=0, dtype=np.uint8)
    for turn in range(1, SEEN_TURNS):
        seen[turn] += seen[turn - 1]
    return seen

"""How a game is played for one spell, the goal. No decision sees the library. Imports no numpy."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from kg.cards.card import Face
from kg.mana.board import enters_tapped
from kg.mana.cost import Cost
from kg.sim.live.helpers.kinds import BLANK, Drop, Kind, Kinds, Move, colours_of
from kg.sim.live.helpers.library import Library
from kg.sim.live.helpers.mana import Mana, joined, lacking, left_after, pays_goal
from kg.sim.live.helpers.prices import Marks, Tally
from kg.sim.live.helpers.uses import Dig

_MOST_REMEMBERED = 30_000
# What a card is worth to the goal.
_MISSING_COLOUR, _NEXT_LAND, _FINDS_LAND, _BUILDS, _LATER_LAND, _DIGS = 60, 50, 40, 30, 20, 10


class State(NamedTuple):
    """A moment of a main phase. Every tuple is sorted, so that games meet in the same state."""

    turn: int
    hand: tuple[int, ...]  # kinds, without the goal
    lands: tuple[int, ...]  # numbers in `Kinds.placed`
    mana: Mana  # what is left this turn
    lasting: Mana  # what untaps, beside the lands
    drops: int
    drops_a_turn: int = 1
    permanents: Marks = ()
    graveyard: Marks = ()
    spells_cast: int = 0
    is_untouched: bool = False  # `mana` is still all of the lands' and `lasting`


class Choice(NamedTuple):
    """A state to go on from, once the digs are done."""

    state: State
    digs: tuple[Dig, ...] = ()
    casts_goal: bool = False


def _without(cards: Sequence[int], card: int) -> tuple[int, ...]:
    place = cards.index(card)
    return (*cards[:place], *cards[place + 1 :])


class Player:
    def __init__(self, kinds: Kinds, goal: Face, tax: int, cost: Cost) -> None:
        self._kinds, self._goal, self._tax, self._cost = kinds, goal, tax, cost
        self._wanted = colours_of(cost)
        remembered = lru_cache(_MOST_REMEMBERED)
        self._choose, self._untap = remembered(self._choice), remembered(self._untapped)
        self._worth, self._offer = remembered(self._worth_of), remembered(self._offer_of)
        self._lands_mana, self._prices = remembered(self._mana_of), remembered(kinds.prices.costs)

    def first_turn(self, state: State, library: Library, last_turn: int, first_draw: bool) -> int:
        """The turn on which the goal is cast, or 0 if it isn't by `last_turn`."""
        while True:
            choice = self._choose(state) if state.turn else None
            if choice and choice.casts_goal:
                return state.turn
            if choice:
                state = choice.state
                for dig in choice.digs:
                    state = self._dig(state, dig, library)
            elif state.turn >= last_turn:
                return 0
            else:
                state = self.drawn(self._untap(state), library.take(state.turn > 0 or first_draw))

    def drawn(self, state: State, cards: Iterable[int]) -> State:
        kept = [card for card in cards if card != BLANK or self._kinds.keeps_blanks]
        return state._replace(hand=tuple(sorted((*state.hand, *kept)))) if kept else state

    def _untapped(self, state: State) -> State:
        mana = joined(self._lands_mana(state.lands), state.lasting)
        return state._replace(
            turn=state.turn + 1, mana=mana, drops=state.drops_a_turn, spells_cast=0, is_untouched=True
        )

    def _mana_of(self, placed: tuple[int, ...]) -> Mana:
        lands = [self._kinds.placed[each].land for each in placed]
        return self._kinds.units.of_lands(lands, lands)

    def _tally(self, state: State, hand: Sequence[int]) -> Tally:
        kinds = self._kinds
        lands = [mark for each in state.lands if (mark := kinds.placed[each].mark)]
        held = sorted([mark for card in hand if (mark := kinds.all[card].in_hand)])
        return Tally(
            tuple(held), tuple(sorted((*lands, *state.permanents))), state.graveyard, state.spells_cast
        )

    def _goal_costs(self, state: State) -> tuple[Cost, ...]:
        if self._kinds.is_fixed:
            return (self._cost,)
        return self._prices(self._goal, self._tax, self._tally(state, state.hand), True)

    def _casts_goal(self, state: State) -> bool:
        return any(pays_goal(cost, state.mana) for cost in self._goal_costs(state))

    def _choice(self, state: State) -> Choice | None:
        """None ends the turn."""
        if self._casts_goal(state):
            return Choice(state, casts_goal=True)
        drops = list(self._drops(state)) if state.drops else []
        if any(self._casts_goal(after) for after, _ in drops):
            return Choice(state, casts_goal=True)
        moves = list(self._affordable(state))
        # With a colour missing, the land drop waits for what a card can find.
        digging = [each for each in moves if each[1].digs] if drops and self._lacks(state)[1] else []
        if drops and not digging:
            after, drop = max(drops, key=lambda way: self._rank_of_drop(state, way[0]))
            return Choice(after, (Dig("shuffle"),) * drop.is_fetch)
        best = None
        for card, move, mana in digging or moves:
            after = self._moved(state, card, move, mana)
            gives_up = any(dig.verb in ("discard", "put back") for dig in move.digs)
            if not gives_up and (move.mana or not self._kinds.is_fixed) and self._casts_goal(after):
                return Choice(state, casts_goal=True)
            rank = self._rank_of_move(state, move, len(state.mana) - len(mana))
            if not move.is_ritual and (best is None or rank > best[0]):
                best = rank, Choice(after, move.digs)
        return best[1] if best else None

    def _rank_of_drop(self, before: State, after: State) -> tuple[int, ...]:
        """Nearest the goal; then one that lets a card be used now, a tapland, and the most colours."""
        next_turn = joined(self._lands_mana(after.lands), after.lasting)
        mana, pips = lacking(self._goal_costs(after)[0], next_turn)
        is_useful = any(not move.is_ritual for _, move, _ in self._affordable(after))
        is_tapped = len(after.mana) == len(before.mana)
        return -mana, is_useful, is_tapped, -pips, reduce(or_, next_turn, 0).bit_count()

    def _rank_of_move(self, state: State, move: Move, price: int) -> tuple[int, ...]:
        """What costs nothing; then a land if one is missing, what builds, and the cheapest."""
        is_hungry = self._is_hungry(state)
        is_urgent = is_hungry and bool(move.digs) and bool(state.drops)
        return price <= len(move.mana), is_urgent and move.finds_land, is_urgent, move.builds, -price

    def _affordable(self, state: State) -> Iterator[tuple[int, Move, Mana]]:
        """Each move that can be paid for, with its card and the mana that it leaves."""
        for card in dict.fromkeys(state.hand):
            for move in self._kinds.all[card].moves:
                if len(state.hand) == 1 and move.digs and move.digs[0].verb == "discard":
                    continue
                costs: tuple[Cost, ...] = (move.cost,)
                if move.face:
                    costs = self._prices(move.face, 0, self._tally(state, _without(state.hand, card)), False)
                for cost in costs:
                    if (mana := left_after(cost, state.mana, self._wanted)) is not None:
                        yield card, move, mana
                        break

    def _moved(self, state: State, card: int, move: Move, mana: Mana) -> State:
        after = State(
            state.turn,
            _without(state.hand, card),
            state.lands,
            joined(mana, move.mana),
            joined(state.lasting, move.lasting),
            state.drops + move.drops,
            state.drops_a_turn + move.lasting_drops,
            joined(state.permanents, move.stays),
            state.graveyard,
            state.spells_cast + (move.is_spell and self._kinds.prices.counts_spells),
        )
        return self._buried(after, [card]) if move.is_buried else after

    def _buried(self, state: State, cards: Sequence[int]) -> State:
        marks = [mark for card in cards if (mark := self._kinds.all[card].in_graveyard)]
        if delved := self._kinds.delves * len(cards):
            state = state._replace(mana=joined(state.mana, delved), lasting=joined(state.lasting, delved))
        return state._replace(graveyard=joined(state.graveyard, marks)) if marks else state

    def _drops(self, state: State) -> Iterator[tuple[State, Drop]]:
        kinds = self._kinds.all
        for card in dict.fromkeys(state.hand):
            for drop in kinds[card].drops:
                hand = _without(state.hand, card)
                if drop.exiles:
                    taken = next((each for each in hand if drop.exiles in kinds[each].fits), None)
                    if taken is None:
                        continue
                    hand = _without(hand, taken)
                if after := self._entered(state, hand, drop.placed, state.drops - 1):
                    yield self._buried(after, [card]) if drop.is_fetch else after, drop

    def _entered(
        self, state: State, hand: tuple[int, ...], placed: int, drops: int, tapped: bool = False
    ) -> State | None:
        """None for a land that takes more lands than there are."""
        kinds, land = self._kinds, self._kinds.placed[placed].land
        if land.unless and not tapped:
            others = [kinds.placed[each].land for each in state.lands]
            tapped = enters_tapped(land, others, [kinds.all[card].traits for card in hand], state.turn)
        else:
            tapped = tapped or land.tapped
        lands, mana = tuple(sorted((*state.lands, placed))), state.mana
        if not tapped and state.is_untouched:
            mana = tuple(sorted(self._lands_mana(lands) + state.lasting))
        elif not tapped:
            mana = joined(mana, kinds.units.of_land(land, [kinds.placed[each].land for each in lands]))
        if taken := land.returns + land.sacrifices:
            if taken > len(state.lands):
                return None
            gone = sorted(state.lands, key=lambda each: len(kinds.placed[each].land.mana))[:taken]
            for each in gone:
                lands = _without(lands, each)
            hand = joined(hand, [kinds.number_of(Kind(drops=(Drop(each),))) for each in gone if land.returns])
        is_untouched = state.is_untouched and not (tapped or taken)
        return State(state.turn, hand, lands, mana, state.lasting, drops, *state[6:-1], is_untouched)

    def _offer_of(self, card: int) -> Mana:
        """The mana that a land in hand could give, with every choice about it still open."""
        lands = [self._kinds.placed[drop.placed].land for drop in self._kinds.all[card].drops]
        kinds = reduce(or_, (land.kinds for land in lands), 0)
        return (self._kinds.units.of_mask(kinds),) * bool(kinds)

    def _in_reach(self, state: State) -> Mana:
        return joined(self._lands_mana(state.lands), state.lasting, *map(self._offer, state.hand))

    def _lacks(self, state: State) -> tuple[int, int]:
        """The mana and the pips that the goal would lack with every land in hand played."""
        return lacking(self._goal_costs(state)[0], self._in_reach(state))

    def _is_hungry(self, state: State) -> bool:
        """Whether the goal lacks a colour, or lacks mana with no land for the next drop."""
        mana, pips = self._lacks(state)
        return bool(pips or (mana and not any(map(self._offer, state.hand))))

    def _worth_of(self, state: State, card: int) -> int:
        """What one more of this card in hand would do for the goal."""
        kind, (mana, pips) = self._kinds.all[card], self._lacks(state)
        if offer := self._offer(card):
            is_untapped = any(not self._kinds.placed[drop.placed].land.tapped for drop in kind.drops)
            extra = is_untapped + (offer[0] & self._wanted).bit_count()
            if pips and lacking(self._goal_costs(state)[0], joined(self._in_reach(state), offer))[1] < pips:
                return _MISSING_COLOUR + extra
            if mana > pips and not any(map(self._offer, state.hand)):
                return _NEXT_LAND + extra
            if not kind.moves:
                return extra + _LATER_LAND * (mana > pips and self._kinds.is_fixed)
        worths = (
            _FINDS_LAND if move.finds_land else _BUILDS if move.builds else _DIGS for move in kind.moves
        )
        return max(worths, default=_DIGS * bool(kind.in_hand and not kind.drops))

    def _dig(self, state: State, dig: Dig, library: Library) -> State:
        match dig.verb:
            case "shuffle":
                library.shuffle()
                return state
            case "draw":
                return self.drawn(state, library.take(dig.number))
            case "mill":
                return self._buried(state, library.take(dig.number))
            case "search":
                for _ in range(dig.number):
                    state = self._searched(state, dig, library)
                return state
            case "discard" | "put back":
                for _ in range(dig.number):
                    state, given = self.give_up(state)
                    if dig.verb == "discard":
                        state = self._buried(state, given)
                    else:
                        library.put_on_top(given)
                return state
        return self._looked(state, dig, library)

    def give_up(self, state: State) -> tuple[State, list[int]]:
        """The state without the card in hand that is worth least, if there is one."""
        if not state.hand:
            return state, []
        if state.hand[0] == BLANK:
            return state._replace(hand=state.hand[1:]), [BLANK]
        rests = {card: state._replace(hand=_without(state.hand, card)) for card in state.hand}
        card = min(rests, key=lambda card: self._worth(rests[card], card))
        return rests[card], [card]

    def _searched(self, state: State, dig: Dig, library: Library) -> State:
        kinds = self._kinds.all
        found = [card for card, kind in enumerate(kinds) if dig.names in kind.fits and card in library]
        if not found:
            library.shuffle()
            return state
        card = max(found, key=lambda card: self._worth(state, card))
        library.search(card)
        if dig.place == "hand":
            return self.drawn(state, [card])
        return self._entered(state, state.hand, kinds[card].drops[0].placed, state.drops, dig.tapped) or state

    def _looked(self, state: State, dig: Dig, library: Library) -> State:
        """Scry, surveil, or a look that takes cards or orders them."""
        cards = library.take(dig.number)
        for _ in range(dig.take):
            if fitting := [card for card in cards if dig.names in self._kinds.all[card].fits]:
                card = max(fitting, key=lambda card: self._worth(state, card))
                cards.remove(card)
                state = self.drawn(state, [card])
        least = _FINDS_LAND if self._is_hungry(state) else _DIGS
        cards.sort(key=lambda card: -self._worth(state, card))
        kept = [card for card in cards if self._worth(state, card) >= least]
        if dig.verb == "look":
            kept = cards if dig.place == "top" else []
        library.put_on_top(kept)
        if dig.shuffles and cards and self._worth(state, cards[0]) < least:
            library.shuffle()
        if dig.verb == "surveil" or dig.place == "graveyard":
            return self._buried(state, cards[len(kept) :])
        library.put_on_bottom(cards[len(kept) :])
        return state

"""One goldfish game in plain Python: try every land with every set of spells, and pay by matching.

It shares with the batch engine only the deck as read (`Setup`) and the fixed orders of lands.
"""

from copy import copy
from itertools import count
from typing import NamedTuple

from kg.cards.reading.words import words_of
from kg.mana.board import enters_tapped, granted, holds
from kg.mana.colours import ANY_COLOUR, ANY_TYPE, mask_of
from kg.rng import Rng, deal_seed
from kg.sim.goldfish.mana.lands import colours, findable, missed_least, plays_of
from kg.sim.goldfish.ramp.effects import RampEffect
from kg.sim.goldfish.ramp.pitching import pitchable
from kg.sim.goldfish.rules import MOST_FED, GivenHand, Mulligans
from kg.sim.goldfish.setup import DeckCard, bottom_order
from tests.sim.goldfish.plain_yields import Yields

TREASURE = ((ANY_COLOUR, None),)


class ManaPool(NamedTuple):
    """A turn's mana, each a tuple of (kinds, only), and for each pip paid the mana that could pay it."""

    mana: tuple = ()
    pips: tuple = ()
    treasures: tuple = ()  # which of `mana` are Treasures

    def add(self, units, treasures=0):
        mana = self.mana + tuple(units)
        new = tuple(range(len(mana), len(mana) + treasures))
        return ManaPool(mana + (TREASURE,) * treasures, self.pips, self.treasures + new)

    def pay(self, masks, words=frozenset()):
        """The pool after paying, or None."""
        if len(self.pips) + len(masks) > len(self.mana):
            return None
        pips = tuple(
            [
                at
                for at, unit in enumerate(self.mana)
                if any(kinds & mask and (not only or only.fits(words)) for kinds, only in unit)
            ]
            for mask in masks
        )
        return self._replace(pips=self.pips + pips) if matched(self.pips + pips) else None

    def treasures_left(self):
        return next(n for n in count() if not matched(self.pips + (self.treasures,) * (n + 1)))


def matched(pips):
    paying = {}

    def place(pip, tried):
        for unit in pips[pip]:
            if unit not in tried:
                tried.add(unit)
                if unit not in paying or place(paying[unit], tried):
                    paying[unit] = pip
                    return True
        return False

    return all(place(pip, set()) for pip in range(len(pips)))


def plain_mana(masks):
    return [((mask, None),) for mask in masks]


def land_mana(land, beside=None):
    """A land's mana beside these lands, or without any that depends on them."""
    units = {unit: [(mask, None)] for unit, mask in enumerate(land.mana)}
    for extra in land.extras:
        if all(beside is not None and holds(need, beside) for need in extra.needs):
            units.setdefault(extra.unit, []).append((extra.kinds, extra.only))
    if beside and len(land.mana) <= 1:
        units.setdefault(0, []).append((granted(beside), None))
    return [tuple(unit) for unit in units.values() if any(kinds & ANY_TYPE for kinds, _ in unit)]


def with_filters(pool, waiting, beside, feeds=MOST_FED):
    if not waiting:
        yield pool
    for land in dict.fromkeys(waiting):
        rest = list(waiting)
        rest.remove(land)
        yield from with_filters(pool.add(land_mana(land, beside)), rest, beside, feeds)
        if feeds and (fed := pool.pay([land.filter.takes])):
            yield from with_filters(fed.add(plain_mana(land.filter.gives)), rest, beside, feeds - 1)


class Spell(NamedTuple):
    slot: int
    face: int
    cost: object
    words: frozenset
    effect: RampEffect


class Game:
    def __init__(self, setup, opening, seed, turns):
        self.setup, self.plays, self.findable = setup, plays_of(setup), findable(setup)
        self.mulligans, self.bottomed = 0, 0
        hand, self.order = self.deal(opening, seed)
        self.inside = [at for at in range(len(setup.library)) if at not in hand]
        skipped = not setup.first_draw
        seen = [hand + self.order[: turn - skipped] for turn in range(1, 7)]
        self.seen = [sum(at is not None and setup.library[at].is_land for at in cards) for cards in seen]
        self.slots, self.held, self.board = list(setup.commanders), [], []
        self.rocks, self.treasures, self.drops_a_turn = [], 0, 1
        self.yields = Yields(self, land_mana)
        for at in hand:
            self.take(at)
        self.mana, self.lands, self.cast = [], [], []
        for self.turn in range(1, turns + 1):
            if self.turn > skipped:
                self.draw()
            self.take_turn()

    def deal(self, opening, seed):
        library = self.setup.library
        places = list(range(len(library)))
        if isinstance(opening, GivenHand):
            known = []
            for card in opening.hand + opening.bottom:
                known.append(next(at for at in places if library[at] == card))
                places.remove(known[-1])
            Rng(seed).shuffle(places)
            return known[: len(opening.hand)], places[::-1]
        for self.mulligans in count():
            order = list(places)
            Rng(deal_seed(seed, self.mulligans)).shuffle(order)
            order.reverse()
            london = isinstance(opening, Mulligans)
            size, drawn = (opening.size(self.mulligans), 7) if london else (opening.kept, opening.drawn)
            hand = self.bottom(order[:drawn], size, opening.rule)
            fewest, most = opening.rule.lands(size)
            if not london or fewest <= sum(at is not None and library[at].is_land for at in hand) <= most:
                return hand, order[drawn:]
        raise AssertionError

    def bottom(self, hand, size, rule):
        cards = {slot: self.setup.library[at] for slot, at in enumerate(hand)}
        self.bottomed = 0
        while len(cards) > size:
            too_many = sum(card.is_land for card in cards.values()) > rule.wanted(size)
            choices = [slot for slot, card in cards.items() if card.is_land == too_many]
            slot = max(choices, key=lambda slot: (bottom_order(cards[slot], self.setup.lands), slot))
            del cards[slot]
            self.bottomed |= 1 << slot
        return [at if slot in cards else None for slot, at in enumerate(hand)]

    def take(self, at):
        card = None if at is None else self.setup.library[at]
        self.slots.append(card and DeckCard(card))
        if card and card.is_land:
            self.held.append(card.name)

    def draw(self):
        self.order = [at for at in self.order if at in self.inside]
        if self.order:
            self.inside.remove(self.order[0])
        self.take(self.order[0] if self.order else None)

    def in_library(self, name):
        return [at for at in self.inside if self.setup.library[at].name == name]

    def take_turn(self):
        self.mana.append(0)
        self.cast.append(0)
        self.drops = self.drops_a_turn
        self.waiting = self.signature_spells()
        ready = [placed.land for placed in self.board]
        pool = ManaPool().add(plain_mana(self.rocks), self.treasures)
        self.yields.begin_turn()
        rocks = len(self.rocks)
        self.cast_on_sight()
        pools = [pool.add(plain_mana(self.rocks[rocks:]))]
        while pools:
            kept = not self.yields.waiting_for("landfall")
            while self.drops > kept and len(self.held) > kept and (plays := self.possible()):
                play = min(plays, key=lambda play: (self.is_tapped(play), -self.new_colours(play.placed)))
                mana = [] if self.is_tapped(play) else land_mana(play.placed.land)
                pools = [pool.add(mana) for pool in pools]
                self.play(play)
                self.landfall(play)
            gains = self.yields.collect()
            pools = [pool.add(*gains) for pool in pools]
            pools = self.act(pools, ready)
            ready = None
        self.lands.append(sum(1 + land.returns + land.sacrifices for _, land in self.board))

    def cast_on_sight(self):
        slots = [
            slot for slot, e in enumerate(self.slots) if e and self.is_free(e) and slot not in self.waiting
        ]
        for entry in self.setup.entries:
            effect = self.setup.ramp.get(entry.card.front, RampEffect())
            if effect.pitch and entry in self.slots and self.pitch(effect, slots):
                slots.append(self.slots.index(entry))
        self.yields.cast([self.use(slot, 0) for slot in slots])
        for slot in slots:
            self.slots[slot] = None
            self.cast[-1] |= 1 << slot

    def pitch(self, effect, gone):
        cards = pitchable(self.setup, effect.pitch)
        if effect.pitch == "land":
            names = [card.name for card in cards for name in self.held if name == card.name]
            if len(names) > 1:
                self.held.remove(names[0])
                self.rocks += effect.lasting
            return len(names) > 1
        slots = [
            at for card in cards for at, e in enumerate(self.slots) if e == DeckCard(card) and at not in gone
        ]
        if len(slots) > 1:
            self.rocks.append(mask_of(self.slots[slots[0]].card.front.colours))
            self.slots[slots[0]] = None
        return len(slots) > 1

    def use(self, slot, which):
        face, _, effect = self.setup.uses(self.slots[slot])[which]
        return self.slots[slot], which, face, effect

    def landfall(self, play):
        for _ in range(1 + play.fetched):
            self.yields.land_entered()

    def signature_spells(self):
        stay = [entry.card.front.is_permanent for entry in self.setup.commanders]
        arrived = any(stays and self.slots[slot] is None for slot, stays in enumerate(stay))
        return [slot for slot, stays in enumerate(stay) if not stays and any(stay) and not arrived]

    def is_free(self, entry):
        spells = entry.card.spells
        plain = all(not cost.least_mana and face not in self.setup.ramp for face, cost in spells)
        return spells and plain and not entry.card.is_land

    def possible(self):
        return [
            play
            for play in self.plays
            if self.drops
            and play.card in self.held
            and (not play.fetched or self.in_library(play.placed.name))
            and play.placed.land.returns + play.placed.land.sacrifices <= len(self.board)
        ]

    def is_tapped(self, play):
        hand = list(self.held)
        hand.remove(play.card)
        traits = [self.setup.lands[name].traits for name in hand]
        return enters_tapped(play.placed.land, [placed.land for placed in self.board], traits, self.turn)

    def new_colours(self, placed):
        new = colours(placed.land)
        for other in self.board:
            new &= ~colours(other.land)
        return new.bit_count()

    def give_up(self, how_many, returned=0):
        self.board = sorted(self.board, key=lambda placed: missed_least(placed, self.setup))
        self.held += [placed.name for placed in self.board[: min(how_many, returned)]]
        self.board = self.board[how_many:]

    def play(self, play):
        self.drops -= 1
        self.held.remove(play.card)
        entries = enumerate(self.slots)
        if slots := [slot for slot, e in entries if e and not e.commander and e.card.name == play.card]:
            self.slots[slots[0]] = None
        if play.fetched:
            self.inside.remove(self.in_library(play.placed.name)[0])
        land = play.placed.land
        self.give_up(land.returns + land.sacrifices, land.returns)
        self.board.append(play.placed)

    def act(self, pools, ready):
        """Play the best land and spells. Returns the pools to go on with, if more could be done."""
        moves = []
        for order, play in enumerate([*self.possible(), None]):
            after, new = copy(self), []
            after.slots, after.held, after.board, after.inside = map(
                list, (self.slots, self.held, self.board, self.inside)
            )
            merit = (0,)
            if play:
                after.play(play)
                new = [] if self.is_tapped(play) else [play.placed.land]
                merit = (1, self.is_tapped(play), self.new_colours(play.placed), -order)
            for pool in after.with_lands(pools, ready, new):
                for spells, left in sets_of(after.spells(), pool):
                    slots = sum(1 << spell.slot for spell in spells)
                    second = sum(spell.face << spell.slot for spell in spells)
                    worth = (sum(map(value, spells)), sum(spell.effect.growth for spell in spells))
                    key = (*worth, left.treasures_left(), merit, -len(spells), -slots, -second)
                    moves.append((key, play, spells, left))
        key, play, spells, _ = max(moves, key=lambda move: move[0])
        self.treasures = key[2]
        if play:
            self.play(play)
            self.landfall(play)
        self.yields.cast([self.use(spell.slot, spell.face) for spell in spells])
        found = [unit for spell in sorted(spells, key=lambda s: s.slot) for unit in self.resolve(spell)]
        gained = found or self.yields.gained or self.yields.new_treasures
        pools = [left.add(found) for other, _, _, left in moves if other == key]
        if gained or (self.setup.ramp and (play or spells) and self.drops and self.held):
            return pools
        self.yields.end_turn(max(len(pool.mana) - len(pool.pips) for pool in pools) - self.treasures)
        return []

    def with_lands(self, pools, ready, new):
        if ready is None:
            return [pool.add([unit for land in new for unit in land_mana(land)]) for pool in pools]
        beside = [placed.land for placed in self.board]
        mana = [unit for land in ready + new if not land.filter for unit in land_mana(land, beside)]
        return with_filters(pools[0].add(mana), [land for land in ready + new if land.filter], beside)

    def spells(self):
        """Every way to cast a card: those that give mana at once first, cheapest first."""
        spells = [
            Spell(slot, place, cost, words_of(face) if effect.from_hand is None else frozenset(), effect)
            for slot, entry in enumerate(self.slots)
            if entry and slot not in self.waiting
            for place, (face, printed, effect) in enumerate(self.setup.uses(entry))
            if not effect.pitch
            for cost in printed.plus(effect.activation).alternatives()
        ]

        def order(spell):
            entry = self.slots[spell.slot]
            who = (1, spell.slot) if entry.commander else (0, entry.card.name)
            return not spell.effect.at_once, spell.cost.least_mana, who

        return sorted(spells, key=order)

    def resolve(self, spell):
        entry, effect = self.slots[spell.slot], spell.effect
        self.slots[spell.slot] = None
        if entry.card.is_land and not entry.commander:
            self.held.remove(entry.card.name)
        if effect.from_hand is None:
            self.cast[-1] |= 1 << spell.slot
            self.mana[-1] += spell.cost.least_mana - effect.activation
        self.rocks += effect.lasting
        self.drops += effect.drops
        self.drops_a_turn += effect.lasting_drops
        return list(self.search(effect.search)) if effect.search else []

    def search(self, search):
        self.give_up(search.sacrifices)
        for found in range(search.onto_battlefield + search.into_hand):
            left = [p for p in self.findable if p.name in search.names and self.in_library(p.name)]
            if not left:
                return
            placed = max(left, key=lambda p: (not search.tapped and not p.land.tapped, self.new_colours(p)))
            self.inside.remove(self.in_library(placed.name)[0])
            if found >= search.onto_battlefield:
                self.held.append(placed.name)
                continue
            self.board.append(placed)
            self.yields.land_entered()
            if not search.tapped and not placed.land.tapped:
                yield from land_mana(placed.land)


def value(spell):
    is_spent = not spell.effect.is_ritual and spell.effect.from_hand is None
    return 0 if not is_spent else spell.cost.least_mana - spell.effect.activation


def sets_of(spells, pool):
    """Every set of these spells that can be paid for in this order, with the pool that it leaves."""
    yield (), pool
    for place, spell in enumerate(spells):
        if paid := pool.pay(spell.cost.pips + (ANY_TYPE,) * spell.cost.generic, spell.words):
            rest = [other for other in spells[place + 1 :] if other.slot != spell.slot]
            for more, left in sets_of(rest, paid.add(plain_mana(spell.effect.mana), spell.effect.treasures)):
                yield (spell, *more), left

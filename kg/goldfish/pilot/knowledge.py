"""What the pilot knows of its deck: what each card does, and what an unseen card is likely to do."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from kg.duel import events
from kg.duel.abilities import Activated, Price, Triggered
from kg.duel.definition import Definition
from kg.duel.events import Trigger
from kg.duel.features import roles_in, roles_of
from kg.duel.game import Game
from kg.duel.language import Term
from kg.duel.objects import GameObject
from kg.duel.places import BATTLEFIELD, GRAVEYARD, HAND
from kg.duel.state import USUAL
from kg.duel.supply import need_of
from kg.duel.traits import CONVOKE, INFECT, IS_BASIC, IS_CREATURE, IS_LAND, IS_PERMANENT
from kg.duel.vocabulary.cards import Mill
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.refs import SELF, YOU
from kg.goldfish.dealing import ME
from kg.goldfish.pilot.board import PLAIN, Lasting, colours_of
from kg.goldfish.pilot.gains import (
    BY_DAMAGE,
    BY_MILL,
    BY_POISON,
    NOTHING,
    PER_CARD_MILLED,
    Gain,
    Play,
    play_of,
)
from kg.goldfish.pilot.trials import Trial, Trials
from kg.mana.colours import B, C, G, R, U, W

MOST_MANA = 12  # that the forecasts tell apart
_X_COST = 3
_EASED = 0.45  # of its printed cost, what a spell with affinity or the like is usually cast for
_SPELLS_A_TURN, _LANDS_A_TURN = 1.7, 0.8
_ON_ATTACKS = (
    events.ATTACKING,
    events.DECLARING_ATTACK,
    events.ATTACKING_A_PLAYER,
    events.GOING_UNBLOCKED,
    events.DAMAGING,
    events.HITTING_A_PLAYER,
)
_TIMES_A_TURN = {events.DRAWING: 1.3, events.DYING: 0.1, events.BLOCKING: 0, events.BEING_BLOCKED: 0}
_ANSWERS = {"removal", "sweep", "damage", "fight", "shrink", "bounce", "tap", "counter", "discard"}
_MANY_RITUALS = 8
_SELDOM = 0.25
_AFTER_COMBAT = re.compile(
    r"spectacle|attacked|lost life|dealt (combat )?damage|bloodthirst|prowl|freerun", re.I
)
_AT_PLAYERS = re.compile(r"damage to (any target|target player|target opponent|each opponent)", re.I)
_ABOUT_LANDS = re.compile(r"\bland\b", re.I)
_IN_COMBAT = re.compile(r"ninjutsu|sneak|target (\w+ )?(attacking|unblocked) creature(?! an opp)", re.I)


class Known(NamedTuple):
    """A card as the forecasts see it."""

    trial: Trial
    play: Play | None  # casting it
    other: Play | None  # what else it can do from the hand, such as cycling
    in_graveyard: Play | None
    pips: int  # the need of its coloured mana
    land: float  # how much of a land it is
    colours: int  # that it gives as one
    is_eased: bool  # what it costs depends on the game
    madness: int | None
    before_land: bool  # there may be a reason to play it before the turn's land
    after_combat: bool
    is_slow: bool  # a land that enters tapped
    is_answer: bool  # it does nothing with no opposing cards to act on
    is_idle: bool  # and it leaves nothing behind either
    in_hand: float  # as `Board.stuff`. A cheap spell is the better one to be left with


class LandSet(NamedTuple):
    """Lands that give so much more mana when they are together."""

    cards: frozenset[Definition]
    mana: float


class Average(NamedTuple):
    """The deck's spells that so much mana can cast. `share` is theirs of all its spells."""

    share: float
    cost: float
    gain: Gain


class Knowledge:
    def __init__(
        self, library: Sequence[Definition], commanders: Sequence[Definition], opponents: int
    ) -> None:
        self.copies = Counter(library)
        self.route = _route_of([*library, *commanders])
        self.trials = Trials(library, opponents, self.route)
        self._by_name = {card.name: card for card in self.copies}
        self._lasting: dict[Definition, Lasting] = {}
        self._known: dict[Definition, Known] = {}
        self._abilities: dict[Activated, Trial] = {}
        known = {card: self.of(card) for card in self.copies}
        self.land_share = sum(known[card].land for card in library) / len(library)
        spells = [
            each.play._replace(cost=_EASED * each.play.cost) if each.is_eased else each.play
            for each in map(self.of, library)
            if each.play and each.land < 1
        ]
        self.spell_share = len(spells) / len(library)
        eased = [card for card in library if known[card].is_eased]
        self.eased = [
            (GameObject(-2, card, ME, HAND), eased.count(card) / len(library))
            for card in dict.fromkeys(eased)
        ]
        self.revived = frozenset(name for each in known.values() for name in each.trial.revives)
        self.revivers = sum(bool(known[card].trial.revives) for card in library) / len(library)
        self.averages = [_average(spells, mana) for mana in range(MOST_MANA + 1)]
        rituals = sum(play.gain.ritual >= play.cost > 0 for play in spells)
        self.has_rituals, self.is_storm_deck = rituals > 0, rituals >= _MANY_RITUALS
        self.colour_needs = [
            need_of([colour] * count)
            for colour in (W, U, B, R, G)
            if any(colour in card.cost.pips for card in (*self.copies, *commanders))
            for count in (1, 2)
        ]
        self.land_set = self._land_set()
        self.fights_in_combat = any(is_for_combat(card) for card in (*self.copies, *commanders))

    def _land_set(self) -> LandSet | None:
        lands = [
            card
            for card in self.copies
            if card.types & IS_LAND and card.subtypes and not card.types & IS_BASIC
        ]
        for land in lands:
            asked = " ".join(each.words() for each in land.ability_set.mana)
            cards = frozenset([land, *(other for other in lands if other.subtypes[-1] in asked)])
            if len(cards) > 1 and (mana := self.trials.mana_of(cards) - len(cards)) > 0:
                return LandSet(cards, mana)
        return None

    def of(self, card: Definition) -> Known:
        return self._known.get(card) or self._known.setdefault(card, self._learn(card))

    def lasting(self, face: Definition) -> Lasting:
        return self._lasting.get(face) or self._lasting.setdefault(face, self._learn_lasting(face))

    def of_ability(self, card: Definition, ability: Activated) -> Trial:
        if ability not in self._abilities:
            self._abilities[ability] = self.trials.of_ability(card, ability)
        return self._abilities[ability]

    def _learn(self, card: Definition) -> Known:
        roles, is_land = roles_of(card), bool(card.types & IS_LAND)
        playable = not card.may_hide_drawback and bool(card.mana_cost or card.halves)
        trial = (
            self.trials.of_card(card, "recursion" in roles and not card.types & IS_PERMANENT)
            if playable
            else Trial()
        )
        lasting = self.lasting(card.as_permanent) if card.types & IS_PERMANENT else PLAIN
        gain = trial.gain.plus(lasting.gain).plus(Gain(clock=lasting.on_attack))
        if playable and trial == Trial() and card.types & IS_CREATURE:  # it asks for more than the trial has
            gain = gain.plus(Gain(clock=card.power))
        cost: float = _least_cost(card)
        for later in (*lasting.plays, *filter(None, [lasting.equip])):
            gain = gain.plus(later.gain, later.share / (1 + later.cost / 2))
        play = play_of(cost, gain, needs_creature=trial.needs_creature and not card.types & IS_CREATURE)
        from_hand = [self._once(card, ability, 0.9) for ability in card.ability_set.from_hand]
        other = min(filter(None, from_hand), default=None)
        colours = lasting.fetches
        for face in card.land_faces:
            colours |= colours_of(face.ability_set)
        land = 1.0 if is_land and colours else 0.8 * bool(card.land_faces)
        colours = colours or C * bool(land)
        madness = [each for each in _words(card).splitlines() if each.startswith("Madness")]
        is_answer = gain.merit <= 0 and bool(roles.keys() & _ANSWERS) and not (trial.looks or land)
        is_answer &= not (card.types & IS_CREATURE or _AT_PLAYERS.search(_words(card)))
        return Known(
            trial,
            play if playable else None,
            other,
            self._in_graveyard(card, gain),
            need_of(card.cost.pips),
            land,
            colours,
            playable and _is_eased(card),
            Price("".join(re.findall(r"\{.*?\}", madness[0]))).cost.mana_value if madness else None,
            bool(trial.looks or trial.finds or _ABOUT_LANDS.search(_words(card))) and not is_land,
            bool(_AFTER_COMBAT.search(_words(card))),
            bool(card.land_faces) and (lasting.is_slow or self.trials.enters_tapped(card)),
            is_answer,
            is_answer and playable and not card.types & IS_PERMANENT and len(card.faces) == 1,
            0.3 - 0.03 * min(cost, 8),
        )

    def _once(self, card: Definition, ability: Activated, share: float = 1.0) -> Play | None:
        trial = self.of_ability(card, ability)
        gain, cost = trial.gain, ability.price.cost.mana_value + _X_COST * ability.price.cost.xs
        return play_of(cost, gain, share, 0, trial.needs_creature) if gain.merit > 0 else None

    def _in_graveyard(self, card: Definition, gain: Gain) -> Play | None:
        plays = [self._once(card, ability, 0.7) for ability in card.ability_set.from_graveyard]
        for way in card.ways:
            if way.zone == GRAVEYARD:
                price = way.price or Price(card.mana_cost)
                share = 0.5 if (price.payments or way.extra) and gain.damage <= 0 else 0.95
                plays.append(play_of(price.cost.mana_value, gain, share, int(share < 0.9)))
        if card.types & IS_CREATURE and card.ability_set.graveyard_triggers:
            plays.append(play_of(0, gain, 0.6, 1))
        return min(filter(None, plays), default=None)

    def _learn_lasting(self, face: Definition) -> Lasting:
        abilities = face.ability_set
        gain, on_attack, plays, equip, fetches, repeated = NOTHING, 0.0, [], None, 0, [NOTHING]
        for trigger, ability in abilities.triggers:
            times = self._times_a_turn(face, trigger, ability)
            if times:
                each = self.trials.of_trigger(face, ability, trigger.what is SELF).gain
                if trigger.event in _ON_ATTACKS and face.types & IS_CREATURE:
                    on_attack, each = on_attack + times * each.damage, each._replace(damage=0)
                gain = gain.plus(_each_turn(each), times)
        for activated in abilities.activated:
            trial, price = self.of_ability(face, activated), activated.price
            is_spent = any(part.gives_its_source for part in price.payments)
            if is_spent and trial.puts == BATTLEFIELD and face.types & IS_LAND and not price.mana:
                for name in trial.finds:
                    fetches |= colours_of(self._by_name[name].ability_set)
            elif "equip" in roles_in(activated):
                equip = self._once(face, activated, 0.9)
            elif is_spent or activated.once or activated.only_if:
                plays.append(self._once(face, activated, 0.85 if is_spent else 0.5))
            else:
                repeated.append(NOTHING.plus(_each_turn(trial.gain), _use_of(face, price)))
        gain = gain.plus(max(repeated, key=lambda each: each.merit))
        is_slow = bool(fetches and not abilities.mana) and "battlefield tapped" in _words(face)
        lasting = Lasting(gain, on_attack, tuple(sorted(filter(None, plays))[:1]), equip, fetches, is_slow)
        return PLAIN if lasting == PLAIN else lasting

    def _times_a_turn(self, face: Definition, trigger: Trigger, ability: Triggered) -> float:
        event, what = trigger.event, trigger.what
        if ability.chapter:
            return 0.4 * (ability.chapter > 1)
        if what is SELF and event not in _ON_ATTACKS:
            return 0.0
        if trigger.who not in (None, YOU) and event not in events.STEP_EVENTS and event not in _ON_ATTACKS:
            return 0.0  # the opponents do nothing
        if event in events.STEP_EVENTS or event in _ON_ATTACKS:
            times = 1.5 if isinstance(what, Filter) and not trigger.batch else 1.0
        elif event in (events.CASTING, events.ENTERING, events.PLAYING_LAND):
            times = self._plays_a_turn(face, trigger)
        else:
            times = _TIMES_A_TURN.get(event, _SELDOM)
        if trigger.nth > 1:
            times = min(times / 3, 0.7)
        elif trigger.nth or ability.once_a_turn:
            times = min(times, 0.9)
        return times / 2 if ability.only_if or ability.provided else times

    def _plays_a_turn(self, face: Definition, trigger: Trigger) -> float:
        """How many of a turn's plays set a trigger off."""
        game, source, what = Game(0, USUAL, False), GameObject(-2, face, ME, BATTLEFIELD), trigger.what
        fitting: Counter[bool] = Counter()
        total: Counter[bool] = Counter()
        if isinstance(what, Filter) and what.whose not in (None, YOU):
            return 0.0
        for card, copies in self.copies.items():
            is_land = bool(card.types & IS_LAND)
            total[is_land] += copies
            happens = not is_land if trigger.event is events.CASTING else card.types & IS_PERMANENT
            if happens and (
                not isinstance(what, Filter) or what.fits(game, source, GameObject(-3, card, ME, HAND))
            ):
                fitting[is_land] += copies
        return sum(
            rate * fitting[is_land] / max(total[is_land], 1)
            for is_land, rate in ((True, _LANDS_A_TURN), (False, _SPELLS_A_TURN))
        )


def _each_turn(gain: Gain) -> Gain:
    """What it is to get a gain in every turn."""
    return Gain(
        clock=gain.damage, growth=gain.clock, mana=gain.ritual + gain.mana, flow=gain.cards + gain.lands / 2
    )


def _use_of(face: Definition, price: Price) -> float:
    """In what share of turns an ability is worth its price."""
    if price.loyalty is not None:
        return 1.0 if price.loyalty >= 0 else min(face.loyalty / (3 * -price.loyalty), 0.7)
    return (0.4 if price.payments else 1.0) / (1 + price.cost.mana_value + _X_COST * price.cost.xs)


def _least_cost(card: Definition) -> int:
    """An alternative cost counts where the spell does the same for it."""
    printed = card.cost.least_mana + _X_COST * card.cost.xs
    if card.halves:
        return min(half.mana_value for half in card.halves)
    if card.types & IS_PERMANENT:
        return printed
    prices = [way.price for way in card.ways if way.price and way.zone in ("", HAND)]
    return min([printed, *(price.cost.mana_value for price in prices)])


def _is_eased(card: Definition) -> bool:
    extras = (price for extra in card.ability_set.extra_costs for price in extra.prices)
    eases = any(part.eases for price in extras for part in price.payments)
    return bool(card.ability_set.discounts or card.keywords & CONVOKE or eases)


def _average(spells: Sequence[Play], mana: int) -> Average:
    castable = [play for play in spells if play.cost <= mana]
    gain = NOTHING
    for play in castable:
        gain = gain.plus(play.gain, (play.gain.merit > 0) / len(castable))
    cost = sum(play.cost for play in castable if play.gain.merit > 0) / max(len(castable), 1)
    return Average(len(castable) / max(len(spells), 1), max(cost, 0.5), gain)


def _route_of(cards: Iterable[Definition]) -> int:
    by_route = {BY_DAMAGE: 1.0, BY_POISON: 0.0, BY_MILL: 0.0}
    for card in cards:
        poisons = card.keywords & INFECT or card.ability_set.toxic or "gets a poison" in _words(card)
        by_route[BY_POISON if poisons else BY_DAMAGE] += (
            3 * max(card.power, bool(poisons)) * (1 + bool(poisons))
        )
        for ability in card.abilities:
            by_route[BY_DAMAGE] += roles_in(ability).get("burn", 0) + roles_in(ability).get("damage", 0)
            for term in ability.walk():
                if isinstance(term, Mill) and term.who is not YOU:
                    amount = term.amount if isinstance(term.amount, int) else 8
                    by_route[BY_MILL] += (
                        PER_CARD_MILLED * amount * (4 if isinstance(ability, Triggered) else 1)
                    )
    return max(by_route, key=by_route.__getitem__)


@lru_cache(maxsize=4096)
def _words(card: Definition) -> str:
    return card.text


@lru_cache(maxsize=4096)
def is_for_combat(term: Definition | Term) -> bool:
    """Whether a card or an ability is of use only once attackers are unblocked."""
    return bool(_IN_COMBAT.search(_words(term) if isinstance(term, Definition) else term.words()))


def has_storm(card: Definition) -> bool:
    return "Storm" in _words(card).splitlines()

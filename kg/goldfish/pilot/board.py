"""The pilot's battlefield in a few numbers."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from kg.duel.abilities import Triggered
from kg.duel.ability_set import AbilitySet
from kg.duel.definition import Definition
from kg.duel.durations import END_OF_COMBAT
from kg.duel.events import STEP_EVENTS
from kg.duel.game import Game
from kg.duel.language import Ability, value_of
from kg.duel.objects import SICK, GameObject
from kg.duel.places import ATTACKERS
from kg.duel.rules.layers import refresh
from kg.duel.rules.plays import land_drops
from kg.duel.supply import supply_of
from kg.duel.traits import CANT_ATTACK, DEFENDER, HASTE, IGNORES_DEFENDER, IS_CREATURE, IS_LAND, STAYS_TAPPED
from kg.duel.vocabulary import removal
from kg.duel.vocabulary.cards import Draw
from kg.duel.vocabulary.mana import MoreMana
from kg.duel.vocabulary.play_rules import MoreLands, SpellsCost
from kg.duel.vocabulary.refs import YOU
from kg.duel.ways import PlayRule, play_rules
from kg.goldfish.dealing import ME
from kg.goldfish.pilot.gains import NOTHING, Gain, Play, hit, needed
from kg.mana.colours import ANY_COLOUR, mask_of

_LEAVES = (removal.Sacrifice, removal.Exile, removal.Bounce, removal.ToHand, removal.Destroy)
_RESTRICTED = 0.7  # what mana is worth that pays for only some things
_BURIED, _COMMANDER = 0.05, 100  # in `stuff`. A deck is built to do more with its commander than is seen
_BUSY = 0.6  # of its attacks, those that a creature makes when it could tap for something else


class Lasting(NamedTuple):
    """What a permanent's abilities add to its body."""

    gain: Gain = NOTHING
    on_attack: float = 0.0  # damage whenever it attacks
    plays: tuple[Play, ...] = ()  # its abilities that work once
    equip: Play | None = None
    fetches: int = 0  # the colours that it can find a land for, by being sacrificed
    is_slow: bool = False  # that land comes tapped


PLAIN = Lasting()


class Board:
    """`attack` is what this turn's combat can still deal, and the rest is as in `Gain`."""

    __slots__ = (
        "attack",
        "clock",
        "colours",
        "creatures",
        "draws",
        "drops",
        "easings",
        "flow",
        "growth",
        "mana",
        "more_drops",
        "need",
        "open",
        "plays",
        "ritual",
        "stuff",
        "sure",
    )

    def __init__(self, game: Game, route: int, lasting: Callable[[Definition], Lasting]) -> None:
        player = game.players[ME]
        self.need = needed(game, route)
        self.plays: list[Play] = []
        self.easings: dict[Definition, float] = {}  # kept here for the holdings that share it
        self.sure = 0.0  # of the attack, without any trigger
        self.open = float(len(player.pool))  # the mana that is left this turn
        self.colours = 0  # the supply of its lasting sources
        self.attack = self.clock = self.growth = self.mana = self.ritual = self.flow = 0.0
        self.creatures = self.more_drops = 0
        self.stuff = _BURIED * len(player.graveyard)  # since a card may do more than the forecasts know
        commanders = player.commanders
        before_combat = game.active == ME and game.step < ATTACKERS
        leaving = _leaving(game) if game.delayed else ()
        self.draws = sum([_draws(each.ability) for each in game.delayed])  # that are still to come
        later = _after_this_turn(game).live if game.effects else game.live
        for obj in player.battlefield:
            abilities, more, stays = obj.ability_set, lasting(obj.face), obj.id not in leaving
            if obj.types & IS_CREATURE:
                is_ready = not (obj.tapped or (obj.status & SICK and not obj.keywords & HASTE))
                if is_ready and before_combat and _attacks(obj):
                    self.sure += hit(obj, route)
                    self.attack += more.on_attack
                then = later[obj.id]
                if stays and then.types & IS_CREATURE and _attacks(then) and not then.keywords & STAYS_TAPPED:
                    self.clock += (hit(then, route) + more.on_attack) * (_BUSY if abilities.mana else 1)
                    self.creatures += 1
            else:
                is_ready = not obj.tapped
            if abilities.supply:
                self.mana += stays
                self.open += is_ready
                self.colours += abilities.supply
            elif abilities.mana:
                self._add_mana(game, obj, is_ready)
            if stays:
                self.stuff += 0.5 + obj.face.mana_value
                if obj.card in commanders:
                    self.stuff += _COMMANDER
                if obj.counters:
                    self.stuff += 0.3 * min(sum(obj.counters.values()), 12)
                if more is not PLAIN:
                    self._add_abilities(obj, more, is_ready)
        self.attack += self.sure
        rules = play_rules(game) if game.rules else ()
        for source, rule in rules:
            if source.controller == ME:
                self.mana += _mana_from(rule)
                if isinstance(rule, MoreMana) and (kinds := _kinds_from(game, source, rule)):
                    self.colours += supply_of(kinds)
                self.more_drops += rule.amount if isinstance(rule, MoreLands) else 0
        self.drops = land_drops(game, ME, rules) if game.active == ME else 0

    def _add_abilities(self, obj: GameObject, more: Lasting, is_ready: bool) -> None:
        gain = more.gain
        self.clock += gain.clock
        self.growth += gain.growth
        self.mana += gain.mana
        self.flow += gain.flow
        self.plays += more.plays
        if more.equip and obj.attached < 0:
            self.plays.append(more.equip)
        if more.fetches and not obj.ability_set.mana:
            self.mana += 0.97  # so that it is used
            self.open += is_ready and not more.is_slow
            self.colours += supply_of(more.fetches)

    def _add_mana(self, game: Game, obj: GameObject, is_ready: bool) -> None:
        most = once = 0.0
        kinds = 0
        for ability in obj.ability_set.mana:
            if ability.only_if and not ability.only_if.holds(game, obj):
                continue
            made: float = value_of(ability.amount, game, obj) + len(ability.also) - ability.price.mana_value
            made *= _RESTRICTED if ability.restriction or ability.helper else 1
            kinds |= ability.kinds_for(game, obj)
            for other in ability.others:
                self.colours += supply_of(other)
            if ability.sacrifice or ability.payments:
                once = max(once, made)
            else:
                most = max(most, made)
        self.mana += most
        self.ritual += max(once - most, 0)
        self.open += most * is_ready
        if kinds:
            self.colours += supply_of(kinds) * max(int(most), 1)


def _attacks(creature: GameObject) -> bool:
    keywords = creature.keywords
    return not keywords & (CANT_ATTACK | DEFENDER) or not (
        keywords & CANT_ATTACK or ~keywords & IGNORES_DEFENDER
    )


def _mana_from(rule: object) -> float:
    if isinstance(rule, SpellsCost):
        return -1.0 * rule.more if isinstance(rule.more, int) else 1.0
    return float(isinstance(rule, PlayRule) and rule.adds_mana)


def _kinds_from(game: Game, source: GameObject, rule: MoreMana) -> int:
    chosen = rule.among.mask(game, source) if rule.among else 0
    return mask_of(rule.letters) | chosen | ANY_COLOUR * bool(rule.any_colour)


def _after_this_turn(game: Game) -> Game:
    """The game without the effects that end with the turn."""
    kept = tuple([each for each in game.effects if game.turn < each.last_turn != END_OF_COMBAT])
    if len(kept) == len(game.effects):
        return game
    later = game.clone()
    later.effects = kept
    refresh(later)
    return later


@lru_cache(maxsize=1024)
def _takes_away(ability: Ability) -> bool:
    return any(isinstance(term, _LEAVES) for term in ability.walk())


@lru_cache(maxsize=1024)
def _draws(ability: Triggered) -> bool:
    is_timed = all(each.event in STEP_EVENTS for each in ability.triggers)
    return is_timed and any(isinstance(term, Draw) and term.who is YOU for term in ability.walk())


def _leaving(game: Game) -> set[int]:
    """The permanents that are here only for the turn, as with dash."""
    leaving: set[int] = set()
    for delayed in game.delayed:
        if _takes_away(delayed.ability) and all(not each.what for each in delayed.ability.triggers):
            origin = delayed.origin
            named = [*origin.subjects, *(one for ids in origin.memory.values() for one in ids)]
            leaving.update(named or origin.all_targets or (origin.source, game.became.get(origin.source, -1)))
    return leaving


@lru_cache(maxsize=4096)
def colours_of(abilities: AbilitySet) -> int:
    """The kinds of mana that a permanent with these abilities may make."""
    kinds = 0
    for ability in abilities.mana:
        kinds |= ability.mask or ANY_COLOUR
        for other in ability.others:
            kinds |= other
    return kinds


def is_land(card: GameObject) -> bool:
    return bool(card.types & IS_LAND)

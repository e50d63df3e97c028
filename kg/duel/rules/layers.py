"""Continuous effects in layer order (613), and the indexes of the abilities that result."""

from operator import itemgetter

from kg.duel.abilities import Static
from kg.duel.definition import Definition
from kg.duel.events import Event
from kg.duel.language import ABILITY_LAYER, ANYTHING, COPY_LAYER, TRAITS, Change, Rule
from kg.duel.objects import ALTERED, ContinuousEffect, GameObject
from kg.duel.places import NOBODY
from kg.duel.state import Listener, State
from kg.duel.traits import IS_TOKEN, MINUS, PLUS

# One change to apply: its layer, its timestamp, the change, its source and the ability that makes it.
_Pending = tuple[int, int, Change, GameObject | ContinuousEffect, Static | None]
_NOTHING: frozenset[str] = frozenset()
_BY_LAYER_AND_TIME = itemgetter(0, 1)


def refresh(game: State) -> None:
    """Work out every permanent's characteristics from its printed ones, then index its abilities."""
    game.dirty = False
    game.calm = 0
    permanents = game.permanents
    for player in game.players:
        permanents += player.emblems
    for permanent in permanents:
        if permanent.status & ALTERED:
            permanent.status ^= ALTERED
            take_face(permanent, permanent.side)
    pending: list[_Pending] = []
    for effect in game.effects:
        if effect.change.layer == COPY_LAYER:
            _apply_effect(game, effect)
        else:
            pending.append((effect.change.layer, effect.stamp, effect.change, effect, None))
    layered, watched = 0, _NOTHING
    indexed = [permanent for permanent in permanents if permanent.ability_set.indexed]
    for permanent in indexed:
        for static in permanent.ability_set.statics:
            layered |= static.types
            if static.watched:
                watched |= static.watched
            for change in static.changes:
                pending.append((change.layer, permanent.stamp, change, permanent, static))
    game.layered, game.watched, game.watchful = layered, watched, ANYTHING in watched
    if pending:
        _apply_in_order(game, pending)
        indexed = [permanent for permanent in permanents if permanent.ability_set.indexed]
    _index(game, indexed)


def note_entering(game: State, permanent: GameObject) -> None:
    """Take account of a permanent that has just entered, short of a `refresh` if that can be."""
    ability_set = permanent.ability_set
    if permanent.types & game.layered or ability_set.statics or ability_set.rules:
        game.dirty = True
    elif ability_set.indexed:
        listeners = dict(game.listeners)
        for trigger, ability in ability_set.triggers:
            listeners[trigger.event] = [
                *listeners.get(trigger.event, ()),
                (permanent.id, trigger, ability, None),
            ]
        game.listeners = listeners
        if ability_set.activated:
            game.actives = actives = list(game.actives)
            actives[permanent.controller] = [*actives[permanent.controller], permanent.id]
        game.calm = 0


def add_effect(game: State, effect: ContinuousEffect) -> None:
    """Begin a continuous effect of a spell or ability."""
    game.effects += (effect,)
    if effect.change.goes_on_top and not (game.watchful or TRAITS in game.watched):
        _apply_effect(game, effect)
    else:
        game.dirty = True


def counter_bonus(permanent: GameObject) -> int:
    counters = permanent.counters
    return counters.get(PLUS, 0) - counters.get(MINUS, 0) if counters else 0


def take_face(permanent: GameObject, face: Definition) -> None:
    """Give a permanent the characteristics of `face`, and of its own counters."""
    bonus = counter_bonus(permanent) if permanent.counters else 0
    permanent.face = face
    permanent.types = face.types & ~IS_TOKEN | permanent.types & IS_TOKEN
    permanent.subtypes = face.subtypes
    permanent.colours = face.colours
    permanent.keywords = face.keywords
    permanent.power = face.power + bonus
    permanent.toughness = face.toughness + bonus
    permanent.ability_set = face.ability_set


def _apply_effect(game: State, effect: ContinuousEffect) -> None:
    for one in effect.affected:
        if permanent := game.live.get(one):
            permanent.status |= ALTERED
            effect.change.apply(game, permanent, permanent)


def _apply_in_order(game: State, pending: list[_Pending]) -> None:
    pending.sort(key=_BY_LAYER_AND_TIME)
    silenced: set[int] | None = None
    begun: dict[tuple[int, Static], list[GameObject]] = {}  # an effect keeps the objects it began on (613.6)
    for layer, _, change, source, static in pending:
        if silenced is None and layer >= ABILITY_LAYER:
            silenced = _silenced(game, pending)
        if isinstance(source, ContinuousEffect):
            _apply_effect(game, source)
        elif static:
            affected = begun.get((source.id, static))
            if affected is None:
                if silenced and source.id in silenced:
                    continue
                affected = begun[source.id, static] = _affected(game, source, static)
            for permanent in affected:
                permanent.status |= ALTERED
                change.apply(game, source, permanent)


def _affected(game: State, source: GameObject, static: Static) -> list[GameObject]:
    if static.during and not static.during.holds(game, source):
        return []
    return static.what.objects(game, source)


def _silenced(game: State, pending: list[_Pending]) -> set[int]:
    """What loses all abilities. Its own static abilities depend on that, whatever the timestamps (613.8)."""
    silenced: set[int] = set()
    for layer, _, change, source, static in pending:
        if layer == ABILITY_LAYER and change.removes_abilities:
            if isinstance(source, ContinuousEffect):
                silenced.update(source.affected)
            elif static:
                silenced.update(permanent.id for permanent in _affected(game, source, static))
    return silenced


def _index(game: State, permanents: list[GameObject]) -> None:
    listeners: dict[Event, list[Listener]] = {}
    rules: list[tuple[int, Rule]] = []
    actives: list[list[int]] = [[] for _ in game.seats]
    for permanent in permanents:
        ability_set = permanent.ability_set
        for trigger, ability in ability_set.triggers:
            listeners.setdefault(trigger.event, []).append((permanent.id, trigger, ability, None))
        for rule in ability_set.rules:
            rules.append((permanent.id, rule))
        if ability_set.activated:
            actives[permanent.controller].append(permanent.id)
    for player in game.players:
        for card in player.graveyard:
            if card.ability_set.graveyard_triggers:
                for trigger, ability in card.ability_set.graveyard_triggers:
                    listeners.setdefault(trigger.event, []).append((card.id, trigger, ability, None))
    for delayed in game.delayed:
        for trigger in delayed.ability.triggers:
            listeners.setdefault(trigger.event, []).append((NOBODY, trigger, delayed.ability, delayed))
    game.listeners, game.rules, game.actives = listeners, rules, actives

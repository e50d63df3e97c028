"""Continuous effects in layer order (613), and the indexes of the abilities that result."""

from operator import itemgetter

from kg.duel.abilities import Static
from kg.duel.definition import Definition
from kg.duel.events import Event
from kg.duel.language import ABILITY_LAYER, ANYTHING, COPY_LAYER, TRAITS, Change, Rule
from kg.duel.objects import ALTERED, Lasting, Thing
from kg.duel.places import NOBODY
from kg.duel.state import Listener, State
from kg.duel.traits import IS_TOKEN, MINUS, PLUS

# One change to apply: its layer, its timestamp, the change, its source and the ability that makes it.
_Pending = tuple[int, int, Change, Thing | Lasting, Static | None]
_NOTHING: frozenset[str] = frozenset()
_BY_LAYER_AND_TIME = itemgetter(0, 1)


def refresh(game: State) -> None:
    """Work out every permanent's characteristics from its printed ones, then index its abilities."""
    game.dirty = False
    game.calm = 0
    first, second = game.players
    permanents = [*first.battlefield, *second.battlefield, *first.emblems, *second.emblems]
    for thing in permanents:
        if thing.status & ALTERED:
            thing.status ^= ALTERED
            take_face(thing, thing.card)
    pending: list[_Pending] = []
    for effect in game.effects:
        if effect.change.layer == COPY_LAYER:
            _apply_lasting(game, effect)
        else:
            pending.append((effect.change.layer, effect.stamp, effect.change, effect, None))
    layered, watched = 0, _NOTHING
    indexed = [thing for thing in permanents if thing.kit.indexed]
    for thing in indexed:
        for static in thing.kit.statics:
            layered |= static.types
            if static.watched:
                watched |= static.watched
            for change in static.changes:
                pending.append((change.layer, thing.stamp, change, thing, static))
    game.layered, game.watched, game.watchful = layered, watched, ANYTHING in watched
    if pending:
        _apply_in_order(game, pending)
        indexed = [thing for thing in permanents if thing.kit.indexed]
    _index(game, indexed)


def note_arrival(game: State, thing: Thing) -> None:
    """Take account of a permanent that has just entered, short of a `refresh` if that can be."""
    kit = thing.kit
    if thing.types & game.layered or kit.statics or kit.rules:
        game.dirty = True
    elif kit.indexed:
        listeners = dict(game.listeners)
        for trigger, ability in kit.triggers:
            listeners[trigger.event] = [*listeners.get(trigger.event, ()), (thing.id, trigger, ability, None)]
        game.listeners = listeners
        if kit.activated:
            first, second = game.actives
            game.actives = (first, [*second, thing.id]) if thing.controller else ([*first, thing.id], second)
        game.calm = 0


def add_lasting(game: State, effect: Lasting) -> None:
    """Begin a continuous effect of a spell or ability."""
    game.effects += (effect,)
    if effect.change.goes_on_top and not (game.watchful or TRAITS in game.watched):
        _apply_lasting(game, effect)
    else:
        game.dirty = True


def counter_bonus(thing: Thing) -> int:
    counters = thing.counters
    return counters.get(PLUS, 0) - counters.get(MINUS, 0) if counters else 0


def take_face(thing: Thing, face: Definition) -> None:
    """Give a permanent the characteristics of `face`, and of its own counters."""
    bonus = counter_bonus(thing) if thing.counters else 0
    thing.face = face
    thing.types = face.types & ~IS_TOKEN | thing.types & IS_TOKEN
    thing.subtypes = face.subtypes
    thing.colours = face.colours
    thing.keywords = face.keywords
    thing.power = face.power + bonus
    thing.toughness = face.toughness + bonus
    thing.kit = face.kit


def _apply_lasting(game: State, effect: Lasting) -> None:
    for one in effect.affected:
        if thing := game.live.get(one):
            thing.status |= ALTERED
            effect.change.apply(game, thing, thing)


def _apply_in_order(game: State, pending: list[_Pending]) -> None:
    pending.sort(key=_BY_LAYER_AND_TIME)
    silenced: set[int] | None = None
    begun: dict[tuple[int, Static], list[Thing]] = {}  # an effect keeps the objects it began on (613.6)
    for layer, _, change, source, static in pending:
        if silenced is None and layer >= ABILITY_LAYER:
            silenced = _silenced(game, pending)
        if isinstance(source, Lasting):
            _apply_lasting(game, source)
        elif static:
            affected = begun.get((source.id, static))
            if affected is None:
                if silenced and source.id in silenced:
                    continue
                affected = begun[source.id, static] = _affected(game, source, static)
            for thing in affected:
                thing.status |= ALTERED
                change.apply(game, source, thing)


def _affected(game: State, source: Thing, static: Static) -> list[Thing]:
    if static.during and not static.during.holds(game, source):
        return []
    return static.what.things(game, source)


def _silenced(game: State, pending: list[_Pending]) -> set[int]:
    """What loses all abilities. Its own static abilities depend on that, whatever the timestamps (613.8)."""
    silenced: set[int] = set()
    for layer, _, change, source, static in pending:
        if layer == ABILITY_LAYER and change.removes_abilities:
            if isinstance(source, Lasting):
                silenced.update(source.affected)
            elif static:
                silenced.update(thing.id for thing in _affected(game, source, static))
    return silenced


def _index(game: State, permanents: list[Thing]) -> None:
    listeners: dict[Event, list[Listener]] = {}
    rules: list[tuple[int, Rule]] = []
    actives: tuple[list[int], list[int]] = ([], [])
    for thing in permanents:
        kit = thing.kit
        for trigger, ability in kit.triggers:
            listeners.setdefault(trigger.event, []).append((thing.id, trigger, ability, None))
        for rule in kit.rules:
            rules.append((thing.id, rule))
        if kit.activated:
            actives[thing.controller].append(thing.id)
    for player in game.players:
        for card in player.graveyard:
            if card.kit.graveyard_triggers:
                for trigger, ability in card.kit.graveyard_triggers:
                    listeners.setdefault(trigger.event, []).append((card.id, trigger, ability, None))
    for delayed in game.delayed:
        for trigger in delayed.ability.triggers:
            listeners.setdefault(trigger.event, []).append((NOBODY, trigger, delayed.ability, delayed))
    game.listeners, game.rules, game.actives = listeners, rules, actives

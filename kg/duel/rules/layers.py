"""Continuous effects in layer order (613)."""

from copy import copy
from itertools import groupby
from operator import attrgetter, itemgetter

from kg.duel.abilities import Static
from kg.duel.definition import Definition
from kg.duel.language import (
    ABILITY_LAYER,
    ANYTHING,
    COLOUR_LAYER,
    CONTROL_LAYER,
    COPY_LAYER,
    SWITCH_LAYER,
    TRAITS,
    TYPE_LAYER,
    Change,
)
from kg.duel.objects import ALTERED, BLOCKED, RING_BEARER, SICK, ContinuousEffect, GameObject
from kg.duel.places import BATTLEFIELD, NOBODY, STACK
from kg.duel.rules.imposing import set_imposed
from kg.duel.rules.indexes import index, index_entering
from kg.duel.state import State
from kg.duel.traits import IS_PERMANENT, IS_TOKEN, counter_effect

# One change to apply: its layer, its timestamp, the change, its source and the ability that makes it.
_Pending = tuple[int, int, Change, GameObject | ContinuousEffect, Static | None]
# The objects that each static ability began on, and keeps in later layers (613.6).
_Begun = dict[tuple[int, Static], list[GameObject]]
_NOTHING: frozenset[str] = frozenset()
_BY_LAYER_AND_TIME = itemgetter(0, 1)
_LAYER = itemgetter(0)
_traits = attrgetter("types", "subtypes", "colours", "keywords", "ability_set")


def refresh(game: State) -> None:
    """Work out every object's characteristics from its printed ones, then index its abilities."""
    game.dirty = False
    game.calm = 0
    permanents = _sources(game)
    for permanent in permanents:
        if permanent.status & ALTERED:
            permanent.status ^= ALTERED
            take_face(permanent, permanent.side)
    if game.reshaped:
        _restore_cards(game)
    pending: list[_Pending] = []
    conditional = False
    for effect in game.effects:
        conditional |= effect.as_long_as is not None
        if effect.change.layer == COPY_LAYER:
            _apply_effect(game, effect)
        else:
            pending.append((effect.change.layer, effect.stamp, effect.change, effect, None))
    indexed = [permanent for permanent in permanents if permanent.ability_set.indexed]
    buried = [card for player in game.players for card in player.graveyard if card.ability_set.in_graveyard]
    layered, watched = 0, _NOTHING
    for source in indexed + buried if buried else indexed:
        abilities = source.ability_set
        for static in abilities.graveyard_statics if buried and source in buried else abilities.statics:
            layered |= static.types
            if static.watched:
                watched |= static.watched
            for change in static.changes:
                pending.append((change.layer, source.stamp, change, source, static))
    if conditional := conditional or (bool(game.imposed) and any(each.as_long_as for each in game.imposed)):
        layered, watched = IS_PERMANENT, watched | {ANYTHING}
    game.layered, game.watched, game.watchful = layered, watched, ANYTHING in watched
    if (was_borrowed := game.borrowed) or pending:
        _apply_in_order(game, pending)
        if was_borrowed or pending[0][0] <= ABILITY_LAYER:
            indexed = [permanent for permanent in _sources(game) if permanent.ability_set.indexed]
    index(game, indexed, buried)
    if conditional and _end_conditional(game):
        refresh(game)


def _sources(game: State) -> list[GameObject]:
    sources = game.permanents
    for player in game.players:
        sources += player.emblems
    sources += game.imposed
    return sources


def _end_conditional(game: State) -> bool:
    """End what lasted "for as long as" something that is no longer so (611.2b). False if nothing ends."""
    before = len(game.effects) + len(game.imposed)
    game.effects = tuple(
        each
        for each in game.effects
        if not each.as_long_as or each.as_long_as[0].holds(game, each.as_long_as[1])
    )
    kept = [each for each in game.imposed if not each.as_long_as or each.as_long_as.holds(game, each)]
    if len(kept) < len(game.imposed):
        set_imposed(game, kept)
    return len(game.effects) + len(kept) < before


def note_entering(game: State, permanent: GameObject) -> None:
    """Take account of a permanent that has just entered, short of a `refresh` if that can be."""
    ability_set = permanent.ability_set
    if permanent.types & game.layered or ability_set.statics or ability_set.rules or ability_set.standing:
        game.dirty = True
    elif ability_set.indexed:
        index_entering(game, permanent)


def add_effect(game: State, effect: ContinuousEffect) -> None:
    """Begin a continuous effect of a spell or ability."""
    game.effects += (effect,)
    if effect.change.goes_on_top and not (game.watchful or TRAITS in game.watched or effect.as_long_as):
        _apply_effect(game, effect)
    else:
        game.dirty = True


def counter_bonus(permanent: GameObject) -> tuple[int, int, int]:
    """The power, toughness and keywords that its counters give."""
    power = toughness = keywords = 0
    for kind, count in permanent.counters.items():
        effect = counter_effect(kind)
        power, toughness, keywords = (
            power + effect[0] * count,
            toughness + effect[1] * count,
            keywords | effect[2],
        )
    return power, toughness, keywords


def take_face(permanent: GameObject, face: Definition) -> None:
    """Give a permanent the characteristics of `face`, and of its own counters."""
    power, toughness, keywords = counter_bonus(permanent) if permanent.counters else (0, 0, 0)
    permanent.face = face
    permanent.types = face.types & ~IS_TOKEN | permanent.types & IS_TOKEN
    permanent.subtypes = face.subtypes
    permanent.colours = face.colours
    permanent.keywords = face.keywords | keywords
    permanent.power = face.power + power
    permanent.toughness = face.toughness + toughness
    permanent.ability_set = face.ability_set


def _to_alter(game: State, obj: GameObject) -> GameObject:
    """The object to change. Off the battlefield that is a stand-in, as copies of a game share cards."""
    if obj.zone == BATTLEFIELD:
        obj.status |= ALTERED
        return obj
    present = game.live[obj.id]
    if all(each.id != obj.id for each in game.reshaped):
        game.reshaped += (present,)
    return _stand_in(game, copy(present))


def _stand_in(game: State, card: GameObject) -> GameObject:
    if card.zone != STACK:
        zone = game.players[card.owner].zone(card.zone)
        zone[zone.index(game.live[card.id])] = card
    game.live[card.id] = card
    return card


def _restore_cards(game: State) -> None:
    for card in game.reshaped:
        if present := game.live.get(card.id):
            restored = _stand_in(game, copy(card))
            restored.known, restored.counters, restored.status = (
                present.known,
                present.counters,
                present.status,
            )
    game.reshaped = ()


def _apply_effect(game: State, effect: ContinuousEffect) -> None:
    for one in effect.affected:
        if obj := game.live.get(one):
            obj = _to_alter(game, obj)
            effect.change.apply(game, obj, obj)


def _apply_in_order(game: State, pending: list[_Pending]) -> None:
    pending.sort(key=_BY_LAYER_AND_TIME)
    begun: _Begun = {}
    silenced: set[int] = set()
    if game.borrowed or pending[0][0] == CONTROL_LAYER:
        _settle_control(game, [entry for entry in pending if entry[0] == CONTROL_LAYER], begun)
    late = pending
    if pending and pending[0][0] <= ABILITY_LAYER:
        early = [entry for entry in pending if CONTROL_LAYER < entry[0] <= ABILITY_LAYER]
        late = [entry for entry in pending if entry[0] > ABILITY_LAYER]
        _apply_layers(game, early, begun, silenced)
        if any(entry[2].grants_static for entry in early):
            late = sorted(late + _granted(game), key=_BY_LAYER_AND_TIME)
    for entry in late:
        if entry[0] == SWITCH_LAYER:  # nothing newer can then just be added on top
            game.watched |= {TRAITS}
        _apply(game, entry, begun, silenced)


def _granted(game: State) -> list[_Pending]:
    """The changes of the static abilities that permanents have been given."""
    game.layered, game.watched, game.watchful = IS_PERMANENT, game.watched | {ANYTHING}, True
    return [
        (change.layer, obj.stamp, change, obj, static)
        for obj in game.permanents
        for static in obj.ability_set.statics
        if static not in obj.face.ability_set.statics
        for change in static.changes
    ]


def _apply_layers(game: State, pending: list[_Pending], begun: _Begun, silenced: set[int]) -> None:
    """The layers in which one effect can depend on another."""
    for layer, group in groupby(pending, _LAYER):
        entries = list(group)
        for entry in entries:
            if entry[2].removes_abilities:  # its static abilities depend on that, however old (613.8)
                silenced.update(obj.id for obj in _objects_of(game, entry))
        if len(entries) > 1 and any(
            entry[4] and (layer == TYPE_LAYER or entry[4].is_choosy) for entry in entries
        ):
            while len(entries) > 1:
                _apply(game, entries.pop(_first_independent(game, entries, begun)), begun, silenced)
        for entry in entries:
            _apply(game, entry, begun, silenced)


def _apply(game: State, entry: _Pending, begun: _Begun, silenced: set[int]) -> None:
    _, _, change, source, static = entry
    if isinstance(source, ContinuousEffect):
        _apply_effect(game, source)
    elif static:
        affected = begun.get((source.id, static))
        if affected is None:
            is_given_since = change.layer > ABILITY_LAYER and static in source.ability_set.statics
            if source.id in silenced and not (change.removes_abilities or is_given_since):
                return
            affected = begun[source.id, static] = _affected(game, source, static)
        for obj in affected:
            if obj.zone == BATTLEFIELD:
                obj.status |= ALTERED
                change.apply(game, source, obj)
            else:
                change.apply(game, source, _to_alter(game, obj))


def _affected(game: State, source: GameObject, static: Static) -> list[GameObject]:
    if static.during and not static.during.holds(game, source):
        return []
    return static.what.objects(game, source)


def _objects_of(game: State, entry: _Pending) -> list[GameObject]:
    _, _, _, source, static = entry
    if isinstance(source, ContinuousEffect):
        return [game.live[one] for one in source.affected if one in game.live]
    return _affected(game, source, static) if static else []


def _first_independent(game: State, entries: list[_Pending], begun: _Begun) -> int:
    """The place of the oldest change whose objects no other of its layer would alter, or else 0 (613.8)."""
    reach: list[list[GameObject]] = []
    for place, entry in enumerate(entries):
        _, _, _, source, static = entry
        if isinstance(source, ContinuousEffect) or not static or (source.id, static) in begun:
            return place
        if entry[0] in (COLOUR_LAYER, ABILITY_LAYER) and not static.is_choosy:
            return place
        reach = reach or [_objects_of(game, each) for each in entries]
        others = (pair for pair in zip(entries, reach, strict=True) if pair[0][3:] != entry[3:])
        if not any(_depends(game, entry, reach[place], *other) for other in others):
            return place
    return 0


def _depends(
    game: State, entry: _Pending, before: list[GameObject], other: _Pending, changed: list[GameObject]
) -> bool:
    """Try the other change, see whether this one would then affect other objects, and take it back."""
    tried = [obj for obj in changed if obj.zone == BATTLEFIELD]
    saved = [*map(_traits, tried)]
    for obj in tried:
        other[2].apply(game, other[3] if isinstance(other[3], GameObject) else obj, obj)
    if saved == [*map(_traits, tried)]:
        return False
    after = _objects_of(game, entry)
    for obj, traits in zip(tried, saved, strict=True):
        obj.types, obj.subtypes, obj.colours, obj.keywords, obj.ability_set = traits
    return before != after


def _settle_control(game: State, entries: list[_Pending], begun: _Begun) -> None:
    """Apply the changes of control, and move each permanent to the side of its new controller."""
    holders = {obj: obj.controller for obj in game.permanents}
    defaults = {obj: game.borrowed.get(obj.id, obj.controller) for obj in holders}
    for obj, seat in defaults.items():
        obj.controller = seat
    for entry in entries:
        _apply(game, entry, begun, set())
    away = {each.permanent.id for each in game.phased}
    game.borrowed = {one: seat for one, seat in game.borrowed.items() if one in away} | {
        obj.id: seat for obj, seat in defaults.items() if obj.controller != seat
    }
    for obj, holder in holders.items():
        if obj.controller != holder:
            game.players[holder].battlefield.remove(obj)
            game.players[obj.controller].battlefield.append(obj)
            obj.status = obj.status & ~(BLOCKED | RING_BEARER) | SICK  # 302.6, 701.54a
            obj.attacking = obj.blocking = NOBODY  # 506.4
            game.note("control", obj.controller, f"gain control of {obj.name}", obj.id)

"""Where the rules look up the abilities in force, so as not to search every object."""

from collections.abc import Sequence

from kg.duel.events import Event
from kg.duel.language import Rule, Standing
from kg.duel.objects import GameObject
from kg.duel.places import NOBODY
from kg.duel.replacement import Replacement
from kg.duel.state import Listener, State


def index(game: State, permanents: Sequence[GameObject], buried: Sequence[GameObject]) -> None:
    """Index the abilities of these permanents and graveyard cards, and the delayed triggers."""
    listeners: dict[Event, list[Listener]] = {}
    rules: list[tuple[int, Rule]] = []
    standing: dict[object, list[tuple[int, Standing]]] = {}
    actives: list[list[int]] = [[] for _ in game.seats]
    for permanent in permanents:
        ability_set = permanent.ability_set
        for trigger, ability in ability_set.triggers:
            listeners.setdefault(trigger.event, []).append((permanent.id, trigger, ability, None))
        for rule in ability_set.rules:
            rules.append((permanent.id, rule))
        for each in ability_set.standing:
            standing.setdefault(each.key, []).append((permanent.id, each))
        if ability_set.activated:
            actives[permanent.controller].append(permanent.id)
    for card in buried:
        for trigger, ability in card.ability_set.graveyard_triggers:
            listeners.setdefault(trigger.event, []).append((card.id, trigger, ability, None))
        for each in card.ability_set.graveyard_standing:
            standing.setdefault(each.key, []).append((card.id, each))
    for player in game.players:
        for card in player.command:
            if own := card.ability_set.in_command:
                for trigger, ability in own.triggers:
                    listeners.setdefault(trigger.event, []).append((card.id, trigger, ability, None))
                rules += ((card.id, rule) for rule in own.rules)
    for delayed in game.delayed:
        for trigger in delayed.ability.triggers:
            listeners.setdefault(trigger.event, []).append((NOBODY, trigger, delayed.ability, delayed))
    game.listeners, game.rules, game.actives = listeners, rules, actives
    if standing or game.standing:
        _index_standing(game, standing)


def _index_standing(game: State, standing: dict[object, list[tuple[int, Standing]]]) -> None:
    game.standing = standing
    game.contested = not game.legacy and any(
        isinstance(ability, Replacement) and (ability.optional or len(rivals) > 1)
        for rivals in standing.values()
        for _, ability in rivals
    )


def index_entering(game: State, permanent: GameObject) -> None:
    """Add a new permanent that has only triggered and activated abilities."""
    ability_set, listeners = permanent.ability_set, dict(game.listeners)
    for trigger, ability in ability_set.triggers:
        listeners[trigger.event] = [*listeners.get(trigger.event, ()), (permanent.id, trigger, ability, None)]
    game.listeners = listeners
    if ability_set.activated:
        game.actives = actives = list(game.actives)
        actives[permanent.controller] = [*actives[permanent.controller], permanent.id]
    game.calm = 0

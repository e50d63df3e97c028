"""Telling triggered abilities what has happened (603)."""

from collections.abc import Iterable

from kg.duel.abilities import Triggered
from kg.duel.events import Event
from kg.duel.objects import Delayed, GameObject, Item
from kg.duel.places import NOBODY
from kg.duel.rules.layers import refresh
from kg.duel.state import Listener, State


def emit(
    game: State, event: Event, subjects: tuple[int, ...] = (), player: int = NOBODY, amount: int = 0
) -> None:
    """Trigger whatever listens for `event`. A trigger's `what` is tested on the first of `subjects`."""
    if game.dirty:
        refresh(game)
    if event in game.listeners:
        notify(game, game.listeners[event], subjects, player, amount)


def emit_own(game: State, event: Event, card: GameObject, player: int) -> None:
    """Trigger a card's own abilities about being cast or discarded."""
    for trigger, ability in card.ability_set.own_triggers:
        if trigger.event is event:
            notify(game, [(card.id, trigger, ability, None)], (card.id,), player)


def notify(
    game: State,
    listeners: Iterable[Listener],
    subjects: tuple[int, ...],
    player: int = NOBODY,
    amount: int = 0,
) -> None:
    for source, trigger, ability, delayed in listeners:
        scope = delayed.origin if delayed else game.live.get(source) or game.gone[source]
        if trigger.who and not trigger.who.includes(game, scope, player):
            continue
        if trigger.what and not trigger.what.includes(game, scope, subjects[0]):
            continue
        item = Item(
            scope.controller,
            scope.source,
            scope.face if isinstance(scope, GameObject) else scope.card,
            ability,
        )
        item.subjects, item.player, item.amount, item.x = subjects or scope.subjects, player, amount, scope.x
        item.paid, item.memory = scope.paid, scope.memory
        if ability.provided and not ability.provided.holds(game, item):
            continue
        if ability.only_if and not ability.only_if.holds(game, item):
            continue
        if scope.controller in game.seating.playing and _use_up(game, source, ability, delayed):
            game.triggered += (item,)


def _use_up(game: State, source: int, ability: Triggered, delayed: Delayed | None) -> bool:
    """Count one use of an ability that triggers only once. False if it has had it."""
    if delayed and delayed.once:
        if delayed not in game.delayed:
            return False
        game.delayed = tuple(other for other in game.delayed if other is not delayed)
        game.dirty = True
    elif ability.once_a_turn and (obj := game.live.get(source)):
        if ability in obj.used:
            return False
        obj.used += (ability,)
    return True

"""Recording what has happened, and telling triggered abilities (603)."""

from collections.abc import Iterable

from kg.duel.abilities import Triggered
from kg.duel.events import (
    BEING_BLOCKED,
    BEING_SO,
    BY_ID_ONLY,
    DAMAGING,
    UNRECORDED,
    Event,
    Happening,
    Trigger,
)
from kg.duel.objects import Delayed, GameObject, Item, Scope
from kg.duel.permissions import Hush, TriggersAgain
from kg.duel.places import BATTLEFIELD, HIDDEN_ZONES, NOBODY
from kg.duel.protection import Exposed, is_exposed
from kg.duel.rules.layers import refresh
from kg.duel.state import Listener, State

_new_tuple = tuple.__new__  # several times as quick as a NamedTuple's own constructor


def emit(
    game: State,
    event: Event,
    subjects: tuple[int, ...] = (),
    player: int = NOBODY,
    amount: int = 0,
    other: int = NOBODY,
    origin: str = "",
    goal: str = "",
    kind: str = "",
) -> None:
    """Record a happening, and trigger whatever listens for it. A trigger's `what` tests the first subject."""
    if game.dirty:
        refresh(game)
    listeners, is_recorded = game.listeners.get(event), event not in UNRECORDED
    if not (listeners or is_recorded):
        return
    if not subjects:
        obj = None
    elif (obj := game.live.get(subjects[0])) is None:
        obj = game.gone.get(subjects[0])
    elif obj.zone == BATTLEFIELD:
        obj = obj.clone() if event not in BY_ID_ONLY else None
    elif obj.zone in HIDDEN_ZONES:
        obj = None
    happening = _new_tuple(Happening, (event, subjects, obj, player, amount, other, origin, goal, kind))
    if is_recorded:
        game.happened.append(happening)
        if game.watched and event.phrase in game.watched:
            game.dirty = True
    if listeners:
        notify(game, listeners, happening)


def record(game: State, happening: Happening) -> None:
    game.happened.append(happening)
    if game.watched and happening.event.phrase in game.watched:
        game.dirty = True


def emit_own(game: State, event: Event, card: GameObject, player: int) -> None:
    """Trigger a card's own abilities about being cast or discarded."""
    for trigger, ability in card.ability_set.own_triggers:
        if trigger.event is event:
            notify(game, [(card.id, trigger, ability, None)], Happening(event, (card.id,), card, player))


def notify(game: State, listeners: Iterable[Listener], happening: Happening) -> None:
    if Hush in game.standing:
        listeners = [each for each in listeners if not _is_hushed(game, each, happening)]
    for source, trigger, ability, delayed in listeners:
        scope = delayed.origin if delayed else game.live.get(source) or game.gone[source]
        if not trigger.fits(game, scope, happening):
            continue
        if Exposed in game.standing and ability.called.startswith("Ward") and is_exposed(game, source):
            continue
        item = item_for(scope, ability, trigger, happening)
        if (trigger.batch or trigger.event in (DAMAGING, BEING_BLOCKED)) and _join(game, trigger, item):
            continue
        if trigger.nth and _times(game, scope, trigger, happening) != trigger.nth:
            continue
        if ability.provided and not ability.provided.holds(game, item):
            continue
        if ability.only_if and not ability.only_if.holds(game, item):
            continue
        if scope.controller in game.seating.playing and _use_up(game, source, ability, delayed):
            game.triggered += (item,)
            if trigger.singly and not (ability.once_a_turn or trigger.nth or (delayed and delayed.once)):
                game.triggered += tuple(item.clone() for _ in range(happening.amount - 1))
            if TriggersAgain in game.standing and not delayed and not ability.once_a_turn:
                game.triggered += tuple(item.clone() for _ in range(_repeats(game, source, happening)))


def item_for(scope: Scope, ability: Triggered | None, trigger: Trigger, happening: Happening) -> Item:
    """The ability of `scope`, as a happening sets it off."""
    assert isinstance(scope, GameObject | Item)
    item = Item(
        scope.controller, scope.source, scope.face if isinstance(scope, GameObject) else scope.card, ability
    )
    item.subjects, item.player, item.amount = (
        happening.subjects or scope.subjects,
        happening.player,
        happening.amount,
    )
    item.x, item.paid, item.memory = scope.x, scope.paid, scope.memory
    if happening.other != NOBODY:
        item.others = (happening.other,)
        if not trigger.looks_back:
            item.subjects = item.others
    return item


def _join(game: State, trigger: Trigger, item: Item) -> bool:
    """Add a happening to the ability that one at the same time has triggered. False if there is none.

    It triggers apart for each subject, other or player that the trigger speaks of singly.
    """
    for place in range(len(game.earlier), len(game.triggered)):
        first = game.triggered[place]
        if (
            (first.source, first.ability) == (item.source, item.ability)
            and (trigger.batch or not trigger.what or first.subjects == item.subjects)
            and (not trigger.to or first.others == item.others)
            and (not (trigger.event.verb and trigger.who) or first.player == item.player)
        ):
            first.subjects += tuple(one for one in item.subjects if one not in first.subjects)
            first.others += tuple(one for one in item.others if one not in first.others)
            first.amount += item.amount
            return True
    return False


def _times(game: State, scope: Scope, trigger: Trigger, latest: Happening) -> int:
    """How often this has happened this turn."""
    return sum(
        each.event is trigger.event
        and (
            each.player == latest.player
            if trigger.event.verb
            else trigger.batch or each.subjects == latest.subjects
        )
        and trigger.fits(game, scope, each)
        for each in game.happened
    )


def _is_hushed(game: State, listener: Listener, happening: Happening) -> bool:
    one, _, _, delayed = listener
    return any(
        _is_cause(game, source, hush.cause, happening)
        and (hush.whose is None or (not delayed and hush.whose.includes(game, source, one)))
        for source, hush in game.in_force(Hush)
    )


def _is_cause(game: State, source: GameObject, cause: Trigger, happening: Happening) -> bool:
    return cause.event is happening.event and cause.fits(game, source, happening)


def _repeats(game: State, one: int, happening: Happening) -> int:
    return sum(
        rule.what.includes(game, source, one)
        and (not rule.causes or any(_is_cause(game, source, cause, happening) for cause in rule.causes))
        for source, rule in game.in_force(TriggersAgain)
    )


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


def check_state_triggers(game: State) -> None:
    """Trigger the abilities that wait for a state of the game, unless they are pending already (603.8)."""
    pending = {(item.source, item.ability) for item in (*game.stack, *game.triggered)}
    idle = [each for each in game.listeners[BEING_SO] if (each[0], each[2]) not in pending]
    notify(game, idle, Happening(BEING_SO))

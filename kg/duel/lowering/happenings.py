"""A subject and a deed as the engine's description of a happening."""

from dataclasses import replace
from typing import NamedTuple

from kg.duel import events as e
from kg.duel.events import Event, Trigger
from kg.duel.language import Quality, Ref
from kg.duel.lowering.context import Context, refuse
from kg.duel.lowering.nouns import describe
from kg.duel.lowering.refs import bounds, pattern
from kg.duel.places import BATTLEFIELD, COMMAND, EXILE, GRAVEYARD, HAND, LIBRARY, STACK
from kg.duel.traits import IS_LAND
from kg.duel.vocabulary.filters import CARD, Filter
from kg.duel.vocabulary.qualities import Lacking, OwnedBy, Tapped
from kg.duel.vocabulary.refs import ANY_NUMBER, EACH_PLAYER, OPPONENT, AnyOf, Both, Host
from kg.oracle import tree
from kg.oracle.phrases.nouns import Description
from kg.oracle.phrases.players import SeveralPlayers
from kg.oracle.phrases.refs import EitherRef, EveryPlayer, Some
from kg.oracle.phrases.triggers import Deed, Nth, Zone

# Each deed's event when an object is its subject, and when a player is. Other topics add theirs.
OF_OBJECTS: dict[str, Event] = {
    "enter": e.ENTERING,
    "die": e.DYING,
    "leave": e.LEAVING,
    "move": e.MOVING,
    "sacrifice": e.SACRIFICING,
    "mill": e.MILLING,
    "discard": e.BEING_DISCARDED,
    "cast": e.CASTING,
    "attack": e.ATTACKING,
    "go unblocked": e.GOING_UNBLOCKED,
    "block": e.BLOCKING,
    "be blocked": e.BEING_BLOCKED,
    "tap": e.TAPPING,
    "untap": e.UNTAPPING,
    "attach": e.ATTACHING,
    "damage": e.DAMAGING,
    "be damaged": e.DAMAGING,
    "be targeted": e.BEING_TARGETED,
}
OF_PLAYERS: dict[str, Event] = {
    "cast": e.CASTING,
    "play": e.PLAYING_LAND,
    "draw": e.DRAWING,
    "discard": e.BEING_DISCARDED,
    "sacrifice": e.SACRIFICING,
    "mill": e.MILLING,
    "create": e.CREATING,
    "attack": e.ATTACKING,
    "gain life": e.GAINING_LIFE,
    "lose life": e.LOSING_LIFE,
    "scry": e.SCRYING,
    "surveil": e.SURVEILLING,
    "commit a crime": e.COMMITTING_CRIME,
    "search": e.SEARCHING,
    "shuffle": e.SHUFFLING,
    "put counters": e.PUTTING_COUNTERS,
    "activate": e.ACTIVATING,
    "activate loyalty": e.ACTIVATING_LOYALTY,
    "complete a dungeon": e.COMPLETING_DUNGEON,
    "become the monarch": e.BECOMING_MONARCH,
    "be damaged": e.DAMAGING,
}
_ZONES = (LIBRARY, HAND, BATTLEFIELD, GRAVEYARD, EXILE, STACK, COMMAND)


class Described(NamedTuple):
    """`doer` and `done` are the nodes of its player and its object. It must happen to `least` objects."""

    trigger: Trigger
    doers: tuple[tree.Ref, ...]
    done: tuple[tree.Ref, ...]
    least: int


def any_of(ctx: Context, named: tuple[tree.Ref, ...]) -> tuple[Ref | None, int, bool]:
    """What a happening is tested against, how many it takes, and whether "one or more" are as one."""
    refs, least, batch = [], 1, False
    for node in named:
        if id(node) in ctx.bound:
            refs.append(ctx.bound[id(node)])
        elif isinstance(node, Some) and node.quantity:
            fewest, most = bounds(ctx, node.quantity)
            if not isinstance(fewest, int) or not fewest or (most != ANY_NUMBER and most != 1):
                refuse("such a number of objects in a happening")
            least, batch = fewest, most != 1
            refs.append(describe(ctx, node.what, other=node.other))
        elif isinstance(node, Nth):
            refs.append(describe(ctx, node.what))
        elif isinstance(node, EveryPlayer):
            refs.append(OPPONENT if node.opponents else EACH_PLAYER)
        elif isinstance(node, SeveralPlayers):
            refuse("several players at once")
        elif isinstance(node, Some | tree.Pronoun | tree.Players | EitherRef):
            refs.append(pattern(ctx, node))
        else:
            refuse(f"{type(node).__name__} in a happening")
    return None if not refs else refs[0] if len(refs) == 1 else AnyOf(tuple(refs)), least, batch


def happening(ctx: Context, subjects: tuple[tree.Ref, ...], deed: Deed) -> Described:
    by_player = all(isinstance(each, tree.Players) for each in subjects)
    event = (OF_PLAYERS if by_player else OF_OBJECTS).get(deed.event) or refuse(
        f"“{deed.event}” with that subject"
    )
    if not by_player and deed.what and deed.event != "be damaged":
        refuse(f"an object that can {deed.event}")
    own = (deed.what,) if deed.what else ()
    doers, done, others = (subjects, own, deed.to) if by_player else ((), subjects, deed.to)
    if deed.event == "be damaged":
        doers, done, others = (), own, subjects
    if by_player and deed.event == "attack" and not done and not others:
        event = e.DECLARING_ATTACK
    with ctx.aside():
        who = any_of(ctx, (deed.whose,) if deed.whose else doers)[0]
        what, least, batch = any_of(ctx, done)
        to, at_least, to_batch = any_of(ctx, others)
    if at_least > 1 or (to_batch and event is e.DAMAGING):
        refuse("damage or attacks on several at once")
    batch |= to_batch or (by_player and deed.event == "attack" and event is e.ATTACKING)
    kind = deed.kind
    if event is e.ENTERING and kind:
        what, kind = _with(what, Tapped() if kind == "tapped" else Lacking(Tapped(), "that is untapped")), ""
    if event is e.DRAWING:
        what = None if what is None or _is_any_card(what) else refuse("drawing a kind of card")
    if event is e.PLAYING_LAND and not (
        isinstance(what, Filter) and what.types == IS_LAND and what.zone == BATTLEFIELD
    ):
        refuse("playing a card")
    if kind in ("alive", "from the battlefield"):
        elsewhere = Zone(zone=GRAVEYARD, elsewhere=True)
        kind, deed = "", deed.but(origin=Zone(zone=BATTLEFIELD), goal=deed.goal or elsewhere)
    if deed.targeter and deed.targeter.spell:
        to = describe(ctx, Description(kinds=deed.targeter.spell))
        if not all(isinstance(part, Filter) and part.zone == STACK for part in _parts(to)):
            refuse("the target of what isn't a spell")
    if deed.targeter:
        kind, who = deed.targeter.kind, pattern(ctx, deed.targeter.who) if deed.targeter.who else None
    if (
        event is e.CASTING
        and what
        and any(isinstance(t, Filter) and t.zone == BATTLEFIELD for t in _parts(what))
    ):
        refuse("casting what isn't called a spell")
    nth = next((node.nth for node in done if isinstance(node, Nth)), 0)
    trigger = Trigger(
        event, what, who, to, kind={"alone": "", "extra": e.FURTHER}.get(kind, kind), batch=batch, nth=nth
    )
    if event is e.PUTTING_COUNTERS and not deed.batch:
        trigger = replace(trigger, singly=True)
    return Described(_between_zones(ctx, trigger, deed), doers, done, least)


def _parts(ref: Ref) -> tuple[Ref, ...]:
    return ref.refs if isinstance(ref, AnyOf) else (ref,)


def _is_any_card(what: Ref) -> bool:
    return isinstance(what, Filter) and not (what.types or what.subtype or what.qualities or what.zone)


def _with(what: Ref | None, quality: Quality) -> Ref:
    assert what
    return what.where(quality) if isinstance(what, Filter) else Both(what, CARD.where(quality))


def _zones(zone: Zone | None) -> tuple[str, ...]:
    if not zone or not zone.zone:
        return ()
    if zone.or_battlefield:
        return zone.zone, BATTLEFIELD
    return tuple(each for each in _ZONES if each != zone.zone) if zone.elsewhere else (zone.zone,)


def _between_zones(ctx: Context, trigger: Trigger, deed: Deed) -> Trigger:
    if not deed.origin and not deed.goal:
        return trigger
    origin, goal = _zones(deed.origin), _zones(deed.goal)
    what = trigger.what
    if isinstance(what, Host) and trigger.event is e.MOVING and not origin:
        origin = (BATTLEFIELD,)
    for whose in (
        zone.whose for zone in (deed.origin, deed.goal) if zone and zone.whose and not zone.elsewhere
    ):
        what = _with(what, OwnedBy(pattern(ctx, whose)))
    if trigger.event is e.MOVING and origin == (BATTLEFIELD,):
        event = e.DYING if goal == (GRAVEYARD,) else e.LEAVING
        return replace(trigger, event=event, what=what, goal=() if event is e.DYING else goal)
    if trigger.event is e.MOVING and what and any(isinstance(t, Filter) and t.zone for t in _parts(what)):
        refuse("a permanent that moves from another zone")
    return replace(trigger, what=what, origin=origin, goal=goal)

"""Triggered abilities. A trigger lowers to a list of the engine's, and names what "it" or "that player"
is."""

from collections.abc import Iterator
from dataclasses import replace

from kg.duel import events as e
from kg.duel.abilities import Triggered
from kg.duel.events import Trigger
from kg.duel.language import Ability, Condition
from kg.duel.lowering.conditions import all_of, so_many
from kg.duel.lowering.context import Context, Mention, lowers, refuse
from kg.duel.lowering.happenings import Described, any_of, happening
from kg.duel.lowering.mentions import PLAYER, called, name, own_mention
from kg.duel.lowering.nouns import describe, nouns_of, one_filter
from kg.duel.lowering.sentences import step_events
from kg.duel.objects import SADDLED
from kg.duel.places import BEGIN_COMBAT, END_COMBAT, GRAVEYARD, HAND, STACK
from kg.duel.vocabulary import conditions as c
from kg.duel.vocabulary.amounts import THAT_MANY, Count, StatOf
from kg.duel.vocabulary.filters import CREATURE
from kg.duel.vocabulary.history import Others
from kg.duel.vocabulary.memory import Same
from kg.duel.vocabulary.qualities import COUNTERS, THAT_IS_ATTACKING
from kg.duel.vocabulary.refs import SELF, TARGETER, THAT_PLAYER, YOU, CardOf, Host, Subjects
from kg.oracle import tree
from kg.oracle.phrases import triggers as nodes
from kg.oracle.phrases.abilities import TriggeredAbility
from kg.oracle.phrases.players import IsYourMainPhase
from kg.oracle.phrases.qualifiers import Targeting, WithCounters
from kg.oracle.phrases.refs import Some, This, You

_LEAVING = (e.DYING, e.LEAVING, e.SACRIFICING)
_WITH_AMOUNT = (e.DAMAGING, e.GAINING_LIFE, e.LOSING_LIFE, e.PUTTING_COUNTERS)
# Where a card is when its ability about itself triggers, if not on the battlefield. Other topics add theirs.
OWN_ZONES = {e.CASTING: STACK, e.BEING_DISCARDED: HAND, e.DRAWING_FIRST: HAND, e.MILLING: GRAVEYARD}
_DONE = {e.MILLING: "milled", e.BEING_DISCARDED: "discarded"}
_ATTACKERS = CREATURE.where(THAT_IS_ATTACKING)


def provide(ctx: Context, condition: Condition) -> None:
    """Add to what must hold for the trigger in hand to trigger."""
    ctx.provided = all_of([ctx.provided, condition]) if ctx.provided else condition


def _nouns(ctx: Context, named: tuple[tree.Ref, ...]) -> frozenset[str]:
    nouns: frozenset[str] = frozenset()
    for node in named:
        if isinstance(node, Some | nodes.Nth):
            nouns |= nouns_of(node.what)
        elif isinstance(node, tree.Players):
            nouns |= PLAYER
        else:
            ctx.was(node)
            nouns |= ctx.mentions[-1].nouns
    return nouns


def mention_subject(
    ctx: Context,
    named: tuple[tree.Ref, ...],
    ref: Subjects | Others,
    *,
    many: bool = False,
    leaving: bool = False,
    aside: bool = False,
) -> None:
    """Mention an event's object: as the card that it became, if it is `leaving`."""
    if len(named) == 1 and isinstance(named[0], This):
        mention = own_mention(ctx)._replace(aside=False)
    else:
        nouns = _nouns(ctx, named)
        ref = replace(ref, called=called(nouns, many))
        mention = Mention(ref, ref, nouns, many, aside=aside)
    ctx.mention(
        mention._replace(now=CardOf(mention.now), nouns=mention.nouns | {"card"}) if leaving else mention
    )


def _name_parts(ctx: Context, found: Described, subjects: tuple[tree.Ref, ...], deed: nodes.Deed) -> None:
    trigger = found.trigger
    event, passive = trigger.event, deed.event == "be damaged"
    if event in _LEAVING and isinstance(trigger.what, Host) and ctx.face.has_type("Aura"):  # 400.7f
        own = own_mention(ctx)
        ctx.mention(own._replace(now=Same(CardOf(SELF), "~"), nouns=own.nouns | {"card"}, aside=True))
    others = subjects if passive else deed.to
    if found.done:
        mention_subject(
            ctx, found.done, Subjects(""), many=trigger.batch, leaving=event in _LEAVING, aside=passive
        )
    elif event is e.DECLARING_ATTACK:
        name(ctx, Subjects("those creatures"), {"creature", "permanent"}, many=True)
    if any(not isinstance(each, tree.Players) for each in others):
        mention_subject(ctx, others, Others(""), aside=not passive)
    if deed.targeter:
        ctx.mention(Mention(TARGETER, TARGETER, frozenset({"spell"}), aside=True))
    if event is e.ATTACKING and not found.doers and any(isinstance(each, tree.Players) for each in others):
        name(ctx, Others("that player"), PLAYER)
    elif any(not isinstance(each, You) for each in found.doers) or _names_its_player(found, others, deed):
        name(ctx, THAT_PLAYER, PLAYER)
    elif event is e.ATTACKING and others:
        name(ctx, Others("that player"), PLAYER)
    if event in _WITH_AMOUNT or trigger.batch:
        ctx.that_many = THAT_MANY
    if trigger.batch and event in _DONE:
        ctx.done = {**ctx.done, _DONE[event]: Subjects("those cards")}
    for qualifier in (each for node in found.done if isinstance(node, Some) for each in node.what.qualifiers):
        if isinstance(qualifier, WithCounters) and ctx.that_many is None:
            ctx.that_many = StatOf(qualifier.kind or COUNTERS, Subjects("it"))
        if isinstance(qualifier, Targeting) and isinstance(qualifier.what, This):  # "it" isn't the spell
            ctx.mention(own_mention(ctx))


def _nouns_of_any(node: tree.Ref) -> frozenset[str]:
    return (
        PLAYER
        if isinstance(node, tree.Players)
        else nouns_of(node.what)
        if isinstance(node, Some)
        else frozenset()
    )


def _names_its_player(found: Described, others: tuple[tree.Ref, ...], deed: nodes.Deed) -> bool:
    """Whether the event's player is who "that player" would be: the one damaged, or the subject's keeper."""
    if found.trigger.event is e.DAMAGING:
        return any(not isinstance(each, You) and "player" in _nouns_of_any(each) for each in others)
    who = deed.targeter.who if deed.targeter else None
    nodes_in = (
        node
        for part in (*found.done, deed.goal, deed.origin, deed.whose, who)
        if part
        for node in part.walk()
    )
    return any(isinstance(node, tree.Players) and not isinstance(node, You) for node in nodes_in)


@lowers
def _happens(node: nodes.Happens, ctx: Context) -> list[Trigger]:
    triggers: list[Trigger] = []
    for deed, found in [(deed, happening(ctx, node.subjects, deed)) for deed in node.deeds]:
        trigger = _in_force(ctx, found, deed, node.timing)
        if not triggers:
            _name_parts(ctx, found, node.subjects, deed)
        triggers.append(trigger)
    if node.timing and node.timing.condition:
        provide(ctx, ctx.condition(node.timing.condition))
    return triggers


def _in_force(ctx: Context, found: Described, deed: nodes.Deed, timing: nodes.Timing | None) -> Trigger:
    """Settle where the ability works from, and what else must hold."""
    trigger = found.trigger
    if trigger.what is SELF and trigger.event in OWN_ZONES:
        ctx.zone = OWN_ZONES[trigger.event]
    elif trigger.event is e.MOVING and any(isinstance(each, This) for each in found.done):
        ctx.zone = GRAVEYARD if trigger.goal == (GRAVEYARD,) else refuse("its own move to that zone")
    if deed.amount:
        provide(ctx, so_many(ctx, THAT_MANY, deed.amount))
    if found.least > 1:
        if trigger.event is not e.ATTACKING or trigger.to or not trigger.what:
            refuse("two or more at once")
        provide(ctx, c.there_is(one_filter(trigger.what).among(Subjects("the attackers")), found.least))
        trigger = Trigger(e.DECLARING_ATTACK, who=trigger.who)
    if deed.kind == "alone":
        provide(ctx, c.Compares(Count(_ATTACKERS), "eq", 1))
    turns = [
        each.turn
        for each in (*found.done, timing)
        if isinstance(each, nodes.Nth | nodes.Timing) and each.turn
    ]
    for whose in turns:
        provide(ctx, c.TurnOf(any_of(ctx, (whose,))[0] or YOU))
    if timing:
        if timing.yours:
            provide(ctx, c.YOUR_TURN)
        if timing.in_combat:
            provide(ctx, c.DuringSteps(BEGIN_COMBAT, END_COMBAT, "combat"))
        if timing.in_main:
            provide(ctx, ctx.condition(IsYourMainPhase()))
        if timing.saddled:
            provide(ctx, c.SelfIs(SADDLED, "~ is saddled"))
        if timing.first:
            trigger = (
                replace(trigger, nth=1)
                if trigger.event not in e.UNRECORDED
                else refuse("the first such time")
            )
    return trigger


@lowers
def _either_happens(node: nodes.EitherHappens, ctx: Context) -> list[Trigger]:
    return [*ctx.lower(node.first, list), *ctx.lower(node.second, list)]


@lowers
def _attacks_with(node: nodes.AttacksWith, ctx: Context) -> list[Trigger]:
    assert isinstance(node.others, Some)
    what = ctx.ref(node.what)
    others = one_filter(describe(ctx, node.others.what, other=node.others.other)).where(THAT_IS_ATTACKING)
    provide(ctx, so_many(ctx, Count(others), node.others.quantity or refuse("no number of attackers")))
    return [Trigger(e.ATTACKING, what)]


@lowers
def _state_is(node: nodes.StateIs, ctx: Context) -> list[Trigger]:
    provide(ctx, ctx.condition(node.condition))
    return [Trigger(e.BEING_SO)]


@lowers
def _daytime_changes(_: nodes.DaytimeChanges, __: Context) -> list[Trigger]:
    return [Trigger(e.CHANGING_DAYTIME)]


@lowers
def _step_begins(node: nodes.StepBegins, ctx: Context) -> list[Trigger]:
    who = YOU if node.yours else any_of(ctx, (node.whose,))[0] if node.whose else None
    if who is not YOU:
        name(ctx, THAT_PLAYER, PLAYER)
    return [Trigger(event, who=who) for event in step_events(node.step)]


def _cases(trigger: tree.Trigger | tree.Moment) -> Iterator[tree.Trigger | tree.Moment]:
    if isinstance(trigger, nodes.EitherHappens):
        yield from (*_cases(trigger.first), *_cases(trigger.second))
    elif isinstance(trigger, nodes.Happens):
        yield from (trigger.but(deeds=(deed,)) for deed in trigger.deeds)
    else:
        yield trigger


@lowers
def _triggered(node: TriggeredAbility, ctx: Context) -> list[Ability | int]:
    """Triggers that differ in zone, in what else must hold or in what "it" is become abilities of their
    own."""
    groups: dict[str, tuple[Context, list[Trigger]]] = {}
    for case in (case for trigger in node.triggers for case in _cases(trigger)):
        own = ctx.snapshot()
        if groups and getattr(node.triggers[0], "subjects", ()) == (This(),):
            own.mention(own_mention(own)._replace(aside=True))  # "when ~ enters and when you sacrifice it"
        triggers = own.lower(case, list)
        named = [(each.now, each.was) for each in own.mentions if each.nouns != PLAYER and not each.aside]
        key = "" if node.once_a_turn else repr(named[-1:])
        groups.setdefault(f"{own.zone} {own.provided} {key}", (own, []))[1].extend(triggers)
    if node.once_a_turn and len(groups) > 1:
        refuse("once a turn, for triggers that work differently")
    abilities: list[Ability | int] = []
    for own, triggers in groups.values():
        provided = own.provided
        only_if = own.condition(node.condition) if node.condition else None
        effect = own.effect(node.instruction)
        abilities.append(Triggered(tuple(triggers), effect, only_if, provided, own.zone, node.once_a_turn))
    return abilities

"""Replacement and prevention effects."""

from dataclasses import replace

from kg.duel import events as e
from kg.duel.events import Trigger
from kg.duel.language import Ability, Condition, Effect, Number, Ref
from kg.duel.lowering.conditions import all_of
from kg.duel.lowering.context import Context, Mention, lowers, refuse
from kg.duel.lowering.mentions import PLAYER, find, name, own_mention
from kg.duel.lowering.moving.links import keeps_track
from kg.duel.lowering.nouns import describe, filter_of, nouns_of, one_filter
from kg.duel.lowering.sentences import in_order, sentence
from kg.duel.lowering.statics.continuous import described
from kg.duel.permissions import Unpreventable
from kg.duel.places import ANYWHERE, BATTLEFIELD, EXILE, GRAVEYARD, STACK
from kg.duel.replacement import Outcome, Replacement
from kg.duel.targets import Target
from kg.duel.traits import IS_TOKEN
from kg.duel.vocabulary import replacements as r
from kg.duel.vocabulary import tokens
from kg.duel.vocabulary.amounts import THAT_MANY, Scaled
from kg.duel.vocabulary.boosts import AddCounters
from kg.duel.vocabulary.cards import Draw
from kg.duel.vocabulary.conditions import YOUR_TURN, Compares
from kg.duel.vocabulary.filters import CARD, Filter
from kg.duel.vocabulary.history import Others, TookPart
from kg.duel.vocabulary.imposing import BOUND, Impose
from kg.duel.vocabulary.libraries import Shuffle
from kg.duel.vocabulary.life import Damage
from kg.duel.vocabulary.moving.traces import KeepTrack
from kg.duel.vocabulary.refs import (
    EACH_PLAYER,
    OPPONENT,
    SELF,
    THAT_PLAYER,
    YOU,
    AnyOf,
    Both,
    CardOf,
    Chosen,
    OwnerOf,
    Subjects,
)
from kg.duel.vocabulary.removal import ToBottom
from kg.oracle import tree
from kg.oracle.phrases.numbers import Fixed
from kg.oracle.phrases.refs import Every, Some, This
from kg.oracle.phrases.sentences import Step
from kg.oracle.phrases.statics import replacements as nodes
from kg.oracle.phrases.tokens import Create, SoManyTokens

_EVENTS = {
    "gain": e.GAINING_LIFE,
    "lose": e.LOSING_LIFE,
    "draw": e.DRAWING,
    "draw cards": e.DRAWING_CARDS,
    "mill": e.MILLING,
}
Abilities = list[Ability | int]


@lowers
def _source_of_choice(node: nodes.SourceOfChoice, ctx: Context) -> Ref:
    """A spell that is chosen is still the source once it is a permanent (609.7a)."""
    what = one_filter(describe(ctx, node.what))
    if ctx.holding is None:
        refuse("a source of your choice, outside a prevention effect")
    sources = what if what.zone else AnyOf((replace(what, zone=BATTLEFIELD), replace(what, zone=STACK)))
    return name(ctx, Chosen(sources, lean=-1), nouns_of(node.what), stable=False)


def _any(ctx: Context, named: tuple[tree.Ref, ...]) -> Ref | None:
    refs = [described(ctx, each) for each in named]
    refs += [
        CardOf(ref) for ref, each in zip(refs, named, strict=True) if isinstance(each, nodes.SourceOfChoice)
    ]
    return AnyOf(tuple(refs)) if len(refs) > 1 else next(iter(refs), None)


def _call(ctx: Context, node: tree.Ref, ref: Ref, *, moved: bool = False) -> None:
    """Say that in what follows, the pronouns for a node of the happening mean `ref`."""
    if isinstance(node, This):
        ctx.mention(own_mention(ctx))
    elif isinstance(node, tree.Players):
        name(ctx, THAT_PLAYER, PLAYER)
    else:
        nouns = (
            nouns_of(node.what)
            if isinstance(node, Some | Every | nodes.SourceOfChoice)
            else frozenset({"creature", "permanent"})
        )
        ctx.mention(Mention(CardOf(ref) if moved else ref, ref, nouns | {"card"} if moved else nouns))


def _sequel(ctx: Context, step: Step | None) -> Effect | None:
    """The effect that follows a replacement, in which "that many" is the amount that was replaced."""
    if step is None:
        return None
    with ctx.having(
        holding=None,
        asking=None,
        duration=None,
        that_many=THAT_MANY,
        numbers={**ctx.numbers, "prevented": THAT_MANY},
    ):
        effect = sentence(ctx, step)
    if any(isinstance(term, Target) and term not in _named_before(ctx) for term in effect.walk()):
        refuse("a target in a replacement")
    return effect


def _named_before(ctx: Context) -> list[object]:
    return [term for each in ctx.holding or () for term in each.walk()]


def _adjust(ctx: Context, times: int, more: tree.Amount | None, minus: bool) -> Outcome:
    plus: Number = ctx.number(more) if more else 0
    return r.Adjust((-plus if isinstance(plus, int) else Scaled(plus, -1)) if minus else plus, times)


def _resized(ctx: Context, size: nodes.Resized) -> Outcome:
    return _adjust(ctx, size.times, size.more, size.minus)


@lowers
def _prevent_all(node: nodes.PreventAll, ctx: Context) -> Abilities:
    triggers = _all_damage(ctx, node.damage)
    outcome = r.Redirect(described(ctx, node.instead)) if node.instead else r.Prevent()
    return [Replacement(trigger, outcome) for trigger in triggers]


@lowers
def _multiply_all(node: nodes.MultiplyAll, ctx: Context) -> Abilities:
    return [Replacement(trigger, r.Adjust(times=node.times)) for trigger in _all_damage(ctx, node.damage)]


@lowers
def _damage_floor(node: nodes.DamageFloor, ctx: Context) -> Abilities:
    least = ctx.number(node.least)
    if (
        isinstance(least, int)
        or isinstance(same := ctx.number(node.same), int)
        or least.words() != same.words()
    ):
        refuse("damage raised to another amount")
    trigger = Trigger(e.DAMAGING, _any(ctx, (node.source,)), to=_any(ctx, (node.to,)), kind=node.kind)
    return [Replacement(trigger, r.NoLessThan(least))]


def _all_damage(ctx: Context, damage: nodes.AllDamage) -> list[Trigger]:
    source, to = (
        _any(ctx, (damage.source,) if damage.source else ()),
        _any(ctx, (damage.to,) if damage.to else ()),
    )
    back = [Trigger(e.DAMAGING, to=source, kind=damage.kind)] * damage.both_ways
    return [Trigger(e.DAMAGING, source, to=to, kind=damage.kind), *back]


@lowers
def _prevent_next(node: nodes.PreventNext, ctx: Context) -> Effect:
    amount, to = ctx.scaled(ctx.number(node.amount)), ctx.ref(node.to)
    shield = Replacement(Trigger(e.DAMAGING, to=BOUND, kind=node.kind), r.PREVENT_NEXT)
    size = amount if isinstance(amount, int) else amount.words()
    words = " ".join(
        filter(None, [f"prevent the next {size}", node.kind, f"damage to {to.words()} this turn"])
    )
    return Impose((shield,), on=to, limit=amount, lean=1, called=words)


@lowers
def _if_damage(node: nodes.IfDamage, ctx: Context) -> Abilities | Effect:
    would, result = node.would, node.result
    if result.open_ended and ctx.holding is not None:
        refuse("“instead” before instructions that may not all be part of it")
    source, to = _any(ctx, (would.source,) if would.source else ()), _any(ctx, would.to)
    if would.source:
        _call(ctx, would.source, Subjects("that source"))
    for each in would.to[:1] if len(would.to) == 1 else ():
        _call(ctx, each, Others("that one"))
    during = ctx.condition(would.condition) if would.condition else None
    outcome: Outcome
    if result.at_most:
        outcome = r.PreventAllBut(ctx.number(result.at_most))
    elif result.prevents:
        outcome = r.Prevent(ctx.number(result.some) if result.some else None)
    elif result.redirected:
        outcome = r.Redirect(described(ctx, result.redirected))
    else:
        outcome = r.NOTHING if result.replaced else _adjust(ctx, result.times, result.more, result.minus)
    trigger = Trigger(e.DAMAGING, source, to=to, kind=would.kind)
    ability = Replacement(trigger, outcome, _sequel(ctx, result.then), during=during)
    return Impose((ability,), limit=1, lean=1) if node.once else [ability]


@lowers
def _damage_rule(node: nodes.DamageRule, ctx: Context) -> Abilities:
    if node.spares_life:
        return [Replacement(Trigger(e.LOSING_LIFE, who=YOU, kind=e.BY_DAMAGE), r.LEAVING_ONE_LIFE)]
    return [
        Unpreventable(Trigger(e.DAMAGING, _any(ctx, (node.source,) if node.source else ()), kind=node.kind))
    ]


def _printed(ref: Ref) -> Ref:
    """What is called a card is no token."""
    if isinstance(ref, AnyOf):
        return AnyOf(tuple(map(_printed, ref.refs)))
    return (
        ref.but_not(IS_TOKEN) if isinstance(ref, Filter) and not ref.zone and not ref.also & IS_TOKEN else ref
    )


def _move(ctx: Context, would: nodes.WouldMove) -> Trigger:
    what = _printed(described(ctx, would.what))
    if would.hurt:
        what = Both(what, CARD.where(TookPart(Trigger(e.DAMAGING, SELF), "that ~ damaged", as_other=True)))
    if would.uncast:
        if not isinstance(what, Filter):
            refuse("a particular object that would enter")
        return Trigger(e.MOVING, what.card, goal=(BATTLEFIELD,), kind=e.UNCAST)
    if would.dies or would.leaves:
        return Trigger(e.MOVING, what, origin=(BATTLEFIELD,), goal=(GRAVEYARD,) * would.dies)
    goal, origin = would.goal, would.origin
    if not goal or not goal.zone or goal.elsewhere or (origin and (origin.elsewhere or origin.whose)):
        refuse("such a move")
    if not origin and ctx.holding is not None:
        refuse("a spell that would be put into a graveyard")
    who = described(ctx, goal.whose) if goal.whose else None
    return Trigger(
        e.MOVING, what, who, origin=(origin.zone,) if origin and origin.zone else (), goal=(goal.zone,)
    )


@lowers
def _if_move(node: nodes.IfMove, ctx: Context) -> Abilities | Effect:
    trigger, it = _move(ctx, node.would), Subjects("it")
    _call(ctx, node.would.what, it, moved=True)
    effects: list[Effect] = [
        *[Shuffle(OwnerOf(it))] * node.to.shuffled,
        *[ToBottom(CardOf(it))] * node.to.bottom,
        *[AddCounters(CardOf(it), 1, node.to.counter)] * bool(node.to.counter),
        *[KeepTrack(CardOf(it))] * (node.to.zone == EXILE and keeps_track(ctx) and trigger.what is not SELF),
    ]
    effects += filter(None, [_sequel(ctx, node.then)])
    zone = ANYWHERE if trigger.what is SELF and not trigger.origin and ctx.holding is None else BATTLEFIELD
    ability = Replacement(trigger, r.GoesTo(node.to.zone), in_order(effects) if effects else None, zone=zone)
    if node.would.leaves and ctx.holding is not None and not (node.duration or ctx.duration):
        if not ctx.holding or isinstance(node.would.what, Some | Every):
            refuse("a rule with no duration")
        return Impose((ability,), limit=1)
    return [ability]


@lowers
def _if_destroyed(node: nodes.IfDestroyed, ctx: Context) -> Abilities:
    what = described(ctx, node.what)
    _call(ctx, node.what, Subjects("it"))
    return [
        Replacement(Trigger(e.DESTROYING, what), r.NOTHING, _sequel(ctx, node.then))
        if node.then
        else r.regeneration(what)
    ]


@lowers
def _cant_enter(node: nodes.CantEnter, ctx: Context) -> Abilities:
    what = described(ctx, node.what)
    if not all(
        isinstance(part, Filter) and part.zone not in (BATTLEFIELD, "")
        for part in (what.refs if isinstance(what, AnyOf) else (what,))
    ):
        refuse("what can't enter, from no zone")
    return [Replacement(Trigger(e.MOVING, what, goal=(BATTLEFIELD,)), r.NOTHING)]


def _doing(ctx: Context, would: nodes.WouldDo) -> tuple[Trigger, Condition | None]:
    who = described(ctx, would.who)
    if would.but_first and would.event != "draw":
        refuse("a first draw of something else")
    conditions = [YOUR_TURN] * would.your_turn + ([ctx.condition(would.condition)] if would.condition else [])
    if who is not YOU:
        name(ctx, THAT_PLAYER, PLAYER)
    return Trigger(_EVENTS[would.event], who=who, kind=e.FURTHER * would.but_first), all_of(
        conditions
    ) if conditions else None


@lowers
def _if_amount(node: nodes.IfAmount, ctx: Context) -> Abilities:
    if node.event != node.would.event:
        refuse("so much of something else")
    trigger, during = _doing(ctx, node.would)
    outcome = _resized(ctx, node.size) if node.size else _adjust(ctx, 1, node.more, node.minus)
    return [Replacement(trigger, outcome, during=during)]


@lowers
def _if_player_would(node: nodes.IfPlayerWould, ctx: Context) -> Abilities:
    trigger, during = _doing(ctx, node.would)
    if (node.optional and trigger.who is not YOU) or not (node.then or trigger.event is e.DRAWING):
        refuse("such a replacement")
    then = _sequel(ctx, node.then)
    if (
        trigger.event is e.DRAWING
        and isinstance(then, Draw)
        and then.who is trigger.who
        and isinstance(then.amount, int)
    ):
        return [Replacement(trigger, r.Adjust(times=then.amount), optional=node.optional, during=during)]
    return [Replacement(trigger, r.NOTHING, then, node.optional, during=during)]


@lowers
def _if_counters(node: nodes.IfCounters, ctx: Context) -> Abilities:
    if node.kind != node.same:
        refuse("counters of another kind")
    who, what = described(ctx, node.who) if node.who else None, described(ctx, node.what)
    on_players = any(
        term in (EACH_PLAYER, OPPONENT) for term in (what.refs if isinstance(what, AnyOf) else ())
    )
    trigger = Trigger(
        e.PUTTING_COUNTERS,
        None if on_players else what,
        who,
        what if on_players else None,
        kind=node.kind,
        origin=(e.BY_EFFECT,) * node.by_effect,
    )
    return [Replacement(trigger, _resized(ctx, node.size) if node.size else r.Adjust(-1))]


@lowers
def _if_tokens(node: nodes.IfTokens, ctx: Context) -> Abilities:
    words = node.would.kind.words
    if words[-1].value != "token":
        refuse("creating what is no token")
    who = described(ctx, node.would.whose) if node.would.whose else None
    trigger = Trigger(e.CREATING, filter_of(words).card, who)
    if node.would.each and not node.other:
        refuse("more tokens for each token")
    if node.size:
        return [Replacement(trigger, _resized(ctx, node.size))]
    token = node.other or node.one_more
    batch = node.more or SoManyTokens(amount=Fixed(value=1), token=token or refuse("no token"))
    with ctx.having(that_many=THAT_MANY, actor=THAT_PLAYER, actor_each=None):
        create = ctx.effect(Create(batches=(batch,)))
    if node.other:
        return [
            Replacement(
                trigger,
                r.OtherTokens(create.token if isinstance(create, tokens.Create) else refuse("such tokens")),
            )
        ]
    return [Replacement(trigger, r.AS_IT_WOULD, create)]


def _prevented(ctx: Context) -> Number:
    return ctx.numbers.get("prevented") or refuse("“prevented this way” with no prevention")


@lowers
def _damage_prevented(_: nodes.DamagePrevented, ctx: Context) -> Number:
    return _prevented(ctx)


@lowers
def _each_prevented(_: nodes.EachPrevented, ctx: Context) -> Number:
    return _prevented(ctx)


@lowers
def _was_prevented(_: nodes.WasPrevented, ctx: Context) -> Condition:
    return Compares(_prevented(ctx), "ge", 1)


@lowers
def _preventing_then(node: nodes.PreventingThen, ctx: Context) -> Abilities | Effect:
    result = ctx.lower(node.prevention, object)
    abilities = result.abilities if isinstance(result, Impose) else result if isinstance(result, list) else ()
    if isinstance(result, Impose) and result.on:
        name(ctx, BOUND, ctx.mentions[-1].nouns if ctx.mentions else PLAYER)
    then = _sequel(ctx, node.then)
    if not all(
        isinstance(each, Replacement) and each.instead.prevents and not each.then for each in abilities
    ):
        refuse("a sentence after what prevents nothing")
    followed = tuple(replace(each, then=then) for each in abilities if isinstance(each, Replacement))
    if not isinstance(result, Impose):
        return [*followed]
    called = f"{result.called}; as it is prevented, {then.words()}" if result.called and then else ""
    return replace(result, abilities=followed, called=called)


@lowers
def _always_preventing_then(node: nodes.AlwaysPreventingThen, ctx: Context) -> Abilities:
    if getattr(node.prevention, "duration", None):
        refuse("a static ability with a duration")
    return ctx.abilities(nodes.PreventingThen(prevention=node.prevention, then=node.then))


@lowers
def _deals_unpreventably(node: nodes.DealsUnpreventably, ctx: Context) -> Effect:
    damage = ctx.effect(node.damage)
    if not ctx.is_spell or any(
        isinstance(term, Damage) and term.source is not SELF for term in damage.walk()
    ):
        refuse("damage that can't be prevented, from what may deal other damage")
    return in_order(
        [Impose((Unpreventable(Trigger(e.DAMAGING, SELF)),), called="its damage can't be prevented"), damage]
    )


@lowers
def _that_either(node: nodes.ThatEither, ctx: Context) -> Ref:
    nouns = {word.value for kind in node.kinds for word in kind.words}
    found = find(ctx, lambda mention: nouns <= mention.nouns and not mention.is_self)
    return ctx.mention(
        found if found and "player" not in nouns else refuse("“that” with no such thing before")
    )

"""The clauses of a sentence as effects: who acts, what is optional, and what a proviso covers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from kg.duel.language import Effect, InOrder
from kg.duel.lowering.context import Context, OneAtATime, lowers, refuse
from kg.duel.lowering.mentions import PLAYER, after_loop, keys_read
from kg.duel.lowering.sentences import delayed, in_order, multiplied, paragraph, refuse_targets_in_loop
from kg.duel.vocabulary.attempts import (
    Attempt,
    EitherOr,
    ForEach,
    Pay,
    Repeat,
    can_fail,
)
from kg.duel.vocabulary.conditions import Not
from kg.duel.vocabulary.flow import If
from kg.duel.vocabulary.memory import Noted, Recalled, WasDone
from kg.duel.vocabulary.moving.at_once import AllAtOnce
from kg.duel.vocabulary.refs import YOU
from kg.duel.vocabulary.removal import ToBattlefield, ToHand
from kg.duel.vocabulary.spells import CounterSpell, MayCast
from kg.oracle import tree
from kg.oracle.phrases import sentences as nodes
from kg.oracle.phrases.moving.groups import EachFromYou
from kg.oracle.phrases.refs import ControllerOf as ControllerOfNode
from kg.oracle.phrases.refs import It
from kg.oracle.phrases.sentences import Clause, Order


@lowers
def _clauses(node: nodes.Clauses, ctx: Context) -> Effect:
    """A proviso covers the clauses back to the last "then". A duration at the end covers them all."""
    clauses = [node.first, *(further.clause for further in node.further)]
    thens = [False, *(further.then for further in node.further)]
    for place, clause in enumerate(clauses[1:], 1):
        if clause.each and not thens[place] and not clauses[place - 1].each and _shares_subject(clause):
            refuse("“for each” after two clauses")
    last_duration = getattr(clauses[-1].statement, "duration", None) if len(clauses) > 1 else None
    effects: list[Effect] = []
    start = covered = 0
    with ctx.having(actor=ctx.you, actor_each=None, duration=ctx.duration or last_duration):
        while start < len(clauses):
            end = start + 1
            while end < len(clauses) and _goes_on(clauses[start:end], clauses[end]):
                end += 1
            run = clauses[start:end]
            if thens[start] or (start and clauses[start - 1].proviso):
                covered = len(effects)
            effects.append(_in_loops(ctx, partial(_run, ctx, run, thens[start:end], effects[covered:])))
            if run[-1].proviso and not any(thens[start + 1 : end]):
                effects[covered:-1] = []
            start = end
    return in_order(effects)


def _shares_subject(clause: Clause) -> bool:
    return isinstance(clause.statement, Order)


def _goes_on(run: Sequence[Clause], clause: Clause) -> bool:
    """Whether a clause has the subject of those before: "that player draws a card, then discards a card"."""
    first, last, order = run[0].statement, run[-1].statement, clause.statement
    if not (isinstance(first, Order) and isinstance(last, Order) and isinstance(order, Order)) or order.who:
        return False
    return order.third or order.may or not last.third


def _in_loops(ctx: Context, lower: Callable[[], Effect]) -> Effect:
    """Lower something; and if it speaks of one of several at a time, again as a loop over them."""
    before = ctx.snapshot()
    try:
        return lower()
    except OneAtATime as need:
        ctx.restore(before)
        if id(need.node) in ctx.bound or not isinstance(need.node, tree.Ref):
            refuse("one of several, outside their clause")
        what, key = ctx.ref(need.node), ctx.new_key()
        whole = ctx.mentions[-1]._replace(each=None)
        ctx.mentions, outside = before.mentions, before
        one = Recalled(key, "that player" if whole.nouns == PLAYER else "that one")
        with ctx.having(bound={**ctx.bound, id(need.node): one}):
            body = _in_loops(ctx, lower)
        after_loop(ctx, outside)
        ctx.mentions = (*outside.mentions, whole, *ctx.mentions[len(outside.mentions) :])
        at_once = whole.nouns == PLAYER and not isinstance(need.node, EachFromYou)
        return (AllAtOnce if at_once else ForEach)(what, key, body)


def _run(ctx: Context, run: Sequence[Clause], thens: Sequence[bool], earlier: Sequence[Effect]) -> Effect:
    """Clauses with one subject. `earlier` are effects before them that a proviso at their end covers too."""
    first = run[0].statement
    ctx.actor, ctx.actor_each = ctx.you, None
    if isinstance(first, Order):
        if first.who:
            ctx.actor = ctx.ref(first.who)
            ctx.actor_each = ctx.mentions[-1].each if ctx.actor is not ctx.you else None
            if ctx.actor is not ctx.you and not _is_one(ctx):
                refuse("several players who can't act in turn")
        elif first.third:
            refuse("a verb with no subject")
    effects: list[Effect] = []
    covered, place = 0, 0
    while place < len(run):
        end = place + 1
        if _is_optional(run[place]):  # "may" covers the bare verbs that follow
            while (
                end < len(run)
                and not run[end - 1].proviso
                and not _is_optional(run[end])
                and not _is_third(run[end])
            ):
                end += 1
        if place and (thens[place] or run[place - 1].proviso):
            covered = len(effects)
        effects.append(_attempt(ctx, run[place:end]))
        if proviso := run[end - 1].proviso:
            whole = [*earlier] * (end == len(run) and not any(thens[1:])) + effects[covered:]
            effects[covered:] = [_provided(ctx, proviso, in_order(whole))]
        place = end
    return in_order(effects)


def _is_one(ctx: Context) -> bool:
    return ctx.actor_each is not None or not ctx.mentions[-1].many


def _is_optional(clause: Clause) -> bool:
    return isinstance(clause.statement, Order) and clause.statement.may


def _is_third(clause: Clause) -> bool:
    return isinstance(clause.statement, Order) and clause.statement.third


def _attempt(ctx: Context, clauses: Sequence[Clause]) -> Effect:
    """Clauses that are done or not as one, which "if you do" can then ask about."""
    may = _is_optional(clauses[0])
    if may and clauses[0].when and len(clauses) == 1:
        return _clause(ctx, clauses[0], may=True)
    effect = in_order([_clause(ctx, clause) for clause in clauses])
    if may and any(isinstance(term, ToBattlefield | ToHand) for term in effect.walk(deep=False)):
        # A card that was dug for and is declined is among the rest, unless it was exiled.
        ctx.taken = tuple(each for each in ctx.taken if each is not ctx.done.get("last revealed"))
    return _attempted(ctx, effect, may=may)


def _attempted(ctx: Context, effect: Effect, *, may: bool) -> Effect:
    key = ctx.last_clause = ctx.new_key()
    if any(isinstance(step, Pay) for step in effect.steps[1:]):
        refuse("a payment after something else")
    may |= bool(effect.steps) and isinstance(effect.steps[0], Pay)
    ctx.attempt = key if may or can_fail(effect) else ""
    if isinstance(effect, MayCast):  # it asks for itself
        return replace(effect, key=key * ctx.is_wanted(key))
    if may or ctx.is_wanted(key):
        return Attempt(effect, ctx.one_actor(), key * ctx.is_wanted(key), must=not may)
    return effect


def _clause(ctx: Context, clause: Clause, *, may: bool = False) -> Effect:
    if clause.when:
        actor = ctx.actor

        def lower(later: Context) -> Effect:
            if actor is not YOU:
                ctx.one_actor()
                later.actor = next(each.now for each in reversed(later.mentions) if each.nouns == PLAYER)
            refuse_targets_in_loop(clause.statement.action if isinstance(clause.statement, Order) else clause)
            effect = _counted(later, clause)
            effect = _attempted(later, effect, may=True) if may else effect
            return in_order([effect, paragraph(later, ctx.sequel)])

        return delayed(ctx, clause.when, lower)
    return _counted(ctx, clause)


def _counted(ctx: Context, clause: Clause) -> Effect:
    statement = clause.statement
    node = statement.action if isinstance(statement, Order) else statement
    if clause.rounding and not ctx.rounding:
        with ctx.having(rounding=clause.rounding):
            return _counted(ctx, clause)
    if clause.each is None:
        return ctx.effect(node)
    return multiplied(ctx, clause.each, partial(ctx.effect, node))


def _provided(ctx: Context, proviso: nodes.Proviso, effect: Effect) -> Effect:
    if proviso.condition:
        condition, ctx.body_began = ctx.condition(proviso.condition), len(ctx.mentions)
        if keys_read(condition) & {term.key for term in effect.walk() if isinstance(term, Noted)}:
            refuse("a condition on what is only chosen if it holds")
        return If(Not(condition) if proviso.unless else condition, effect)
    assert proviso.who and proviso.action and proviso.unless
    with ctx.having(actor=ctx.ref(proviso.who), actor_each=None):
        if ctx.actor is not ctx.you and ctx.mentions[-1].many:
            refuse("several players who may stop it")
        key = ctx.new_key()
        offer = Attempt(ctx.effect(proviso.action), ctx.actor, key)
    ctx.attempt = key
    doer = "you" if offer.who is YOU else "they"
    is_toll = proviso.who == ControllerOfNode(what=It())
    if (
        is_toll
        and isinstance(effect, CounterSpell)
        and isinstance(offer.effect, Pay)
        and not ctx.is_wanted(key)
    ):
        return replace(effect, unless=offer.effect.price)
    return InOrder((offer, If(Not(WasDone(key, f"{doer} do"), f"{doer} don't"), effect)))


@lowers
def _order(node: Order, ctx: Context) -> Effect:
    return _in_loops(ctx, partial(_run, ctx, [Clause(statement=node)], [False], []))


@lowers
def _have(node: nodes.Have, ctx: Context) -> Effect:
    with ctx.having(actor=ctx.actor, actor_each=ctx.actor_each):
        return ctx.effect(node.statement)


@lowers
def _one_or_other(node: nodes.OneOrOther, ctx: Context) -> Effect:
    options = [ctx.effect(node.first), ctx.effect(node.second)]
    flat = tuple(
        each for option in options for each in (option.effects if isinstance(option, EitherOr) else (option,))
    )
    if any(isinstance(step, Pay) for each in flat for step in each.steps):
        refuse("a payment as one of two choices")
    return EitherOr(flat, ctx.one_actor())


@lowers
def _repeated(node: nodes.Repeated, ctx: Context) -> Effect:
    before = ctx.snapshot()
    effect = ctx.effect(node.action)
    after_loop(ctx, before)
    return Repeat(effect, 2 if node.twice else ctx.number(node.times or refuse("no number of times")))

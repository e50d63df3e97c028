"""Continuous effects and static abilities."""

from collections.abc import Sequence

from kg.duel.abilities import Activated, Mana, Static, Triggered
from kg.duel.language import Ability, Change, Effect
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.damage import subject
from kg.duel.lowering.refs import pattern
from kg.duel.places import BATTLEFIELD
from kg.duel.vocabulary.boosts import Give
from kg.duel.vocabulary.changes import Boost, Has, HasAbility
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.flow import FOR_GOOD, THIS_TURN
from kg.oracle import tree
from kg.oracle.phrases import continuous as nodes
from kg.oracle.phrases.refs import Every


def change_of(ctx: Context, predicates: Sequence[tree.Predicate]) -> Change:
    first, *rest = [ctx.change(predicate) for predicate in predicates]
    return sum(rest, first)


@lowers
def _this_turn(_: nodes.ThisTurn, __: Context) -> str:
    return THIS_TURN


@lowers
def _gets(node: nodes.Gets, ctx: Context) -> Change:
    if not node.size.signed:
        refuse("a boost with no sign")
    times = ctx.times
    power = ctx.scaled(ctx.number(node.size.power))
    ctx.times = times
    return Boost(power, ctx.scaled(ctx.number(node.size.toughness)))


@lowers
def _gains(node: nodes.Gains, ctx: Context) -> Change:
    changes: list[Change] = []
    for ability in (ability for each in node.abilities for ability in ctx.fresh().abilities(each)):
        if isinstance(ability, int):
            changes.append(Has(ability))
        else:
            changes.append(
                HasAbility(
                    ability
                    if isinstance(ability, Activated | Triggered | Mana)
                    else refuse("such an ability")
                )
            )
    return sum(changes[1:], changes[0])


@lowers
def _continuous(node: nodes.Continuous, ctx: Context) -> Effect:
    what = subject(ctx, node.what)
    duration = ctx.take_duration(node.duration)
    return Give(what, change_of(ctx, node.predicates), ctx.lower(duration, str) if duration else FOR_GOOD)


@lowers
def _static(node: nodes.StaticAbility, ctx: Context) -> list[Ability | int]:
    if not isinstance(node.what, Every | tree.Pronoun):
        refuse("a static ability with a choice")
    what = pattern(ctx, node.what) if isinstance(node.what, Every) else ctx.ref(node.what)
    if isinstance(what, Filter) and what.zone != BATTLEFIELD:
        refuse("a static ability on cards")
    during = ctx.condition(node.condition) if node.condition else None
    return [Static(what, change_of(ctx, node.predicates), during)]

"""Costs, and activated abilities."""

from collections.abc import Sequence
from dataclasses import replace

from kg.duel.abilities import Activated, Price
from kg.duel.language import Ability, Effect
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.mentions import own_mention
from kg.duel.lowering.nouns import one_filter
from kg.duel.lowering.refs import pattern
from kg.duel.vocabulary.attempts import Pay
from kg.duel.vocabulary.payments import Sacrificing
from kg.duel.vocabulary.refs import SELF
from kg.oracle import tree
from kg.oracle.phrases import costs as nodes
from kg.oracle.phrases.abilities import ActivatedAbility


def price_of(ctx: Context, costs: Sequence[tree.Cost]) -> Price:
    parts = [ctx.lower(cost, Price) for cost in costs]
    return Price(
        "".join(part.mana for part in parts),
        tuple(payment for part in parts for payment in part.payments),
        any(part.tap for part in parts),
        next((part.loyalty for part in parts if part.loyalty is not None), None),
    )


@lowers
def _mana(node: nodes.ManaCost, ctx: Context) -> Price:
    ctx.has_x |= "{X}" in node.mana
    return Price(node.mana)


@lowers
def _tap(_: nodes.TapCost, __: Context) -> Price:
    return Price(tap=True)


@lowers
def _loyalty(node: nodes.LoyaltyCost, _: Context) -> Price:
    return Price(loyalty=node.change)


@lowers
def _sacrifice(node: nodes.SacrificeCost, ctx: Context) -> Price:
    what = pattern(ctx, node.what)
    if what is SELF:
        ctx.mention(own_mention(ctx))
    return Price(payments=(Sacrificing(what if what is SELF else one_filter(what).yours),))


@lowers
def _pay(node: nodes.Pay, ctx: Context) -> Effect:
    price = price_of(ctx, node.costs)
    return refuse("paying X") if price.cost.xs else Pay(price)


@lowers
def _activated(node: ActivatedAbility, ctx: Context) -> list[Ability | int]:
    ctx.has_x = False
    price = price_of(ctx, node.costs)
    ability = Activated(price, ctx.effect(node.instruction), ctx.zone)
    for limit in node.limits:
        assert isinstance(limit, nodes.ActivateOnly)
        ability = replace(
            ability,
            sorcery=ability.sorcery or limit.sorcery,
            once_a_turn=ability.once_a_turn or limit.once_a_turn,
            only_if=ctx.condition(limit.condition) if limit.condition else ability.only_if,
        )
    return [ability]

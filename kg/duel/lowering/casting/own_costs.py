"""What a card says about its own cost, and questions about how it was cast."""

from dataclasses import replace

from kg.duel.abilities import NOTHING_MORE, Discount, ExtraCost, Price, Triggered
from kg.duel.events import CASTING, COPYING, CYCLING, Trigger
from kg.duel.language import Ability, Condition, Number, Ref
from kg.duel.lowering.casting.activated import both
from kg.duel.lowering.casting.keywords import optional
from kg.duel.lowering.casting.reshaping import Reshaping
from kg.duel.lowering.conditions import unless
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.costs import price_of
from kg.duel.lowering.happenings import OF_PLAYERS
from kg.duel.lowering.mentions import PLAYER, name, own_mention
from kg.duel.lowering.nouns import QUALITIES
from kg.duel.lowering.passes import lower_text
from kg.duel.lowering.sentences import define_variables
from kg.duel.lowering.triggers import OWN_ZONES
from kg.duel.places import COMMAND, EXILE, GRAVEYARD, HAND, LIBRARY
from kg.duel.vocabulary import payments as p
from kg.duel.vocabulary.amounts import Scaled
from kg.duel.vocabulary.conditions import AllOf, AtLeast, Matches
from kg.duel.vocabulary.filters import CARD, SPELL
from kg.duel.vocabulary.history import Happened
from kg.duel.vocabulary.paid import (
    EXTRA_TARGETS,
    CastFromOneOf,
    PaidFor,
    Promised,
    PromisingGift,
    TimesPaid,
    WasPaid,
)
from kg.duel.vocabulary.refs import SELF
from kg.duel.vocabulary.statics import EntersWith
from kg.duel.ways import ARCANE, CastOnlyIf, Splice, Way
from kg.mana.cost import parse_cost
from kg.oracle import tree
from kg.oracle.phrases.casting import own_costs as nodes
from kg.oracle.phrases.costs import EvidenceCost
from kg.oracle.phrases.numbers import Variable

OF_PLAYERS.update(cycle=CYCLING, copy=COPYING)
OWN_ZONES[CYCLING] = HAND
QUALITIES["kicked"] = PaidFor("kicker")
_CALLED = {
    "kicker": "it was kicked",
    "bargain": "it was bargained",
    "gift": "the gift was promised",
    "evidence": "evidence was collected",
    "escape": "it escaped",
}


def _condition(ctx: Context, *parts: tree.Node | None) -> Condition | None:
    """Of the card as it is being cast."""
    ctx.mention(own_mention(ctx)._replace(aside=False))
    whole = None
    for part in parts:
        whole = both(whole, ctx.lower(part, Condition) if part else None)
    return whole


@lowers
def _gift(node: nodes.Gift, ctx: Context) -> list[Ability | int]:
    """702.174"""
    (gift,) = lower_text(ctx, f"When ~ enters, if the gift was promised, the promised opponent {node.deed}.")
    assert isinstance(gift, Triggered)
    promise = optional("gift", Price(payments=(PromisingGift(),)), node.matched)
    return [promise, Reshaping("gift", effect=gift.effect, text=" ") if ctx.is_spell else gift]


@lowers
def _promised(_: nodes.PromisedOpponent, ctx: Context) -> Ref:
    return name(ctx, Promised(), PLAYER)


@lowers
def _prototype(node: nodes.Prototype, ctx: Context) -> list[Ability | int]:
    size = f"{ctx.number(node.size.power)}/{ctx.number(node.size.toughness)}"
    return [Reshaping("prototype", Price(node.mana), text=f"Prototype {node.mana} — {size}")]


@lowers
def _splice(node: nodes.Splice, ctx: Context) -> list[Ability | int]:
    price = price_of(ctx, node.costs)
    if node.onto != ARCANE or price.has_x:
        refuse("such a splice")
    return [Splice(price)]


@lowers
def _additional(node: nodes.AdditionalCost, ctx: Context) -> list[Ability | int]:
    prices = []
    for choice in node.choices:
        evidence = ("evidence",) * any(isinstance(cost, EvidenceCost) for cost in choice.costs)
        price = price_of(ctx, choice.costs)
        is_only_mana = len(node.choices) > 1 and not price.payments
        prices.append(replace(price, names=("additional",) * (not is_only_mana) + evidence))
    return [ExtraCost((*[NOTHING_MORE] * node.optional, *prices))]


@lowers
def _easing(node: nodes.EasingCost, ctx: Context) -> list[Ability | int]:
    (payment, *others), cost = price_of(ctx, [node.cost]).payments, parse_cost(node.mana)
    if others or cost.pips or not isinstance(payment, p.Exiling | p.Sacrificing | p.Tapping | p.Discarding):
        refuse("such a reduction")
    eased = replace(payment, count=0, most=payment.most or payment.count, saves=cost.generic)
    return [ExtraCost((Price(payments=(eased,)),))]


@lowers
def _alternative(node: nodes.AlternativeCost, ctx: Context) -> list[Ability | int]:
    only_if, price = _condition(ctx, node.condition), price_of(ctx, node.costs)
    deed = price.demand() if node.costs else "pay nothing"
    text = f"{f'If {only_if.words()}, you' if only_if else 'You'} may {deed} in place of its mana cost."
    label = f" ({deed})" if node.costs else " for free"
    return [Way("alternative", price, only_if=only_if, text=text, label=label)]


@lowers
def _from_elsewhere(node: nodes.CastFromElsewhere, ctx: Context) -> list[Ability | int]:
    only_if, price = _condition(ctx, node.condition), price_of(ctx, node.costs) if node.costs else None
    text = f"You may cast ~ from {'your graveyard' if node.zone == GRAVEYARD else 'exile'}"
    text += f" if {only_if.words()}" if only_if else ""
    text += f", and {'instead' if node.instead else 'also'} {price.demand()}" if price else ""
    way = Way(zone=node.zone, only_if=only_if, text=text + ".", label=f" from the {node.zone}")
    return [replace(way, price=price) if node.instead else replace(way, extra=price)]


@lowers
def _keyword_from_graveyard(node: nodes.KeywordFromGraveyard, _: Context) -> list[Ability | int]:
    return [Reshaping("from graveyard", text=f"You may cast ~ from your graveyard with {node.name}")]


@lowers
def _sometimes_flash(node: nodes.SometimesFlash, ctx: Context) -> list[Ability | int]:
    only_if, extra = _condition(ctx, node.condition), Price(node.mana) if node.mana else None
    text = f"You may cast ~ as an instant if {only_if.words() if only_if else f'you pay {node.mana} more'}."
    return [Way(extra=extra, only_if=only_if, flash=True, text=text, label=" as an instant")]


@lowers
def _own_cost(node: nodes.OwnCost, ctx: Context) -> list[Ability | int]:
    only_if = _condition(ctx, node.condition, node.timing)
    if node.variables and node.mana == "{X}":
        define_variables(ctx, node.variables)
        return [Discount(ctx.number(Variable()), only_if, more=node.more)]
    if node.variables or "{X}" in node.mana:
        refuse("an X in a change of cost")
    return [Discount(ctx.number(node.each) if node.each else 1, only_if, Price(node.mana), node.more)]


@lowers
def _extra_target(_: nodes.EachExtraTarget, __: Context) -> Number:
    return EXTRA_TARGETS


@lowers
def _cast_only(node: nodes.CastOnly, ctx: Context) -> list[Ability | int]:
    return [CastOnlyIf(_condition(ctx, node.timing, node.condition) or refuse("no limit"))]


@lowers
def _escapes_with(node: nodes.EscapesWith, ctx: Context) -> list[Ability | int]:
    amounts = [(each.kind, ctx.number(each.amount)) for each in node.counters]
    escaped = TimesPaid("escape")
    return [
        EntersWith(kind, Scaled(escaped, n) if isinstance(n, int) else refuse("X")) for kind, n in amounts
    ]


@lowers
def _was_paid(node: nodes.WasPaid, ctx: Context) -> Condition:
    if node.beheld and f"may behold a{'n' * (node.beheld[0] in 'AEIOU')} {node.beheld}." not in ctx.face.text:
        refuse("beholding what its cost doesn't")
    what = ctx.was(node.what) if node.what else SELF
    if what is SELF or ctx.mentions[-1].is_self:
        called = _CALLED.get(node.name, "") if node.times == 1 else ""
        return unless(node.negated, WasPaid(node.name, called, node.times))
    paid = Matches(what, CARD.where(PaidFor(node.name)))
    return unless(node.negated, paid) if node.times == 1 else refuse("another spell kicked twice")


@lowers
def _each_kick(node: nodes.EachKick, ctx: Context) -> Number:
    return TimesPaid("kicker") if ctx.was(node.what) is SELF else refuse("another spell's kicks")


@lowers
def _was_cast(node: nodes.WasCast, ctx: Context) -> Condition:
    what = ctx.was(node.what)
    if node.timing:  # it resolves in the step that it was cast in
        if what is not SELF or not ctx.is_spell:
            refuse("when another spell was cast")
        return AllOf((Matches(what, CARD.where(CastFromOneOf())), ctx.lower(node.timing, Condition)))
    zones = (GRAVEYARD, EXILE, LIBRARY, COMMAND) if node.elsewhere else (node.zone,) if node.zone else ()
    return unless(node.negated, Matches(what, CARD.where(CastFromOneOf(zones))))


@lowers
def _was_warped(_: nodes.WasWarped, __: Context) -> Condition:
    return AtLeast(Happened(Trigger(CASTING, SPELL.where(PaidFor("warp")))))

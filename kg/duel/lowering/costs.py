"""The parts of a cost, each as a price, and paying while something resolves."""

from collections.abc import Sequence
from dataclasses import replace

from kg.duel.abilities import Price
from kg.duel.language import Effect, Number, Payment, Ref
from kg.duel.lowering.context import Context, Mention, lowers, refuse
from kg.duel.lowering.mentions import called, own_mention
from kg.duel.lowering.nouns import describe, nouns_of, one_filter
from kg.duel.lowering.refs import bounds
from kg.duel.places import BATTLEFIELD, GRAVEYARD, HAND
from kg.duel.targets import ANY_NUMBER, reads_x
from kg.duel.traits import IS_ARTIFACT, IS_CREATURE
from kg.duel.vocabulary import payments as p
from kg.duel.vocabulary.amounts import Scaled, StatOf, Sum, X
from kg.duel.vocabulary.attempts import Pay
from kg.duel.vocabulary.blight import Blighting, RemovingCounters
from kg.duel.vocabulary.filters import CARD, Filter, of_subtype
from kg.duel.vocabulary.memory import Formerly, RecalledAmount
from kg.duel.vocabulary.paid import CountPaidWith, PaidWith, PayAnyAmount
from kg.duel.vocabulary.qualities import MANA_VALUE
from kg.duel.vocabulary.refs import SELF, YOU, AnyOf, CardOf, TopCards
from kg.mana.cost import parse_cost
from kg.oracle import tree
from kg.oracle.phrases import costs as nodes
from kg.oracle.phrases import refs
from kg.oracle.phrases.moving.traces import TopOfGraveyard
from kg.oracle.phrases.numbers import Variable
from kg.oracle.phrases.qualifiers import InZone

_GIVING = {
    "sacrificed": (p.Sacrificing, BATTLEFIELD),
    "discarded": (p.Discarding, HAND),
    "exiled": (p.Exiling, ""),
    "tapped": (p.Tapping, BATTLEFIELD),
    "revealed": (p.Revealing, HAND),
    "returned": (p.Returning, BATTLEFIELD),
}
_FORAGE = p.OneOf((p.Exiling(CARD.in_your_graveyard, 3), p.Sacrificing(of_subtype("Food").yours)), "forage")


def price_of(ctx: Context, costs: Sequence[tree.Cost]) -> Price:
    """A cost that has an X which nothing defines lets the payer choose it."""
    if not ctx.variables and any(isinstance(node, Variable) for cost in costs for node in cost.walk()):
        ctx.has_x = True
    parts = [ctx.lower(cost, Price) for cost in costs]
    return Price(
        "".join(part.mana for part in parts),
        tuple(payment for part in parts for payment in part.payments),
        any(part.tap for part in parts),
        next((part.loyalty for part in parts if part.loyalty is not None), None),
        any(part.minus_x for part in parts),
    )


def _price(*payments: Payment) -> Price:
    return Price(payments=payments)


@lowers
def _mana(node: nodes.ManaCost, ctx: Context) -> Price:
    ctx.has_x |= "{X}" in node.mana
    return Price(node.mana)


@lowers
def _tap(node: nodes.TapCost, _: Context) -> Price:
    return _price(p.Untapping()) if node.untap else Price(tap=True)


@lowers
def _loyalty(node: nodes.LoyaltyCost, ctx: Context) -> Price:
    ctx.has_x |= node.minus_x
    return Price(loyalty=node.change, minus_x=node.minus_x)


@lowers
def _object_cost(node: nodes.ObjectCost, ctx: Context) -> Price:
    what, verb = node.what, node.verb
    if isinstance(what, refs.BothObjects):
        parts = (part for part in (what.first, what.second, what.third) if part)
        return price_of(ctx, [nodes.ObjectCost(verb=verb, what=part) for part in parts])
    ctx.done = {**ctx.done, verb: PaidWith(verb)}
    if isinstance(what, refs.WholeZone) and what.zone == HAND and isinstance(what.whose, refs.You):
        whole = {"discarded": p.DiscardingAtRandom(0), "revealed": p.RevealingHand()}
        return _price(whole.get(verb) or refuse("a whole hand as a cost"))
    if isinstance(what, refs.Some):
        return _price(_some(ctx, what, verb, node.at_random))
    return _price(_GIVING[verb][0](*_named(ctx, what, verb)))


def _named(ctx: Context, what: tree.Objects, verb: str) -> tuple[Ref, Number]:
    """Objects that leave the payer no choice, and how many they are."""
    if isinstance(what, refs.TopOfLibrary) and verb == "exiled" and isinstance(what.whose, refs.You):
        count = ctx.number(what.count) if what.count else 1
        _mention_paid(ctx, verb, frozenset({"card"}), count != 1)
        return TopCards(count, YOU, what.bottom), count
    if isinstance(what, TopOfGraveyard) and verb == "exiled":
        with ctx.aside():
            return ctx.ref(what), ctx.number(what.count) if what.count else 1
    if isinstance(what, refs.Host):
        return ctx.ref(what), 1
    zone = _GIVING[verb][1] or BATTLEFIELD
    if isinstance(what, refs.FromZone) and isinstance(what.place, InZone):
        if not isinstance(what.place.whose, refs.You):
            refuse("a cost from another's zone")
        zone, what = what.place.zone, what.what
    if not isinstance(what, refs.This | refs.It) or ctx.was(what) is not SELF:
        refuse("such objects as a cost")
    ctx.zone = zone
    if verb not in ("tapped", "revealed"):
        own = own_mention(ctx)
        ctx.mention(own._replace(now=CardOf(SELF), nouns=own.nouns | {"card"}, aside=False))
    return SELF, 1


def _yours(found: Filter, verb: str) -> Filter:
    zone = found.zone or _GIVING[verb][1] or refuse("cards in no zone")
    if found.pool or (_GIVING[verb][1] not in ("", zone)):
        refuse("a cost that is paid from there")
    return replace(found, zone=zone, whose=found.whose or (None if zone == GRAVEYARD else YOU))


def _some(ctx: Context, node: refs.Some, verb: str, at_random: bool) -> Payment:
    # In a cost, "another" is other than the source, whatever came before.
    with ctx.having(mentions=()):
        found = _yours(one_filter(describe(ctx, node.what, other=node.other)), verb)
    least, most = bounds(ctx, node.quantity)
    _mention_paid(ctx, verb, nouns_of(node.what), most != 1)
    if most != 1:
        ctx.that_many = CountPaidWith(verb)
    if at_random:
        is_any = isinstance(least, int) and least == most and not (found.types or found.qualities)
        return p.DiscardingAtRandom(least) if is_any and isinstance(least, int) else refuse("those at random")
    return _GIVING[verb][0](found, least, 0 if most is least or most == least else most)


def _mention_paid(ctx: Context, verb: str, nouns: frozenset[str], many: bool) -> None:
    paid = PaidWith(verb)
    ctx.mention(Mention(paid, Formerly(paid, called(nouns, many)), nouns | {"card"}, many, aside=True))


@lowers
def _total_cost(node: nodes.TotalCost, ctx: Context) -> Price:
    assert isinstance(node.what, refs.Every)
    found = _yours(one_filter(describe(ctx, node.what.what)), node.verb)
    ctx.done = {**ctx.done, node.verb: PaidWith(node.verb)}
    return _price(_GIVING[node.verb][0](found, 0, ANY_NUMBER, node.stat, ctx.number(node.total)))


@lowers
def _life(node: nodes.LifeCost, ctx: Context) -> Price:
    amount = ctx.number(node.amount)
    if ctx.that_many is None and not isinstance(node.amount, tree.Count):
        ctx.that_many = amount
    return _price(p.PayingLife(amount))


@lowers
def _energy(node: nodes.EnergyCost, ctx: Context) -> Price:
    return _price(p.PayingEnergy(ctx.number(node.amount)))


@lowers
def _remove_counters(node: nodes.RemoveCountersCost, ctx: Context) -> Price:
    if isinstance(node.what, refs.This) and node.kind:
        ctx.ref(node.what)
        if node.quantity is None:
            ctx.that_many = CountPaidWith(p.REMOVED, totalled=True)
            ctx.numbers = {**ctx.numbers, f"removed {node.kind}": ctx.that_many}
            return _price(p.RemovingCounter(node.kind, StatOf(node.kind, SELF)))
        least, most = bounds(ctx, node.quantity)
        if least == 0 and most == ANY_NUMBER and not ctx.has_x:
            least = most = ctx.that_many = X
        ctx.numbers = {**ctx.numbers, f"removed {node.kind}": least}
        return _price(p.RemovingCounter(node.kind, least)) if least == most else refuse("a range of counters")
    least, most = bounds(ctx, node.quantity or refuse("all counters of others"))
    if isinstance(node.what, refs.Every) or (
        isinstance(node.what, refs.Some) and most == 1 and bounds(ctx, node.what.quantity) == (1, 1)
    ):
        among: Ref = describe(ctx, node.what.what, other=getattr(node.what, "other", False))
    else:
        among = ctx.ref(node.what) if isinstance(node.what, refs.This) else refuse("counters from that")
    is_fixed = isinstance(least, int) and least == most
    return _price(
        RemovingCounters(least, among, node.kind)
        if is_fixed and isinstance(least, int)
        else refuse("X counters")
    )


@lowers
def _put_counters(node: nodes.PutCountersCost, ctx: Context) -> Price:
    ctx.mention(own_mention(ctx))
    return _price(p.PuttingCounter(node.kind, _fixed(ctx, node.amount)))


def _fixed(ctx: Context, amount: tree.Amount) -> int:
    number = ctx.number(amount)
    return number if isinstance(number, int) else refuse("an X in this cost")


@lowers
def _mill(node: nodes.MillCost, ctx: Context) -> Price:
    return _price(p.Milling(_fixed(ctx, node.amount)))


@lowers
def _exert(_: nodes.ExertCost, ctx: Context) -> Price:
    ctx.mention(own_mention(ctx))
    return _price(p.Exerting())


@lowers
def _evidence(node: nodes.EvidenceCost, ctx: Context) -> Price:
    total = _fixed(ctx, node.amount)
    cards = CARD.in_your_graveyard
    return _price(p.Exiling(cards, 0, ANY_NUMBER, MANA_VALUE, total, called=f"collect evidence {total}"))


@lowers
def _blight(node: nodes.BlightCost, ctx: Context) -> Price:
    return _price(Blighting(_fixed(ctx, node.amount)))


@lowers
def _behold(node: nodes.BeholdCost, _: Context) -> Price:
    if node.exiled:
        in_hand = Filter(subtype=node.subtype).in_your_hand.other
        return _price(p.Exiling(AnyOf((of_subtype(node.subtype).yours, in_hand))))
    return _price(p.Beholding(node.subtype, node.count))


@lowers
def _waterbend(node: nodes.WaterbendCost, ctx: Context) -> Price:
    """701.67a"""
    cost = parse_cost(node.mana)
    ctx.has_x |= bool(cost.xs)
    most = Scaled(X, cost.xs, plus=cost.generic) if cost.xs else cost.generic
    helpers = Filter(IS_ARTIFACT | IS_CREATURE).yours
    return Price(node.mana, (p.Tapping(helpers, 0, most, saves=1, called="waterbend for it"),))


@lowers
def _forage(_: nodes.ForageCost, __: Context) -> Price:
    return _price(_FORAGE)


@lowers
def _pay(node: nodes.Pay, ctx: Context) -> Effect:
    has_x = ctx.has_x
    price = price_of(ctx, node.costs)
    ctx.has_x = has_x
    if node.each or ctx.times is not None:
        times = ctx.scaled(ctx.number(node.each) if node.each else 1)
        return Pay(replace(price, times=times)) if not price.has_x else refuse("an X for each")
    if price.cost.xs and "x" in ctx.variables:
        is_all = price.mana == "{X}" and not price.payments
        return Pay(Price("{1}", times=ctx.number(Variable()))) if is_all else refuse("X and more, defined")
    if price.has_x and not has_x:
        if price.cost.xs != 1 or any(map(reads_x, price.payments)):
            refuse("choosing this X")
        fixed = replace(price, mana=price.mana.replace("{X}", ""))
        effect, amount = _counted(ctx, PayAnyAmount(Price("{1}"), fixed=fixed))
        ctx.variables = {**ctx.variables, "x": amount}
        return effect
    return Pay(price)


@lowers
def _pay_more(node: nodes.PayMore, ctx: Context) -> Effect:
    base = node.base.strip("{}")
    if node.more != "{1}" or not base.isdecimal():
        refuse("such mana, and more for each")
    return Pay(Price("{1}", times=Sum(int(base), ctx.number(node.each))))


def _counted(ctx: Context, effect: Effect) -> tuple[Effect, Number]:
    effect, result = ctx.kept(effect, "that much")
    ctx.that_many = amount = RecalledAmount(result.key, "the amount paid")
    ctx.numbers = {**ctx.numbers, "paid": amount}
    return effect, amount


@lowers
def _pay_any_amount(node: nodes.PayAnyAmount, ctx: Context) -> Effect:
    each = {"energy": _price(p.PayingEnergy(1)), "life": _price(p.PayingLife(1)), "mana": Price("{1}")}
    return _counted(ctx, PayAnyAmount(each[node.what], node.least, who=ctx.one_actor()))[0]

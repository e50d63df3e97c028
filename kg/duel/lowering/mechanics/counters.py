"""Counters, on permanents and on players."""

from functools import partial

from kg.duel.abilities import Price, pay
from kg.duel.english import sentence
from kg.duel.events import PUTTING_COUNTERS, REMOVING_COUNTERS, UNTAPPING, Event, Trigger
from kg.duel.language import Ability, Condition, Effect, Number, Ref
from kg.duel.lowering.conditions import of_players, so_many
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.mentions import latest_object, own_mention
from kg.duel.lowering.refs import bounds
from kg.duel.lowering.sentences import in_order
from kg.duel.lowering.statics.continuous import Said
from kg.duel.lowering.triggers import provide
from kg.duel.places import BATTLEFIELD
from kg.duel.replacement import Replacement
from kg.duel.traits import ENERGY
from kg.duel.vocabulary import boosts
from kg.duel.vocabulary.amounts import THAT_MANY, Half, StatOf, Sum
from kg.duel.vocabulary.conditions import YOUR_TURN, AllOf, AtLeast, Compares, Exactly, Not
from kg.duel.vocabulary.history import Happened
from kg.duel.vocabulary.mechanics import counters as c
from kg.duel.vocabulary.memory import Moved, RecalledAmount
from kg.duel.vocabulary.payments import Exiling, Sacrificing
from kg.duel.vocabulary.qualities import COUNTERS
from kg.duel.vocabulary.refs import SELF, YOU, CardOf, Subjects
from kg.duel.vocabulary.replacements import NOTHING, Adjust
from kg.oracle import tree
from kg.oracle.phrases.mechanics import counters as nodes
from kg.oracle.phrases.numbers import Quantity
from kg.oracle.phrases.refs import SomePlayer, This


def permanents(ctx: Context, node: tree.Objects, *, or_exiled: bool = False) -> Ref:
    """Objects that must be on the battlefield, where alone these effects reach counters."""
    with ctx.having(times=None):
        what = ctx.ref(node)
    named = ctx.mentions[-1]
    if or_exiled and isinstance(named.now, Moved) and named.now.became is ctx.done.get("exiled"):
        return what
    has_left = isinstance(named.now, CardOf) or (isinstance(named.now, Moved) and named.was is not named.now)
    if has_left or "permanent" not in named.nouns or (what is SELF and ctx.zone != BATTLEFIELD):
        refuse("counters on what isn't a permanent")
    return what


@lowers
def _put_counters(node: nodes.PutCounters, ctx: Context) -> Effect:
    if ctx.times and (len(node.parts) > 1 or len(node.parts[0].counters) > 1):
        refuse("“for each” after several kinds of counter")
    effects: list[Effect] = []
    for part in node.parts:
        what = permanents(ctx, part.what, or_exiled=True)
        again = ctx.mentions[-1].now
        for each in part.counters:
            effects.append(boosts.AddCounters(what, ctx.scaled(ctx.number(each.amount)), each.kind))
            what = again
    return in_order(effects)


@lowers
def _put_so_many(node: nodes.PutSoManyCounters, ctx: Context) -> Effect:
    """In "equal to its power on target creature", "its" is from before."""
    amount = ctx.number(node.amount) if node.amount_first else None
    what = permanents(ctx, node.what)
    amount = ctx.number(node.amount) if amount is None else amount
    if node.up_to:
        return c.CountersOfChoice(what, (node.kind,), amount, up_to=True)
    return boosts.AddCounters(what, amount, node.kind)


@lowers
def _put_of_choice(node: nodes.PutCounterOfChoice, ctx: Context) -> Effect:
    if ctx.actor is not YOU or len(node.kinds) < 2:
        refuse("such a choice of counter")
    return c.CountersOfChoice(permanents(ctx, node.what), node.kinds)


@lowers
def _pass_on(node: nodes.PassOnCounters, ctx: Context) -> Effect:
    source = ctx.was(node.source) if node.source else latest_object(ctx).was
    return c.CopyCounters(permanents(ctx, node.what), source)


def _some(ctx: Context, quantity: Quantity | None, kind: str) -> c.SomeCounters:
    if quantity is None:
        return c.SomeCounters(kind)
    least, most = bounds(ctx, quantity)
    if ctx.times and least == most:
        least = most = ctx.scaled(least)
    return c.SomeCounters(kind, least, most)


@lowers
def _remove(node: nodes.RemoveCounters, ctx: Context) -> Effect:
    what = permanents(ctx, node.what)
    removal = c.TakeCounters(what, _some(ctx, node.quantity, node.kind), ctx.one_actor())
    effect, result = ctx.kept(removal, "those permanents")
    amount = RecalledAmount(result.key, "the number of counters removed")
    ctx.numbers = {**ctx.numbers, f"removed {node.kind}": amount}
    ctx.that_many = amount if ctx.that_many is None or node.quantity is None else ctx.that_many
    return effect


@lowers
def _each_removed(node: nodes.EachRemoved, ctx: Context) -> Number:
    counts = [each for key, each in ctx.numbers.items() if key.startswith(f"removed {node.kind}")]
    number = counts[-1] if counts else None
    return refuse("counters removed, with none before") if number is None else number


@lowers
def _move(node: nodes.MoveCounters, ctx: Context) -> Effect:
    before = ctx.mentions
    source = permanents(ctx, node.source)
    if ctx.mentions[-1].many and node.quantity and (node.quantity.least or node.quantity.most):
        refuse("so many counters from among several")
    if isinstance(node.what, tree.Pronoun):
        ctx.mentions += before[-1:]
    onto = permanents(ctx, node.what)
    if ctx.mentions[-1].many or ctx.actor is not YOU:
        refuse("such a move of counters")
    return c.MoveCounters(source, onto, _some(ctx, node.quantity, node.kind))


@lowers
def _double(node: nodes.DoubleCounters, ctx: Context) -> Effect:
    return c.DoubleCounters(permanents(ctx, node.what), node.kind)


@lowers
def _proliferate(_: nodes.Proliferate, ctx: Context) -> Effect:
    return boosts.Proliferate(ctx.scaled(1)) if ctx.actor is YOU else refuse("another player proliferates")


@lowers
def _get_counters(node: nodes.GetCounters, ctx: Context) -> Effect:
    return c.GetCounters(node.kind, ctx.scaled(ctx.number(node.amount)), ctx.actor)


@lowers
def _each_player_counter(node: nodes.EachPlayerCounter, ctx: Context) -> Number:
    if isinstance(node.who, SomePlayer):
        refuse("the counters of a player who isn't named")
    return c.PlayerCounters(node.kind, ctx.ref(node.who))


@lowers
def _has_counters(node: nodes.HasCounters, ctx: Context) -> Condition:
    return of_players(
        ctx, node.who, lambda who: so_many(ctx, c.PlayerCounters(node.kind, who), node.quantity)
    )


def _paid(ctx: Context) -> Number:
    return ctx.numbers.get("paid") or refuse("energy paid, with no payment before")


@lowers
def _energy_paid(_: nodes.EnergyPaid, ctx: Context) -> Number:
    return _paid(ctx)


@lowers
def _each_energy_paid(_: nodes.EachEnergyPaid, ctx: Context) -> Number:
    return _paid(ctx)


_GETTING_ENERGY = Trigger(PUTTING_COUNTERS, to=YOU, kind=ENERGY)


@lowers
def _gets_energy(node: nodes.GetsEnergy, ctx: Context) -> list[Trigger]:
    if node.on_your_turn:
        provide(ctx, YOUR_TURN)
    ctx.that_many = THAT_MANY
    return [_GETTING_ENERGY]


@lowers
def _more_energy(node: nodes.MoreEnergy, _: Context) -> list[Ability | int]:
    more = "twice as much" if node.twice else f"{node.more} more"
    called = f"If you would get energy, you get {more} instead."
    return [Replacement(_GETTING_ENERGY, Adjust(node.more, 1 + node.twice), called=called)]


@lowers
def _has_parity(node: nodes.HasOddCounters, ctx: Context) -> Condition:
    what = ctx.was(node.what)
    count = StatOf(COUNTERS, what)
    called = what.does(f"have an {'odd' if node.odd else 'even'} number of counters")
    return Exactly(Sum(Half(count, up=True), Half(count), minus=True), int(node.odd), called)


@lowers
def _nth_counter(node: nodes.NthCounter, ctx: Context) -> list[Trigger]:
    count = StatOf(node.kind, ctx.mention(own_mention(ctx)))
    provide(
        ctx, AllOf((Compares(count, "ge", node.nth), Compares(Sum(count, THAT_MANY, True), "lt", node.nth)))
    )
    return [Trigger(PUTTING_COUNTERS, SELF, kind=node.kind)]


@lowers
def _first_counters(node: nodes.FirstCounters, ctx: Context) -> list[Trigger]:
    triggers: list[Trigger] = ctx.lower(node.happens, list)
    if any(each.event is not PUTTING_COUNTERS or each.kind != node.kind or each.batch for each in triggers):
        refuse("the first time, of another happening")
    times = Happened(Trigger(PUTTING_COUNTERS, Subjects("it"), kind=node.kind))
    provide(ctx, Exactly(times, 1, "they are its first this turn"))
    return triggers


def _never(event: Event, kind: str, phrase: str, what: Ref) -> Ability:
    return Replacement(Trigger(event, what, kind=kind), NOTHING, called=sentence(what.does(phrase)))


@lowers
def _cant_have_counters(node: nodes.CantHaveCounters, _: Context) -> Said:
    phrase = f"can't get {f'{node.kind} counters'.strip()}"
    return Said(rules=(partial(_never, PUTTING_COUNTERS, node.kind, phrase),), lean=-1)


@lowers
def _cant_untap(_: nodes.CantUntap, __: Context) -> Said:
    return Said(rules=(partial(_never, UNTAPPING, "", "can't become untapped"),), lean=-1)


@lowers
def _lose_counters(node: nodes.LoseCounters, ctx: Context) -> Effect:
    return c.LoseCounters(node.kind, ctx.actor)


@lowers
def _spend_and_self(node: nodes.SpendCountersAndSelf, ctx: Context) -> Price:
    if not any(isinstance(each, This) for each in node.walk()):
        refuse("“it” after another permanent's counters")
    return ctx.lower(node.removal, Price) + pay("", (Exiling if node.exiled else Sacrificing)(SELF))


@lowers
def _one_more_of_each(node: nodes.OneMoreOfEach, ctx: Context) -> Effect:
    return c.OneMoreOfEach(ctx.ref(node.what))


@lowers
def _last_counter(node: nodes.LastCounter, ctx: Context) -> list[Trigger]:
    if "Suspend" in ctx.face.text:
        refuse("counters on a card in exile")
    provide(ctx, Not(AtLeast(StatOf(node.kind, ctx.mention(own_mention(ctx))))))
    return [Trigger(REMOVING_COUNTERS, SELF, kind=node.kind)]

"""Conditions."""

from collections.abc import Callable
from dataclasses import replace

from kg.duel.language import Amount, Condition, Ref
from kg.duel.lowering.amounts import read_from
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.mentions import PLAYER, name
from kg.duel.lowering.moving.groups import Group, as_group
from kg.duel.lowering.nouns import describe, either, filter_of, narrowed, nouns_of, one_filter, spelled_out
from kg.duel.lowering.qualifiers import compared
from kg.duel.lowering.refs import bounds, located, pattern
from kg.duel.vocabulary import conditions as c
from kg.duel.vocabulary.amounts import Count, Greatest, Half, LifeOf, StatOf, Variety
from kg.duel.vocabulary.filters import CARD, CREATURE, Filter
from kg.duel.vocabulary.memory import Recalled, Those, WasDone
from kg.duel.vocabulary.moving.groups import AllDifferent
from kg.duel.vocabulary.qualities import THAT_IS_ATTACKING, OwnedBy, StatCompares
from kg.duel.vocabulary.refs import ANY_NUMBER, EACH_PLAYER, OPPONENT, YOU
from kg.oracle import tree
from kg.oracle.phrases import conditions as nodes
from kg.oracle.phrases.amounts import LifeTotal
from kg.oracle.phrases.history import Who
from kg.oracle.phrases.nouns import Description
from kg.oracle.phrases.numbers import Fixed, Quantity
from kg.oracle.phrases.players import NoPlayer, YourCommander
from kg.oracle.phrases.qualifiers import ThisWay
from kg.oracle.phrases.refs import EveryPlayer, Some, SomePlayer, You


def of_players(ctx: Context, who: tree.Players, test: Callable[[Ref], Condition]) -> Condition:
    """A test of one player. "An opponent" needs one for whom it holds, and "each opponent" that all do."""
    if isinstance(who, NoPlayer):
        return c.Not(of_players(ctx, SomePlayer(opponents=who.opponents), test))
    if (
        isinstance(who, SomePlayer | EveryPlayer)
        and not getattr(who, "as_one", False)
        and id(who) not in ctx.bound
    ):
        key, players = ctx.new_key(), OPPONENT if who.opponents else EACH_PLAYER
        with ctx.aside(), ctx.having(actor=Recalled(key, "that player"), actor_each=None):
            name(ctx, ctx.actor, PLAYER)
            condition = test(ctx.actor)
        ctx.mentions = tuple(each for each in ctx.mentions if not (each.aside and each.nouns == PLAYER))
        if isinstance(who, SomePlayer):
            return c.there_is(Those(players, key, condition))
        return c.Not(c.there_is(Those(players, key, c.Not(condition))))
    with ctx.having(actor=ctx.ref(who), actor_each=None), ctx.aside():
        return test(ctx.actor)


def so_many(ctx: Context, amount: Amount, quantity: Quantity | None) -> Condition:
    """ "A land" and "two lands" are at least so many. No quantity is none."""
    if quantity is None:
        return c.Not(c.AtLeast(amount))
    if quantity.short and quantity.most:
        return c.Compares(amount, "lt", ctx.number(quantity.most))
    least, most = bounds(ctx, quantity)
    if least == 0 or quantity.exactly:
        return c.Compares(amount, "eq" if quantity.exactly else "le", most)
    if most not in (least, ANY_NUMBER):
        refuse("a range of numbers in a condition")
    return c.AtLeast(amount, least) if isinstance(least, int) else c.Compares(amount, "ge", least)


def all_of(conditions: list[Condition]) -> Condition:
    return conditions[0] if len(conditions) == 1 else c.AllOf(tuple(conditions))


def unless(negated: bool, condition: Condition) -> Condition:
    return c.Not(condition) if negated else condition


def _exists(ctx: Context, node: Some, place: Callable[[Filter], Filter]) -> Condition:
    what, group = as_group(ctx, node.what)
    found = located(place(one_filter(describe(ctx, what, other=node.other))))
    amount: Amount = Count(found)
    if group != Group():
        different, is_open = group.together, node.quantity and node.quantity.open
        if not (isinstance(different, AllDifferent) and is_open and different.trait.startswith("different")):
            refuse("such a group in a condition")
        amount = Variety(different.trait, found)
    return so_many(ctx, amount, node.quantity or Quantity(least=Fixed(value=1)))


@lowers
def _joined(node: nodes.Joined, ctx: Context) -> Condition:
    parts = (ctx.condition(node.first), ctx.condition(node.second))
    return c.AnyHolds(parts) if node.either else c.AllOf(parts)


@lowers
def _controls(node: nodes.Controls, ctx: Context) -> Condition:
    def test(who: Ref) -> Condition:
        if node.none:
            return so_many(ctx, Count(one_filter(describe(ctx, node.none)).of(who)), None)
        parts = [
            _exists(ctx, what, lambda found: found.of(who))
            if isinstance(what, Some)
            else c.there_is(one_filter(pattern(ctx, what)).of(who))
            if isinstance(what, YourCommander)
            else c.Matches(ctx.ref(what), Filter(whose=who), present=True)
            for what in node.what
        ]
        return unless(node.negated, all_of(parts))

    return of_players(ctx, node.who, test)


@lowers
def _there_is(node: nodes.ThereIs, ctx: Context) -> Condition:
    places = (node.place,) if node.place else ()
    if node.none:
        return so_many(ctx, Count(located(narrowed(ctx, one_filter(describe(ctx, node.none)), places))), None)
    # In "an instant card and a sorcery card in your graveyard", the place is that of each.
    shared = node.what[-1].what.qualifiers[-1:] if len(node.what) > 1 and not places else ()
    return all_of(
        [
            _exists(
                ctx,
                what,
                lambda found: found if found.zone and not places else narrowed(ctx, found, places or shared),
            )
            for what in node.what
        ]
    )


@lowers
def _there_are(node: nodes.ThereAre, ctx: Context) -> Condition:
    return so_many(ctx, ctx.amount(node.each), node.quantity)


def _cards_of(ctx: Context, what: Description, who: Ref) -> Amount:
    with ctx.having(actor=who):
        found = one_filter(describe(ctx, what))
    return Count(located(found if found.whose else found.of(who)))


@lowers
def _has_cards(node: nodes.HasCards, ctx: Context) -> Condition:
    return of_players(ctx, node.who, lambda who: so_many(ctx, _cards_of(ctx, node.what, who), node.quantity))


@lowers
def _has_life(node: nodes.HasLife, ctx: Context) -> Condition:
    return of_players(ctx, node.who, lambda who: c.Compares(LifeOf(who), *compared(ctx, node.comparison)))


@lowers
def _has_more(node: nodes.HasMore, ctx: Context) -> Condition:
    def held(who: Ref) -> Amount:
        return _cards_of(ctx, node.what, who) if node.what else LifeOf(who)

    def test(who: Ref) -> Condition:
        return of_players(
            ctx, node.rival, lambda rival: c.Compares(held(who), "lt" if node.fewer else "gt", held(rival))
        )

    return of_players(ctx, node.who, test)


@lowers
def _compares(node: nodes.Compares, ctx: Context) -> Condition:
    if isinstance(node.amount, LifeTotal):
        return ctx.condition(nodes.HasLife(who=node.amount.who, comparison=node.comparison))
    return c.Compares(ctx.number(node.amount), *compared(ctx, node.comparison))


@lowers
def _have_total(node: nodes.HaveTotal, ctx: Context) -> Condition:
    return c.Compares(StatOf(node.stat, read_from(ctx, node.what)), *compared(ctx, node.comparison))


@lowers
def _is(node: nodes.Is, ctx: Context) -> Condition:
    what = ctx.was(node.what)
    kinds = [replace(filter_of(kind), zone="") for kind in spelled_out(node.kinds)] if node.kinds else [CARD]
    # An adjective alone, as in "if it's blue", says nothing of whether it is a permanent.
    kinds = [
        each
        if any(word.value == "permanent" for kind in node.kinds for word in kind.words)
        else _any_type(each)
        for each in kinds
    ]
    return unless(node.negated, c.Matches(what, narrowed(ctx, either(kinds), node.qualifiers)))


def _any_type(found: Filter) -> Filter:
    return replace(found, types=0) if found.types == filter_of(()).types else found


@lowers
def _is_in(node: nodes.IsIn, ctx: Context) -> Condition:
    what, place = ctx.ref(node.what), narrowed(ctx, CARD, (node.place,))
    if ctx.mentions[-1].is_self and not node.negated and not any(each.is_self for each in ctx.mentions[:-1]):
        ctx.zone = place.zone
    return unless(node.negated, c.Matches(what, place, present=True))


@lowers
def _you_controlled(node: nodes.YouControlled, ctx: Context) -> Condition:
    return c.Matches(ctx.was(node.what), CARD.of(YOU))


@lowers
def _your_turn(node: nodes.YourTurn, _: Context) -> Condition:
    return c.Not(c.YOUR_TURN, "it isn't your turn") if node.negated else c.YOUR_TURN


@lowers
def _did(node: nodes.Did, ctx: Context) -> Condition:
    doer = "you" if isinstance(node.who, You) else "they"
    done: Condition = WasDone(ctx.attempt or refuse("“if you do” after what can't fail"), f"{doer} do")
    if isinstance(node.who, Who):
        done = c.Matches(ctx.ref(node.who), Recalled(ctx.attempt, "one who did"))
    elif node.who and not isinstance(node.who, SomePlayer):
        ctx.ref(node.who)
    return c.Not(done, f"{doer} don't") if node.negated else done


@lowers
def _done_this_way(node: nodes.DoneThisWay, ctx: Context) -> Condition:
    def among(found: Filter) -> Filter:
        return narrowed(ctx, found, (ThisWay(verb=node.verb, yours=node.yours),))

    own = tuple(each for each in ctx.mentions if each.is_self)  # "another" is other than the source
    with ctx.having(mentions=own) if node.what.other else ctx.aside():
        condition = _exists(ctx, node.what, among)
    if node.what.quantity == Quantity(least=Fixed(value=1)):
        name(ctx, among(one_filter(describe(ctx, node.what.what))), nouns_of(node.what.what))
    return condition


@lowers
def _owns(node: nodes.Owns, ctx: Context) -> Condition:
    return of_players(
        ctx, node.who, lambda who: _exists(ctx, node.what, lambda found: found.where(OwnedBy(who)))
    )


@lowers
def _controls_greatest(node: nodes.ControlsGreatest, ctx: Context) -> Condition:
    rivals = one_filter(describe(ctx, node.what))
    greatest = rivals.where(StatCompares((node.stat,), "eq", Greatest(node.stat, rivals)))
    return of_players(ctx, node.who, lambda who: c.there_is(greatest.of(who)))


@lowers
def _attacks_alone(node: nodes.AttacksAlone, ctx: Context) -> Condition:
    attackers = CREATURE.where(THAT_IS_ATTACKING)
    return c.AllOf((c.Matches(ctx.was(node.what), attackers), c.Compares(Count(attackers), "eq", 1)))


@lowers
def _has_parity(node: nodes.HasParity, ctx: Context) -> Condition:
    amount = ctx.amount(node.amount)
    return c.Compares(Half(amount, up=True), "gt" if node.odd else "eq", Half(amount))


@lowers
def _was_done_this_way(node: nodes.WasDoneThisWay, ctx: Context) -> Condition:
    result = ctx.done.get(node.verb) or refuse(f"“{node.verb} this way” with none before")
    ctx.was(node.what)
    if ctx.mentions[-1].many:
        refuse("whether several were, this way")
    return c.there_is(result)

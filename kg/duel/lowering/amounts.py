"""Numbers as amounts."""

from kg.duel.language import Amount, Number, Ref
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.nouns import describe
from kg.duel.lowering.refs import located, pattern
from kg.duel.vocabulary import amounts as a
from kg.duel.vocabulary.memory import Settled
from kg.duel.vocabulary.qualities import COUNTERS
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT
from kg.mana.colours import mask_of
from kg.oracle import tree
from kg.oracle.phrases import amounts as nodes
from kg.oracle.phrases import numbers
from kg.oracle.phrases.nouns import PLAYER_NOUNS, Word
from kg.oracle.phrases.refs import Every, Some


def read_from(ctx: Context, node: tree.Objects) -> Ref:
    """Objects whose stats or counters are read."""
    return (
        located(pattern(ctx, node))
        if isinstance(node, Every | Some) and id(node) not in ctx.bound
        else ctx.was(node)
    )


@lowers
def _fixed(node: numbers.Fixed, _: Context) -> Number:
    return node.value


@lowers
def _variable(node: numbers.Variable, ctx: Context) -> Number:
    value = ctx.variables.get(node.letter)
    if value is None:
        return a.X if ctx.has_x and node.letter == "x" else refuse("an X that nothing defines")
    if isinstance(value, tree.Amount):  # lowered where it first comes, as its "it" may mean a target
        with ctx.having(variables={}, times=None):
            number = ctx.number(value)
        key = ctx.new_key()
        value = Settled(number, key) if isinstance(number, Amount) and ctx.x_comes_again else number
        ctx.variables = {**ctx.variables, node.letter: value}
    return value


@lowers
def _that_many(_: numbers.ThatMany, ctx: Context) -> Number:
    return refuse("“that many” with no number before") if ctx.that_many is None else ctx.that_many


@lowers
def _this_way(node: nodes.AmountThisWay, ctx: Context) -> Number:
    number = ctx.numbers.get(node.verb) if node.verb else ctx.that_many
    return refuse(f"an amount {node.verb} this way") if number is None else number


@lowers
def _times(node: numbers.Times, ctx: Context) -> Number:
    number = ctx.number(node.amount)
    return number * node.times if isinstance(number, int) else a.Scaled(number, node.times)


@lowers
def _sum(node: nodes.Sum, ctx: Context) -> Number:
    return a.Sum(ctx.number(node.first), ctx.number(node.second), node.minus)


@lowers
def _half(node: nodes.Half, ctx: Context) -> Number:
    return a.Half(ctx.amount(node.amount), _rounding(ctx) if node.unsaid else node.up)


@lowers
def _half_count(node: nodes.HalfCount, ctx: Context) -> Number:
    return a.Half(ctx.amount(node.amount), _rounding(ctx))


def _rounding(ctx: Context) -> bool:
    return (ctx.rounding or refuse("half, with no rounding")) == "up"


@lowers
def _each_of_that_many(_: nodes.EachOfThatMany, ctx: Context) -> Number:
    return ctx.number(numbers.ThatMany())


@lowers
def _each_mana_symbol(node: nodes.EachManaSymbol, ctx: Context) -> Number:
    return a.ManaSymbols(mask_of(node.colour), read_from(ctx, node.what))


@lowers
def _number_of(node: nodes.NumberOf, ctx: Context) -> Number:
    return ctx.number(node.each)


@lowers
def _each_object(node: nodes.EachObject, ctx: Context) -> Number:
    return a.Count(located(describe(ctx, node.what)))


@lowers
def _each_of(node: nodes.EachOf, ctx: Context) -> Number:
    return a.Count(ctx.was(node.what))


@lowers
def _each_counter(node: nodes.EachCounter, ctx: Context) -> Number:
    if any(isinstance(word, Word) and word.value in PLAYER_NOUNS for word in node.walk()):
        refuse("counters on players and objects together")
    return a.StatOf(node.kind or COUNTERS, read_from(ctx, node.what))


@lowers
def _each_trait(node: nodes.EachTrait, ctx: Context) -> Number:
    return a.Variety(node.trait, read_from(ctx, node.what))


@lowers
def _each_player(node: nodes.EachPlayer, _: Context) -> Number:
    return a.Count(OPPONENT if node.opponents else EACH_PLAYER)


@lowers
def _each_of_both(node: nodes.EachOfBoth, ctx: Context) -> Number:
    return a.Sum(ctx.number(node.first), ctx.number(node.second))


@lowers
def _stat_of(node: nodes.StatOf, ctx: Context) -> Number:
    if isinstance(node.what, Every) and node.what.each and id(node.what) not in ctx.bound:
        refuse("a stat of each of several")
    return a.StatOf(node.stat, read_from(ctx, node.what))


@lowers
def _greatest(node: nodes.Greatest, ctx: Context) -> Number:
    return a.Greatest(node.stat, read_from(ctx, node.what))


@lowers
def _life_total(node: nodes.LifeTotal, ctx: Context) -> Number:
    return a.LifeOf(ctx.ref(node.who))


@lowers
def _devotion(node: nodes.Devotion, ctx: Context) -> Number:
    return a.Devotion(mask_of("".join(node.colours)), ctx.ref(node.who))


@lowers
def _difference_between(node: nodes.DifferenceBetween, ctx: Context) -> Number:
    return a.Difference(ctx.amount(node.first), ctx.amount(node.second))

"""Tapping, counters and attaching."""

from kg.duel.language import Effect
from kg.duel.lowering.context import Context, lowers
from kg.duel.lowering.sentences import in_order
from kg.duel.vocabulary import boosts
from kg.oracle.phrases import permanents as nodes


@lowers
def _tap(node: nodes.Tap, ctx: Context) -> Effect:
    return (boosts.Untap if node.untap else boosts.Tap)(ctx.ref(node.what))


@lowers
def _put_counters(node: nodes.PutCounters, ctx: Context) -> Effect:
    with ctx.having(times=None):
        what = ctx.ref(node.what)
    effects: list[Effect] = []
    again = ctx.mentions[-1].now
    for each in node.counters:
        effects.append(
            boosts.AddCounters(again if effects else what, ctx.scaled(ctx.number(each.amount)), each.kind)
        )
    return in_order(effects)


@lowers
def _put_so_many(node: nodes.PutSoManyCounters, ctx: Context) -> Effect:
    return boosts.AddCounters(ctx.ref(node.what), ctx.number(node.amount), node.kind)


@lowers
def _attach(node: nodes.AttachThis, ctx: Context) -> Effect:
    return boosts.Attach(ctx.ref(node.what))

"""Tapping and attaching."""

from kg.duel.language import Effect
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.mentions import name
from kg.duel.lowering.nouns import describe, nouns_of, one_filter
from kg.duel.vocabulary import boosts
from kg.duel.vocabulary.mechanics.permanents import AttachTo, TapOrUntap, Unattach
from kg.duel.vocabulary.memory import RecalledAmount
from kg.duel.vocabulary.qualities import AttachedTo
from kg.oracle.phrases import permanents as nodes
from kg.oracle.phrases.refs import Every, It


@lowers
def _tap(node: nodes.Tap, ctx: Context) -> Effect:
    what = ctx.ref(node.what)
    if node.either:
        return TapOrUntap(what, ctx.one_actor())
    effect, result = ctx.kept((boosts.Untap if node.untap else boosts.Tap)(what), "those permanents")
    ctx.done = {**ctx.done, "untapped" if node.untap else "tapped": result}
    if ctx.mentions[-1].many and ctx.that_many is None:
        ctx.that_many = RecalledAmount(result.key, "that many")
    return effect


@lowers
def _attach(node: nodes.Attach, ctx: Context) -> Effect:
    """In "attach ~ to it", "it" is from before the clause."""
    if isinstance(node.to, It):
        to, host = ctx.ref(node.to), ctx.mentions[-1]
        what = ctx.ref(node.what)
        ctx.mention(host)
    else:
        what, to = ctx.ref(node.what), ctx.ref(node.to)
    return refuse("attaching to several") if ctx.mentions[-1].many else AttachTo(what, to)


@lowers
def _unattach(node: nodes.Unattach, ctx: Context) -> Effect:
    if not node.host:
        return Unattach(ctx.ref(node.what))
    if not isinstance(node.what, Every):
        refuse("unattaching some of what is attached")
    what = one_filter(describe(ctx, node.what.what)).where(AttachedTo(ctx.ref(node.host)))
    with ctx.aside():
        return Unattach(name(ctx, what, nouns_of(node.what.what), many=True, stable=False))

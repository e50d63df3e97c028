"""Damage and life."""

from kg.duel.language import Effect, Ref
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.mentions import own_mention
from kg.duel.lowering.sentences import in_order
from kg.duel.vocabulary import life
from kg.duel.vocabulary.amounts import Sum
from kg.duel.vocabulary.flow import Win
from kg.duel.vocabulary.memory import RecalledAmount, Same
from kg.duel.vocabulary.refs import SELF, YOU
from kg.oracle import tree
from kg.oracle.phrases import damage as nodes
from kg.oracle.phrases.refs import It


def subject(ctx: Context, node: tree.Objects, *, looking_back: bool = False) -> Ref:
    """The subject of a statement, which the next clause may leave out."""
    ref = ctx.was(node) if looking_back else ctx.ref(node)
    ctx.subject = ctx.mentions[-1]
    return ref


def _source(ctx: Context, node: tree.Objects) -> Ref:
    """ "It deals" is what dealt the damage that this replaces, or a spell that was just named."""
    if isinstance(node, It) and not node.many:
        if ctx.replacing and ctx.last_damage:
            return ctx.last_damage[0]
        if ctx.is_spell and ctx.mentions and ctx.mentions[-1].is_self:
            return ctx.mention(own_mention(ctx))
    return subject(ctx, node, looking_back=True)


@lowers
def _deals_damage(node: nodes.DealsDamage, ctx: Context) -> Effect:
    source = _source(ctx, node.source)
    dealer, effects = ctx.mentions[-1:], []
    if dealer and dealer[0].many and not dealer[0].each and source is not SELF:
        refuse("damage from several sources")
    for hit in node.hits:
        early = None if hit.amount_last or isinstance(hit.amount, tree.Count) else ctx.number(hit.amount)
        if hit.to:
            victim = ctx.ref(hit.to)
            again = ctx.mentions[-1].now if victim is not YOU else YOU
        else:
            victim = again = (
                ctx.last_damage[1] if ctx.replacing and ctx.last_damage else refuse("damage to nothing")
            )
        named = ctx.mentions
        ctx.mentions += tuple(each for each in dealer if not each.aside)  # "equal to its power"
        amount = ctx.number(hit.amount) if early is None else early
        amount = ctx.scaled(Sum(amount, ctx.number(hit.more)) if hit.more else amount)
        ctx.mentions = named
        ctx.last_damage = (source if source is SELF else Same(source, "it"), again)
        effects.append(life.Damage(victim, amount, source))
        if not isinstance(amount, int):
            ctx.that_many = amount
    return in_order(effects)


@lowers
def _fights(node: nodes.Fights, ctx: Context) -> Effect:
    one = subject(ctx, node.one)
    return life.Fight(one, ctx.ref(node.other))


@lowers
def _change_life(node: nodes.ChangeLife, ctx: Context) -> Effect:
    amount = ctx.scaled(ctx.number(node.amount))
    effect, result = ctx.kept((life.LoseLife if node.lost else life.GainLife)(amount, ctx.actor), "life")
    verb = "lost" if node.lost else "gained"
    ctx.numbers = {**ctx.numbers, verb: RecalledAmount(result.key, f"the life {verb}")}
    if ctx.that_many is None:
        ctx.that_many = ctx.numbers[verb]
    return effect


@lowers
def _win(_: nodes.WinGame, ctx: Context) -> Effect:
    return Win() if ctx.actor is YOU else refuse("another player wins")

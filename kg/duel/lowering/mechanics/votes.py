"""Votes, and villainous choices."""

from kg.duel.language import Condition, Effect, Number
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.nouns import Where
from kg.duel.lowering.refs import located, pattern
from kg.duel.vocabulary.conditions import Compares
from kg.duel.vocabulary.mechanics import votes as v
from kg.oracle.phrases.mechanics import votes as nodes

_FOR, _AGAINST, _LEADING = "votes for ", "votes against ", "with the most votes"


@lowers
def _vote(node: nodes.Vote, ctx: Context) -> Effect:
    key = ctx.new_key()
    if node.candidates:
        effect, leading = ctx.kept(
            v.Vote(key, (), located(pattern(ctx, node.candidates))), f"those {_LEADING}"
        )
        ctx.done = {**ctx.done, _LEADING: leading}
        return effect
    counts = [v.Votes(key, f"the number of {_FOR}{ballot}", at) for at, ballot in enumerate(node.ballots)]
    for ballot, own, other in zip(node.ballots, counts, reversed(counts), strict=True):
        if ctx.face.text.count(ballot) < 2:
            refuse("a vote that decides nothing")
        ctx.numbers = {**ctx.numbers, _FOR + ballot: own, _AGAINST + ballot: other}
    return v.Vote(key, node.ballots)


def _count(ctx: Context, name: str) -> Number:
    return ctx.numbers.get(name) or refuse("votes for what wasn't on offer")


@lowers
def _wins_vote(node: nodes.WinsVote, ctx: Context) -> Condition:
    own, other = _count(ctx, _FOR + node.ballot), _count(ctx, _AGAINST + node.ballot)
    return Compares(own, "ge" if node.or_tied else "gt", other)


@lowers
def _each_vote(node: nodes.EachVote, ctx: Context) -> Number:
    return _count(ctx, _FOR + node.ballot)


@lowers
def _with_most_votes(_: nodes.WithMostVotes, ctx: Context) -> Where:
    return Where(pool=ctx.done.get(_LEADING) or refuse("the most votes, with no vote before"))


@lowers
def _villainous_choice(node: nodes.VillainousChoice, ctx: Context) -> Effect:
    who, before = ctx.one_actor(), ctx.mentions
    effects = []
    for option in (node.first, node.second):
        effects.append(ctx.effect(option))
        ctx.mentions = before
    return v.VillainousChoice(who, tuple(effects))

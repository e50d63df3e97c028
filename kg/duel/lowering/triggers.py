"""Triggers. Each lowers to a list of the engine's, and names what its ability can call "it" or "that
player"."""

from kg.duel import events
from kg.duel.events import Trigger
from kg.duel.language import Ref
from kg.duel.lowering.context import Context, Mention, lowers, refuse
from kg.duel.lowering.mentions import PLAYER, called, name, own_mention
from kg.duel.lowering.nouns import nouns_of
from kg.duel.lowering.refs import pattern
from kg.duel.places import STACK, STEP_NAMES
from kg.duel.vocabulary.amounts import THAT_MANY
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, SELF, THAT_PLAYER, YOU, AnyOf, CardOf, Subjects
from kg.oracle import tree
from kg.oracle.phrases import triggers as nodes
from kg.oracle.phrases.refs import EveryPlayer, Some, This

_EVENTS = {
    "enters": events.ENTERING,
    "dies": events.DYING,
    "leaves": events.LEAVING,
    "attacks": events.ATTACKING,
    "blocks": events.BLOCKING,
    "becomes tapped": events.TAPPING,
    "hits a player": events.HITTING_A_PLAYER,
}


def subjects(ctx: Context, named: tuple[tree.Objects, ...], *, leaving: bool = False) -> Ref:
    """What an event must happen to. It is mentioned, as the card that it became if it is `leaving`."""
    refs = [pattern(ctx, each) for each in named]
    if len(named) == 1 and isinstance(named[0], This):
        mention = own_mention(ctx)
    else:
        nouns = frozenset(noun for each in named if isinstance(each, Some) for noun in nouns_of(each.what))
        nouns = nouns or ctx.mentions[-1].nouns
        mention = Mention(Subjects(called(nouns, False)), Subjects(called(nouns, False)), nouns)
    ctx.mention(
        mention._replace(now=CardOf(mention.now), nouns=mention.nouns | {"card"}) if leaving else mention
    )
    return refs[0] if len(refs) == 1 else AnyOf(tuple(refs))


def player(ctx: Context, node: tree.Players) -> Ref:
    """Who an event must be by. Unless that is you, they are "that player"."""
    who = (
        (OPPONENT if node.opponents else EACH_PLAYER) if isinstance(node, EveryPlayer) else pattern(ctx, node)
    )
    if who is not YOU:
        name(ctx, THAT_PLAYER, PLAYER)
    return who


@lowers
def _happens(node: nodes.Happens, ctx: Context) -> list[Trigger]:
    leaves = [verb in ("dies", "leaves") for verb in node.verbs]
    what = subjects(ctx, node.subjects, leaving=all(leaves))
    if "hits a player" in node.verbs and len(node.verbs) == 1:
        name(ctx, THAT_PLAYER, PLAYER)
        ctx.that_many = THAT_MANY
    return [Trigger(_EVENTS[verb], what) for verb in node.verbs]


@lowers
def _casts(node: nodes.Casts, ctx: Context) -> list[Trigger]:
    who, what = player(ctx, node.who), subjects(ctx, (node.what,))
    if what is SELF:
        ctx.zone = STACK
    elif "spell" not in ctx.mentions[-1].nouns:
        refuse("casting what isn't called a spell")
    return [Trigger(events.CASTING, what, who)]


@lowers
def _step_begins(node: nodes.StepBegins, ctx: Context) -> list[Trigger]:
    who = player(ctx, node.whose) if node.whose else None
    if who is None:
        name(ctx, THAT_PLAYER, PLAYER)
    return [Trigger(events.STEP_EVENTS[STEP_NAMES.index(node.step)], who=who)]

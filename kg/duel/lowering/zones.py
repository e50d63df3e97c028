"""Moving objects from zone to zone."""

from collections.abc import Sequence
from typing import NamedTuple

from kg.duel.language import Effect, Ref
from kg.duel.lowering.context import Context, Mention, lowers, refuse
from kg.duel.lowering.mentions import moved
from kg.duel.lowering.refs import own_choice
from kg.duel.lowering.sentences import in_order
from kg.duel.places import BATTLEFIELD, EXILE, GRAVEYARD, HAND, LIBRARY
from kg.duel.vocabulary import removal
from kg.duel.vocabulary.libraries import ToLibrary
from kg.duel.vocabulary.refs import SELF
from kg.oracle import tree
from kg.oracle.phrases import zones as nodes
from kg.oracle.phrases.qualifiers import InZone
from kg.oracle.phrases.refs import FromZone, TargetedPlayer


class Entering(NamedTuple):
    """How something enters. Each `Manner` lowers to one of these, with the field that it sets."""

    tapped: bool = False
    controller: Ref | None = None
    counters: tuple[removal.EnteringCounters, ...] = ()
    to_owner: bool = False


def entering(ctx: Context, manners: Sequence[nodes.Manner]) -> Entering:
    how = Entering()
    for manner in manners:
        with ctx.aside():
            part = ctx.lower(manner, Entering)
        how = how._replace(**{name: value for name, value in part._asdict().items() if value})
    return how


@lowers
def _tapped(_: nodes.EntersTapped, __: Context) -> Entering:
    return Entering(tapped=True)


@lowers
def _under_control(node: nodes.UnderControl, ctx: Context) -> Entering:
    return Entering(controller=ctx.ref(node.who)) if node.who else Entering(to_owner=True)


@lowers
def _with_counters(node: nodes.WithCountersOn, ctx: Context) -> Entering:
    return Entering(
        counters=tuple(removal.EnteringCounters(each.kind, ctx.number(each.amount)) for each in node.counters)
    )


@lowers
def _from_zone(node: FromZone, ctx: Context) -> Ref:
    """ "Return ~ from your graveyard" works only from there (113.6m)."""
    what = ctx.ref(node.what)
    assert isinstance(node.place, InZone)
    if isinstance(node.place.whose, TargetedPlayer):
        refuse("a card in a target's zone")
    if what is SELF and not ctx.is_spell:
        ctx.zone = node.place.zone
    return removal.StillIn(what, node.place.zone)


def acted_on(ctx: Context, node: tree.Objects) -> tuple[Ref, Mention]:
    return ctx.ref(node), ctx.mentions[-1]


def placed(ctx: Context, what: Ref, mention: Mention, to: nodes.Destination) -> Effect:
    """The effect that puts some objects somewhere."""
    if isinstance(to, nodes.OntoBattlefield):
        how = entering(ctx, to.manners)
        controller = None if how.to_owner else how.controller or ctx.one_actor()  # 110.2a
        effect: Effect = removal.ToBattlefield(what, how.tapped, controller=controller, counters=how.counters)
        return moved(ctx, effect, mention, BATTLEFIELD, "returned")
    if isinstance(to, nodes.OntoLibrary):
        effect = ToLibrary(what, to.depth, to.bottom, to.either, to.order, ctx.one_actor())
        return moved(ctx, effect, mention, LIBRARY)
    assert isinstance(to, nodes.Into)
    if to.zone == HAND:
        is_card = "card" in mention.nouns
        return moved(ctx, (removal.ToHand if is_card else removal.Bounce)(what), mention, HAND, "returned")
    if to.zone == EXILE:
        return moved(ctx, removal.Exile(what), mention, EXILE, "exiled")
    return moved(ctx, removal.ToGraveyard(what), mention, GRAVEYARD, "put into a graveyard")


@lowers
def _put(node: nodes.Put, ctx: Context) -> Effect:
    return in_order([placed(ctx, *acted_on(ctx, each.what), each.to) for each in node.placements])


@lowers
def _destroy(node: nodes.Destroy, ctx: Context) -> Effect:
    what, mention = acted_on(ctx, node.what)
    return moved(ctx, removal.Destroy(what), mention, GRAVEYARD, "destroyed")


@lowers
def _exile(node: nodes.Exile, ctx: Context) -> Effect:
    what, mention = acted_on(ctx, node.what)
    return moved(ctx, (removal.Banish if node.until_gone else removal.Exile)(what), mention, EXILE, "exiled")


@lowers
def _sacrifice(node: nodes.Sacrifice, ctx: Context) -> Effect:
    what = own_choice(ctx, node.what, BATTLEFIELD)
    return moved(ctx, removal.Sacrifice(what, ctx.actor), ctx.mentions[-1], GRAVEYARD, "sacrificed")


@lowers
def _shuffle_in(node: nodes.ShuffleIn, ctx: Context) -> Effect:
    return removal.ShuffleAway(ctx.ref(node.what))

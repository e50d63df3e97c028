"""Moving objects from zone to zone."""

from collections.abc import Sequence
from typing import NamedTuple

from kg.duel.language import Effect, Ref
from kg.duel.lowering.context import Context, Mention, lowers, refuse
from kg.duel.lowering.mentions import DUG, PLAYER, moved, name
from kg.duel.lowering.moving.links import keeps_track
from kg.duel.lowering.refs import choice, own_choice
from kg.duel.lowering.sentences import in_order
from kg.duel.places import BATTLEFIELD, COMMAND, EXILE, GRAVEYARD, HAND, LIBRARY
from kg.duel.vocabulary import removal
from kg.duel.vocabulary.attempts import EitherOr
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.imposing import JoinAttack
from kg.duel.vocabulary.libraries import ToLibrary
from kg.duel.vocabulary.players import THAT_IS_A_COMMANDER
from kg.duel.vocabulary.refs import SELF, OwnerOf
from kg.duel.vocabulary.sides import MORPHED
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
    attacking: bool = False
    defender: Ref | None = None
    face_down: bool = False
    host: Ref | None = None
    transformed: bool = False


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
def _attacking(node: nodes.EntersAttacking, ctx: Context) -> Entering:
    return Entering(attacking=True, defender=ctx.ref(node.defender) if node.defender else None)


@lowers
def _attached(node: nodes.EntersAttached, ctx: Context) -> Entering:
    """ "Attached to it" is never what is being put there."""
    entrant = ctx.mentions[-1]
    ctx.mentions = tuple(each for each in ctx.mentions if each.now is not entrant.now)
    return Entering(host=ctx.ref(node.host))


@lowers
def _under_control(node: nodes.UnderControl, ctx: Context) -> Entering:
    return Entering(controller=ctx.ref(node.who)) if node.who else Entering(to_owner=True)


@lowers
def _with_counters(node: nodes.WithCountersOn, ctx: Context) -> Entering:
    return Entering(
        counters=tuple(removal.EnteringCounters(each.kind, ctx.number(each.amount)) for each in node.counters)
    )


@lowers
def _with_counters_equal_to(node: nodes.WithCountersEqualTo, ctx: Context) -> Entering:
    return Entering(counters=(removal.EnteringCounters(node.kind, ctx.number(node.amount)),))


@lowers
def _face_down(_: nodes.EntersFaceDown, __: Context) -> Entering:
    return Entering(face_down=True)


@lowers
def _put_commander(node: nodes.PutCommander, ctx: Context) -> Effect:
    commanders = Filter(zone=COMMAND, whose=ctx.you).where(THAT_IS_A_COMMANDER)
    return placed(ctx, choice(ctx, commanders, None, frozenset({"card"})), ctx.mentions[-1], node.to)


@lowers
def _from_zone(node: FromZone, ctx: Context) -> Ref:
    """ "Return ~ from your graveyard" works only from there (113.6m)."""
    what = ctx.ref(node.what)
    assert isinstance(node.place, InZone)
    if isinstance(node.place.whose, TargetedPlayer):
        refuse("a card in a target's zone")
    if what is SELF:
        ctx.zone = node.place.zone
    return removal.StillIn(what, node.place.zone)


def acted_on(ctx: Context, node: tree.Objects, lean: int = 1) -> tuple[Ref, Mention]:
    with ctx.having(lean=lean, names_actor=True):
        return ctx.ref(node), ctx.mentions[-1]


def put_there(to: nodes.Destination) -> str:
    """The key in `Context.done` of what was put in such a place."""
    if isinstance(to, nodes.HandOrGraveyard):
        refuse("either of two places")
    zone = (
        to.zone
        if isinstance(to, nodes.Into)
        else LIBRARY
        if isinstance(to, nodes.OntoLibrary)
        else BATTLEFIELD
    )
    return (
        "exiled"
        if zone == EXILE
        else "put onto the battlefield"
        if zone == BATTLEFIELD
        else f"put into a {zone}"
    )


def exiled(ctx: Context, what: Ref, mention: Mention) -> Effect:
    return moved(ctx, removal.Exile(what, keeps_track(ctx), who=ctx.actor), mention, EXILE, "exiled")


def placed(ctx: Context, what: Ref, mention: Mention, to: nodes.Destination) -> Effect:
    """The effect that puts some objects somewhere."""
    if isinstance(to, nodes.OntoBattlefield):
        if mention.now is ctx.done.get(DUG):  # "those cards" are the ones that were dug for
            what = ctx.done.get("found") or refuse("all that was revealed onto the battlefield")
            mention = mention._replace(now=what, was=what)
        how = entering(ctx, to.manners)
        controller = None if how.to_owner else how.controller or ctx.one_actor()  # 110.2a
        effect: Effect = removal.ToBattlefield(
            what,
            how.tapped,
            controller,
            how.counters,
            how.transformed,
            ctx.actor,
            how.to_owner,
            how.host,
            MORPHED if how.face_down else None,
        )
        ctx.last_put = effect
        effect = JoinAttack(effect, how.defender) if how.attacking else effect
        return moved(ctx, effect, mention, BATTLEFIELD, "returned", put_there(to))
    if isinstance(to, nodes.OntoLibrary):
        effect = ToLibrary(what, to.depth, to.bottom, to.either, to.order, ctx.one_actor(), to.yours)
        return moved(ctx, effect, mention, LIBRARY, put_there(to))
    if isinstance(to, nodes.HandOrGraveyard):
        if what is not mention.now or mention.many:
            refuse("a choice of places for several cards")
        ways = (removal.ToHand(what, ctx.actor), removal.ToGraveyard(what, ctx.actor))
        return moved(ctx, EitherOr(ways, ctx.one_actor()), mention, HAND)
    assert isinstance(to, nodes.Into)
    if to.zone == HAND:
        is_card = "card" in mention.nouns
        if not (to.yours or mention.many or any(each.nouns == PLAYER for each in ctx.mentions)):
            name(ctx, OwnerOf(mention.was), PLAYER)  # "its owner's hand, then that player discards"
        effect = (removal.ToHand if is_card else removal.Bounce)(what, ctx.actor, to.yours)
        return moved(ctx, effect, mention, HAND, "returned", put_there(to))
    if to.zone == EXILE:
        return exiled(ctx, what, mention)
    return moved(ctx, removal.ToGraveyard(what, ctx.actor, to.yours), mention, GRAVEYARD, put_there(to))


@lowers
def _put(node: nodes.Put, ctx: Context) -> Effect:
    effects = []
    for each in node.placements:
        is_loss = isinstance(each.to, nodes.OntoLibrary) and each.to.bottom
        effects.append(placed(ctx, *acted_on(ctx, each.what, -1 if is_loss else 1), each.to))
    return in_order(effects)


@lowers
def _destroy(node: nodes.Destroy, ctx: Context) -> Effect:
    what, mention = acted_on(ctx, node.what, -1)
    return moved(ctx, removal.Destroy(what, who=ctx.actor), mention, GRAVEYARD, "destroyed")


@lowers
def _exile(node: nodes.Exile, ctx: Context) -> Effect:
    what, mention = acted_on(ctx, node.what, 1 if ctx.pile and ctx.lean > 0 else -1)
    with ctx.aside():
        counters = tuple(
            removal.EnteringCounters(each.kind, ctx.number(each.amount)) for each in node.counters
        )
    effect: Effect = removal.Exile(what, keeps_track(ctx), node.face_down, counters, ctx.actor)
    if node.holder:
        with ctx.aside():
            effect = removal.Banish(what, ctx.ref(node.holder), ctx.actor)
    return moved(ctx, effect, mention, EXILE, "exiled")


@lowers
def _sacrifice(node: nodes.Sacrifice, ctx: Context) -> Effect:
    what = own_choice(ctx, node.what, BATTLEFIELD)
    return moved(ctx, removal.Sacrifice(what, ctx.actor), ctx.mentions[-1], GRAVEYARD, "sacrificed")


@lowers
def _shuffle_in(node: nodes.ShuffleIn, ctx: Context) -> Effect:
    what, mention = acted_on(ctx, node.what)
    effect = removal.ShuffleAway(what, ctx.actor, ctx.actor if node.own else None)
    return moved(ctx, effect, mention, LIBRARY, "put into a library")

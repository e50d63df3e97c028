"""Cards that are known by how they got where they are."""

from dataclasses import replace

from kg.duel.language import Ability, Amount, Condition, Effect, InOrder, Quality, Ref
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.mentions import PLAYER, name
from kg.duel.lowering.moving.links import linked_cards
from kg.duel.lowering.nouns import Where, describe, filter_of, narrowed, nouns_of_kind, one_filter
from kg.duel.lowering.refs import bounds
from kg.duel.lowering.zones import put_there
from kg.duel.places import COMMAND, EXILE, GRAVEYARD
from kg.duel.vocabulary.conditions import YOUR_TURN, AtLeast, Matches, Not, there_is
from kg.duel.vocabulary.filters import CARD, Filter, WholeZone
from kg.duel.vocabulary.memory import DoneTo, Same
from kg.duel.vocabulary.moving.traces import ArrivedFrom, CameFrom, Doers, TopOfGraveyard
from kg.duel.vocabulary.play_rules import MayPlayFrom
from kg.duel.vocabulary.qualities import Lacking, OtherThan, OwnedBy
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, AnyOf
from kg.duel.vocabulary.removal import EnteringCounters, StillIn, ToBattlefield
from kg.duel.ways import Way
from kg.oracle import tree
from kg.oracle.phrases import conditions, qualifiers
from kg.oracle.phrases.moving import traces as nodes
from kg.oracle.phrases.refs import It


@lowers
def _exiled_with(node: qualifiers.ExiledWith, ctx: Context) -> Where:
    ctx.ref(node.what)
    return Where("", pool=linked_cards(ctx)) if ctx.mentions[-1].is_self else refuse("exiled with another")


@lowers
def _is_exiled_with(node: nodes.IsExiledWith, ctx: Context) -> Condition:
    return ctx.condition(conditions.ThereIs(what=(node.what,), place=node.place))


@lowers
def _exiled_from(node: nodes.ExiledFrom, ctx: Context) -> Where:
    cards = ctx.done.get("exiled") or refuse("“exiled this way” with none before")
    return Where("", pool=DoneTo(CARD.among(cards).where(CameFrom(node.zone)), f"exiled from a {node.zone}"))


@lowers
def _put_this_way(node: nodes.PutThisWay, ctx: Context) -> Condition:
    verb = put_there(node.to)
    if node.what:
        done = ctx.condition(conditions.DoneThisWay(what=node.what, verb=verb))
    else:
        done = there_is(ctx.done.get(verb) or refuse("nothing was put there"))
    return Not(done, "it wasn't put there") if node.negated else done


@lowers
def _not_placed(node: nodes.NotPlaced, ctx: Context) -> Quality:
    return OtherThan(Same(ctx.done.get(put_there(node.to)) or refuse("nothing was put there"), "those taken"))


@lowers
def _put_there(node: nodes.PutThere, _: Context) -> Quality:
    return CameFrom(node.zone)


@lowers
def _done_by_player(node: nodes.DoneByPlayer, ctx: Context) -> Where:
    """A card that a player discarded, milled or revealed is their own."""
    where = ctx.lower(qualifiers.ThisWay(verb=node.verb), Where)
    if node.who and node.verb not in ("discarded", "milled", "revealed"):
        refuse(f"what a player {node.verb}")
    return where._replace(whose=ctx.ref(node.who)) if node.who else where


@lowers
def _in_zones(node: nodes.InZones, ctx: Context) -> Where:
    whose = ctx.ref(node.whose) if node.whose else None
    if whose and whose is not ctx.you and ctx.mentions[-1].many:
        refuse("the zones of several players")
    zones = [WholeZone(zone=zone, whose=whose) for zone in node.zones]
    return Where("", pool=AnyOf((*[WholeZone(zone=COMMAND)] * node.command, *zones)))


@lowers
def _placed_this_way(node: nodes.PlacedThisWay, ctx: Context) -> Where:
    return ctx.lower(qualifiers.ThisWay(verb=put_there(node.to)), Where)


def _still_exiled_of(ctx: Context, node: tree.Objects) -> Ref:
    what, mention = ctx.ref(node), ctx.mentions[-1]
    if "card" not in mention.nouns:
        refuse("what is no card, still in exile")
    left = Same(StillIn(what, EXILE), f"{what.words()} still in exile")
    return ctx.mention(mention._replace(now=left, was=left, place=0))


@lowers
def _still_exiled(node: nodes.StillExiled, ctx: Context) -> Ref:
    return _still_exiled_of(ctx, node.what)


@lowers
def _is_still_exiled(node: nodes.IsStillExiled, ctx: Context) -> Condition:
    return Not(Not(there_is(_still_exiled_of(ctx, node.what or It()))), "any of that is still in exile")


@lowers
def _not_put_there(_: nodes.NotPutThere, ctx: Context) -> Quality:
    verbs = [verb for verb in ("sacrificed", "destroyed", "discarded", "milled") if verb in ctx.done]
    if len(verbs) != 1:
        refuse("“put there this way” with no one way")
    return OtherThan(Same(ctx.done[verbs[0]], f"those {verbs[0]}"))


@lowers
def _doers(node: nodes.Doers, ctx: Context) -> Ref:
    if one := ctx.bound.get(id(node)):
        return name(ctx, one, PLAYER)
    if bounds(ctx, node.what.quantity)[0] != 1 or node.verb in ("exiled", "returned") or node.what.other:
        refuse("players who did so")
    what = narrowed(ctx, one_filter(describe(ctx, node.what.what)), [qualifiers.ThisWay(verb=node.verb)])
    doers = Doers(OPPONENT if node.opponents else EACH_PLAYER, what, node.negated)
    return name(ctx, doers, PLAYER, many=True, each=node)


@lowers
def _top_of_graveyard(node: nodes.TopOfGraveyard, ctx: Context) -> Ref:
    kind, count = filter_of(node.kind.words), ctx.number(node.count) if node.count else 1
    if kind.zone:
        refuse("what is no card, in a graveyard")
    top = TopOfGraveyard(replace(kind, zone=GRAVEYARD, whose=ctx.ref(node.whose)), count)
    return name(ctx, top, nouns_of_kind(node.kind.words), many=count != 1, stable=False)


@lowers
def _enters_this_way(node: nodes.EntersThisWay, ctx: Context) -> Effect:
    put = ctx.last_put
    if not isinstance(put, ToBattlefield):
        refuse("“enters this way” where nothing is put there")
    kind = filter_of(node.kind.words).card if node.kind else CARD
    only = narrowed(ctx, kind, [node.quality] if node.quality else [])
    put.counters += tuple(
        EnteringCounters(each.kind, ctx.number(each.amount), only) for each in node.counters
    )
    return InOrder(())


@lowers
def _play_exiled(node: nodes.PlayExiled, ctx: Context) -> list[Ability]:
    cards = one_filter(describe(ctx, node.what))
    way = Way(lands=node.lands)
    if node.any_mana:
        way = Way(any_mana=True, any_type=node.any_mana.any_type, lands=node.lands, label=" with any mana")
    pool = Same(Filter(zone="", whose=cards.whose, pool=cards.pool), "among those exiled with ~")
    return [
        MayPlayFrom(
            pool, replace(cards, whose=None, pool=None), way, YOUR_TURN if node.on_your_turn else None
        )
    ]


@lowers
def _came_or_was_cast_from(node: nodes.CameOrWasCastFrom, ctx: Context) -> Condition:
    if len(set(node.zones)) > 1:
        refuse("two zones to come from")
    return Matches(ctx.was(node.what), CARD.where(ArrivedFrom(node.zones[0]), OwnedBy(ctx.you)))


@lowers
def _drew_this_way(node: nodes.DrewThisWay, ctx: Context) -> Condition:
    drawn = ctx.numbers.get("drawn")
    if not isinstance(drawn, Amount):
        refuse("“drawn this way” with none before")
    return Not(AtLeast(drawn)) if node.negated else AtLeast(drawn)


@lowers
def _one_of_those(node: nodes.OneOfThose, ctx: Context) -> Quality:
    pool = ctx.ref(node.pool)
    return Lacking(OtherThan(pool), pool.as_pool())


@lowers
def _some_came_from(node: nodes.SomeCameFrom, ctx: Context) -> Condition:
    """ "They" are then only those that did."""
    those = CARD.among(ctx.ref(It(many=True))).where(ArrivedFrom(node.zone))
    name(ctx, those, ctx.mentions[-1].nouns, many=True)
    return there_is(those)

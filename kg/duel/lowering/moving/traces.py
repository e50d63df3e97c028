"""Cards that are known by how they got where they are."""

from kg.duel.language import Condition, Quality
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.moving.links import linked_cards
from kg.duel.lowering.nouns import Where
from kg.duel.lowering.zones import put_there
from kg.duel.places import COMMAND
from kg.duel.vocabulary.conditions import Not, there_is
from kg.duel.vocabulary.filters import CARD, Filter, WholeZone
from kg.duel.vocabulary.memory import Same
from kg.duel.vocabulary.moving.traces import CameFrom
from kg.duel.vocabulary.qualities import OtherThan
from kg.duel.vocabulary.refs import AnyOf
from kg.oracle.phrases import conditions, qualifiers
from kg.oracle.phrases.moving import traces as nodes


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
    return Where(
        "", pool=Same(CARD.among(cards).where(CameFrom(node.zone)), f"those exiled from the {node.zone}")
    )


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
    return Where("", pool=AnyOf((*[Same(Filter(zone=COMMAND), "the command zone")] * node.command, *zones)))


@lowers
def _placed_this_way(node: nodes.PlacedThisWay, ctx: Context) -> Where:
    return ctx.lower(qualifiers.ThisWay(verb=put_there(node.to)), Where)

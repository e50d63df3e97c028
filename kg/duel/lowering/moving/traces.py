"""Cards that are known by how they got where they are."""

from kg.duel.language import Condition
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.moving.links import linked_cards
from kg.duel.lowering.nouns import Where
from kg.duel.lowering.zones import put_there
from kg.duel.vocabulary.filters import CARD
from kg.duel.vocabulary.memory import Same
from kg.duel.vocabulary.moving.traces import CameFrom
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
    return ctx.condition(conditions.DoneThisWay(what=node.what, verb=put_there(node.to)))


@lowers
def _placed_this_way(node: nodes.PlacedThisWay, ctx: Context) -> Where:
    return ctx.lower(qualifiers.ThisWay(verb=put_there(node.to)), Where)

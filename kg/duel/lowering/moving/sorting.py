"""Sorting objects into piles, and choosing one of each kind."""

from dataclasses import replace
from itertools import combinations

from kg.duel.language import Effect, Ref
from kg.duel.lowering.context import Context, Mention, lowers, refuse
from kg.duel.lowering.mentions import NOT_CHOSEN, PLAYER, name
from kg.duel.lowering.nouns import describe, filter_of, nouns_of
from kg.duel.lowering.refs import located, means_pile, pattern
from kg.duel.lowering.zones import exiled, placed
from kg.duel.places import GRAVEYARD, HAND
from kg.duel.traits import CARD_TYPES, IS_BATTLE, IS_PERMANENT, TYPE_NAMES
from kg.duel.vocabulary.attempts import Name
from kg.duel.vocabulary.cards import DiscardThese, Draw
from kg.duel.vocabulary.filters import CARD, Filter, WholeZone
from kg.duel.vocabulary.memory import Except
from kg.duel.vocabulary.moving.groups import EACH_FROM_YOU, ExactlyColoured, MostOfOnePlayer, OneOfEach
from kg.duel.vocabulary.moving.piles import OnePile, Separate
from kg.duel.vocabulary.qualities import Coloured
from kg.duel.vocabulary.refs import EACH_PLAYER
from kg.duel.vocabulary.removal import Exile, Sacrifice, ToBattlefield
from kg.oracle import tree
from kg.oracle.phrases.moving import groups, piles

_COLOURS = [1 << place for place in range(5)]
_KINDS = {
    "card type": tuple(Filter(bit, zone="") for bit in TYPE_NAMES if bit & (CARD_TYPES | IS_BATTLE)),
    "colour": tuple(CARD.where(Coloured(colour)) for colour in _COLOURS),
    "colour pair": tuple(CARD.where(ExactlyColoured(sum(pair))) for pair in combinations(_COLOURS, 2)),
}


def _pool(ctx: Context, node: tree.Objects) -> Ref:
    return (
        Except(ctx.pile, "them", ctx.taken) if ctx.pile and means_pile(node) else located(pattern(ctx, node))
    )


def _taken(ctx: Context, chosen: Ref, nouns: set[str]) -> Ref:
    ref = name(ctx, chosen, nouns, many=True, stable=False)
    ctx.taken += (ctx.mentions[-1].now,)
    ctx.done = {**ctx.done, "chosen": ctx.mentions[-1].now}
    return ref


@lowers
def _one_of_each(node: groups.OneOfEach, ctx: Context) -> Ref:
    pool, kinds = _pool(ctx, node.pool), tuple(filter_of(kind.words) for kind in node.kinds)
    are_cards = not kinds[0].zone
    return _one_per_kind(ctx, OneOfEach(pool, kinds, ctx.one_actor(), node.optional, are_cards), are_cards)


@lowers
def _one_of_each_type(node: groups.OneOfEachType, ctx: Context) -> Ref:
    pool = located(describe(ctx, node.what), _pool(ctx, node.pool) if node.pool else None)
    are_cards = "card" in nouns_of(node.what)
    kinds = tuple(kind for kind in _KINDS["card type"] if are_cards or kind.types & IS_PERMANENT)
    if node.pool and not are_cards:
        refuse("permanents from among others")
    chosen = OneOfEach(pool, kinds, ctx.one_actor(), different=are_cards, called="one of each type")
    return _one_per_kind(ctx, chosen, are_cards)


@lowers
def _each_from_you(node: groups.EachFromYou, ctx: Context) -> Ref:
    if one := ctx.bound.get(id(node)):
        return name(ctx, one, PLAYER)
    return name(ctx, EACH_FROM_YOU, PLAYER, many=True, each=node)


def _one_per_kind(ctx: Context, chosen: OneOfEach, are_cards: bool) -> Ref:
    pool = chosen.pool
    ref = _taken(ctx, chosen, {"card" if are_cards else "permanent"})
    ctx.done = {**ctx.done, NOT_CHOSEN: Except(pool, "the rest", (ctx.mentions[-1].now,))}
    return ref


@lowers
def _take_one_of_each(node: groups.TakeOneOfEach, ctx: Context) -> Effect:
    called = f"{'up to ' * node.may}one card for each {node.trait}"
    chosen = OneOfEach(_pool(ctx, node.pool), _KINDS[node.trait], ctx.you, node.may, True, called)
    what = _taken(ctx, chosen, {"card"})
    if (node.chosen or node.exiled) == bool(node.to):
        refuse("cards that are put nowhere")
    if node.to:
        return placed(ctx, what, ctx.mentions[-1], node.to)
    return exiled(ctx, what, ctx.mentions[-1]) if node.exiled else Name(what)


@lowers
def _separate(node: piles.Separate, ctx: Context) -> Effect:
    what, whole = ctx.ref(node.what), ctx.mentions[-1]
    effect, first = ctx.kept(Separate(what, ctx.one_actor(), node.one_hidden), "the first pile", many=True)
    ctx.pile, ctx.taken, ctx.done = whole.now, (), {**ctx.done, "separated": first}
    return effect


@lowers
def _one_pile(node: piles.OnePile, ctx: Context) -> Ref:
    first = ctx.done.get("separated")
    if not first or not ctx.pile:
        refuse("a pile where there are none")
    nouns = next(set(each.nouns) for each in reversed(ctx.mentions) if each.now is ctx.pile)
    with ctx.aside():
        by = ctx.ref(node.who) if node.who else ctx.one_actor()
    return _taken(ctx, OnePile(ctx.pile, first, by), nouns)


@lowers
def _that_pile(_: piles.ThatPile, ctx: Context) -> Ref:
    pile = ctx.done.get("separated") and ctx.done.get("chosen")
    return ctx.mention(Mention(pile, pile, frozenset({"card"}), True)) if pile else refuse("no such pile")


@lowers
def _swap_with_graveyards(node: groups.SwapWithGraveyards, ctx: Context) -> Effect:
    """All players take each step at once."""
    cards = replace(filter_of(node.cards.words), zone=GRAVEYARD)
    exile, held = ctx.kept(Exile(cards), "the exiled cards", many=True)
    sacrifice = Sacrifice(filter_of(node.permanents.words), EACH_PLAYER)
    return exile + sacrifice + ToBattlefield(held, called_owners=True)


@lowers
def _draw_as_the_fullest_hand(_: groups.DrawAsTheFullestHand, ctx: Context) -> Effect:
    discard, cards = ctx.kept(DiscardThese(WholeZone(zone=HAND)), "the discarded cards", many=True)
    return discard + Draw(MostOfOnePlayer(cards), EACH_PLAYER)

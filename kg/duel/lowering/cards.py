"""Effects on hands and libraries."""

import re

from kg.duel.language import Effect, Number, Ref
from kg.duel.lowering.context import Context, Mention, lowers, refuse
from kg.duel.lowering.mentions import PLAYER, latest_player, made, moved, name
from kg.duel.lowering.refs import bounds, own_choice, pattern
from kg.duel.lowering.zones import acted_on
from kg.duel.places import GRAVEYARD, HAND, LIBRARY
from kg.duel.vocabulary import cards, libraries
from kg.duel.vocabulary.amounts import Count, Half, Sum
from kg.duel.vocabulary.attempts import EitherOr, Name
from kg.duel.vocabulary.conditions import Compares
from kg.duel.vocabulary.filters import Filter
from kg.duel.vocabulary.filters import WholeZone as ZoneCards
from kg.duel.vocabulary.memory import RecalledAmount
from kg.duel.vocabulary.refs import AnyOf, Chosen, TopCards
from kg.oracle.phrases import cards as nodes
from kg.oracle.phrases.moving.groups import AtRandom
from kg.oracle.phrases.nouns import Description
from kg.oracle.phrases.refs import Some, SomePlayer, ThatPlayer, WholeZone


def _is_any_card(what: Description) -> bool:
    return not what.qualifiers and [word.value for kind in what.kinds for word in kind.words] == ["card"]


@lowers
def _draw(node: nodes.Draw, ctx: Context) -> Effect:
    if node.up_to:
        most = ctx.number(node.up_to)
        counts = range(most, -1, -1) if isinstance(most, int) else refuse("drawing up to an amount")
        return EitherOr(tuple(cards.Draw(count, ctx.one_actor()) for count in counts), ctx.one_actor())
    amount = ctx.scaled(ctx.number(node.amount) if node.amount else 1)
    draw = cards.Draw(amount, ctx.actor)
    effect, result = ctx.kept(draw, "that card" if amount == 1 else "those cards", many=amount != 1)
    draw.names_cards = effect is not draw
    ctx.done = {**ctx.done, "drawn": result}
    ctx.numbers = {**ctx.numbers, "drawn": RecalledAmount(result.key, "the number of cards drawn")}
    if not isinstance(amount, int):
        ctx.that_many = RecalledAmount(result.key, "that many")
    if node.revealed:
        ctx.done = {
            **ctx.done,
            "revealed": ctx.mention(Mention(result, result, frozenset({"card"}), amount != 1)),
        }
        return effect + libraries.Reveal(result)
    return effect


@lowers
def _discard(node: nodes.Discard, ctx: Context) -> Effect:
    what = node.what
    amount = ctx.number(node.amount) if node.amount else None
    if isinstance(what, Some) and _is_any_card(what.what) and not what.other:
        least, most = bounds(ctx, what.quantity)
        amount = least if least == most else None
    if amount is not None:
        amount = ctx.scaled(amount)
        return made(
            ctx, cards.Discard(amount, ctx.actor, node.at_random), {"card"}, amount != 1, "discarded"
        )[0]
    if node.at_random and isinstance(what, Some):
        what = what.but(what=what.what.but(qualifiers=(*what.what.qualifiers, AtRandom())))
    elif what is None or node.at_random:
        refuse("some cards at random")
    effect = cards.DiscardThese(own_choice(ctx, what, HAND), ctx.actor)
    return moved(ctx, effect, ctx.mentions[-1], GRAVEYARD, "discarded")


@lowers
def _mill(node: nodes.Mill, ctx: Context) -> Effect:
    amount = ctx.scaled(ctx.number(node.amount))
    effect, result = made(
        ctx, cards.Mill(amount, ctx.actor), {"card"}, amount != 1, "milled", "put into a graveyard"
    )
    ctx.pile, ctx.taken = result, ()
    return effect


@lowers
def _scry(node: nodes.Scry, ctx: Context) -> Effect:
    return libraries.Scry(ctx.number(node.amount), ctx.one_actor())


@lowers
def _surveil(node: nodes.Surveil, ctx: Context) -> Effect:
    return cards.Surveil(ctx.number(node.amount), ctx.one_actor())


@lowers
def _reveal(node: nodes.Reveal, ctx: Context) -> Effect:
    if node.privately and isinstance(node.what, WholeZone) and isinstance(node.what.whose, SomePlayer):
        player = Name(ctx.ref(node.what.whose), ctx.actor)
        return player + _reveal(node.but(what=WholeZone(zone=node.what.zone, whose=ThatPlayer())), ctx)
    what, _ = acted_on(ctx, node.what, ctx.lean)
    if not node.privately:
        ctx.done = {**ctx.done, "revealed": ctx.mentions[-1].now}
    if isinstance(node.what, WholeZone):  # "it" is the hand, which "from it" looks in
        ctx.mentions = (*ctx.mentions[:-1], ctx.mentions[-1]._replace(aside=True))
        ctx.lean = -1
    return libraries.Reveal(what, ctx.one_actor() if node.privately else None, ctx.actor)


@lowers
def _choose_objects(node: nodes.ChooseObjects, ctx: Context) -> Effect:
    what, mention = acted_on(ctx, node.what, ctx.lean)
    ctx.done = {**ctx.done, "chosen": mention.now, "expressly chosen": mention.now}
    return Name(what, ctx.actor)


@lowers
def _choose_player(node: nodes.ChoosePlayer, ctx: Context) -> Effect:
    if not node.at_random:
        return Name(ctx.ref(node.who))
    if not isinstance(node.who, SomePlayer):
        refuse("a target at random")
    return Name(name(ctx, Chosen(pattern(ctx, node.who), at_random=True), PLAYER, stable=False))


@lowers
def _shuffle(_: nodes.Shuffle, ctx: Context) -> Effect:
    return libraries.Shuffle(ctx.actor)


@lowers
def _two_zones(node: nodes.TwoZones, ctx: Context) -> Ref:
    whose = ctx.ref(node.whose)
    again = whose if whose is ctx.you else ctx.mentions[-1].now
    both = AnyOf((ZoneCards(zone=node.first, whose=whose), ZoneCards(zone=node.second, whose=again)))
    return name(ctx, both, {"card"}, many=True, stable=False)


@lowers
def _half_library(node: nodes.HalfLibrary, ctx: Context) -> Number:
    return _half_of_library(ctx, ctx.one_actor(), node.up)


def _half_of_library(ctx: Context, whose: Ref, up: bool) -> Number:
    again = whose if whose is ctx.you else latest_player(ctx).now
    return Half(Count(Filter(zone=LIBRARY, whose=again)), up)


@lowers
def _top_equal_to(node: nodes.TopEqualTo, ctx: Context) -> Ref:
    whose = ctx.ref(node.whose)
    return _pile(ctx, TopCards(ctx.number(node.amount), whose))


def _pile(ctx: Context, cards: Ref) -> Ref:
    ref = name(ctx, cards, {"card"}, many=True, stable=False)
    ctx.pile, ctx.taken = ctx.mentions[-1].now, ()
    return ref


@lowers
def _all_but_bottom(node: nodes.AllButBottom, ctx: Context) -> Ref:
    count = ctx.number(node.count) if node.count else 1
    return name(ctx, libraries.AllButBottom(count, ctx.ref(node.whose)), {"card"}, many=True, stable=False)


@lowers
def _top_half(node: nodes.TopHalf, ctx: Context) -> Ref:
    whose = ctx.ref(node.whose)
    return _pile(ctx, TopCards(_half_of_library(ctx, whose, node.up), whose))


@lowers
def _top_again(node: nodes.TopAgain, ctx: Context) -> Ref:
    if not ctx.replacing or not ctx.pile or re.findall(r"of (\S+) library", ctx.face.text) != ["your"]:
        refuse("the top cards of no library")
    return _pile(ctx, TopCards(ctx.number(node.count), ctx.you))


@lowers
def _difference(_: nodes.Difference, ctx: Context) -> Number:
    compared = ctx.last_condition
    if not isinstance(compared, Compares) or compared.sign not in ("lt", "gt"):
        refuse("“the difference” with no comparison")
    pair = (compared.one, compared.other) if compared.sign == "gt" else (compared.other, compared.one)
    return Sum(*pair, minus=True)

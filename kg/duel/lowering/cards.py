"""Effects on hands and libraries."""

from kg.duel.language import Effect, Ref
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.mentions import made, moved, name
from kg.duel.lowering.nouns import describe, nouns_of, one_filter
from kg.duel.lowering.refs import bounds, own_choice
from kg.duel.lowering.sentences import in_order
from kg.duel.lowering.zones import placed
from kg.duel.places import GRAVEYARD, HAND
from kg.duel.vocabulary import cards, libraries
from kg.duel.vocabulary.attempts import Name
from kg.duel.vocabulary.memory import RecalledAmount
from kg.duel.vocabulary.refs import YOU
from kg.oracle import tree
from kg.oracle.phrases import cards as nodes
from kg.oracle.phrases.nouns import Description
from kg.oracle.phrases.refs import Some, WholeZone


def _is_any_card(what: Description) -> bool:
    return not what.qualifiers and [word.value for kind in what.kinds for word in kind.words] == ["card"]


@lowers
def _draw(node: nodes.Draw, ctx: Context) -> Effect:
    amount = ctx.scaled(ctx.number(node.amount) if node.amount else 1)
    effect, result = ctx.kept(cards.Draw(amount, ctx.actor), "those cards")
    ctx.numbers = {**ctx.numbers, "drawn": RecalledAmount(result.key, "the number of cards drawn")}
    if not isinstance(amount, int):
        ctx.that_many = RecalledAmount(result.key, "that many")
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
    if what is None or node.at_random:
        refuse("some cards at random")
    return moved(
        ctx, cards.DiscardThese(own_choice(ctx, what, HAND)), ctx.mentions[-1], GRAVEYARD, "discarded"
    )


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
    return cards.Surveil(ctx.number(node.amount)) if ctx.actor is YOU else refuse("another player surveils")


@lowers
def _reveal(node: nodes.Reveal, ctx: Context) -> Effect:
    what = ctx.ref(node.what)
    if not node.privately:
        ctx.done = {**ctx.done, "revealed": ctx.mentions[-1].now}
    if isinstance(node.what, WholeZone):  # "it" is the hand, which "from it" looks in
        ctx.mentions = (*ctx.mentions[:-1], ctx.mentions[-1]._replace(aside=True))
    return libraries.Reveal(what, ctx.one_actor() if node.privately else None)


@lowers
def _choose_objects(node: nodes.ChooseObjects, ctx: Context) -> Effect:
    what = ctx.ref(node.what)
    ctx.done = {**ctx.done, "chosen": ctx.mentions[-1].now}
    return Name(what)


@lowers
def _choose_player(node: nodes.ChoosePlayer, ctx: Context) -> Effect:
    return Name(ctx.ref(node.who))


@lowers
def _shuffle(_: nodes.Shuffle, ctx: Context) -> Effect:
    return libraries.Shuffle(ctx.actor)


def _search(ctx: Context, node: tree.Objects, whose: Ref) -> Effect:
    if not isinstance(node, Some) or node.other:
        refuse("a search for that")
    least, most = bounds(ctx, node.quantity)
    what = one_filter(describe(ctx, node.what))
    found = libraries.Found(what, least if _is_any_card(node.what) else 0, most, ctx.one_actor(), whose)
    return libraries.SearchFor(
        name(ctx, found, nouns_of(node.what), many=most != 1, stable=False), ctx.actor, whose
    )


@lowers
def _search_for(node: nodes.SearchFor, ctx: Context) -> Effect:
    return _search(ctx, node.what, ctx.ref(node.whose))


@lowers
def _fetch(node: nodes.Fetch, ctx: Context) -> Effect:
    search, found = _search(ctx, node.what, ctx.one_actor()), ctx.mentions[-1]
    shown = [libraries.Reveal(found.now)] * node.revealed
    return in_order([search, *shown, placed(ctx, found.now, found, node.to), libraries.Shuffle(ctx.actor)])

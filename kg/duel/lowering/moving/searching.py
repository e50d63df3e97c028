"""Looking for cards: in zones, down a library, and outside the game."""

from kg.duel.language import Condition, Effect, Ref
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.mentions import DUG, PLAYER, made, name
from kg.duel.lowering.moving.groups import Group, as_group
from kg.duel.lowering.nouns import describe, nouns_of, one_filter
from kg.duel.lowering.refs import bounds
from kg.duel.lowering.zones import exiled
from kg.duel.places import LIBRARY
from kg.duel.targets import ANY_NUMBER
from kg.duel.vocabulary.filters import CARD, Filter
from kg.duel.vocabulary.libraries import Reveal
from kg.duel.vocabulary.memory import ALL_TOLD, Recalled, WasDone
from kg.duel.vocabulary.moving.searching import FromOutside, SearchFor, ShuffleUnder, Sought, TopUntil
from kg.oracle.phrases.moving import searching as nodes
from kg.oracle.phrases.nouns import Description
from kg.oracle.phrases.refs import Some, ThatPlayer, You
from kg.oracle.tree import Players


def _cards(ctx: Context, what: Description) -> Filter:
    cards = one_filter(describe(ctx, what))
    return refuse("looking for what is elsewhere") if cards.zone or cards.pool or cards.whose else cards


def _sought(ctx: Context, node: Some) -> Sought:
    what, group = as_group(ctx, node.what)
    if node.other or group != Group(group.together):
        refuse("a search for that")
    cards, (least, most) = _cards(ctx, what), bounds(ctx, node.quantity)
    if ctx.times and least == most:
        least = most = ctx.scaled(least)
    has_quality = bool(node.what.qualifiers or cards.types or cards.also or cards.subtype or cards.qualities)
    return Sought(cards, least, most, group.together, has_quality or len(what.kinds[0].words) > 1)


def _owner(ctx: Context, whose: Players) -> Ref:
    actor, owner = ctx.one_actor(), ctx.ref(whose)
    if not isinstance(whose, You) and ctx.mentions[-1].many:
        refuse("the zones of several players")
    return actor if whose == ThatPlayer(pronoun=True) and actor is not ctx.you else owner


@lowers
def _search_for(node: nodes.SearchFor, ctx: Context) -> Effect:
    whose, key = _owner(ctx, node.whose), ctx.new_key()
    sought = [_sought(ctx, each) for each in node.what]
    sought += [Sought(_cards(ctx, node.every), ANY_NUMBER, ANY_NUMBER)] if node.every else []
    if node.any_of and LIBRARY not in node.zones:
        refuse("a choice of zones without the library")
    is_read = ctx.is_wanted(key)
    search = SearchFor(tuple(sought), ctx.one_actor(), whose, node.zones, node.any_of, key * is_read)
    nouns = {noun for what in [node.every] if what for noun in nouns_of(what)}
    nouns |= {noun for each in node.what for noun in nouns_of(each.what)}
    many = len(sought) > 1 or sought[0].most != 1
    effect, found = made(ctx, search, nouns, many, "found")
    ctx.done = {**ctx.done, "searched": Recalled(key, "that player")}
    if many:
        ctx.pile, ctx.taken = found, ()
    return effect


def _search_key(ctx: Context) -> str:
    searched = ctx.done.get("searched")
    return searched.key if isinstance(searched, Recalled) else refuse("“searched this way” with no search")


@lowers
def _searched(_: nodes.SearchedLibrary, ctx: Context) -> Condition:
    return WasDone(_search_key(ctx), "you searched your library")


@lowers
def _searchers(node: nodes.Searchers, ctx: Context) -> Ref:
    if one := ctx.bound.get(id(node)):
        return name(ctx, one, PLAYER)
    searchers = Recalled(_search_key(ctx).rstrip(ALL_TOLD) + ALL_TOLD, "each player who searched")
    return name(ctx, searchers, PLAYER, many=True, each=node)


@lowers
def _shuffle_under(node: nodes.ShuffleUnder, ctx: Context) -> Effect:
    search = ctx.done.get("found")
    what = ctx.ref(node.what)
    if what is not search:
        refuse("shuffling around what wasn't searched for")
    return ShuffleUnder(what, ctx.one_actor(), node.depth)


@lowers
def _dig(node: nodes.Dig, ctx: Context) -> Effect:
    """ "Those cards" are all of them, "that card" is the last, and "the rest" are the others."""
    whose = _owner(ctx, node.whose)
    if node.what:
        kind, (count, most) = _cards(ctx, node.what.what), bounds(ctx, node.what.quantity)
        if count != most or node.what.other:
            refuse("digging for a range of numbers")
    else:
        kind, count = CARD, ctx.number(node.total or refuse("digging for nothing"))
    top = name(ctx, TopUntil(kind, count, whose, not node.what), {"card"}, many=True, stable=False)
    effect = exiled(ctx, top, ctx.mentions[-1]) if node.exiled else Reveal(top)
    whole, verb = ctx.mentions[-1], "exiled" if node.exiled else "revealed"
    ctx.pile, ctx.taken, ctx.done = whole.now, (), {**ctx.done, verb: whole.now, DUG: whole.now}
    if node.what:
        name(ctx, kind.among(whole.now), nouns_of(node.what.what), many=count != 1)
        found = ctx.mentions[-1].now
        ctx.taken, ctx.done = (found,), {**ctx.done, "found": found, f"last {verb}": found}
        ctx.mention(whole)
    return effect


@lowers
def _from_outside(node: nodes.FromOutside, ctx: Context) -> Effect:
    what = _cards(ctx, node.what)
    if node.in_exile and _cards(ctx, node.in_exile).words() != what.words():
        refuse("different cards outside the game and in exile")
    effect = FromOutside(what, ctx.one_actor(), node.revealed, bool(node.in_exile))
    return made(ctx, effect, nouns_of(node.what), False)[0]

"""Objects and players as refs."""

from dataclasses import replace

from kg.duel.language import Number, Ref
from kg.duel.lowering.context import Context, Mention, lowers, refuse
from kg.duel.lowering.mentions import (
    NOT_CHOSEN,
    PLAYER,
    find,
    is_object,
    latest_object,
    latest_player,
    name,
    own_mention,
)
from kg.duel.lowering.moving.groups import Group, as_group
from kg.duel.lowering.moving.links import linked_cards
from kg.duel.lowering.nouns import describe, filter_of, narrowed, nouns_of, nouns_of_kind, one_filter
from kg.duel.places import LIBRARY
from kg.duel.targets import Target
from kg.duel.traits import IS_BATTLE, IS_CREATURE, IS_PLANESWALKER
from kg.duel.vocabulary import refs
from kg.duel.vocabulary.amounts import Count
from kg.duel.vocabulary.filters import Filter, WholeZone
from kg.duel.vocabulary.memory import Except, Formerly, Same
from kg.duel.vocabulary.moving.groups import CONTROLLERS, AllDifferent
from kg.duel.vocabulary.players import LIFE_LEADERS
from kg.duel.vocabulary.refs import ANY_NUMBER, EACH_PLAYER, OPPONENT, YOU, AnyOf, Chosen, Excluding
from kg.oracle import tree
from kg.oracle.phrases import refs as nodes
from kg.oracle.phrases.nouns import Description, is_noun
from kg.oracle.phrases.numbers import Quantity
from kg.oracle.phrases.players import LifeLeader, SeveralPlayers
from kg.oracle.phrases.qualifiers import Among, Controlled, InZone, ThatIs

_Described = nodes.Some | nodes.Targeted | nodes.Every
_DAMAGEABLE = Filter(IS_CREATURE | IS_PLANESWALKER | IS_BATTLE)


def bounds(ctx: Context, quantity: Quantity | None) -> tuple[Number, Number]:
    """The fewest and the most."""
    if quantity is None:
        return 1, 1
    if quantity.span:
        return 1, quantity.span
    if quantity.short:
        limit = ctx.number(quantity.least or quantity.most or refuse("no number"))
        limit = limit if isinstance(limit, int) else refuse("more or fewer than X")
        return (limit + 1, ANY_NUMBER) if quantity.open else (0, limit - 1)
    least = ctx.number(quantity.least) if quantity.least else 0
    return least, ANY_NUMBER if quantity.open else ctx.number(quantity.most) if quantity.most else least


def pattern(ctx: Context, node: tree.Ref) -> Ref:
    """What a trigger, condition or static ability tests against: "a creature" is any, and nobody chooses."""
    if isinstance(node, nodes.Some):
        if bounds(ctx, node.quantity) != (1, 1):
            refuse("a number of objects where any one is meant")
        return describe(ctx, node.what, other=node.other)
    if isinstance(node, nodes.Every):
        return describe(ctx, node.what)
    if isinstance(node, nodes.SomePlayer):
        return OPPONENT if node.opponents else EACH_PLAYER
    if isinstance(node, SeveralPlayers):
        return OPPONENT if node.opponents else EACH_PLAYER
    if isinstance(node, LifeLeader):
        return LIFE_LEADERS
    if isinstance(node, nodes.EitherRef):
        return AnyOf((pattern(ctx, node.first), pattern(ctx, node.second)))
    with ctx.aside(), ctx.having(testing=True):
        return ctx.ref(node)


def located(ref: Ref, pool: Ref | None = None) -> Ref:
    """Check that cards can be looked for, in `pool` if the text doesn't say where."""
    if isinstance(ref, AnyOf):
        return AnyOf(tuple(located(part, pool) for part in ref.refs))
    if isinstance(ref, Filter) and not ref.zone and not ref.pool:
        return replace(ref, pool=pool or refuse("cards in no zone"))
    return ref


def target(ctx: Context, what: Ref, quantity: Quantity | None, called: str = "") -> Target:
    least, most = bounds(ctx, quantity)
    return (
        Target(what, least, most, called)
        if isinstance(least, int)
        else Target(what, 0, most, called, exactly=True)
    )


@lowers
def _this(_: nodes.This, ctx: Context) -> Ref:
    ctx.has_named_itself = True
    return ctx.mention(own_mention(ctx))


@lowers
def _same_subject(_: nodes.SameSubject, ctx: Context) -> Ref:
    return ctx.mention(ctx.subject or refuse("a verb with no subject"))


@lowers
def _it(node: nodes.It, ctx: Context) -> Ref:
    if not node.many:
        return ctx.mention(latest_object(ctx))
    found = find(ctx, lambda mention: is_object(mention) and not mention.aside, many=True)
    return ctx.mention(found or refuse("“them” with nothing before"))


@lowers
def _that(node: nodes.That, ctx: Context) -> Ref:
    words = node.kind.words
    if not all(map(is_noun, words)):
        refuse("“that” with an adjective")
    nouns, many = {word.value for word in words}, node.many or words[-1].plural

    def fits(mention: Mention) -> bool:
        is_another = not mention.is_self and mention.place != ctx.besides
        return nouns <= mention.nouns and is_another and is_object(mention)

    found = find(ctx, fits, many=many)
    if not found and nouns == {"card"} and not many and own_mention(ctx).now is not refs.SELF:
        found = own_mention(ctx)
    return ctx.mention(found._replace(aside=False) if found else refuse("“that” with no such thing before"))


@lowers
def _that_recipient(_: nodes.ThatRecipient, ctx: Context) -> Ref:
    found = find(ctx, lambda mention: "player" in mention.nouns and is_object(mention))
    return ctx.mention(found or refuse("“that permanent or player” with none before"))


@lowers
def _done(node: nodes.Done, ctx: Context) -> Ref:
    words = node.kind.words
    what = (None if words[-1].plural else ctx.done.get(f"last {node.verb}")) or ctx.done.get(node.verb)
    what = ctx.done.get(f"expressly {node.verb}") or what  # not what "sacrifice a creature" then chose
    if node.verb == "exiled" and (not what or (what is ctx.paid_with.get("exiled") and not ctx.is_spell)):
        what = linked_cards(ctx, f"the exiled card{'s' * words[-1].plural}")
    what = what or refuse(f"“the {node.verb} …” with none before")
    if len(words) > 1 and node.verb in ("revealed", "milled", "exiled"):
        what = Same(
            filter_of(words).among(what), f"the {node.verb} {filter_of(words).noun(words[-1].plural)}"
        )
    mention = Mention(what, Formerly(what, what.words()), frozenset(nouns_of_kind(words)), words[-1].plural)
    return ctx.mention(mention)


@lowers
def _host(node: nodes.Host, ctx: Context) -> Ref:
    verb = "equipped" if ctx.face.has_type("Equipment") else "enchanted"
    host = refs.Host(f"the {verb} {node.kind.words[-1].value}")
    earlier = (each for each in reversed(ctx.mentions) if isinstance(each.was, refs.Host))
    return ctx.mention(next(earlier, Mention(host, host, frozenset(nouns_of_kind(node.kind.words)))))


@lowers
def _granter(_: nodes.Granter, ctx: Context) -> Ref:
    if not (ctx.face.has_type("Equipment") or ctx.face.has_type("Aura")):
        refuse("its own name, in an ability that it gives")
    earlier = (each for each in reversed(ctx.mentions) if isinstance(each.was, refs.Granter))
    granter = refs.Granter(ctx.face.name)
    return ctx.mention(next(earlier, Mention(granter, granter, own_mention(ctx).nouns)))


@lowers
def _rest(_: nodes.Rest, ctx: Context) -> Ref:
    rest = Except(ctx.pile, "the rest", ctx.taken) if ctx.pile else ctx.done.get(NOT_CHOSEN)
    rest = rest or refuse("“the rest” of nothing")
    return name(ctx, rest, {"card"}, many=True, stable=False)


@lowers
def _targeted(node: nodes.Targeted, ctx: Context) -> Ref:
    description, group = as_group(ctx, node.what)
    if group.at_random or group.chooser:
        refuse("a target that you don't choose")
    if ctx.one_each and ctx.one_each[0] is node:
        return _one_for_each_player(ctx, node, *ctx.one_each[1:])
    what = located(describe(ctx, description, other=node.other, targeted=True))
    chosen = replace(target(ctx, what, node.quantity), together=group.together)
    _name_keeper(ctx, node.what, chosen)
    return name(ctx, chosen, nouns_of(node.what), many=chosen.most != 1)


def _one_for_each_player(ctx: Context, node: nodes.Targeted, players: Ref, one: Ref) -> Ref:
    """ "For each opponent, … up to one target creature that player controls", within that loop."""
    what = one_filter(describe(ctx, node.what, other=node.other, targeted=True))
    if what.whose is None or not any(part is one for part in what.whose.walk()) or what.pool:
        refuse("a target for each player that needn't be theirs")
    if bounds(ctx, node.quantity) != (0, 1) or any(part is one for part in what.of(players).walk()):
        refuse("a target for each of several")
    targets = Target(what.of(players), 0, Count(players), together=AllDifferent(CONTROLLERS))
    theirs = Same(Filter(zone="", whose=one, pool=targets), f"up to one target {what.noun()}")
    return name(ctx, theirs, nouns_of(node.what), stable=False)


def _name_keeper(ctx: Context, description: Description, objects: Ref) -> None:
    """After "a land an opponent controls", "that player" is whoever controls the land."""
    for qualifier in description.qualifiers:
        who = (
            qualifier.who
            if isinstance(qualifier, Controlled)
            else qualifier.whose
            if isinstance(qualifier, InZone)
            else None
        )
        if isinstance(who, nodes.SomePlayer):
            name(ctx, refs.ControllerOf(objects), PLAYER)


@lowers
def _any_target(node: nodes.AnyTarget, ctx: Context) -> Ref:
    if not all(isinstance(each, ThatIs) and each.negated for each in node.qualifiers):
        refuse("such a limit on any target")
    what: Ref = AnyOf((narrowed(ctx, _DAMAGEABLE, node.qualifiers), EACH_PLAYER))
    if node.other:
        earlier = (each for each in reversed(ctx.mentions) if not each.aside)
        what = Excluding(what, next(earlier, own_mention(ctx)).now)
    chosen = target(
        ctx,
        what,
        node.quantity,
        "" if node.quantity or node.qualifiers else f"any {'other ' * node.other}target",
    )
    return name(ctx, chosen, {"permanent", "creature", "player"}, many=chosen.most != 1)


@lowers
def _every(node: nodes.Every, ctx: Context) -> Ref:
    if one := ctx.bound.get(id(node)):
        return name(ctx, one, nouns_of(node.what))
    what = located(describe(ctx, node.what))
    return name(
        ctx, what, nouns_of(node.what), many=not node.singular, each=node if node.each else None, stable=False
    )


def choice(
    ctx: Context,
    what: Ref,
    quantity: Quantity | None,
    nouns: frozenset[str],
    *,
    own: bool = False,
    group: Group | None = None,
) -> Ref:
    """Some of `what`, which the actor chooses. With `own`, each actor chooses among their own."""
    least, most = bounds(ctx, quantity)
    if ctx.times and least == most:
        least = most = ctx.scaled(least)
    by, group = ctx.actor if own else ctx.one_actor(), group or Group()
    if group.chooser and not (group.chooser == nodes.ThatPlayer(pronoun=True) and by is not ctx.you):
        with ctx.aside():
            by = refuse("another player chooses what one gives up") if own else ctx.ref(group.chooser)
    if group.at_random and least != most:
        refuse("any number at random")
    chosen = Chosen(what, least, most, -1 if own else ctx.lean, by, own, group.together, group.at_random)
    chosen.by_subject = ctx.names_actor and by is ctx.actor
    ref = name(ctx, chosen, nouns, many=most != 1, stable=False)
    ctx.done = {**ctx.done, "chosen": ctx.mentions[-1].now}
    if any(isinstance(part, Filter) and part.pool for part in what.walk()) or not isinstance(
        what, Filter | AnyOf
    ):
        ctx.taken += (ctx.mentions[-1].now,)
    else:
        ctx.done = {**ctx.done, NOT_CHOSEN: Except(what, "the rest", (ctx.mentions[-1].now,))}
    return ref


@lowers
def _some(node: nodes.Some, ctx: Context) -> Ref:
    description, group = as_group(ctx, node.what)
    what = located(describe(ctx, description, other=node.other))
    return choice(ctx, what, node.quantity, nouns_of(node.what), group=group)


def own_choice(ctx: Context, node: tree.Objects, zone: str) -> Ref:
    """What the actor sacrifices or discards: objects that need no "you control" or "from your hand"."""
    if isinstance(node, nodes.Some | nodes.Every) and ctx.actor_each and id(node) not in ctx.bound:
        # They all do it at once, which a loop over "they" wouldn't.
        theirs = Controlled(who=nodes.ThatPlayer(pronoun=True))
        node = node.but(what=node.what.but(qualifiers=tuple(q for q in node.what.qualifiers if q != theirs)))
    if isinstance(node, nodes.Some):
        description, group = as_group(ctx, node.what)
        what = one_filter(describe(ctx, description, other=node.other))
        what = what if what.pool else replace(what, zone=zone)
        return choice(ctx, what, node.quantity, nouns_of(node.what), own=True, group=group)
    if isinstance(node, nodes.Every) and id(node) not in ctx.bound:
        what = one_filter(describe(ctx, node.what))
        what = what if what.pool else replace(what, zone=zone, whose=what.whose or ctx.actor)
        return name(ctx, what, nouns_of(node.what), many=True, stable=False)
    if isinstance(node, nodes.BothObjects):
        return together(
            ctx, [own_choice(ctx, part, zone) for part in (node.first, node.second, node.third) if part]
        )
    return ctx.ref(node)


def means_pile(node: tree.Objects) -> bool:
    """ "Them" and "those cards" are the cards being looked at, if there are any."""
    return isinstance(node, nodes.It) or (isinstance(node, nodes.That) and node.kind.words[0].value == "card")


@lowers
def _some_of(node: nodes.SomeOf, ctx: Context) -> Ref:
    if node.pool is None or (ctx.pile and means_pile(node.pool)):
        pool: Ref = Except(ctx.pile or refuse("“one” of nothing"), "them", ctx.taken)
        nouns = frozenset({"card"})
    else:
        pool = ctx.ref(node.pool)
        pool, nouns = Except(pool, pool.words(), ()), ctx.mentions[-1].nouns
        ctx.pile, ctx.taken = pool, ()
    return choice(ctx, pool, Quantity(open=True) if node.any else node.quantity, nouns)


@lowers
def _top_of_library(node: nodes.TopOfLibrary, ctx: Context) -> Ref:
    whose = ctx.ref(node.whose)
    count = ctx.scaled(ctx.number(node.count) if node.count else 1)
    ref = name(ctx, refs.TopCards(count, whose, node.bottom), {"card"}, many=count != 1, stable=False)
    ctx.pile, ctx.taken = ctx.mentions[-1].now, ()
    return ref


@lowers
def _whole_zone(node: nodes.WholeZone, ctx: Context) -> Ref:
    if isinstance(node.whose, nodes.SomePlayer):
        refuse("the zone of a player who isn't named")
    cards = WholeZone(zone=node.zone, whose=ctx.ref(node.whose) if node.whose else None)
    ref = name(ctx, cards, {"card"}, many=True, stable=False)
    if node.zone != LIBRARY:
        ctx.pile, ctx.taken = ctx.mentions[-1].now, ()
    return ref


def together(ctx: Context, parts: list[Ref]) -> Ref:
    """Refs that were just mentioned, as one."""
    nouns = frozenset(noun for each in ctx.mentions[-len(parts) :] for noun in each.nouns)
    return name(ctx, AnyOf(tuple(parts)), nouns, many=True, stable=False)


@lowers
def _both_objects(node: nodes.BothObjects, ctx: Context) -> Ref:
    *firsts, last = (part for part in (node.first, node.second, node.third) if part)
    placed = (
        each if ctx.is_spell and isinstance(each, nodes.This) else _placed_as(each, last) for each in firsts
    )
    return together(ctx, [ctx.lower(part, Ref) for part in (*placed, last)])


def _placed_as(node: tree.Objects, last: tree.Objects) -> tree.Objects:
    """In "a creature card and a land card from your graveyard", the place is that of both."""
    if isinstance(node, nodes.This) and isinstance(last, _Described):
        places = (q for q in last.what.qualifiers if isinstance(q, InZone) and q.whose == nodes.You())
        return next((nodes.FromZone(what=node, place=place) for place in places), node)
    if not (isinstance(node, _Described) and isinstance(last, _Described)) or "card" not in nouns_of(
        node.what
    ):
        return node
    own, shared = (
        [q for q in each.what.qualifiers if isinstance(q, InZone | Among)] for each in (node, last)
    )
    if own or any(isinstance(part, nodes.TargetedPlayer) for each in shared for part in each.walk()):
        return node
    return node.but(what=node.what.but(qualifiers=(*node.what.qualifiers, *shared))) if shared else node


@lowers
def _both(node: nodes.Both, ctx: Context) -> Ref:
    first = ctx.ref(node.first)
    if isinstance(node.first, nodes.EveryPlayer):  # "each opponent and each creature they control"
        ctx.mentions = (*ctx.mentions[:-1], ctx.mentions[-1]._replace(each=None))
    return together(ctx, [first, ctx.ref(node.second)])


@lowers
def _you(_: nodes.You, ctx: Context) -> Ref:
    return ctx.you


@lowers
def _every_player(node: nodes.EveryPlayer, ctx: Context) -> Ref:
    if one := ctx.bound.get(id(node)):
        return name(ctx, one, PLAYER)
    return name(ctx, OPPONENT if node.opponents else EACH_PLAYER, PLAYER, many=True, each=node)


@lowers
def _some_player(node: nodes.SomePlayer, ctx: Context) -> Ref:
    if one := ctx.bound.get(id(node)):
        return name(ctx, one, PLAYER)
    return name(ctx, Chosen(pattern(ctx, node), lean=0, by=ctx.one_actor()), PLAYER, stable=False)


@lowers
def _targeted_player(node: nodes.TargetedPlayer, ctx: Context) -> Ref:
    if one := ctx.bound.get(id(node)):
        return name(ctx, one, PLAYER)
    who = OPPONENT if node.opponents else EACH_PLAYER
    chosen = target(ctx, Excluding(who, latest_player(ctx).now) if node.other else who, node.quantity)
    return name(ctx, chosen, PLAYER, many=chosen.most != 1, each=node if chosen.most != 1 else None)


@lowers
def _that_player(node: nodes.ThatPlayer, ctx: Context) -> Ref:
    last = ctx.mentions[-1] if ctx.mentions else None
    if (
        node.pronoun
        and last
        and last.many
        and is_object(last)
        and not last.aside
        and last.each is None
        and ctx.actor is YOU
    ):
        refuse("“they” after several objects")
    return ctx.mention(latest_player(ctx))


@lowers
def _defending_player(_: nodes.DefendingPlayer, ctx: Context) -> Ref:
    return name(ctx, refs.DEFENDING_PLAYER, PLAYER)


@lowers
def _controller_of(node: nodes.ControllerOf, ctx: Context) -> Ref:
    what = ctx.was(node.what)
    if ctx.mentions[-1].many:
        refuse("the controllers of several objects")
    return name(ctx, refs.OwnerOf(what) if node.owner else refs.ControllerOf(what), PLAYER)

"""Qualifiers as qualities of an object, or as where it is found."""

from kg.duel.english import counted, listed
from kg.duel.language import Amount, Number, Quality
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.mentions import is_object, latest_object, name
from kg.duel.lowering.nouns import Where, filter_of, spelled_out
from kg.duel.lowering.refs import bounds, located, means_pile, pattern
from kg.duel.places import GRAVEYARD, HAND
from kg.duel.traits import KEYWORD_NAMES
from kg.duel.vocabulary import qualities as q
from kg.duel.vocabulary.amounts import Greatest, StatOf
from kg.duel.vocabulary.chosen import CARD_NAME, OfChoice
from kg.duel.vocabulary.filters import AnyKind, Filter
from kg.duel.vocabulary.memory import DoneTo, Except, OfItself, Recalled
from kg.duel.vocabulary.moving.traces import WentTo
from kg.duel.vocabulary.refs import ANY_NUMBER, EACH_PLAYER, OPPONENT, YOU, AnyOf, Excluding
from kg.mana.colours import BASIC_TYPE, NAME, mask_of
from kg.oracle.phrases import qualifiers as nodes
from kg.oracle.phrases.amounts import Half
from kg.oracle.phrases.amounts import StatOf as StatNode
from kg.oracle.phrases.numbers import Comparison
from kg.oracle.phrases.refs import Every, EveryPlayer, It, Some, SomePlayer, That
from kg.oracle.tokens import SELF
from kg.oracle.tree import Players


def compared(ctx: Context, node: Comparison) -> tuple[str, Number]:
    than = node.than
    if isinstance(than, StatNode) and isinstance(than.what, Every) and than.what.each and node.sign != "eq":
        return node.sign, Greatest(than.stat, located(pattern(ctx, than.what)), node.sign in ("lt", "le"))
    # Compared with an exact half, a whole number fares as it does with the half rounded one way.
    exact = {"le": "down", "gt": "down", "lt": "up", "ge": "up"}.get(node.sign, "")
    with ctx.having(rounding=ctx.rounding or exact * isinstance(node.than, Half)):
        return node.sign, ctx.number(node.than)


def _any_of(ctx: Context, who: Players) -> Where:
    """Whoever has an object: for "an opponent" or "your opponents", any of them."""
    if isinstance(who, EveryPlayer) and id(who) not in ctx.bound:
        return Where(whose=OPPONENT if who.opponents else EACH_PLAYER)
    is_anyone = isinstance(who, SomePlayer) and id(who) not in ctx.bound
    return Where(whose=pattern(ctx, who) if is_anyone else ctx.ref(who))


@lowers
def _controlled(node: nodes.Controlled, ctx: Context) -> Where | Quality:
    who = _any_of(ctx, node.who).whose
    assert who
    if node.negated:
        who = OPPONENT if who is YOU else Excluding(EACH_PLAYER, who)
    return q.OwnedBy(who) if node.owned else Where(whose=who)


@lowers
def _owned_and_controlled(_: nodes.OwnedAndControlled, ctx: Context) -> Quality:
    return q.OwnedAndControlledBy(ctx.you) if ctx.you is YOU else refuse("another's own")


@lowers
def _in_zone(node: nodes.InZone, ctx: Context) -> Where:
    if node.of_subject:
        return Where(node.zone, ctx.actor)
    return _any_of(ctx, node.whose)._replace(zone=node.zone) if node.whose else Where(node.zone)


@lowers
def _with_stat(node: nodes.WithStat, ctx: Context) -> Quality:
    if ctx.has_named_itself or any(map(is_object, ctx.mentions)) or It() not in node.walk():
        return q.StatCompares(node.stats, *compared(ctx, node.comparison))
    key = ctx.new_key()  # with nothing before, "its" is the object that is tested
    with ctx.having(mentions=()):
        name(ctx, Recalled(key, "it"), {"object"})
        return OfItself(key, q.StatCompares(node.stats, *compared(ctx, node.comparison)))


@lowers
def _with_relative_stat(node: nodes.WithRelativeStat, ctx: Context) -> Quality:
    return q.StatCompares((node.stat,), node.sign, StatOf(node.stat, latest_object(ctx).was))


@lowers
def _with_extreme(node: nodes.WithExtreme, ctx: Context) -> Quality:
    among = located(pattern(ctx, node.among or refuse("“the greatest” among nothing")))
    return q.StatCompares((node.stat,), "eq", Greatest(node.stat, among, node.least))


@lowers
def _with_keyword(node: nodes.WithKeyword, ctx: Context) -> Quality:
    abilities = [ability for keyword in node.keywords for ability in ctx.abilities(keyword)]
    bits = [ability for ability in abilities if isinstance(ability, int)]
    is_plain = len(bits) == len(abilities) and all(bit in KEYWORD_NAMES for bit in bits)
    quality = q.WithKeyword(sum(bits) if is_plain and bits else refuse("“with” this keyword"))
    return q.Lacking(quality, quality.words().replace("with", "without", 1)) if node.negated else quality


@lowers
def _with_counters(node: nodes.WithCounters, ctx: Context) -> Quality:
    least, most = bounds(ctx, node.quantity)
    stat = node.kind or q.COUNTERS
    if node.negated:
        return q.StatCompares((stat,), "eq", 0)
    if least == most == 1 or most == ANY_NUMBER:
        return q.StatCompares((stat,), "ge", least)
    return q.StatCompares((stat,), "eq" if least == most else "le", most)


@lowers
def _named(node: nodes.Named, ctx: Context) -> Quality:
    quality = q.Named(ctx.printed_name if node.name == SELF else node.name)
    return q.Lacking(quality, f"not {quality.words()}") if node.negated else quality


@lowers
def _same_name(node: nodes.SameName, ctx: Context) -> Quality:
    if node.what is None:
        choice = ctx.numbers.get("choice")
        return (
            OfChoice(CARD_NAME, choice) if isinstance(choice, Amount) else q.Sharing(q.NAMES, ctx.was(It()))
        )
    with ctx.having(looking_back=True):
        return q.Sharing(
            q.NAMES, ctx.was(node.what) if isinstance(node.what, It | That) else pattern(ctx, node.what)
        )


@lowers
def _among(node: nodes.Among, ctx: Context) -> Where:
    if ctx.pile and means_pile(node.pool):
        return Where("", pool=Except(ctx.pile, "them", ctx.taken))
    return Where("", pool=located(pattern(ctx, node.pool)))


@lowers
def _this_way(node: nodes.ThisWay, ctx: Context) -> Where:
    what = ctx.done.get(node.verb)
    if not what and node.verb == "put into a graveyard":
        moved = tuple(ctx.done[verb] for verb in ("destroyed", "sacrificed", "discarded") if verb in ctx.done)
        what = WentTo(AnyOf(moved), GRAVEYARD) if moved else None
    what = what or refuse(f"“{node.verb} this way” with none before")
    is_own = node.yours and node.verb in ("sacrificed", "discarded", "milled")
    return Where("", ctx.you if is_own else None, DoneTo(what, node.verb), as_it_was=True)


@lowers
def _other_than(node: nodes.OtherThan, ctx: Context) -> Quality:
    return q.OtherThan(pattern(ctx, node.what))


@lowers
def _that_is(node: nodes.ThatIs, _: Context) -> Quality:
    quality = AnyKind(tuple(filter_of(kind) for kind in spelled_out(node.kinds)))
    return (
        q.Lacking(quality, quality.words().replace("that is", "that isn't", 1)) if node.negated else quality
    )


@lowers
def _has_colour(_: nodes.HasColour, __: Context) -> Quality:
    return q.ColourCount(1, 5, "that has a colour")


@lowers
def _attached_to(node: nodes.AttachedTo, ctx: Context) -> Quality:
    return q.AttachedTo(pattern(ctx, node.what))


@lowers
def _in_combat_with(node: nodes.InCombatWith, ctx: Context) -> Quality:
    return q.InCombatWith(ctx.was(node.what), not node.blocked, node.blocked or node.either)


@lowers
def _sharing(node: nodes.Sharing, ctx: Context) -> Quality:
    return q.Sharing(
        node.trait + "s", ctx.was(node.what) if isinstance(node.what, It | That) else pattern(ctx, node.what)
    )


@lowers
def _targeting(node: nodes.Targeting, ctx: Context) -> Quality:
    what = Some(what=node.single) if node.single else node.what or refuse("no target")
    if isinstance(what, Some) and what.quantity and what.quantity.open and bounds(ctx, what.quantity)[0] == 1:
        what = Some(what=what.what)
    return q.Targeting(pattern(ctx, what), node.only)


@lowers
def _not_from_hand(_: nodes.NotFromHand, __: Context) -> Quality:
    return q.Lacking(q.CastFromZone(HAND), "cast from anywhere but a hand")


@lowers
def _with_x(_: nodes.WithX, __: Context) -> Quality:
    return q.WithX()


@lowers
def _with_mana_cost(node: nodes.WithManaCost, _: Context) -> Quality:
    return q.WithManaCost(node.costs)


@lowers
def _with_basic_land_type(_: nodes.WithBasicLandType, __: Context) -> Quality:
    return AnyKind(tuple(Filter(subtype=subtype) for subtype in BASIC_TYPE), "with a basic land type")


@lowers
def _not_yours(node: nodes.NotYours, _: Context) -> Quality:
    return q.OwnedBy(OPPONENT) if node.owned else q.ControlledBy(OPPONENT)


@lowers
def _attacking(node: nodes.Attacking, ctx: Context) -> Quality:
    return q.Attacking(pattern(ctx, node.what))


@lowers
def _with_colours(node: nodes.WithColours, _: Context) -> Quality:
    return q.ColourCount(node.count, node.count, f"that has {counted(node.count, 'colour')}")


@lowers
def _with_both_colours(node: nodes.WithBothColours, _: Context) -> Quality:
    both = Filter(qualities=tuple(q.Coloured(mask_of(colour)) for colour in node.colours))
    return AnyKind((both,), f"that is both {listed(NAME[mask_of(colour)] for colour in node.colours)}")


@lowers
def _with_parity(node: nodes.WithParity, _: Context) -> Quality:
    return q.Parity(node.odd)


@lowers
def _with_lopsided_stats(node: nodes.WithLopsidedStats, _: Context) -> Quality:
    return q.Lopsided(node.stat, node.than)


@lowers
def _not_chosen(_: nodes.NotChosen, ctx: Context) -> Quality:
    return q.OtherThan(ctx.done.get("chosen") or refuse("“not chosen” with no choice"))

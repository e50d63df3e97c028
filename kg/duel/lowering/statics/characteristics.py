"""Changes of size, abilities, types, colours and control."""

from collections.abc import Sequence

from kg.duel.abilities import Activated, Mana, Static, Toxic, Triggered
from kg.duel.language import ABILITY_LAYER, Ability, Change, Effect, Number, Rule, Standing
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.mentions import own_mention
from kg.duel.lowering.nouns import TYPE_BITS
from kg.duel.lowering.sentences import in_order
from kg.duel.lowering.statics.choices import choice_of
from kg.duel.lowering.statics.continuous import described, duration_of, joined
from kg.duel.lowering.statics.keywords import guard_against
from kg.duel.places import ANYWHERE, BATTLEFIELD
from kg.duel.protection import Guard
from kg.duel.traits import CARD_TYPES, DEVOID, IS_ARTIFACT, IS_CREATURE, IS_LEGENDARY, SUPERTYPES
from kg.duel.vocabulary import changes as c
from kg.duel.vocabulary.amounts import StatOf, Sum
from kg.duel.vocabulary.attempts import ForEach
from kg.duel.vocabulary.boosts import Give, Untap
from kg.duel.vocabulary.chosen import SOURCE_CHOICE, GuardedFromChoice, OneOf
from kg.duel.vocabulary.imposing import SwapControl
from kg.duel.vocabulary.kindred import ALL_TYPES, Colours, CreatureTypes
from kg.duel.vocabulary.memory import Recalled
from kg.duel.vocabulary.qualities import POWER, TOUGHNESS
from kg.duel.vocabulary.refs import SELF, YOU, Chosen
from kg.mana.colours import ANY_COLOUR, BASIC_TYPE, bits, mask_of
from kg.oracle import tree
from kg.oracle.phrases.lands import EveryLandType
from kg.oracle.phrases.nouns import SUBTYPE, SUPERTYPE, TYPE, Kind
from kg.oracle.phrases.numbers import Size
from kg.oracle.phrases.statics import characteristics as nodes
from kg.oracle.phrases.statics.keywords import ProtectionFrom, SourceQuality
from kg.oracle.subtypes import LAND_TYPES


def _boost(ctx: Context, size: Size) -> Change:
    if not size.signed:
        refuse("a boost with no sign")
    times, numbers = ctx.times, []
    for figure in (size.power, size.toughness):
        ctx.times, number = times, ctx.number(figure)
        scaled = ctx.scaled(number)
        numbers.append(0 if number == 0 else scaled)
    return c.Boost(*numbers)


def _one_of(ctx: Context, options: Sequence[Change]) -> Change:
    """A change that the player picks as the effect begins."""
    if ctx.asking is None:
        refuse("a choice in a static ability")
    return OneOf(
        tuple(part for each in options for part in (each.options if isinstance(each, OneOf) else (each,)))
    )


@lowers
def _gets(node: nodes.Gets, ctx: Context) -> Change:
    if node.each:
        if ctx.times:
            refuse("“for each” twice")
        with ctx.having(times=node.each):
            return _boost(ctx, node.size)
    return (
        _one_of(ctx, [_boost(ctx, node.size), _boost(ctx, node.other)])
        if node.other
        else _boost(ctx, node.size)
    )


def base_size(ctx: Context, size: Size | None, both: tree.Amount | None = None) -> c.BaseSize:
    if size is None:
        number = ctx.number(both or refuse("no size"))
        return c.BaseSize(number, number)
    return (
        refuse("a size with a sign")
        if size.signed
        else c.BaseSize(ctx.number(size.power), ctx.number(size.toughness))
    )


@lowers
def _has_base_size(node: nodes.HasBaseSize, ctx: Context) -> Change:
    if node.size or node.both:
        return base_size(ctx, node.size, node.both)
    return c.BaseSize(*(ctx.number(each) if each else None for each in (node.power, node.toughness)))


def _can_be_given(ability: Ability) -> bool:
    if isinstance(ability, Static):
        return ability.zone == BATTLEFIELD and all(change.layer > ABILITY_LAYER for change in ability.changes)
    if isinstance(ability, Activated | Triggered | Mana | Standing):
        return ability.zone == BATTLEFIELD
    return isinstance(ability, Guard | Toxic | Rule)


def granted(ctx: Context, abilities: Sequence[tree.Node]) -> list[Change]:
    changes: list[Change] = []
    for node in abilities:
        if isinstance(node, ProtectionFrom):
            guards = [_guard(ctx, node, quality) for quality in node.qualities]
            changes += [_one_of(ctx, guards)] if node.one_of else guards
            continue
        for ability in ctx.fresh().abilities(node):
            if isinstance(ability, Static) and isinstance(size := ability.change, c.DefinedSize):  # 604.3a
                changes.append(c.HasAbility(Static(SELF, c.BaseSize(size.power, size.toughness))))
            elif isinstance(ability, int):
                changes.append(refuse("giving that keyword") if ability & DEVOID else c.Has(ability))
            else:
                changes.append(
                    c.HasAbility(ability) if _can_be_given(ability) else refuse("giving such an ability")
                )
    return changes


def _guard(ctx: Context, node: ProtectionFrom, quality: SourceQuality) -> Change:
    if quality.special == "chosen colour":
        return GuardedFromChoice(choice_of(ctx), node.hexproof)
    if quality.special == "colour to choose":
        return _one_of(
            ctx,
            [GuardedFromChoice(SOURCE_CHOICE, node.hexproof).given(colour) for colour in bits(ANY_COLOUR)],
        )
    return c.HasAbility(guard_against(ctx, quality, node.hexproof))


@lowers
def _gains(node: nodes.Gains, ctx: Context) -> Change:
    changes = granted(ctx, node.abilities)
    if node.one_of and len(changes) != len(node.abilities):
        refuse("such a choice of abilities")
    return _one_of(ctx, changes) if node.one_of else joined(changes)


@lowers
def _loses(node: nodes.LosesAbilities, ctx: Context) -> Change:
    if not node.keywords:
        return c.LOSES_ALL_ABILITIES
    lost = [ability for keyword in node.keywords for ability in ctx.fresh().abilities(keyword)]
    return c.Loses(sum(each if isinstance(each, int) else refuse("losing that keyword") for each in lost))


@lowers
def _every_creature_type(node: nodes.EveryCreatureType, _: Context) -> Change:
    return CreatureTypes() if node.lost else ALL_TYPES


def types_of(kind: Kind | None) -> tuple[int, tuple[str, ...]]:
    """The types and supertypes, and the subtypes."""
    words = kind.words if kind else ()
    if any(word.negated or word.part not in (TYPE, SUPERTYPE, SUBTYPE) for word in words):
        refuse("becoming that")
    return sum(TYPE_BITS[word.value] for word in words if word.part != SUBTYPE), tuple(
        word.value for word in words if word.part == SUBTYPE
    )


def _retyped(types: int, subtypes: tuple[str, ...], keeps: bool) -> list[Change]:
    """205.1a, and for an artifact creature 205.1b."""
    if keeps or not (types & CARD_TYPES or subtypes):
        return [c.AlsoIs(types, subtypes)] if types or subtypes else []
    supertypes: list[Change] = [c.AlsoIs(types & SUPERTYPES)] if types & SUPERTYPES else []
    types &= CARD_TYPES
    if types == IS_ARTIFACT | IS_CREATURE:
        return [*supertypes, c.AlsoIs(types), *([c.Becomes(0, subtypes)] if subtypes else [])]
    return [*supertypes, (c.BecomesBasic if BASIC_TYPE.keys() & subtypes else c.Becomes)(types, subtypes)]


@lowers
def _being(node: nodes.Being, ctx: Context) -> Change:
    types, subtypes = types_of(node.kind)
    if node.besides and node.besides.still and not types_of(node.besides.still)[0]:
        refuse("still a subtype")
    subtypes, besides, having = subtypes + node.subtypes, node.besides, node.having
    changes = _retyped(types | IS_LEGENDARY * node.legendary, subtypes, bool(besides and besides.types))
    if node.colours or node.colourless or node.every_colour:
        colours = ANY_COLOUR if node.every_colour else mask_of("".join(node.colours))
        changes.append((c.AlsoColoured if besides and besides.colours else Colours)(colours))
    if node.size:
        changes.append(base_size(ctx, node.size))
    if having:
        changes += [base_size(ctx, having.size, having.both)] if having.size or having.both else []
        changes += [ALL_TYPES] * having.every_type + granted(ctx, having.abilities)
    return joined(changes or refuse("becoming nothing"))


@lowers
def _also_being(node: nodes.AlsoBeing, ctx: Context) -> Change:
    being = node.being if isinstance(node.being, nodes.Being) else refuse("being that too")
    return ctx.change(being.but(besides=nodes.Besides(colours=True)))


@lowers
def _not_being(node: nodes.NotBeing, _: Context) -> Change:
    types, subtypes = types_of(node.kind)
    return refuse("losing a subtype") if subtypes else c.IsNot(types)


@lowers
def _defines_size(node: nodes.DefinesSize, ctx: Context) -> list[Ability | int]:
    ctx.mention(own_mention(ctx))
    power: Number | None = ctx.number(node.power) if node.power else None
    toughness = ctx.number(node.toughness) if node.toughness else power if node.both else None
    if node.more and toughness is not None:
        toughness = Sum(toughness, ctx.number(node.more))
    return [Static(SELF, c.DefinedSize(power, toughness), zone=ANYWHERE)]


@lowers
def _change_base_size(node: nodes.ChangeBaseSize, ctx: Context) -> Effect:
    what = ctx.ref(node.what)
    with ctx.aside():
        model = ctx.was(node.model) if node.model else None
    size = c.BaseSize(StatOf(POWER, model), StatOf(TOUGHNESS, model)) if model else base_size(ctx, node.size)
    if model and any(isinstance(term, Chosen) for term in model.walk()):
        refuse("the size of an object that is chosen")
    return Give(what, size, duration_of(ctx, node.duration))


@lowers
def _switch(node: nodes.SwitchSize, ctx: Context) -> Effect:
    return Give(ctx.ref(node.what), c.SWITCHED, duration_of(ctx, node.duration))


@lowers
def _double(node: nodes.DoubleSize, ctx: Context) -> Effect:
    """701.10b."""
    what, key = ctx.ref(node.what), ctx.new_key()
    each = Recalled(key, "it")
    boost = c.Doubling(StatOf(POWER, each), StatOf(TOUGHNESS, each) if node.toughness else 0)
    return ForEach(what, key, Give(each, boost, duration_of(ctx, node.duration)))


@lowers
def _gain_control(node: nodes.GainControl, ctx: Context) -> Effect:
    who, what = ctx.one_actor(), ctx.ref(node.what)
    if "spell" in ctx.mentions[-1].nouns:
        refuse("control of a spell")
    effects: list[Effect] = [Untap(what)] * node.untap
    what = ctx.mentions[-1].now if node.untap else what
    return in_order([*effects, Give(what, c.ControlledBy(who), duration_of(ctx, node.duration))])


@lowers
def _exchange_control(node: nodes.ExchangeControl, ctx: Context) -> Effect:
    what = ctx.ref(node.what)
    return refuse("control of a spell") if "spell" in ctx.mentions[-1].nouns else SwapControl(what)


@lowers
def _you_control_it(node: nodes.YouControlIt, ctx: Context) -> list[Ability | int]:
    return [Static(described(ctx, node.what), c.ControlledBy(YOU))]


@lowers
def _every_land_type(node: EveryLandType, ctx: Context) -> list[Ability | int]:
    nonbasic = sorted(LAND_TYPES - BASIC_TYPE.keys()) if node.nonbasic or node.every else []
    return [
        Static(described(ctx, node.what), c.AlsoIs(0, (*(() if node.nonbasic else BASIC_TYPE), *nonbasic)))
    ]

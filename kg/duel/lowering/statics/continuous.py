"""Static abilities and continuous effects, from what their predicates say."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from kg.duel import durations
from kg.duel.abilities import Static
from kg.duel.durations import Duration, While
from kg.duel.language import (
    ABILITY_LAYER,
    BASE_LAYER,
    BOOST_LAYER,
    RULE_LAYER,
    Ability,
    Change,
    Condition,
    Effect,
    Ref,
    Term,
)
from kg.duel.lowering.casting.leave import ways_given
from kg.duel.lowering.conditions import all_of
from kg.duel.lowering.context import Context, lowers, refuse, terms_in
from kg.duel.lowering.damage import subject
from kg.duel.lowering.mentions import keys_read, name, own_mention
from kg.duel.lowering.nouns import nouns_of
from kg.duel.lowering.refs import pattern
from kg.duel.lowering.sentences import define_variables, in_order
from kg.duel.places import BATTLEFIELD, GRAVEYARD, STACK
from kg.duel.protection import Protection
from kg.duel.targets import Target
from kg.duel.traits import (
    CANT_REGENERATE,
    CARD_TYPES,
    DEATHTOUCH,
    INFECT,
    KEYWORD_NAMES,
    LIFELINK,
    UNCOUNTERABLE,
    WITHER,
)
from kg.duel.vocabulary.boosts import Give
from kg.duel.vocabulary.changes import (
    LOSES_ALL_ABILITIES,
    AlsoIs,
    BaseSizeOfEach,
    Becomes,
    BoostEach,
    Has,
    HasAbility,
    RuleChange,
)
from kg.duel.vocabulary.chosen import GuardedFromChoice, Sparing
from kg.duel.vocabulary.conditions import Matches, Not
from kg.duel.vocabulary.filters import PERMANENT, Filter
from kg.duel.vocabulary.imposing import Impose
from kg.duel.vocabulary.memory import Carried, Noted, Recalled
from kg.duel.vocabulary.qualities import Tapped
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, SELF, YOU, AnyOf, Chosen
from kg.oracle import tree
from kg.oracle.phrases.casting.leave import AboutLeave
from kg.oracle.phrases.nouns import Kind
from kg.oracle.phrases.refs import Both, BothObjects, Every, EveryPlayer, It, Some, SomePlayer, This
from kg.oracle.phrases.statics import continuous as nodes
from kg.oracle.phrases.statics.characteristics import Being, Besides, LosesOtherTypes

_WORKS_ON_SPELLS = DEATHTOUCH | LIFELINK | INFECT | WITHER | UNCOUNTERABLE


class Said(NamedTuple):
    """What a predicate says of its subject, where that is more than a `Change`."""

    changes: tuple[Change, ...] = ()
    rules: tuple[Callable[[Ref], Ability], ...] = ()  # static abilities, given the subject
    deeds: tuple[Callable[[Ref], Effect], ...] = ()  # what is done to it at once, with no duration
    lean: int = 0  # of the rules

    def __add__(self, other: "Said") -> "Said":  # type: ignore[override]
        return Said(
            self.changes + other.changes,
            self.rules + other.rules,
            self.deeds + other.deeds,
            self.lean or other.lean,
        )


def joined(changes: Sequence[Change]) -> Change:
    """One change of several. What loses all abilities keeps those that the same effect gives (613.7)."""
    ordered = sorted(
        changes, key=lambda change: not (change.removes_abilities and change.layer == ABILITY_LAYER)
    )
    merged = ordered[:1]
    for change in ordered[1:]:
        last = merged[-1]
        if type(last) is Has and type(change) is Has and _are_named(last.keywords | change.keywords):
            merged[-1] = Has(last.keywords | change.keywords)
        else:
            merged.append(change)
    return sum(merged[1:], merged[0])


def _are_named(keywords: int) -> bool:
    return not keywords & ~sum(KEYWORD_NAMES)


def said_by(ctx: Context, predicates: Sequence[tree.Predicate], still: Kind | None = None) -> Said:
    if still and not any(isinstance(each, Being) and not each.besides for each in predicates):
        refuse("“still” after no change of type")
    said = Said()
    for predicate in predicates:
        if isinstance(predicate, LosesOtherTypes):
            said = said._replace(
                changes=_only_those_types(said.changes) + (LOSES_ALL_ABILITIES,) * predicate.abilities
            )
            continue
        if still and isinstance(predicate, Being):
            predicate = predicate.but(besides=Besides(still=still))
        part = ctx.lower(predicate, object)
        said += part if isinstance(part, Said) else Said(_as_change(part).parts)
    return said


def _only_those_types(changes: tuple[Change, ...]) -> tuple[Change, ...]:
    if not any(isinstance(each, AlsoIs) and each.types for each in changes):
        refuse("losing other card types than none")
    return tuple(
        Becomes(each.types, each.subtypes) if type(each) is AlsoIs and each.types & CARD_TYPES else each
        for each in changes
    )


def _as_change(part: object) -> Change:
    return part if isinstance(part, Change) else refuse("such a predicate")


def duration_of(ctx: Context, own: tree.Duration | None) -> Duration:
    """How long a clause's effect lasts: by its own words, or its sentence's, or else for good."""
    node = ctx.take_duration(own)
    duration = ctx.lower(node, object) if node else durations.FOR_GOOD
    assert isinstance(duration, str | While)
    return duration


@lowers
def _this_turn(_: nodes.ThisTurn, __: Context) -> str:
    return durations.THIS_TURN


@lowers
def _this_combat(_: nodes.ThisCombat, __: Context) -> str:
    return durations.THIS_COMBAT


@lowers
def _until_your_turn(node: nodes.UntilYourTurn, _: Context) -> str:
    return durations.THROUGH_YOUR_NEXT_TURN if node.through else durations.UNTIL_YOUR_TURN


@lowers
def _rest_of_game(_: nodes.RestOfGame, __: Context) -> str:
    return durations.FOR_GOOD


@lowers
def _for_as_long_as(node: nodes.ForAsLongAs, ctx: Context) -> While:
    with ctx.aside():
        return While(ctx.condition(node.condition))


@lowers
def _remains(node: nodes.Remains, ctx: Context) -> Condition:
    return Matches(ctx.ref(node.what), PERMANENT.where(Tapped()) if node.tapped else PERMANENT, present=True)


def is_general(ctx: Context, node: tree.Ref) -> bool:
    """Whether it is a description, which a rule applies to whatever fits it at the time (611.2c)."""
    if isinstance(node, BothObjects):
        return all(is_general(ctx, part) for part in (node.first, node.second, node.third) if part)
    return isinstance(node, Every | Some | EveryPlayer | SomePlayer) and id(node) not in ctx.bound


def described(ctx: Context, node: tree.Ref) -> Ref:
    """What a static ability or an imposed rule speaks of. Particular objects are settled as it begins."""
    if isinstance(node, Both):
        return AnyOf((described(ctx, node.first), described(ctx, node.second)))
    if isinstance(node, BothObjects):
        return AnyOf(tuple(described(ctx, part) for part in (node.first, node.second, node.third) if part))
    if isinstance(node, EveryPlayer) and is_general(ctx, node):
        return OPPONENT if node.opponents else EACH_PLAYER
    if is_general(ctx, node):
        return pattern(ctx, node)
    ref = ctx.ref(node)
    if ctx.holding is None or ref is SELF or ref is YOU:
        return ref
    key = ctx.new_key()
    ctx.holding += (Carried(key, ref),)
    return Recalled(key, ref.words(), ref.is_plural)


def checked(abilities: Sequence[Ability], *, imposed: bool) -> tuple[Ability, ...]:
    """Refuse what would ask a question whenever the rules looked at it."""
    tests = [
        part for ability in abilities for part in ability.held() if not isinstance(part, Effect | Change)
    ]
    if any(isinstance(term, Chosen | Noted) for term in terms_in(tests)):
        refuse("a choice in a static ability")
    if not imposed and any(
        isinstance(term, Target) for part in tests if isinstance(part, Term) for term in part.walk(deep=False)
    ):
        refuse("a target in a static ability")
    return tuple(abilities)


def _static_of(what: Ref, changes: Sequence[Change]) -> Static:
    zones = {
        term.zone for term in (what.refs if isinstance(what, AnyOf) else (what,)) if isinstance(term, Filter)
    }
    if STACK in zones and not all(
        isinstance(each, Has) and not each.keywords & ~_WORKS_ON_SPELLS for each in changes
    ):
        refuse("such an ability on spells")
    if zones - {BATTLEFIELD, STACK}:
        refuse("a static ability on cards")
    return Static(what, joined(changes))


@lowers
def _continuous(node: nodes.Continuous, ctx: Context) -> Effect:
    inner = [duration for each in node.predicates if (duration := getattr(each, "duration", None))]
    if len({*inner, *filter(None, [node.duration])}) > 1:
        refuse("two durations")
    if node.variables:
        define_variables(ctx, node.variables)
    general = is_general(ctx, node.what) and not isinstance(node.what, Some)
    with ctx.having(holding=(), asking=()):
        what = subject(ctx, node.what)
        again = ctx.mentions[-1].now
        with ctx.aside():
            said = said_by(ctx, node.predicates, node.still)
        held, first = ctx.holding or (), ctx.asking or ()
    lasting = said.changes or said.rules
    duration = duration_of(ctx, node.duration or next(iter(inner), None)) if lasting else durations.FOR_GOOD
    if duration == durations.FOR_GOOD and any(
        isinstance(each, Has) and each.keywords & CANT_REGENERATE for each in said.changes
    ):
        refuse("“can't be regenerated” apart from what destroys it")
    if not lasting and node.duration:
        refuse("a duration for what has none")
    # A rule goes on to cover whatever comes to fit its description, and a characteristic doesn't (611.2c).
    changes = [each for each in said.changes if not (general and each.layer == RULE_LAYER)]
    effects: list[Effect] = []
    if changes:
        effects.append(Give(what, joined(changes), duration))
    for deed in said.deeds:
        effects.append(deed(again if effects else what))
    if said.rules or len(changes) < len(said.changes):
        ref = again if effects else what
        if general:
            ref = what.what if isinstance(what, Noted) else what
        else:
            held += (Carried(key := ctx.new_key(), ref),)
            ref = Recalled(key, ref.words(), ref.is_plural)
        rules = [rule(ref) for rule in said.rules]
        if rest := [each for each in said.changes if each not in changes]:
            rules.append(_static_of(ref, rest))
        effects.append(Impose(checked(rules, imposed=True), duration, lean=said.lean, carried=held))
    return in_order([*first, *effects])


@lowers
def _describes(node: nodes.Describes, ctx: Context) -> list[Ability | int]:
    return _described_by(ctx, node, None)


def _described_by(ctx: Context, node: nodes.Describes, still: Kind | None) -> list[Ability | int]:
    if any(isinstance(part, Some) for part in (node.what, *vars(node.what).values())):
        refuse("a static ability with a choice")
    if any(getattr(each, "duration", None) for each in node.predicates):
        refuse("a static ability with a duration")
    what = described(ctx, node.what)
    if isinstance(what, Filter) and what.zone == GRAVEYARD and what.whose is YOU:
        return [ways_given(ctx, what, each) for each in node.predicates]
    key = f"each {ctx.new_key()}"  # a quoted ability numbers its own keys afresh
    if isinstance(node.what, Every):
        if any(isinstance(part, This) for part in node.what.walk()):
            ctx.mention(own_mention(ctx))
        name(ctx, Recalled(key, "it"), nouns_of(node.what.what), many=not node.what.each)
    with ctx.aside():
        said = said_by(ctx, node.predicates, still)
    if key in keys_read([rule(what) for rule in said.rules]):
        refuse("a rule that speaks of each of several")
    said = said._replace(
        changes=tuple(
            _individually(each, key) if not isinstance(each, HasAbility) and key in keys_read(each) else each
            for each in said.changes
        )
    )
    if said.deeds:
        refuse("an instruction in a static ability")
    return [*([_static_of(what, said.changes)] if said.changes else []), *(rule(what) for rule in said.rules)]


def _individually(change: Change, key: str) -> Change:
    kinds = {BOOST_LAYER: BoostEach, BASE_LAYER: BaseSizeOfEach}
    return (kinds.get(change.layer) or refuse("a change that speaks of each of several"))(change, key)


def only_while(ability: Ability | int, conditions: Sequence[Condition], zone: str = BATTLEFIELD) -> Ability:
    """The same static ability, for as long as some conditions hold and its card is in `zone`."""
    fields = getattr(ability, "_fields", ())
    if not isinstance(ability, Ability) or (conditions and "during" not in fields):
        refuse("such an ability for as long as something holds")
    changed: dict[str, Any] = {}
    if conditions:
        changed["during"] = all_of([*conditions, *filter(None, [getattr(ability, "during", None)])])
    if zone != BATTLEFIELD:
        changed["zone"] = (
            zone if zone == GRAVEYARD and "zone" in fields else refuse("a static ability in that zone")
        )
    return replace(ability, **changed)


def _as_keywords(ability: Ability) -> Ability | int:
    """A rule about the object itself is one of its bits, which work on the stack too."""
    if isinstance(ability, Static) and ability.what is SELF and not ability.during:
        rules = [each.keywords for each in ability.changes if isinstance(each, RuleChange)]
        if len(rules) == len(ability.changes):
            return sum(rules)
    return ability


def _merged(
    bodies: tuple[nodes.Describes | nodes.Provision, ...],
) -> tuple[nodes.Describes | nodes.Provision, ...]:
    """ "… and it loses all other abilities" goes on about the same subject, as one effect."""
    first, last = bodies[0], bodies[-1]
    if (
        len(bodies) > 1
        and isinstance(first, nodes.Describes)
        and isinstance(last, nodes.Describes)
        and isinstance(last.what, It)
    ):
        return (first.but(predicates=first.predicates + last.predicates),)
    return bodies


def _sparing(ability: Ability | int, kept: Ref) -> Ability:
    """702.16n, 702.16p."""
    changes = ability.changes if isinstance(ability, Static) else ()
    if not isinstance(ability, Static) or not all(
        isinstance(each, GuardedFromChoice)
        or (isinstance(each, HasAbility) and isinstance(each.ability, Protection))
        for each in changes
    ):
        refuse("“this effect doesn't remove” after no protection")
    return replace(ability, change=joined([Sparing(each, kept) for each in changes]))


def _static(ctx: Context, node: nodes.StaticAbility) -> tuple[list[Ability], list[Condition]]:
    if node.variables:
        define_variables(ctx, node.variables)
    conditions = [ctx.condition(each) for each in node.before]
    abilities: list[Ability | int] = []
    for body in _merged(node.bodies):
        if getattr(body, "duration", None) or (node.still and not isinstance(body, nodes.Describes)):
            refuse("a static ability with a duration")
        abilities += (
            _described_by(ctx, body, node.still) if isinstance(body, nodes.Describes) else ctx.abilities(body)
        )
    if node.kept:
        abilities = [_sparing(each, described(ctx, node.kept)) for each in abilities]
    if node.after:
        if any(
            isinstance(body, nodes.Describes) and isinstance(body.what, Every) for body in node.bodies
        ) and any(isinstance(part, It) for part in node.after.walk()):
            refuse("a condition on each of several")
        if len(_merged(node.bodies)) > 1:
            refuse("“as long as” after two clauses")
        conditions.append(ctx.condition(node.after))
    return list(
        checked([only_while(each, conditions, ctx.zone) for each in abilities], imposed=False)
    ), conditions


@lowers
def _static_ability(node: nodes.StaticAbility, ctx: Context) -> list[Ability | int]:
    return [_as_keywords(ability) for ability in _static(ctx, node)[0]]


@lowers
def _static_sentences(node: nodes.StaticSentences, ctx: Context) -> list[Ability | int]:
    first = node.parts[0]
    if node.otherwise and isinstance(first, nodes.StaticAbility):
        abilities, conditions = _static(ctx, first)
        otherwise = Not(all_of(conditions or refuse("“otherwise” after no condition")))
        return [*abilities, *(only_while(each, [otherwise]) for each in ctx.abilities(node.otherwise))]
    if (
        isinstance(first, nodes.StaticAbility)
        and (first.before or first.after)
        and not all(
            isinstance(each, AboutLeave)
            or (isinstance(each, nodes.StaticAbility) and (each.before or each.after))
            for each in node.parts
        )
    ):
        refuse("a sentence that may share the condition before it")
    return [ability for part in node.parts for ability in ctx.abilities(part)]


@lowers
def _imposing(node: nodes.Imposing, ctx: Context) -> Effect:
    own = getattr(node.provision, "duration", None)
    if own and node.duration:
        refuse("two durations")
    if not (own or node.duration or ctx.duration or getattr(node.provision, "needs_no_duration", False)):
        refuse("a rule with no duration")
    lasts = ctx.take_duration(own or node.duration)
    with ctx.having(holding=(), asking=(), duration=lasts):
        result = ctx.lower(node.provision, object)
        held, first = ctx.holding or (), ctx.asking or ()
    duration = duration_of(ctx, lasts)
    if isinstance(result, list):
        abilities = [each if isinstance(each, Ability) else refuse("a keyword as a rule") for each in result]
        result = Impose(tuple(abilities))
    assert isinstance(result, Impose)
    checked(result.abilities, imposed=True)
    return in_order([*first, replace(result, duration=duration, carried=held)])

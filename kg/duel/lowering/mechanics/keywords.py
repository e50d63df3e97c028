"""Keywords that are triggered or activated abilities, and take more than text to say (702)."""

from collections.abc import Callable
from dataclasses import replace

from kg.duel import events as e
from kg.duel.abilities import Activated, Mana, Price, Static, Triggered, pay
from kg.duel.durations import FOR_GOOD
from kg.duel.english import capital
from kg.duel.language import Ability, Condition, Effect, Number, Quality, Standing
from kg.duel.lowering.conditions import all_of, of_players, unless
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.costs import price_of
from kg.duel.lowering.mechanics.actions import honoured
from kg.duel.lowering.mentions import for_later, own_mention
from kg.duel.lowering.passes import lower_text, lower_tokens
from kg.duel.lowering.sentences import define_variables
from kg.duel.lowering.statics.continuous import joined, only_while, said_by
from kg.duel.objects import RENOWNED
from kg.duel.places import END_COMBAT, END_STEP, GRAVEYARD, UPKEEP
from kg.duel.restrictions import AsItAttacks
from kg.duel.rules.faces import AsTurned
from kg.duel.rules.speed import MAX_SPEED, StartsEngines
from kg.duel.targets import IT, Target
from kg.duel.traits import CANT_BLOCK, HASTE, IS_CREATURE, TIME
from kg.duel.vocabulary import removal
from kg.duel.vocabulary.amounts import Count, Scaled, StatOf, Sum
from kg.duel.vocabulary.attempts import Attempt, Pay, Reflexively
from kg.duel.vocabulary.boosts import AddCounters, Give, pump
from kg.duel.vocabulary.changes import Has, HasAbility, IsNot
from kg.duel.vocabulary.conditions import AllOf, AnyHolds, AtLeast, Compares, Matches, Not, SelfIs, there_is
from kg.duel.vocabulary.filters import CREATURE, SPELL
from kg.duel.vocabulary.flow import If, Later
from kg.duel.vocabulary.history import Others
from kg.duel.vocabulary.mana import ManaSpent
from kg.duel.vocabulary.mechanics import keywords as k
from kg.duel.vocabulary.mechanics import pairs
from kg.duel.vocabulary.mechanics.permanents import AttachTo, Unattach
from kg.duel.vocabulary.memory import Carried, Recalled, Remember, WasDone
from kg.duel.vocabulary.payments import Exiling
from kg.duel.vocabulary.qualities import POWER, TOUGHNESS, InCombatWith, Lacking
from kg.duel.vocabulary.refs import EQUIPPED, SELF, THAT_CREATURE, THAT_SPELL, YOU, Results, Subjects
from kg.duel.vocabulary.statics import EntersWith
from kg.duel.vocabulary.triggers import ATTACKS, ENTERS, HITS_A_PLAYER, at_each, at_your, enters, you_cast
from kg.duel.ways import Afterwards
from kg.oracle.phrases.definitions import unlabelled
from kg.oracle.phrases.mechanics import keywords as nodes
from kg.oracle.tokens import lines_of, tokenize

_Abilities = list[Ability | int]
_Build = Callable[[Context, Price, Number], _Abilities]
_BUILDERS: dict[str, _Build] = {}
_TICKING = "if ~ has a time counter on it, remove a time counter from it."
_TOKENS = Subjects("those tokens")


def _keyword(build: _Build) -> _Build:
    """Mark a function of a keyword's cost and number as what gives its abilities. It is named for it."""
    _BUILDERS[build.__name__.strip("_").replace("_", " ")] = build
    return build


@lowers
def _built_keyword(node: nodes.BuiltKeyword, ctx: Context) -> _Abilities:
    """The first of its abilities is worded as the keyword."""
    ctx = ctx.fresh()
    ctx.mention(own_mention(ctx))
    if node.variables:
        define_variables(ctx, node.variables)
    price = price_of(ctx, node.costs)
    if price.has_x:
        refuse("a keyword with X in its cost")
    first, *rest = _BUILDERS[node.name](ctx, price, ctx.number(node.amount) if node.amount else 0)
    assert isinstance(first, Activated | Triggered | Afterwards | AsItAttacks | StartsEngines)
    return [replace(first, called=capital(node.matched).replace(" !", "!")), *rest]


@_keyword
def _backup(ctx: Context, _: Price, amount: Number) -> _Abilities:
    face = ctx.face
    lines = [
        unlabelled(tokenize(line, face.name, legendary=face.has_type("Legendary")), line)
        for line in lines_of(face.text)
    ]
    places = [place for place, line in enumerate(lines) if line.words[0] == "backup"]
    below = lines[places[-1] + 1 :] if places else refuse("backup that isn't printed")
    abilities = [ability for line in below for ability in lower_tokens(ctx.fresh(), line)]
    if not abilities or not all(
        isinstance(each, int | Activated | Triggered | Mana | Standing) for each in abilities
    ):
        refuse("backup of such abilities")
    gifts = joined([Has(each) if isinstance(each, int) else HasAbility(each) for each in abilities])
    return [
        Triggered(ENTERS, AddCounters(Target(CREATURE), amount) + If(Not(Matches(IT, SELF)), Give(IT, gifts)))
    ]


@_keyword
def _cipher(ctx: Context, _: Price, __: Number) -> _Abilities:
    return [Afterwards(k.Encode())]


@_keyword
def _decayed(ctx: Context, _: Price, __: Number) -> _Abilities:
    return [*lower_text(ctx, "When ~ attacks, sacrifice ~ at end of combat."), CANT_BLOCK]


@_keyword
def _dethrone(ctx: Context, _: Price, __: Number) -> _Abilities:
    return [Triggered(ATTACKS, AddCounters(SELF), provided=k.ATTACKS_LEADER)]


@_keyword
def _echo(ctx: Context, price: Price, _: Number) -> _Abilities:
    key = ctx.new_key()
    effect = Attempt(Pay(price), YOU, key) + If(
        Not(WasDone(key, "you did"), "you didn't"), removal.Sacrifice(SELF)
    )
    return [Triggered(at_your(UPKEEP), effect, k.IS_NEWCOMER)]


def _from_graveyard(price: Price, effect: Effect, keyword: str) -> _Abilities:
    return [Activated(price + pay("", Exiling(SELF)), effect, GRAVEYARD, sorcery=True, keyword=keyword)]


@_keyword
def _embalm(ctx: Context, price: Price, _: Number) -> _Abilities:
    return _from_graveyard(price, k.Mummify(), "embalm")


@_keyword
def _eternalize(ctx: Context, price: Price, _: Number) -> _Abilities:
    return _from_graveyard(price, k.Mummify(eternal=True), "eternalize")


@_keyword
def _encore(ctx: Context, price: Price, _: Number) -> _Abilities:
    leave = Later(Triggered(at_each(END_STEP), removal.Sacrifice(_TOKENS)), FOR_GOOD, once=True)
    return _from_graveyard(price, k.Encore() + Give(Results("they"), Has(HASTE), FOR_GOOD) + leave, "encore")


@_keyword
def _enlist(ctx: Context, _: Price, __: Number) -> _Abilities:
    helper = Recalled(ctx.new_key(), "the tapped creature")
    boost = Triggered((), pump(SELF, StatOf(POWER, helper), 0))
    when_done = Reflexively(boost, WasDone(helper.key, "you did"), (Carried(helper.key, helper),))
    return [AsItAttacks(Remember(k.Enlist(), helper.key) + when_done)]


@_keyword
def _evolve(ctx: Context, _: Price, __: Number) -> _Abilities:
    return [Triggered(enters(CREATURE.yours), AddCounters(SELF), k.OUTSIZED)]


@_keyword
def _exploit(ctx: Context, _: Price, __: Number) -> _Abilities:
    return [Triggered(ENTERS, k.Exploit())]


@_keyword
def _firebending(ctx: Context, _: Price, amount: Number) -> _Abilities:
    return [Triggered(ATTACKS, k.Firebend(amount))]


@_keyword
def _flanking(ctx: Context, _: Price, __: Number) -> _Abilities:
    blocker = CREATURE.where(Lacking(k.WithNamedKeyword("flanking"), "without flanking"))
    return [Triggered(e.Trigger(e.BEING_BLOCKED, SELF, to=blocker), pump(Others("the blocker"), -1, -1))]


@_keyword
def _increment(ctx: Context, _: Price, __: Number) -> _Abilities:
    spent = AnyHolds(
        tuple(Compares(ManaSpent(THAT_SPELL), "gt", StatOf(stat, SELF)) for stat in (POWER, TOUGHNESS))
    )
    return [Triggered(you_cast(SPELL), AddCounters(SELF), AllOf((Matches(SELF, CREATURE), spent)))]


@_keyword
def _melee(ctx: Context, _: Price, __: Number) -> _Abilities:
    return [Triggered(ATTACKS, pump(SELF, k.OPPONENTS_ATTACKED, k.OPPONENTS_ATTACKED))]


@_keyword
def _myriad(ctx: Context, _: Price, __: Number) -> _Abilities:
    leave = Later(Triggered(at_each(END_COMBAT), removal.Exile(_TOKENS)), FOR_GOOD, once=True)
    return [Triggered(ATTACKS, k.Myriad() + If(there_is(Results("such token")), leave))]


@_keyword
def _rampage(ctx: Context, _: Price, amount: Number) -> _Abilities:
    further = Sum(Count(CREATURE.where(InCombatWith(SELF, True, False))), 1, minus=True)
    boost = Scaled(further, amount) if isinstance(amount, int) else refuse("rampage X")
    return [Triggered(e.Trigger(e.BEING_BLOCKED, SELF), pump(SELF, boost, boost))]


@_keyword
def _reconfigure(ctx: Context, price: Price, _: Number) -> _Abilities:
    is_on = Matches(EQUIPPED, CREATURE)
    return [
        Activated(price, AttachTo(SELF, Target(CREATURE.yours.other)), sorcery=True, keyword="reconfigure"),
        Activated(price, Unattach(SELF), sorcery=True, only_if=is_on, keyword="reconfigure"),
        Static(SELF, IsNot(IS_CREATURE), is_on),
    ]


@_keyword
def _vanishing(ctx: Context, _: Price, amount: Number) -> _Abilities:
    has_time = AtLeast(StatOf(TIME, SELF))
    return [
        Triggered(
            e.Trigger(e.REMOVING_COUNTERS, SELF, kind=TIME), removal.Sacrifice(SELF), provided=Not(has_time)
        ),
        *lower_text(ctx, f"At the beginning of your upkeep, {_TICKING}"),
        EntersWith(TIME, amount),
    ]


@_keyword
def _renown(ctx: Context, _: Price, amount: Number) -> _Abilities:
    return [Triggered(HITS_A_PLAYER, honoured("renowned", amount), Not(SelfIs(RENOWNED, "~ is renowned")))]


@_keyword
def _soulbond(ctx: Context, _: Price, __: Number) -> _Abilities:
    free, others = Matches(SELF, pairs.UNPAIRED_CREATURE), pairs.UNPAIRED_CREATURE.other
    return [
        Triggered(ENTERS, pairs.Pair(others), AllOf((free, there_is(others)))),
        Triggered(
            enters(CREATURE.yours.other),
            pairs.Pair(THAT_CREATURE),
            AllOf((free, Matches(THAT_CREATURE, others))),
        ),
    ]


@_keyword
def _start_your_engines(ctx: Context, _: Price, __: Number) -> _Abilities:
    return [StartsEngines()]


@lowers
def _while_paired(node: nodes.WhilePaired, ctx: Context) -> _Abilities:
    said = said_by(ctx, node.predicates)
    return (
        refuse("such a rule for a pair")
        if said.rules or said.deeds
        else [Static(pairs.THE_PAIR, joined(said.changes))]
    )


@lowers
def _may_exert(node: nodes.MayExert, ctx: Context) -> _Abilities:
    key = ctx.new_key()
    effect: Effect = Attempt(k.Exert(SELF), YOU, key)
    if node.effect:
        ctx.mention(own_mention(ctx))
        later, _ = for_later(ctx)
        only_if = later.condition(node.condition) if node.condition else None
        effect += Reflexively(Triggered((), later.effect(node.effect), only_if), WasDone(key, "you did"))
    return [AsItAttacks(effect)]


def _as_long_as(ability: Ability | int, condition: Condition) -> Ability:
    if isinstance(ability, Activated | Mana):
        return replace(ability, only_if=all_of([condition, *filter(None, [ability.only_if])]))
    if isinstance(ability, Triggered):
        return replace(ability, provided=all_of([condition, *filter(None, [ability.provided])]))
    return (
        Static(SELF, Has(ability), condition)
        if isinstance(ability, int)
        else only_while(ability, [condition])
    )


@lowers
def _at_max_speed(node: nodes.AtMaxSpeed, ctx: Context) -> _Abilities:
    return [_as_long_as(each, AtLeast(k.SpeedOf(), MAX_SPEED)) for each in ctx.abilities(node.ability)]


@lowers
def _has_max_speed(node: nodes.HasMaxSpeed, ctx: Context) -> Condition:
    return of_players(ctx, node.who, lambda who: unless(node.negated, AtLeast(k.SpeedOf(who), MAX_SPEED)))


@lowers
def _speed_of(node: nodes.SpeedOf, ctx: Context) -> Number:
    return k.SpeedOf(ctx.ref(node.who))


@lowers
def _with_named_keyword(node: nodes.WithNamedKeyword, _: Context) -> Quality:
    quality = k.WithNamedKeyword(node.name)
    return Lacking(quality, f"without {node.name}") if node.negated else quality


@lowers
def _as_it_turns(node: nodes.AsItTurns, ctx: Context) -> _Abilities:
    ctx.mention(own_mention(ctx))
    effect = ctx.effect(node.effect)
    if any(isinstance(term, Target) for term in effect.walk(deep=False)):
        refuse("a target in a replacement")
    return [AsTurned(e.TURNING_FACE_UP if node.face_up else e.TRANSFORMING, effect)]

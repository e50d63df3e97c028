"""Adding mana, restricting it, and asking what was spent."""

from dataclasses import replace

from kg.duel.abilities import ManaKinds
from kg.duel.events import CASTING, Trigger
from kg.duel.language import Ability, Condition, Effect, Number, Restriction
from kg.duel.lowering.conditions import unless
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.nouns import one_filter
from kg.duel.lowering.refs import located, pattern
from kg.duel.lowering.sentences import in_order
from kg.duel.lowering.triggers import provide
from kg.duel.traits import UNCOUNTERABLE
from kg.duel.vocabulary import mana as m
from kg.duel.vocabulary.amounts import Count, Devotion
from kg.duel.vocabulary.attempts import EitherOr
from kg.duel.vocabulary.conditions import AtLeast, Not
from kg.duel.vocabulary.filters import CARD, SPELL, Filter
from kg.duel.vocabulary.flow import If
from kg.duel.vocabulary.qualities import Coloured
from kg.duel.vocabulary.refs import SELF, YOU
from kg.mana.colours import mask_of
from kg.oracle import tree
from kg.oracle.phrases.casting import mana as nodes
from kg.oracle.phrases.lands import OtherUse

_COLOURS = "WUBRG"


def _letters(run: str) -> str:
    letters = run.upper().replace("{", "").replace("}", "")
    return letters if set(letters) <= set(_COLOURS + "C") else refuse("adding such mana")


@lowers
def _chosen(_: nodes.TheChosenColour, __: Context) -> ManaKinds:
    return m.CHOSEN_COLOUR


@lowers
def _commander(_: nodes.CommanderColours, __: Context) -> ManaKinds:
    return m.COMMANDER_COLOURS


@lowers
def _producible(node: nodes.Producible, ctx: Context) -> ManaKinds:
    return m.CouldProduce(located(pattern(ctx, node.what)), not node.any_type)


@lowers
def _among(node: nodes.ColourAmong, ctx: Context) -> ManaKinds:
    return m.ColoursAmong(located(pattern(ctx, node.what)))


def _added(ctx: Context, node: nodes.SomeMana) -> list[m.AddMana]:
    """What the player chooses between."""
    amount: Number = ctx.number(node.amount) if node.amount else 1
    runs = [_letters(run) for run in node.runs]
    if all(len(run) == 1 for run in runs):
        is_any = isinstance(node.kinds, nodes.AnyColour) or not (runs or node.kinds)
        among = ctx.lower(node.kinds, ManaKinds) if node.kinds and not is_any else None
        mixed = node.mixed or (ctx.times is not None and (is_any or len(runs) > 1))  # each is its own choice
        return [
            m.AddMana(_COLOURS if is_any else "".join(runs), ctx.scaled(amount), mixed=mixed, among=among)
        ]
    if node.amount or node.kinds:
        refuse("so many of several mana")
    if len(runs) == 1 and len(set(runs[0])) == 1:
        return [m.AddMana(runs[0][0], ctx.scaled(len(runs[0])))]
    kinds = "".join(dict.fromkeys("".join(runs)))
    if len(kinds) == 2 and sorted(map(sorted, runs)) == sorted(
        map(sorted, (kinds, kinds[0] * 2, kinds[1] * 2))
    ):
        return [m.AddMana(kinds, 2, mixed=True)]
    return [m.AddMana(run[0], also=run[1:]) for run in runs]


def _add(ctx: Context, mana: nodes.SomeMana, spending: nodes.Spending | None) -> Effect:
    choices, who = _added(ctx, mana), ctx.actor
    restriction = _restriction(ctx, spending) if spending else None
    effects = tuple(replace(each, restriction=restriction, who=who) for each in choices)
    return effects[0] if len(effects) == 1 else EitherOr(effects, ctx.one_actor())


@lowers
def _add_mana(node: nodes.Add, ctx: Context) -> Effect:
    return _add(ctx, node.mana, node.spending)


@lowers
def _add_counted(node: nodes.AddCounted, ctx: Context) -> Effect:
    with ctx.having(times=node.each, variables={"x": node.x} if node.x else ctx.variables):
        effect = _add(ctx, node.mana, node.spending)
        return effect if ctx.times is None else refuse("“for each” after several mana")


def _kind(ctx: Context, node: tree.Objects) -> Filter:
    found = one_filter(pattern(ctx, node))
    return refuse("mana for what is in some place") if found.pool else found


def _restriction(ctx: Context, node: nodes.Spending) -> Restriction:
    if node.barred:
        return m.NotFor(_kind(ctx, node.barred))
    if any(isinstance(use, OtherUse) for use in node.uses):
        refuse("mana for such a use")
    gains = UNCOUNTERABLE * node.uncounterable
    for keyword in ctx.abilities(node.keyword) if node.keyword else ():
        gains |= keyword if isinstance(keyword, int) else refuse("mana that gives such an ability")
    spells = [_kind(ctx, use.spells) for use in node.uses if use.spells]
    sources = [_kind(ctx, use.sources) if use.sources else CARD for use in node.uses if use.abilities]
    if len(spells) > 1 or len(sources) > 1:
        refuse("mana with several uses of a kind")
    favoured = _kind(ctx, node.favoured) if node.favoured else None
    return m.OnlyFor(next(iter(spells), None), next(iter(sources), None), gains, favoured)


@lowers
def _by_devotion(_: nodes.AddByDevotion, __: Context) -> Effect:
    return EitherOr(tuple(m.AddMana(colour, Devotion(mask_of(colour))) for colour in _COLOURS))


@lowers
def _each_colour(node: nodes.AddEachColour, ctx: Context) -> Effect:
    what = one_filter(located(pattern(ctx, node.what)))
    return in_order([If(AtLeast(Count(what.where(Coloured(mask_of(c))))), m.AddMana(c)) for c in _COLOURS])


@lowers
def _extra_mana(node: nodes.ExtraMana, ctx: Context) -> list[Ability | int]:
    what = pattern(ctx, node.what)
    what = one_filter(what).yours if node.yours and what is not SELF else what
    if node.mana is None:
        return [m.MoreMana(what, same=True)]
    (add, *others) = _added(ctx, node.mana)
    if others or not isinstance(add.amount, int) or (add.among and (add.kind or add.amount > 1)):
        refuse("such extra mana")
    if add.kind == _COLOURS and (add.mixed or add.amount == 1):
        return [m.MoreMana(what, any_colour=add.amount)]
    letters = add.kind * add.amount + add.also if len(add.kind) <= 1 else refuse("a choice of extra mana")
    return [m.MoreMana(what, letters, add.among)]


def is_own(ctx: Context, what: tree.Objects) -> bool:
    """Whether it names the card that has the text."""
    ctx.was(what)
    return ctx.mentions[-1].is_self


@lowers
def _mana_spent(node: nodes.ManaSpentOn, ctx: Context) -> Number:
    return m.ManaSpent(ctx.was(node.what))


@lowers
def _each_spent(node: nodes.EachSpent, ctx: Context) -> Number:
    if node.any_mana:
        return m.ManaSpent(ctx.was(node.what))
    return m.COLOURS_SPENT if is_own(ctx, node.what) else refuse("the colours spent on another spell")


@lowers
def _colour_was_spent(node: nodes.ColourWasSpent, ctx: Context) -> Condition:
    if not is_own(ctx, node.what):
        refuse("the colours spent on another spell")
    return unless(node.negated, m.WasSpent(_letters(node.mana) or node.colour * node.count))


@lowers
def _mana_was_spent(node: nodes.ManaWasSpent, ctx: Context) -> Condition:
    spent = m.ManaSpent(ctx.was(node.what))
    return AtLeast(spent, node.least) if node.least else Not(AtLeast(spent), "no mana was spent to cast it")


@lowers
def _expends(node: nodes.Expends, ctx: Context) -> list[Trigger]:
    provide(ctx, m.Expended(node.amount))
    return [Trigger(CASTING, SPELL, YOU)]

"""Keyword actions (701)."""

from dataclasses import replace
from functools import cache

from kg.cards.card import Face
from kg.duel import events as e
from kg.duel.abilities import Static
from kg.duel.definition import Definition
from kg.duel.language import Condition, Effect, Number, Ref
from kg.duel.lowering.conditions import unless
from kg.duel.lowering.context import Context, Mention, lowers, refuse
from kg.duel.lowering.damage import subject
from kg.duel.lowering.happenings import OF_OBJECTS, OF_PLAYERS
from kg.duel.lowering.mechanics.counters import permanents
from kg.duel.lowering.mentions import made, name, own_mention
from kg.duel.lowering.nouns import QUALITIES
from kg.duel.lowering.passes import lower_text
from kg.duel.objects import MONSTROUS, RENOWNED, RING_BEARER, SUSPECTED
from kg.duel.restrictions import CantBlock
from kg.duel.targets import Target
from kg.duel.traits import IS_LEGENDARY, IS_TOKEN
from kg.duel.vocabulary.amounts import Greatest, StatOf
from kg.duel.vocabulary.blight import Blight
from kg.duel.vocabulary.boosts import AddCounters
from kg.duel.vocabulary.changes import AlsoIs
from kg.duel.vocabulary.conditions import Matches, Not, SelfIs, there_is
from kg.duel.vocabulary.filters import CARD, CREATURE, LAND, PERMANENT
from kg.duel.vocabulary.flow import If
from kg.duel.vocabulary.mechanics import actions as a
from kg.duel.vocabulary.memory import Same
from kg.duel.vocabulary.qualities import POWER, TOUGHNESS, Flagged, OtherThan, StatCompares, number_words
from kg.duel.vocabulary.refs import SELF, YOU, Chosen, Subjects
from kg.duel.vocabulary.sides import Designate
from kg.duel.vocabulary.tokens import CreateCopies
from kg.oracle.phrases.mechanics import actions as nodes

OF_OBJECTS.update(
    {
        "explore": e.EXPLORING,
        "connive": e.CONNIVING,
        "exploit": e.EXPLOITING,
        "enlist": e.ENLISTING,
        "be honoured": e.BEING_DESIGNATED,
    }
)
OF_PLAYERS.update(
    {
        "exert": e.EXERTING,
        "proliferate": e.PROLIFERATING,
        "earthbend": e.EARTHBENDING,
        "firebend": e.FIREBENDING,
        "be tempted": e.BEING_TEMPTED,
    }
)
QUALITIES["suspected"] = Flagged(SUSPECTED, "that is suspected")
_STATUS = {"monstrous": MONSTROUS, "renowned": RENOWNED}
_CREATURE = ("creature", "permanent")
_BEARER = Same(PERMANENT.yours.where(Flagged(RING_BEARER, "that is a Ring-bearer")), "your Ring-bearer")


def _yours(ctx: Context) -> None:
    if ctx.actor is not YOU:
        refuse("another player taking that action")


@lowers
def _explores(node: nodes.Explores, ctx: Context) -> Effect:
    return a.Explore(subject(ctx, node.what, looking_back=True), ctx.number(node.times) if node.times else 1)


@lowers
def _connives(node: nodes.Connives, ctx: Context) -> Effect:
    return a.Connive(
        subject(ctx, node.what, looking_back=True), ctx.number(node.amount) if node.amount else 1
    )


@lowers
def _endures(node: nodes.Endures, ctx: Context) -> Effect:
    return a.Endure(subject(ctx, node.what, looking_back=True), ctx.number(node.amount))


@lowers
def _amass(node: nodes.Amass, ctx: Context) -> Effect:
    effect = a.Amass(node.subtype, ctx.number(node.amount), ctx.one_actor())
    with ctx.aside():
        return made(ctx, effect, {*_CREATURE, "Army"}, False, "amassed")[0]


@lowers
def _acted_on(node: nodes.ActedOn, ctx: Context) -> Ref:
    what = ctx.done.get(node.verb) or refuse(f"“the {node.verb} …” with none before")
    return ctx.mention(Mention(what, what, frozenset(_CREATURE)))


@lowers
def _earthbend(node: nodes.Earthbend, ctx: Context) -> Effect:
    _yours(ctx)
    amount = ctx.number(node.amount)
    return a.Earthbend(name(ctx, Target(LAND.yours), {*_CREATURE, "land"}), amount)


@lowers
def _blight(node: nodes.Blight, ctx: Context) -> Effect:
    with ctx.aside():
        return made(ctx, Blight(ctx.number(node.amount), ctx.actor), _CREATURE, False, "blighted")[0]


def honoured(status: str, amount: Number) -> Effect:
    """It gets counters and a designation."""
    return AddCounters(SELF, amount) + Designate(SELF, _STATUS[status], status)


@lowers
def _monstrosity(node: nodes.Monstrosity, ctx: Context) -> Effect:
    amount = ctx.number(node.amount)
    ctx.mention(own_mention(ctx))
    grow = honoured("monstrous", amount)
    effect = If(
        Not(SelfIs(MONSTROUS, "~ is monstrous")), grow if isinstance(amount, int) else a.KeepX(amount) + grow
    )
    return a.Known(effect, f"monstrosity {number_words(amount)}")


@lowers
def _is_designated(node: nodes.IsHonoured, ctx: Context) -> Condition:
    kind = CARD.where(Flagged(_STATUS[node.status], f"that is {node.status}"))
    return unless(node.negated, Matches(ctx.was(node.what), kind))


@lowers
def _bolster(node: nodes.Bolster, ctx: Context) -> Effect:
    _yours(ctx)
    amount = ctx.number(node.amount)
    frailest = CREATURE.yours.where(
        StatCompares((TOUGHNESS,), "eq", Greatest(TOUGHNESS, CREATURE.yours, True))
    )
    with ctx.aside():
        chosen = name(ctx, Chosen(frailest), _CREATURE, stable=False)
    ctx.done = {**ctx.done, "chosen": ctx.mentions[-1].now}
    return a.Known(AddCounters(chosen, amount), f"bolster {number_words(amount)}")


@lowers
def _support(node: nodes.Support, ctx: Context) -> Effect:
    targets = Target(CREATURE if ctx.is_spell else CREATURE.other, 0, ctx.number(node.amount))
    return AddCounters(name(ctx, targets, _CREATURE, many=True))


@lowers
def _populate(_: nodes.Populate, ctx: Context) -> Effect:
    _yours(ctx)
    effect = a.Known(CreateCopies(Chosen(CREATURE.yours.that_is(IS_TOKEN))), "populate")
    return made(ctx, effect, {*_CREATURE, "token"}, False, "created")[0]


@lowers
def _incubate(node: nodes.Incubate, ctx: Context) -> Effect:
    effect = a.Incubate(ctx.number(node.amount), ctx.actor)
    return made(ctx, effect, {"token", "artifact", "permanent", "Incubator"}, False, "created")[0]


@lowers
def _suspect(node: nodes.Suspect, ctx: Context) -> Effect:
    return a.Suspect(permanents(ctx, node.what))


@lowers
def _is_cleared(node: nodes.IsCleared, ctx: Context) -> Effect:
    return a.Suspect(subject(ctx, node.what), cleared=True)


@cache
def _ring() -> tuple[Definition, ...]:
    """701.54c"""
    stronger = CREATURE.where(StatCompares((POWER,), "gt", StatOf(POWER, _BEARER)))
    elusive = CantBlock(
        stronger, _BEARER, called="Creatures with greater power can't block your Ring-bearer."
    )
    first = Definition("The Ring", "", "Emblem", Static(_BEARER, AlsoIs(IS_LEGENDARY)), elusive)
    later = {
        "The Ring II": "attacks, draw a card, then discard a card.",
        "The Ring III": "becomes blocked by a creature, that creature's controller sacrifices that "
        "creature at "
        "end of combat.",
        "The Ring IV": "deals combat damage to a player, each opponent loses 3 life.",
    }
    ctx = Context(Face(first.name, type_line="Enchantment"))
    return first, *(
        Definition(stage, "", "Emblem", *lower_text(ctx, f"Whenever your Ring-bearer {text}"))
        for stage, text in later.items()
    )


@lowers
def _ring_tempts(_: nodes.RingTempts, __: Context) -> Effect:
    return a.Tempt(_ring())


@lowers
def _ring_bearer(_: nodes.RingBearer, ctx: Context) -> Ref:
    return ctx.mention(Mention(_BEARER, _BEARER, frozenset({"permanent"})))


@lowers
def _bears_ring(node: nodes.BearsRing, ctx: Context) -> Condition:
    what = ctx.ref(node.what)
    if node.other:
        return there_is(
            replace(CREATURE, pool=Subjects("what you chose to bear the Ring")).where(OtherThan(what))
        )
    return Matches(what, _BEARER, present=True)

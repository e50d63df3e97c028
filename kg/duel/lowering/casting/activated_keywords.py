"""The keywords that are activated abilities or special actions, and those of double-faced cards (702)."""

from dataclasses import replace

from kg.duel.abilities import Activated, Price, Triggered, pay
from kg.duel.durations import FOR_GOOD
from kg.duel.english import capital
from kg.duel.events import MOVING, Trigger
from kg.duel.language import Ref
from kg.duel.lowering.casting.keywords import Abilities, keyword, named
from kg.duel.lowering.context import Context, lowers, refuse
from kg.duel.lowering.costs import price_of
from kg.duel.lowering.nouns import describe, one_filter
from kg.duel.lowering.passes import lower_text
from kg.duel.lowering.refs import bounds
from kg.duel.objects import SADDLED
from kg.duel.places import BATTLEFIELD, END_STEP, EXILE, GRAVEYARD
from kg.duel.replacement import Replacement
from kg.duel.rules.designations import DAY, NIGHT
from kg.duel.targets import ANY_NUMBER
from kg.duel.traits import HASTE, IS_ARTIFACT, IS_CREATURE
from kg.duel.vocabulary import payments as p
from kg.duel.vocabulary import removal, sides
from kg.duel.vocabulary.amounts import StatOf
from kg.duel.vocabulary.boosts import AddCounters, Give
from kg.duel.vocabulary.changes import AlsoIs, Has
from kg.duel.vocabulary.filters import CREATURE
from kg.duel.vocabulary.flow import Later
from kg.duel.vocabulary.imposing import BOUND, Impose
from kg.duel.vocabulary.mechanics.crews import Crewing
from kg.duel.vocabulary.paid import PaidWith
from kg.duel.vocabulary.qualities import POWER
from kg.duel.vocabulary.refs import SELF, YOU, AnyOf, CardOf, Results, Subjects
from kg.duel.vocabulary.replacements import GoesTo
from kg.duel.vocabulary.triggers import at_each
from kg.oracle.phrases.casting import own_costs as nodes

CHARGE, LEVEL = "charge", "level"
_CREW = CREATURE.yours.other


def _from_hand(ctx: Context, price: Price, text: str, called: str, name: str) -> Abilities:
    (ability,) = lower_text(ctx, f"Discard ~: {text}")
    assert isinstance(ability, Activated)
    return [replace(ability, price=price + ability.price, called=called, keyword=name)]


@keyword
def _cycling(ctx: Context, price: Price, _: int) -> Abilities:
    return _from_hand(ctx, price, "Draw a card.", named("cycling", price), "cycling")


@lowers
def _typecycling(node: nodes.Typecycling, ctx: Context) -> Abilities:
    text = f"Search your library for a {node.kind} card, reveal it, put it into your hand, then shuffle."
    return _from_hand(ctx, price_of(ctx, node.costs), text, capital(node.matched), "cycling")


@keyword
def _transmute(ctx: Context, price: Price, _: int) -> Abilities:
    value = (ctx.face.cost or pay().cost).mana_value
    text = (
        f"Search your library for a card with mana value {value}, reveal it, put it into your hand, then "
        "shuffle. Activate only as a sorcery."
    )
    return _from_hand(ctx, price, text, named("transmute", price), "transmute")


@keyword
def _unearth(ctx: Context, price: Price, _: int) -> Abilities:
    it = Results("it")
    doomed = Replacement(Trigger(MOVING, BOUND, origin=(BATTLEFIELD,)), GoesTo(EXILE))
    away = Later(Triggered(at_each(END_STEP), removal.Exile(Subjects("it"))), FOR_GOOD, once=True)
    effect = (
        removal.ToBattlefield(SELF)
        + away
        + Give(it, Has(HASTE), FOR_GOOD)
        + Impose((doomed,), FOR_GOOD, it, 1)
    )
    return [
        Activated(price, effect, GRAVEYARD, sorcery=True, called=named("unearth", price), keyword="unearth")
    ]


def _tapping(power: int, name: str = "crew") -> Price:
    return pay("", Crewing(_CREW, 0, ANY_NUMBER, POWER, power, keyword=name))


@keyword
def _crew(ctx: Context, _: Price, power: int) -> Abilities:
    effect = Give(SELF, AlsoIs(IS_ARTIFACT | IS_CREATURE))
    return [Activated(_tapping(power), effect, called=f"Crew {power}", keyword="crew")]


@keyword
def _saddle(ctx: Context, _: Price, power: int) -> Abilities:
    effect = sides.Designate(SELF, SADDLED, "saddled")
    return [
        Activated(_tapping(power, "saddle"), effect, sorcery=True, called=f"Saddle {power}", keyword="saddle")
    ]


@keyword
def _station(ctx: Context, _: Price, __: int) -> Abilities:
    effect = AddCounters(SELF, StatOf(POWER, PaidWith("tapped")), CHARGE)
    return [Activated(pay("", p.Tapping(_CREW)), effect, sorcery=True, called="Station", keyword="station")]


@keyword
def _level_up(ctx: Context, price: Price, _: int) -> Abilities:
    return [Activated(price, AddCounters(SELF, 1, LEVEL), sorcery=True, called=named("level up", price))]


@lowers
def _craft(node: nodes.Craft, ctx: Context) -> Abilities:
    """702.167"""
    kind = one_filter(describe(ctx, node.what))
    least, most = bounds(ctx, node.quantity)
    if kind.qualities and node.what.qualifiers:
        refuse("such materials")
    cards = replace(kind, zone=GRAVEYARD, whose=YOU)
    materials: Ref = AnyOf((kind.yours.other, cards)) if kind.zone == BATTLEFIELD else cards
    price = pay(node.mana, p.Exiling(SELF), p.Exiling(materials, least, 0 if most == least else most))
    return [
        Activated(price, removal.ToBattlefield(CardOf(SELF), transformed=True), sorcery=True, keyword="craft")
    ]


@keyword
def _morph(ctx: Context, price: Price, _: int) -> Abilities:
    return [*sides.morph(price)]


@keyword
def _megamorph(ctx: Context, price: Price, _: int) -> Abilities:
    return [*sides.morph(price, "megamorph")]


@keyword
def _disguise(ctx: Context, price: Price, _: int) -> Abilities:
    return [*sides.morph(price, "disguise")]


@keyword
def _daybound(ctx: Context, _: Price, __: int) -> Abilities:
    return [sides.Daybound(DAY)]


@keyword
def _nightbound(ctx: Context, _: Price, __: int) -> Abilities:
    return [sides.Daybound(NIGHT)]

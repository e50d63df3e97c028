"""The keywords that change how a card is cast, or use it from another zone (702)."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from kg.duel.abilities import (
    NOTHING_MORE,
    SPECIAL_ACTION,
    Activated,
    Discount,
    ExtraCost,
    Price,
    Static,
    Triggered,
    pay,
)
from kg.duel.durations import FOR_GOOD
from kg.duel.english import capital
from kg.duel.events import (
    BEING_DISCARDED,
    CASTING,
    COMBAT,
    DAMAGING,
    DISCARDED,
    DRAWING_FIRST,
    LOSING_LIFE,
    MOVING,
    Trigger,
)
from kg.duel.language import Ability, Condition, Effect, Payment
from kg.duel.lowering.casting.reshaping import Reshaping
from kg.duel.lowering.context import Context, lowers
from kg.duel.lowering.costs import price_of
from kg.duel.lowering.nouns import describe, one_filter
from kg.duel.lowering.passes import lower_text
from kg.duel.places import ANYWHERE, BLOCKERS, END_STEP, EXILE, GRAVEYARD, HAND, STACK, UPKEEP
from kg.duel.replacement import Replacement
from kg.duel.rules.bills import COMPLEATED
from kg.duel.targets import ANY_NUMBER
from kg.duel.traits import HASTE, IS_ARTIFACT, IS_CREATURE, IS_ENCHANTMENT, IS_TOKEN, LOYALTY, PLUS, TIME
from kg.duel.vocabulary import exiled_spells as exile
from kg.duel.vocabulary import payments as p
from kg.duel.vocabulary import qualities as q
from kg.duel.vocabulary import removal, sides
from kg.duel.vocabulary.amounts import Count, Scaled, StatOf
from kg.duel.vocabulary.attempts import Repeat
from kg.duel.vocabulary.boosts import Give
from kg.duel.vocabulary.cards import Draw
from kg.duel.vocabulary.changes import Has, IsNot
from kg.duel.vocabulary.conditions import YOUR_TURN, AllOf, AtLeast, CastFrom, DuringSteps, Matches
from kg.duel.vocabulary.filters import CARD, CREATURE, LAND, AnyKind, Filter
from kg.duel.vocabulary.flow import If, Later
from kg.duel.vocabulary.history import Happened
from kg.duel.vocabulary.mana import COLOURS_SPENT
from kg.duel.vocabulary.paid import IS_COMMANDER, SPELLS_BEFORE, TimesPaid, WasPaid
from kg.duel.vocabulary.play_rules import SplitSecond
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, SELF, YOU, Results, Subjects
from kg.duel.vocabulary.replacements import GoesTo
from kg.duel.vocabulary.spells import CopySpell, MayCast
from kg.duel.vocabulary.statics import EntersWith
from kg.duel.vocabulary.tokens import CreateCopies
from kg.duel.vocabulary.triggers import DIES, ENTERS, at_each, at_your
from kg.duel.ways import FREELY, Afterwards, Way, flashback
from kg.oracle.phrases.casting import own_costs as nodes

Abilities = list[Ability | int]
_Keyword = Callable[[Context, Price, int], Abilities]
_KEYWORDS: dict[str, _Keyword] = {}
_UNBLOCKED = CREATURE.yours.where(q.Unblocked())
_YOU_CAST_THIS = Trigger(CASTING, SELF, YOU)
_SACRIFICE_AT_END = Later(Triggered(at_each(END_STEP), removal.Sacrifice(SELF)), FOR_GOOD, once=True)


@lowers
def _casting_keyword(node: nodes.CastingKeyword, ctx: Context) -> Abilities:
    price = price_of(ctx.fresh(), node.costs)
    return (
        _KEYWORDS[node.name](ctx, price, node.number)
        if node.name in _KEYWORDS
        else [Reshaping(node.name, price, node.number)]
    )


def named(name: str, price: Price) -> str:
    return f"{capital(name)} {price.words()}"


def _with(price: Price, *payments: Payment) -> Price:
    return price + Price(payments=payments)


def optional(name: str, price: Price, called: str, *names: str, repeats: bool = False) -> ExtraCost:
    return ExtraCost((NOTHING_MORE, replace(price, names=(name, *names))), repeats, called)


def _if_paid(name: str, effect: Effect) -> Afterwards:
    return Afterwards(If(WasPaid(name), effect))


def _haste(name: str) -> Static:
    return Static(SELF, Has(HASTE), WasPaid(name))


def _copied(name: str) -> Triggered:
    return Triggered(_YOU_CAST_THIS, CopySpell(SELF, TimesPaid(name)), WasPaid(name), zone=STACK)


def _happened(trigger: Trigger) -> Condition:
    return AtLeast(Happened(trigger))


def _hit_by(source: Filter) -> Condition:
    return _happened(Trigger(DAMAGING, replace(source, zone="", whose=YOU), to=EACH_PLAYER, kind=COMBAT))


def _special(price: Price, effect: Effect, called: str, deed: str, **limits: Any) -> Activated:
    return Activated(price, effect, HAND, called=called, at_once=SPECIAL_ACTION, deed=deed, **limits)


def _alternative_costs() -> dict[str, _Keyword]:
    def plain(name: str, **fields: Any) -> _Keyword:
        return lambda ctx, price, _: [Way(name, price, **fields)]

    def paying_with(name: str, payment: Payment, **fields: Any) -> _Keyword:
        return lambda ctx, price, _: [Way(name, _with(price, payment), text=named(name, price), **fields)]

    discarded = Matches(SELF, CARD.where(exile.DISCARDED_THIS_TURN))
    assassin = CREATURE.where(AnyKind((Filter(subtype="Assassin"), Filter(qualities=(IS_COMMANDER,)))))
    return {
        "flashback": lambda ctx, price, _: [flashback(price)],
        "escape": plain("escape", zone=GRAVEYARD),
        "mayhem": plain("mayhem", zone=GRAVEYARD, only_if=discarded),
        "spectacle": plain("spectacle", only_if=_happened(Trigger(LOSING_LIFE, who=OPPONENT))),
        "surge": plain("surge", only_if=_happened(Trigger(CASTING, who=YOU))),
        "freerunning": plain("freerunning", only_if=_hit_by(assassin)),
        "prowl": plain("prowl", only_if=_hit_by(CARD.where(q.Sharing("creature types", SELF)))),
        "harmonize": paying_with(
            "harmonize", p.Tapping(CREATURE.yours, 0, 1, q.POWER, saves=1), zone=GRAVEYARD, exiles=True
        ),
        "emerge": paying_with("emerge", p.Sacrificing(CREATURE.yours, stat=q.MANA_VALUE, saves=1)),
        "web-slinging": paying_with("web-slinging", p.Returning(CREATURE.yours.where(q.Tapped()))),
        "retrace": lambda *_: [
            Way("retrace", zone=GRAVEYARD, extra=pay("", p.Discarding(LAND.in_your_hand)))
        ],
        "jump-start": lambda *_: [
            Way("jump-start", zone=GRAVEYARD, extra=pay("", p.DISCARD_A_CARD), exiles=True)
        ],
        "aftermath": lambda *_: [Way("aftermath", zone=GRAVEYARD, exiles=True)],
    }


def keyword(function: _Keyword) -> _Keyword:
    _KEYWORDS[function.__name__.strip("_").replace("_", " ")] = function
    return function


@keyword
def _evoke(ctx: Context, price: Price, _: int) -> Abilities:
    return [Way("evoke", price), Triggered(ENTERS, removal.Sacrifice(SELF), WasPaid("evoke"))]


@keyword
def _warp(ctx: Context, price: Price, _: int) -> Abilities:
    away = Triggered(at_each(END_STEP), exile.ExileToCast(SELF, Way(), later=True))
    return [Way("warp", price, HAND), _if_paid("warp", Later(away, FOR_GOOD, once=True))]


@keyword
def _dash(ctx: Context, price: Price, _: int) -> Abilities:
    home = Later(Triggered(at_each(END_STEP), removal.Bounce(SELF)), FOR_GOOD, once=True)
    return [Way("dash", price), _haste("dash"), _if_paid("dash", home)]


@keyword
def _blitz(ctx: Context, price: Price, _: int) -> Abilities:
    draws = Triggered(DIES, Draw(1), provided=WasPaid("blitz"))
    return [Way("blitz", price), _haste("blitz"), draws, _if_paid("blitz", _SACRIFICE_AT_END)]


@keyword
def _sneak(ctx: Context, price: Price, _: int) -> Abilities:
    when = AllOf((YOUR_TURN, DuringSteps(BLOCKERS, BLOCKERS, "declare blockers")))
    way = Way(
        "sneak", _with(price, p.Returning(_UNBLOCKED)), only_if=when, flash=True, text=named("sneak", price)
    )
    return [way, _if_paid("sneak", sides.TakePlaceInCombat(SELF))]


@keyword
def _ninjutsu(ctx: Context, price: Price, _: int) -> Abilities:
    effect = removal.ToBattlefield(SELF, tapped=True) + sides.TakePlaceInCombat(Results("it"))
    cost = _with(price, p.Revealing(SELF), p.Returning(_UNBLOCKED))
    return [Activated(cost, effect, HAND, called=named("ninjutsu", price), keyword="ninjutsu")]


@keyword
def _impending(ctx: Context, price: Price, time: int) -> Abilities:
    waiting = AllOf((WasPaid("impending"), AtLeast(StatOf(TIME, SELF))))
    return [
        Way("impending", price, text=f"Impending {time}—{price.words()}"),
        EntersWith(TIME, Scaled(TimesPaid("impending"), time)),
        Static(SELF, IsNot(IS_CREATURE), waiting),
        Triggered(at_your(END_STEP), sides.LoseCounter(TIME), waiting),
    ]


@keyword
def _madness(ctx: Context, price: Price, _: int) -> Abilities:
    to_exile = Trigger(MOVING, SELF, kind=DISCARDED)
    offer = MayCast(
        removal.StillIn(SELF, EXILE), removal.ToGraveyard(removal.StillIn(SELF, EXILE)), Way("madness", price)
    )
    return [
        Replacement(
            to_exile, GoesTo(EXILE), zone=ANYWHERE, called="If you discard ~, discard it into exile."
        ),
        Triggered(Trigger(BEING_DISCARDED, SELF), offer, zone=HAND, called=named("madness", price)),
    ]


@keyword
def _miracle(ctx: Context, price: Price, _: int) -> Abilities:
    offer = MayCast(SELF, way=Way("miracle", price))
    return [Triggered(Trigger(DRAWING_FIRST, SELF), offer, zone=HAND, called=named("miracle", price))]


@keyword
def _plot(ctx: Context, price: Price, _: int) -> Abilities:
    effect = exile.ExileToCast(SELF, exile.PLOTTED, later=True)
    return [_special(price, effect, named("plot", price), "plot ~", sorcery=True)]


@keyword
def _foretell(ctx: Context, price: Price, _: int) -> Abilities:
    effect = exile.ExileToCast(SELF, Way("foretell", price), later=True, face_down=True)
    return [_special(pay("{2}"), effect, named("foretell", price), "foretell a card", only_if=YOUR_TURN)]


@keyword
def _suspend(ctx: Context, price: Price, time: int) -> Abilities:
    is_slow = not (ctx.face.has_type("Instant") or "Flash" in ctx.face.text.split())
    called = f"Suspend {time}—{price.words()}"
    action = _special(price, exile.Suspend(SELF, time), called, "suspend ~", sorcery=is_slow)
    return [action, _if_paid("suspend", Give(SELF, Has(HASTE), FOR_GOOD))]


@keyword
def _rebound(ctx: Context, _: Price, __: int) -> Abilities:
    again = Triggered(at_your(UPKEEP), MayCast(Subjects("that card"), way=FREELY))
    return [
        Afterwards(If(CastFrom(HAND), removal.Exile(SELF) + Later(again, FOR_GOOD, once=True)), "Rebound")
    ]


@keyword
def _paradigm(ctx: Context, _: Price, __: int) -> Abilities:
    return [Afterwards(exile.Paradigm() + removal.Exile(SELF), "Paradigm")]


@keyword
def _kicker(ctx: Context, price: Price, _: int) -> Abilities:
    return [optional("kicker", price, named("kicker", price))]


@keyword
def _multikicker(ctx: Context, price: Price, _: int) -> Abilities:
    return [optional("kicker", price, named("multikicker", price), repeats=True)]


@lowers
def _two_kickers(node: nodes.TwoKickers, _: Context) -> Abilities:
    return [optional("kicker", Price(mana), f"Kicker {mana}", mana) for mana in (node.first, node.second)]


@keyword
def _buyback(ctx: Context, price: Price, _: int) -> Abilities:
    return [optional("buyback", price, named("buyback", price)), _if_paid("buyback", removal.Bounce(SELF))]


@keyword
def _bargain(ctx: Context, _: Price, __: int) -> Abilities:
    fodder = Filter(IS_ARTIFACT | IS_ENCHANTMENT | IS_TOKEN).yours
    return [
        optional(
            "bargain",
            pay("", p.Sacrificing(fodder, called="sacrifice an artifact, enchantment or token")),
            "Bargain",
        )
    ]


@keyword
def _offspring(ctx: Context, price: Price, _: int) -> Abilities:
    text = (
        "When ~ enters, if its offspring cost was paid, create a token that's a copy of it, except it's 1/1."
    )
    return [optional("offspring", price, named("offspring", price)), *lower_text(ctx, text)]


@keyword
def _squad(ctx: Context, price: Price, _: int) -> Abilities:
    copies = Triggered(ENTERS, Repeat(CreateCopies(SELF), TimesPaid("squad")), WasPaid("squad"))
    return [optional("squad", price, named("squad", price), repeats=True), copies]


@keyword
def _replicate(ctx: Context, price: Price, _: int) -> Abilities:
    return [optional("replicate", price, named("replicate", price), repeats=True), _copied("replicate")]


@keyword
def _casualty(ctx: Context, _: Price, power: int) -> Abilities:
    victim = p.Sacrificing(CREATURE.yours.where(q.StatAtLeast(q.POWER, power)))
    return [optional("casualty", pay("", victim), f"Casualty {power}"), _copied("casualty")]


@keyword
def _conspire(ctx: Context, _: Price, __: int) -> Abilities:
    helpers = p.Tapping(CREATURE.yours.where(q.Sharing("colours", SELF)), 2)
    return [optional("conspire", pay("", helpers), "Conspire"), _copied("conspire")]


def _easing(payment: Payment, called: str) -> Abilities:
    return [ExtraCost((Price(payments=(payment,)),), called=called)]


@keyword
def _delve(ctx: Context, _: Price, __: int) -> Abilities:
    return _easing(p.Exiling(CARD.in_your_graveyard, 0, ANY_NUMBER, saves=1), "Delve")


@keyword
def _improvise(ctx: Context, _: Price, __: int) -> Abilities:
    return _easing(p.Tapping(Filter(IS_ARTIFACT).yours, 0, ANY_NUMBER, saves=1), "Improvise")


@lowers
def _affinity(node: nodes.Affinity, ctx: Context) -> Abilities:
    what = one_filter(describe(ctx, node.what))
    return [Discount(Count(what.yours), called=f"Affinity for {what.noun(many=True)}")]


@keyword
def _undaunted(ctx: Context, _: Price, __: int) -> Abilities:
    return [Discount(Count(OPPONENT), called="Undaunted")]


@keyword
def _storm(ctx: Context, _: Price, __: int) -> Abilities:
    return [Triggered(_YOU_CAST_THIS, CopySpell(SELF, SPELLS_BEFORE), zone=STACK, called="Storm")]


@keyword
def _cascade(ctx: Context, _: Price, __: int) -> Abilities:
    effect = exile.Discover(Scaled(StatOf(q.MANA_VALUE, SELF), plus=-1), cascade=True)
    return [Triggered(_YOU_CAST_THIS, effect, zone=STACK, called="Cascade")]


@keyword
def _split_second(ctx: Context, _: Price, __: int) -> Abilities:
    return [SplitSecond()]


@keyword
def _compleated(ctx: Context, _: Price, __: int) -> Abilities:
    return [EntersWith(LOYALTY, Scaled(TimesPaid(COMPLEATED), -2))]


@keyword
def _sunburst(ctx: Context, _: Price, __: int) -> Abilities:
    return [EntersWith(PLUS if ctx.face.has_type("Creature") else "charge", COLOURS_SPENT)]


_KEYWORDS |= _alternative_costs()

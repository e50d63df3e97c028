"""What amounts, conditions, filters and triggers come to in the middle of an ordinary Limited game."""

from math import pow, prod

from kg.duel import events, traits
from kg.duel.events import Trigger
from kg.duel.language import Condition, Number, Quality, Ref
from kg.duel.places import BATTLEFIELD, GRAVEYARD, STACK
from kg.duel.vocabulary import amounts, conditions, qualities
from kg.duel.vocabulary.filters import AnyKind, Filter
from kg.duel.vocabulary.history import Happened, TookPart
from kg.duel.vocabulary.memory import Settled, WasDone
from kg.duel.vocabulary.paid import WasPaid
from kg.duel.vocabulary.refs import SELF, YOU, Host

X = 3  # what is spent on X, and any other amount that nothing more is known of
# How many times an event happens while a permanent is in play: to itself, and to anything.
_OWN_TIMES = {
    events.ENTERING: 1.0,
    events.CASTING: 1.0,
    events.UNLOCKING: 1.0,
    events.DYING: 0.55,
    events.LEAVING: 0.6,
    events.ATTACKING: 1.2,
    events.HITTING_A_PLAYER: 0.7,
    events.TAPPING: 1.2,
}
_TIMES = {
    events.ENTERING: 3.0,
    events.CASTING: 2.6,
    events.DYING: 1.6,
    events.LEAVING: 1.8,
    events.ATTACKING: 2.0,
    events.DECLARING_ATTACK: 1.7,
    events.HITTING_A_PLAYER: 1.3,
    events.DRAWING: 2.4,
    events.GAINING_LIFE: 1.0,
    **dict.fromkeys(events.STEP_EVENTS, 2.4),
}
_SELDOM = 0.6
# The share of a player's permanents or spells that have each type.
_SHARES = {
    traits.IS_CREATURE: 0.6,
    traits.IS_LAND: 0.6,
    traits.IS_ARTIFACT: 0.3,
    traits.IS_ENCHANTMENT: 0.22,
    traits.IS_INSTANT: 0.22,
    traits.IS_SORCERY: 0.18,
    traits.IS_PLANESWALKER: 0.1,
    traits.IS_TOKEN: 0.3,
}


def kinds_in(ref: Ref) -> list[Filter]:
    """The filters that say what a ref can be, without those that only help to describe it."""
    if isinstance(ref, Filter):
        return [ref]
    return [kind for part in ref.held() if isinstance(part, Ref) for kind in kinds_in(part)]


def breadth(kind: Filter) -> float:
    """The share of the cards of its types that a filter lets through."""
    return (0.45 if kind.subtype else 1) * (0.4 if kind.also else 1) * prod(map(_passing, kind.qualities))


def _passing(quality: Quality) -> float:
    if isinstance(quality, qualities.StatCompares | qualities.StatAtMost | qualities.StatAtLeast):
        sign = getattr(quality, "sign", "le" if isinstance(quality, qualities.StatAtMost) else "ge")
        below = min(0.9, max(0.1, 0.21 * size_of(quality.limit)))
        return below if sign in ("le", "lt") else 0.6 if sign == "eq" else min(0.9, 1.3 - below)
    if isinstance(quality, qualities.NotOfSubtype | qualities.OtherThan | qualities.Lacking):
        return 0.9
    if isinstance(quality, qualities.WithKeyword | qualities.Coloured | qualities.Named | TookPart):
        return 0.3
    return 0.55 if isinstance(quality, AnyKind) else 0.65


def commonness(kind: Filter) -> float:
    """The share of all cards that a filter lets through."""
    share = sum(share for bit, share in _SHARES.items() if kind.types & bit) if kind.types else 1.0
    return min(1.0, share) * (0.4 if kind.non & traits.IS_CREATURE else 1) * breadth(kind)


def size_of(number: Number) -> float:
    if isinstance(number, int):
        return max(-8, min(8, number))
    if isinstance(number, Settled):
        return size_of(number.amount)
    if isinstance(number, amounts.Scaled):
        return max(-8, min(8, size_of(number.amount) * number.times / number.per + number.plus))
    if isinstance(number, amounts.Sum):
        return size_of(number.first) + size_of(number.second) * (-1 if number.minus else 1)
    if isinstance(number, amounts.Count):
        return min(6.0, sum(map(_how_many, kinds_in(number.what))) or 1.5)
    if isinstance(number, Happened):
        return times_met(number.trigger) / 3
    if isinstance(number, amounts.StatOf):
        return X if number.stat in (qualities.POWER, qualities.TOUGHNESS, qualities.MANA_VALUE) else 1.5
    return 0.8 if isinstance(number, amounts.Tally) else 2 if isinstance(number, amounts.Variety) else X


def _how_many(kind: Filter) -> float:
    everything = {BATTLEFIELD: 9 if kind.types == traits.IS_LAND else 4.5, GRAVEYARD: 5, STACK: 1}
    return everything.get(kind.zone, 2.5) * commonness(kind) * (1 if kind.whose else 1.6)


def chance_of(condition: Condition | None) -> float:
    """How often it holds when it matters. A deck that plays the card leans toward it."""
    if condition is None:
        return 1.0
    if isinstance(condition, conditions.AllOf):
        return prod(map(chance_of, condition.conditions))
    if isinstance(condition, conditions.AnyHolds):
        return 1 - prod(1 - chance_of(one) for one in condition.conditions)
    if isinstance(condition, conditions.Not):
        return 1 - chance_of(condition.condition)
    if isinstance(condition, conditions.AtLeast):
        usual, wanted = max(0.1, size_of(condition.amount)), max(1.0, size_of(condition.number))
        return 0.05 + 0.85 / (1 + pow(0.8 * wanted / usual, 1.5))
    if isinstance(condition, conditions.TurnOf) and condition.who is not YOU:
        return 0.2
    return 0.8 if isinstance(condition, WasDone) else 0.4 if isinstance(condition, WasPaid) else 0.5


def times_met(trigger: Trigger) -> float:
    """How many times a trigger goes off while its permanent is in play."""
    if trigger.what is SELF or isinstance(trigger.what, Host):
        return _OWN_TIMES.get(trigger.event, 0.45)
    shares = [commonness(kind) for kind in kinds_in(trigger.what)] if trigger.what else []
    share = min(1.0, sum(shares or [1])) * (0.5 if trigger.kind or trigger.to else 1)
    return _TIMES.get(trigger.event, _SELDOM) * share / pow(max(1, trigger.nth), 1.8)

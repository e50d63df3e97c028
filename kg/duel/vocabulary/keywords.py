"""Keyword abilities, and other shapes that many cards share, spelled out in plainer terms."""

from kg.duel.abilities import Activated, Price, Static, Triggered, pay
from kg.duel.events import BEING_TARGETED, Trigger
from kg.duel.language import Amount, Condition, Effect
from kg.duel.places import GRAVEYARD, HAND
from kg.duel.targets import Target
from kg.duel.vocabulary.boosts import Attach, pump
from kg.duel.vocabulary.cards import Search
from kg.duel.vocabulary.changes import HasAbility
from kg.duel.vocabulary.filters import BASIC_LAND, CREATURE, PLANESWALKER
from kg.duel.vocabulary.payments import Discarding, Exiling
from kg.duel.vocabulary.qualities import OtherThan
from kg.duel.vocabulary.refs import EQUIPPED, OPPONENT, SELF, TARGETER
from kg.duel.vocabulary.spells import CounterSpell
from kg.duel.vocabulary.triggers import YOU_CAST_NONCREATURE

PROWESS = Triggered(YOU_CAST_NONCREATURE, pump(SELF, 1, 1), called="Prowess")
BASIC_LANDCYCLING = Activated(
    pay("{2}", Discarding(SELF)),
    Search(BASIC_LAND),
    zone=HAND,
    called="Basic landcycling {2}",
    keyword="cycling",
)


def ward(price: Price) -> Triggered:
    trigger = Trigger(BEING_TARGETED, SELF, OPPONENT)
    return Triggered(
        trigger,
        CounterSpell(TARGETER, unless=price),
        called=f"Ward{'—' if price.payments else ' '}{price.words()}",
    )


def equip(mana: str, discount: Amount | None = None) -> Activated:
    """Equip. The creature that already has the Equipment isn't offered, as that would do nothing."""
    target = Target(CREATURE.yours.where(OtherThan(EQUIPPED)), called="target creature you control")
    return Activated(
        pay(mana), Attach(target), sorcery=True, discount=discount, called=f"Equip {mana}", keyword="equip"
    )


def loyalty(change: int, effect: Effect, only_if: Condition | None = None) -> Activated:
    return Activated(Price(loyalty=change), effect, only_if=only_if)


def your_planeswalkers_have(change: int, effect: Effect) -> Static:
    return Static(PLANESWALKER.yours, HasAbility(loyalty(change, effect)))


def from_graveyard(mana: str, effect: Effect, *, sorcery: bool = False) -> Activated:
    """An ability that costs mana and exiling its card from your graveyard."""
    return Activated(pay(mana, Exiling(SELF)), effect, zone=GRAVEYARD, sorcery=sorcery)


def from_hand(mana: str, effect: Effect) -> Activated:
    """An ability that costs mana and discarding its card."""
    return Activated(pay(mana, Discarding(SELF)), effect, zone=HAND)

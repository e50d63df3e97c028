"""Abilities that several of the set's cards share."""

from kg.duel.abilities import Triggered
from kg.duel.objects import PREPARED
from kg.duel.places import UPKEEP
from kg.duel.targets import IT, Target
from kg.duel.traits import LOYALTY
from kg.duel.vocabulary.boosts import AddCounters, Prepare, gain
from kg.duel.vocabulary.conditions import Is, Not, SelfIs
from kg.duel.vocabulary.filters import CREATURE, PERMANENT, PLANESWALKER
from kg.duel.vocabulary.flow import If
from kg.duel.vocabulary.refs import SELF
from kg.duel.vocabulary.triggers import ENTERS, at_your

PREPARES_EACH_UPKEEP = Triggered(
    at_your(UPKEEP), Prepare(SELF), only_if=Not(SelfIs(PREPARED, "~ is prepared"), "~ isn't prepared")
)


def teyo(keyword: int) -> Triggered:
    """Both Teyos give a permanent a keyword for the turn, and a counter that suits it."""
    return Triggered(
        ENTERS,
        gain(Target(PERMANENT.yours), keyword)
        + If(Is(IT, CREATURE), AddCounters(IT))
        + If(Is(IT, PLANESWALKER), AddCounters(IT, 1, LOYALTY)),
    )

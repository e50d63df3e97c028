"""Creatures' lines that are one of a kind."""

from kg.duel.abilities import Triggered
from kg.duel.durations import While
from kg.duel.language import Ability
from kg.duel.lowering.context import Context
from kg.duel.lowering.passes import lower_text
from kg.duel.lowering.written.registry import written
from kg.duel.targets import IT
from kg.duel.traits import IS_ARTIFACT, IS_CREATURE, IS_PLANESWALKER
from kg.duel.vocabulary.boosts import Give
from kg.duel.vocabulary.changes import LOSES_ALL_ABILITIES, HasAbility
from kg.duel.vocabulary.conditions import Matches
from kg.duel.vocabulary.copies import EnterAsCopy, Exceptions
from kg.duel.vocabulary.filters import CREATURE, PERMANENT, Filter
from kg.duel.vocabulary.refs import SELF, SourceOf
from kg.duel.vocabulary.spells import CounterSpell
from kg.duel.vocabulary.statics import AsEnters
from kg.duel.vocabulary.triggers import ENTERS


@written("Flesh Duplicate", "d7af1df7")
def _flesh_duplicate(ctx: Context) -> list[Ability | int]:
    vanishing = tuple(
        HasAbility(each) for each in lower_text(ctx, "Vanishing 3") if isinstance(each, Ability)
    )
    return [AsEnters(EnterAsCopy(CREATURE, Exceptions(vanishing, unless_it_has="Vanishing")))]


@written("Tishana's Tidebinder", "d85f5ef5")
def _tishanas_tidebinder(ctx: Context) -> list[Ability | int]:
    """The source is found first, as a countered ability is gone from the stack."""
    (plain,) = lower_text(ctx, "When ~ enters, counter up to one target activated or triggered ability.")
    assert isinstance(plain, Triggered)
    target = plain.modes[0].targets[0]
    source = SourceOf(target, Filter(IS_ARTIFACT | IS_CREATURE | IS_PLANESWALKER))
    silence = Give(source, LOSES_ALL_ABILITIES, While(Matches(SELF, PERMANENT, present=True)))
    return [Triggered(ENTERS, silence + CounterSpell(IT))]

"""The colourless cards and the land."""

from kg.duel.abilities import Activated, Static, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.places import BATTLEFIELD, UPKEEP
from kg.duel.sets.ecl.terms import ANY_GRAVEYARD, Gather
from kg.duel.traits import CHANGELING, FIRST_STRIKE, FLYING, TRAMPLE
from kg.duel.vocabulary.cards import Draw, Search
from kg.duel.vocabulary.changes import Boost, Has
from kg.duel.vocabulary.conditions import AtLeast
from kg.duel.vocabulary.filters import BASIC_LAND, CREATURE, SPELL, up_to
from kg.duel.vocabulary.flow import May
from kg.duel.vocabulary.kindred import CHOOSES_A_TYPE, OF_THE_CHOSEN_TYPE, VIVID, TakeChosenColour
from kg.duel.vocabulary.life import GainLife
from kg.duel.vocabulary.payments import Sacrificing
from kg.duel.vocabulary.refs import SELF, YOU
from kg.duel.vocabulary.removal import Exile
from kg.duel.vocabulary.statics import SpellsCost
from kg.duel.vocabulary.triggers import ENTERS, at_your, you_cast

CARDS = (
    Definition(
        "Changeling Wayfinder",
        "{3}",
        "Creature — Shapeshifter 1/2",
        CHANGELING,
        Triggered(ENTERS, May(Search(BASIC_LAND))),
    ),
    Definition(
        "Rooftop Percher",
        "{5}",
        "Creature — Shapeshifter 3/3",
        CHANGELING | FLYING,
        Triggered(ENTERS, Exile(up_to(2, ANY_GRAVEYARD)) + GainLife(3)),
    ),
    Definition(
        "Chronicle of Victory",
        "{6}",
        "Legendary Artifact",
        CHOOSES_A_TYPE,
        Static(CREATURE.yours.where(OF_THE_CHOSEN_TYPE), Boost(2, 2) + Has(FIRST_STRIKE | TRAMPLE)),
        Triggered(you_cast(SPELL.where(OF_THE_CHOSEN_TYPE)), Draw(1)),
    ),
    Definition(
        "Gathering Stone",
        "{4}",
        "Artifact",
        CHOOSES_A_TYPE,
        SpellsCost(YOU, SPELL.where(OF_THE_CHOSEN_TYPE), -1),
        Triggered((ENTERS, at_your(UPKEEP)), Gather()),
    ),
    Definition(
        "Puca's Eye",
        "{2}",
        "Artifact",
        Triggered(ENTERS, Draw(1) + TakeChosenColour()),
        Activated(pay("{3}{T}"), Draw(1), only_if=AtLeast(VIVID, 5)),
    ),
    Definition(
        "Evolving Wilds",
        "",
        "Land",
        Activated(pay("{T}", Sacrificing(SELF)), Search(BASIC_LAND, BATTLEFIELD, tapped=True)),
    ),
)

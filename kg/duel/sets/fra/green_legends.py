"""The green legends: numbers 257 to 269."""

from kg.duel.abilities import Activated, Discount, Mana, Static, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.events import ATTACKING_A_PLAYER, BEING_DISCARDED, Trigger
from kg.duel.objects import HAS_HIT
from kg.duel.places import END_STEP, HAND
from kg.duel.sets.fra.tokens import BEAST, MOWU
from kg.duel.tallies import EXTRA_LAND, SPELLS_CAST
from kg.duel.targets import Target
from kg.duel.traits import (
    FLASH,
    HEXPROOF,
    IS_LEGENDARY,
    IS_TOKEN,
    PLUS,
    REACH,
    TRAMPLE,
    UNCOUNTERABLE,
    VIGILANCE,
)
from kg.duel.vocabulary.amounts import Greatest, Tally, Variety, X
from kg.duel.vocabulary.boosts import AddCounters, Untap, pump
from kg.duel.vocabulary.cards import Draw, Search
from kg.duel.vocabulary.changes import DefinedSize, Has
from kg.duel.vocabulary.conditions import AtLeast, Not, SelfIs
from kg.duel.vocabulary.filters import BASIC_LAND, CREATURE, ENCHANTMENT, LAND, PERMANENT, up_to
from kg.duel.vocabulary.flow import UNTIL_YOUR_TURN, Allow, Later, MayPay
from kg.duel.vocabulary.keywords import loyalty, your_planeswalkers_have
from kg.duel.vocabulary.life import Fight, GainLife
from kg.duel.vocabulary.payments import DISCARD_A_CARD
from kg.duel.vocabulary.qualities import BASIC_LAND_TYPES, POWER, POWERS, StatAtLeast, WithCounter
from kg.duel.vocabulary.refs import SELF, YOU, Subjects
from kg.duel.vocabulary.removal import ToHand
from kg.duel.vocabulary.tokens import Create, Empower
from kg.duel.vocabulary.triggers import ENTERS, YOU_GAIN_LIFE, YOU_USE_LOYALTY, at_your, enters

CARDS = (
    Definition(
        "Edgar, Moonlit Sovereign",
        "{3}{G}{G}",
        "Legendary Creature — Werewolf Noble 4/4",
        FLASH,
        Triggered(at_your(END_STEP), AddCounters(SELF, 2), only_if=Not(AtLeast(Tally(SPELLS_CAST)))),
        Activated(pay("{4}{G}"), AddCounters(CREATURE.yours.where(WithCounter(PLUS)))),
    ),
    Definition(
        "Fblthp, Knows the Way",
        "{X}{G}{G}",
        "Legendary Creature — Homunculus Scout */2",
        Static(SELF, DefinedSize(Variety(BASIC_LAND_TYPES, LAND.yours), 2)),
        Triggered(ENTERS, Search(BASIC_LAND, HAND, X, different_names=True)),
    ),
    Definition(
        "Garruk, Curse Breaker",
        "{3}{G}{G}",
        "Legendary Planeswalker — Garruk 5",
        Triggered(enters(CREATURE.yours.where(StatAtLeast(POWER, 4))), Draw(1)),
        loyalty(2, Untap(up_to(2, LAND))),
        loyalty(-3, Create(BEAST)),
        loyalty(
            -4,
            Later(
                Triggered(
                    Trigger(ATTACKING_A_PLAYER, who=YOU),
                    pump(Subjects("each of those creatures"), 2, 2, TRAMPLE),
                ),
                UNTIL_YOUR_TURN,
            ),
        ),
    ),
    Definition(
        "Ghalta the Unstoppable",
        "{8}{G}",
        "Legendary Creature — Elder Dinosaur 8/8",
        TRAMPLE,
        Discount(Greatest(POWER, CREATURE.yours)),
        Static(CREATURE.yours.other, Has(TRAMPLE)),
    ),
    Definition(
        "Jiang Yanggu, Never Alone",
        "{3}{G}",
        "Legendary Creature — Human Druid 2/2",
        Triggered(ENTERS, Create(MOWU)),
        Triggered(at_your(END_STEP), Untap(PERMANENT.that_is(IS_TOKEN).yours)),
    ),
    Definition(
        "Loot, the Nexus",
        "{2}{G}",
        "Legendary Creature — Beast Noble 2/1",
        Mana("WUBRG", Variety(POWERS, CREATURE.yours)),
    ),
    Definition(
        "Marwyn, the Preserver",
        "{1}{G}",
        "Legendary Creature — Elf Druid 3/2",
        Static(LAND.yours, Has(HEXPROOF)),
        Activated(pay("{2}"), ToHand(Target(LAND.in_your_graveyard))),
    ),
    Definition(
        "Pia, Aether Ascetic",
        "{2}{G}",
        "Legendary Creature — Human Druid 2/2",
        Triggered(ENTERS, MayPay(pay("", DISCARD_A_CARD), Search(ENCHANTMENT))),
    ),
    Definition(
        "Ruric Thar, Magecrusher",
        "{5}{G}{G}",
        "Legendary Creature — Ogre Warrior 7/7",
        UNCOUNTERABLE | REACH | VIGILANCE | TRAMPLE,
        Static(
            SELF,
            Has(HEXPROOF),
            during=Not(SelfIs(HAS_HIT, "~ has dealt combat damage"), "~ has never dealt combat damage"),
        ),
    ),
    Definition(
        "Titanbones, Towering Heart",
        "{3}{G}",
        "Legendary Creature — Skeleton Druid 4/3",
        REACH,
        Triggered(YOU_GAIN_LIFE, AddCounters(SELF, 2)),
        Triggered(Trigger(BEING_DISCARDED, SELF, YOU), GainLife(3), zone=HAND),
    ),
    Definition(
        "Way of the Paradox",
        "{2}{G}",
        "Legendary Enchantment",
        Triggered(ENTERS, Empower(5)),
        Triggered(YOU_USE_LOYALTY, GainLife(1) + Allow(EXTRA_LAND)),
    ),
    Definition(
        "Way of the Wildspeaker",
        "{4}{G}",
        "Legendary Enchantment",
        Triggered(ENTERS, Empower(7)),
        your_planeswalkers_have(-4, Create(BEAST)),
    ),
    Definition(
        "Yoshimaru, Scrappy Stray",
        "{1}{G}",
        "Legendary Creature — Dog 1/1",
        Triggered(ENTERS, Fight(Target(CREATURE.yours.other), up_to(1, CREATURE.theirs))),
        Activated(pay("{6}"), AddCounters(Target(CREATURE.but_not(IS_LEGENDARY)))),
    ),
)

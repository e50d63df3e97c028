"""The green cards."""

from kg.duel.abilities import Activated, Discount, Enchant, ExtraCost, Mana, Spell, Static, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.places import BATTLEFIELD, UPKEEP
from kg.duel.sets.ecl.terms import ELVES, AnotherCreatureEntered, Provided
from kg.duel.sets.ecl.tokens import ELF, MUTAVAULT, TREEFOLK
from kg.duel.targets import IT, Target
from kg.duel.traits import (
    CHANGELING,
    CONVOKE,
    DEATHTOUCH,
    FLASH,
    HEXPROOF,
    INDESTRUCTIBLE,
    MUST_BE_BLOCKED,
    ONE_BLOCKER_ONLY,
    REACH,
    TRAMPLE,
    UNBLOCKABLE_BY_SMALL,
)
from kg.duel.vocabulary.amounts import Count
from kg.duel.vocabulary.boosts import gain, pump
from kg.duel.vocabulary.cards import Draw, Mill, Search, Surveil
from kg.duel.vocabulary.changes import Boost
from kg.duel.vocabulary.conditions import there_is
from kg.duel.vocabulary.filters import BASIC_LAND, CREATURE, LAND, PERMANENT, of_subtype, up_to
from kg.duel.vocabulary.flow import If
from kg.duel.vocabulary.kindred import OF_THAT_TYPE, ChooseType
from kg.duel.vocabulary.life import Bite, Fight, GainLife
from kg.duel.vocabulary.payments import Beholding, Sacrificing
from kg.duel.vocabulary.refs import ENCHANTED, SELF, THOSE_CARDS, AnyOf, Chosen
from kg.duel.vocabulary.removal import ToHand
from kg.duel.vocabulary.tokens import Create
from kg.duel.vocabulary.triggers import ATTACKS, DIES, ENTERS, at_your, enters

_ADHERENTS = Count(AnyOf((CREATURE.yours, CREATURE.in_your_graveyard)))


CARDS = (
    Definition(
        "Assert Perfection",
        "{1}{G}",
        "Sorcery",
        Spell(pump(Target(CREATURE.yours), 1, 0) + Bite(IT, up_to(1, CREATURE.theirs))),
    ),
    Definition("Blossoming Defense", "{G}", "Instant", Spell(pump(Target(CREATURE.yours), 2, 2, HEXPROOF))),
    Definition(
        "Bristlebane Outrider",
        "{3}{G}",
        "Creature — Kithkin Knight 3/5",
        UNBLOCKABLE_BY_SMALL,
        Static(SELF, Boost(2, 0), during=AnotherCreatureEntered()),
    ),
    Definition(
        "Crossroads Watcher",
        "{2}{G}",
        "Creature — Kithkin Ranger 3/3",
        TRAMPLE,
        Triggered(enters(CREATURE.yours.other), pump(SELF, 1, 0)),
    ),
    Definition("Dawn's Light Archer", "{2}{G}", "Creature — Elf Archer 4/2", FLASH | REACH),
    Definition(
        "Gilt-Leaf's Embrace",
        "{2}{G}",
        "Enchantment — Aura",
        FLASH,
        Enchant(CREATURE),
        Triggered(ENTERS, gain(ENCHANTED, TRAMPLE | INDESTRUCTIBLE)),
        Static(ENCHANTED, Boost(2, 0)),
    ),
    Definition("Great Forest Druid", "{1}{G}", "Creature — Treefolk Druid 0/4", Mana("WUBRG")),
    Definition(
        "Lys Alana Dignitary",
        "{1}{G}",
        "Creature — Elf Advisor 2/3",
        ExtraCost((pay("", Beholding("Elf")), pay("{2}"))),
        Mana("G", Provided(2, there_is(ELVES.in_your_graveyard))),
    ),
    Definition(
        "Lys Alana Informant", "{1}{G}", "Creature — Elf Scout 3/1", Triggered((ENTERS, DIES), Surveil(1))
    ),
    Definition(
        "Midnight Tilling",
        "{1}{G}",
        "Instant",
        Spell(Mill(4) + ToHand(Chosen(PERMANENT.among(THOSE_CARDS), 0))),
    ),
    Definition(
        "Mistmeadow Council",
        "{4}{G}",
        "Creature — Kithkin Advisor 4/3",
        Discount(1, there_is(of_subtype("Kithkin").yours)),
        Triggered(ENTERS, Draw(1)),
    ),
    Definition(
        "Moon-Vigil Adherents",
        "{2}{G}{G}",
        "Creature — Elf Druid 0/0",
        TRAMPLE,
        Static(SELF, Boost(_ADHERENTS, _ADHERENTS)),
    ),
    Definition(
        "Morcant's Eyes",
        "{1}{G}",
        "Kindred Enchantment — Elf",
        Triggered(at_your(UPKEEP), Surveil(1)),
        Activated(
            pay("{4}{G}{G}", Sacrificing(SELF)), Create(ELF, Count(ELVES.in_your_graveyard)), sorcery=True
        ),
    ),
    Definition(
        "Mutable Explorer",
        "{2}{G}",
        "Creature — Shapeshifter 1/1",
        CHANGELING,
        Triggered(ENTERS, Create(MUTAVAULT, tapped=True)),
    ),
    Definition(
        "Pitiless Fists",
        "{3}{G}",
        "Enchantment — Aura",
        Enchant(CREATURE.yours),
        Triggered(ENTERS, Fight(ENCHANTED, up_to(1, CREATURE.theirs))),
        Static(ENCHANTED, Boost(2, 2)),
    ),
    Definition(
        "Safewright Cavalry",
        "{3}{G}",
        "Creature — Elf Warrior 4/4",
        ONE_BLOCKER_ONLY,
        Activated(pay("{5}"), pump(Target(of_subtype("Elf").yours), 2, 2)),
    ),
    Definition(
        "Selfless Safewright",
        "{3}{G}{G}",
        "Creature — Elf Warrior 4/2",
        FLASH | CONVOKE,
        Triggered(ENTERS, ChooseType(PERMANENT.yours.other) + gain(OF_THAT_TYPE, HEXPROOF | INDESTRUCTIBLE)),
    ),
    Definition(
        "Tend the Sprigs",
        "{2}{G}",
        "Sorcery",
        Spell(
            Search(BASIC_LAND, BATTLEFIELD, tapped=True)
            + If(there_is(AnyOf((LAND.yours, of_subtype("Treefolk").yours)), 7), Create(TREEFOLK))
        ),
    ),
    Definition(
        "Vinebred Brawler",
        "{2}{G}",
        "Creature — Elf Berserker 4/2",
        MUST_BE_BLOCKED,
        Triggered(ATTACKS, pump(Target(of_subtype("Elf").yours.other), 2, 1)),
    ),
    Definition(
        "Virulent Emissary",
        "{G}",
        "Creature — Elf Assassin 1/1",
        DEATHTOUCH,
        Triggered(enters(CREATURE.yours.other), GainLife(1)),
    ),
)

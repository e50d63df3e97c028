"""The green cards: numbers 97 to 120."""

from kg.duel.abilities import Activated, Enchant, Mana, Prepares, Spell, Static, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.events import ADDING_LOYALTY, BEING_DAMAGED, Trigger
from kg.duel.places import BATTLEFIELD, FIRST_MAIN, GRAVEYARD, UPKEEP
from kg.duel.sets.fra.prepare_spells import ENROOT, SOUL_TETHER
from kg.duel.sets.fra.tokens import BEAST, FOREST_TENTACLE, HEARTWOOD
from kg.duel.targets import IT, Choose, SameTarget, Target
from kg.duel.traits import (
    DEATHTOUCH,
    FLYING,
    HASTE,
    HEXPROOF,
    IS_ARTIFACT,
    IS_CREATURE,
    IS_ENCHANTMENT,
    IS_LEGENDARY,
    LOYALTY,
    REACH,
    TRAMPLE,
    VIGILANCE,
)
from kg.duel.vocabulary.amounts import THAT_MANY, Count, Scaled, StatOf, Variety
from kg.duel.vocabulary.boosts import AddCounters, GainOneOf, Give, Untap, pump
from kg.duel.vocabulary.cards import Draw, Mill, Search
from kg.duel.vocabulary.changes import LOSES_ALL_ABILITIES, AlsoIs, BaseSize, Boost, DefinedSize, HasAbility
from kg.duel.vocabulary.conditions import Is
from kg.duel.vocabulary.filters import (
    ARTIFACT,
    BASIC_LAND,
    CREATURE,
    CREATURE_OR_PLANESWALKER,
    ENCHANTMENT,
    LAND,
    PERMANENT,
    PLANESWALKER,
    SPELL,
    Filter,
)
from kg.duel.vocabulary.flow import If, May
from kg.duel.vocabulary.keywords import BASIC_LANDCYCLING, equip, from_hand, ward
from kg.duel.vocabulary.life import Bite, GainLife
from kg.duel.vocabulary.mana import AddMana, NotFromHand
from kg.duel.vocabulary.payments import Sacrificing
from kg.duel.vocabulary.play_rules import casts_for_free
from kg.duel.vocabulary.qualities import (
    KINDS_OF_CARD,
    MANA_VALUE,
    Coloured,
    NotOfSubtype,
    StatAtMost,
    WithKeyword,
)
from kg.duel.vocabulary.refs import ENCHANTED, EQUIPPED, SELF, THOSE_CARDS, YOU, AnyOf, Chosen
from kg.duel.vocabulary.removal import Destroy, ToHand
from kg.duel.vocabulary.statics import ENTERS_PREPARED
from kg.duel.vocabulary.tokens import Create, Empower
from kg.duel.vocabulary.triggers import ATTACKS, DIES, ENTERS, HITS_A_PLAYER, at_each, at_your, dies, enters
from kg.duel.ways import flashback
from kg.mana.colours import R, W

_TYPES_IN_GRAVEYARDS = Variety(KINDS_OF_CARD, Filter(zone=GRAVEYARD))

CARDS = (
    Definition(
        "Arcane Amphisbaena", "{1}{G}", "Creature — Snake 1/1", DEATHTOUCH, Triggered(ENTERS, Empower(2))
    ),
    Definition("Bestial Incursion", "{3}{G}", "Sorcery", Spell(Create(BEAST)), flashback(pay("{5}{G}"))),
    Definition(
        "Budding Insurgent",
        "{2}{G}",
        "Creature — Dryad Scout 3/3",
        VIGILANCE,
        Activated(
            pay("", Sacrificing(SELF)),
            Destroy(Target(Filter(IS_ARTIFACT | IS_ENCHANTMENT)))
            + If(Is(IT, ENCHANTMENT.that_is(IS_LEGENDARY)), Draw(1)),
            sorcery=True,
        ),
    ),
    Definition(
        "Carnivorous Cultivator",
        "{1}{G}",
        "Creature — Elf Warlock 2/3",
        DEATHTOUCH,
        ENTERS_PREPARED,
        Triggered(HITS_A_PLAYER, ToHand(Target(LAND.in_your_graveyard))),
        Prepares(ENROOT),
    ),
    Definition(
        "Compel Brutality",
        "{1}{G}",
        "Instant",
        Spell(
            Choose(
                (
                    Bite(Target(CREATURE.yours), Target(CREATURE_OR_PLANESWALKER.theirs)),
                    Bite(Target(PLANESWALKER.yours), Target(CREATURE_OR_PLANESWALKER.theirs), LOYALTY),
                )
            )
        ),
    ),
    Definition(
        "Flourishing Grapple",
        "{G}",
        "Instant",
        Spell(
            Give(Target(CREATURE_OR_PLANESWALKER.theirs.where(Coloured(R | W))), LOSES_ALL_ABILITIES)
            + Bite(Target(CREATURE.yours), SameTarget(0, "that permanent"))
        ),
    ),
    Definition(
        "Gardenize",
        "{1}{G}{G}",
        "Enchantment",
        Triggered(dies(CREATURE.yours), AddCounters(SELF, 1, "charge")),
        Triggered(at_your(FIRST_MAIN), AddMana("G", StatOf("charge", SELF))),
    ),
    Definition(
        "Greenhouse Propagator",
        "{2}{G}",
        "Creature — Cat Druid 2/3",
        Triggered(enters(CREATURE.yours.other), GainLife(1)),
        Mana("G"),
    ),
    Definition(
        "Heartwood Crafter",
        "{G}",
        "Creature — Elf Artificer 1/1",
        ENTERS_PREPARED,
        Mana("C", restriction=NotFromHand()),
        Prepares(SOUL_TETHER),
    ),
    Definition(
        "Hexhaven Invigorator",
        "{G}{G}{G}{G}",
        "Creature — Chimera Horror 6/6",
        VIGILANCE,
        Triggered(Trigger(BEING_DAMAGED, SELF), May(Search(LAND, BATTLEFIELD, THAT_MANY, tapped=True))),
    ),
    Definition(
        "Hungering Puppetbeast",
        "{3}{G}{G}",
        "Artifact Creature — Beast Construct 5/5",
        Triggered(ENTERS, Create(HEARTWOOD)),
        Activated(
            pay("{1}", Sacrificing(ARTIFACT.yours.other)),
            AddCounters(SELF) + GainOneOf(SELF, TRAMPLE | HEXPROOF | HASTE),
        ),
    ),
    Definition(
        "Hunter's Axe",
        "{G}",
        "Artifact — Equipment",
        Static(EQUIPPED, Boost(2, 0) + HasAbility(Triggered(ATTACKS, GainOneOf(SELF, TRAMPLE | DEATHTOUCH)))),
        equip("{2}"),
    ),
    Definition(
        "Inspired Tethermage",
        "{2}{G}",
        "Creature — Elf Warrior 3/2",
        Triggered(Trigger(ADDING_LOYALTY, who=YOU), AddCounters(SELF)),
        Activated(pay("{6}"), Empower(2)),
    ),
    Definition(
        "Omnipresence",
        "{5}{G}{G}{G}",
        "Enchantment",
        casts_for_free(SPELL.where(StatAtMost(MANA_VALUE, Count(CREATURE.yours)))),
    ),
    Definition(
        "Puppet Crafting",
        "{1}{G}",
        "Enchantment — Aura",
        Enchant(AnyOf((ARTIFACT, ENCHANTMENT.where(NotOfSubtype("Aura"))))),
        Static(ENCHANTED, AlsoIs(IS_CREATURE, ("Construct",)) + BaseSize(5, 5)),
        Activated(pay("{4}{G}"), ToHand(SELF), zone=GRAVEYARD),
    ),
    Definition(
        "Restore with Empathy",
        "{2}{G}",
        "Instant",
        Spell(ToHand(Target(PERMANENT.in_your_graveyard)) + GainLife(4)),
    ),
    Definition(
        "Simulacrum Shaper",
        "{1}{G}{G}",
        "Creature — Elf Druid 2/2",
        Triggered(ENTERS, May(Search(BASIC_LAND, BATTLEFIELD, tapped=True))),
        Triggered(DIES, Draw(1)),
    ),
    Definition(
        "Something Worth Saving",
        "{1}{G}",
        "Instant",
        Spell(Mill(4) + ToHand(Chosen(PERMANENT.among(THOSE_CARDS), least=0)) + GainLife(1)),
    ),
    Definition(
        "Sureshot Sower",
        "{1}{G}",
        "Creature — Human Archer 3/1",
        REACH,
        from_hand("{3}{G}", Destroy(Target(CREATURE.where(WithKeyword(FLYING))))),
    ),
    Definition(
        "Tarmogoyf",
        "{1}{G}",
        "Creature — Lhurgoyf */1+*",
        Static(SELF, DefinedSize(_TYPES_IN_GRAVEYARDS, Scaled(_TYPES_IN_GRAVEYARDS, plus=1))),
    ),
    Definition(
        "Tethermage's Advantage", "{G}", "Instant", Spell(pump(Target(CREATURE), 2, 2, REACH) + Untap(IT))
    ),
    Definition(
        "Verdant Kraken",
        "{4}{G}{G}{G}",
        "Creature — Plant Kraken 6/6",
        Triggered(at_each(UPKEEP), Create(FOREST_TENTACLE)),
    ),
    Definition(
        "Vinelasher Adept",
        "{4}{G}{G}",
        "Creature — Rhino Soldier 2/4",
        REACH,
        Triggered(ENTERS, AddCounters(Target(CREATURE), 3)),
        BASIC_LANDCYCLING,
    ),
    Definition(
        "Wrecking Gecko",
        "{4}{G}",
        "Artifact Creature — Lizard Construct 5/5",
        ward(pay("{2}")),
        Activated(pay("{6}{G}{G}"), pump(SELF, 4, 4, TRAMPLE)),
    ),
)

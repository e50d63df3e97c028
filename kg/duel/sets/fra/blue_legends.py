"""The blue legends: numbers 211 to 226."""

from kg.duel.abilities import Activated, Discount, Price, Static, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.events import BEING_TARGETED, TAKING_COMBAT_DAMAGE, Trigger
from kg.duel.places import END_STEP, LIBRARY
from kg.duel.sets.fra.tokens import ANGEL, CHILL_EMBLEM
from kg.duel.tallies import CARDS_DRAWN, NONCREATURE_SPELLS_CAST
from kg.duel.targets import Choose, Target
from kg.duel.traits import (
    FLASH,
    FLYING,
    IS_ARTIFACT,
    IS_CREATURE,
    IS_LAND,
    IS_TOKEN,
    LOYALTY,
    UNBLOCKABLE,
    VIGILANCE,
)
from kg.duel.vocabulary.amounts import Count, EventAmount, Scaled, StatOf, Tally, X
from kg.duel.vocabulary.boosts import AddCounters, Untap, pump, stun
from kg.duel.vocabulary.cards import LOOT, Draw, ExileLibrary, Surveil
from kg.duel.vocabulary.changes import RuleChange
from kg.duel.vocabulary.conditions import YOUR_TURN, AtLeast, Not, there_is
from kg.duel.vocabulary.filters import (
    CARD,
    CREATURE,
    INSTANT_OR_SORCERY,
    NONCREATURE_SPELL,
    Filter,
    of_subtype,
    up_to,
)
from kg.duel.vocabulary.flow import UNTIL_YOUR_TURN, If, Later, MayPay, Win
from kg.duel.vocabulary.keywords import PROWESS, loyalty, your_planeswalkers_have
from kg.duel.vocabulary.mana import AddMana, OnlyFor
from kg.duel.vocabulary.play_rules import SplitSecond
from kg.duel.vocabulary.qualities import POWER, TOUGHNESS, StatAtMost
from kg.duel.vocabulary.refs import OPPONENT, SELF, THAT_CREATURE, THAT_SPELL, YOU, Results
from kg.duel.vocabulary.removal import ShuffleAway, ToHand
from kg.duel.vocabulary.spells import CopySpell
from kg.duel.vocabulary.statics import SpellsCost
from kg.duel.vocabulary.tokens import Create, Empower, GetEmblem
from kg.duel.vocabulary.triggers import (
    ENTERS,
    HITS_A_PLAYER,
    YOU_SURVEIL,
    YOU_USE_LOYALTY,
    at_each,
    attacks,
    enters,
    you_cast,
)

CARDS = (
    Definition(
        "Arni, Humble Scribe",
        "{2}{U}",
        "Legendary Creature — Human Wizard 3/2",
        Triggered(enters(CREATURE.but_not(IS_TOKEN).yours.other), Untap(SELF)),
        Activated(pay("{T}"), LOOT),
    ),
    Definition(
        "Chandra, Chill of Compliance",
        "{1}{U}{U}",
        "Legendary Planeswalker — Chandra 3",
        loyalty(
            1,
            Surveil(1)
            + ToHand(CARD.but_not(IS_CREATURE | IS_LAND).among(Results("those put into your graveyard"))),
        ),
        loyalty(1, AddMana("U", restriction=OnlyFor(NONCREATURE_SPELL))),
        Activated(Price(loyalty=0, minus_x=True), stun(Target(Filter(IS_ARTIFACT | IS_CREATURE)), X)),
        loyalty(-6, GetEmblem(CHILL_EMBLEM)),
    ),
    Definition(
        "Fblthp, Impossibly Lost",
        "{1}{U}",
        "Legendary Creature — Homunculus 1/1",
        Triggered(
            Trigger(TAKING_COMBAT_DAMAGE, who=OPPONENT),
            Draw(2) + If(Not(there_is(Filter(zone=LIBRARY).yours)), Win()) + ShuffleAway(SELF),
            provided=YOUR_TURN,
        ),
    ),
    Definition(
        "Geist of Saint Thalia",
        "{1}{U}",
        "Legendary Creature — Spirit Cleric 1/2",
        FLYING,
        SpellsCost(YOU, NONCREATURE_SPELL, -1),
    ),
    Definition(
        "Hapatra, the Desert Frost",
        "{3}{U}",
        "Legendary Creature — Human Wizard 4/3",
        Triggered(ENTERS, stun(up_to(1, CREATURE.theirs))),
        Activated(pay("{2}{U}"), Untap(Target(CREATURE))),
    ),
    Definition(
        "Jace, Reality Sculptor",
        "{3}{U}{U}",
        "Legendary Planeswalker — Jace 5",
        loyalty(1, Empower(Count(of_subtype("Island").yours))),
        loyalty(-3, Later(Triggered(attacks(CREATURE.theirs), pump(THAT_CREATURE, -5, 0)), UNTIL_YOUR_TURN)),
        loyalty(0, ExileLibrary(OPPONENT), only_if=AtLeast(StatOf(LOYALTY, of_subtype("Jace").yours), 25)),
    ),
    Definition(
        "Lyra, Tolarian Archangel",
        "{1}{U}{U}",
        "Legendary Creature — Angel Wizard 3/3",
        FLYING,
        Triggered(at_each(END_STEP), Create(ANGEL), only_if=AtLeast(Tally(CARDS_DRAWN), 3)),
        Activated(pay("{3}{U}{U}"), Later(Triggered(HITS_A_PLAYER, Draw(2)))),
    ),
    Definition(
        "Proft, Consulting Detective",
        "{1}{U}",
        "Legendary Creature — Human Detective 2/2",
        Triggered(YOU_SURVEIL, MayPay(pay("{2}"), AddCounters(SELF) + Draw(1))),
    ),
    Definition(
        "Ruric Thar, Biomagus",
        "{4}{U}{U}",
        "Legendary Creature — Ogre Crab Wizard 4/6",
        FLYING,
        PROWESS,
        PROWESS,
        Triggered(Trigger(BEING_TARGETED, SELF, OPPONENT), Draw(1)),
    ),
    Definition(
        "Samut, Tyrant of Naktamun",
        "{1}{U}",
        "Legendary Creature — Human Wizard 2/1",
        SplitSecond(INSTANT_OR_SORCERY.spell.yours),
    ),
    Definition(
        "Tetsuko Umezawa, Fugitive",
        "{1}{U}",
        "Legendary Creature — Human Rogue 1/3",
        Static(CREATURE.yours.where(StatAtMost((POWER, TOUGHNESS), 1)), RuleChange(UNBLOCKABLE)),
    ),
    Definition(
        "Traxos, Academy Guardian",
        "{3}{U}",
        "Legendary Artifact Creature — Dragon Construct 1/5",
        FLYING | VIGILANCE,
        Discount(2, AtLeast(Tally(NONCREATURE_SPELLS_CAST))),
        PROWESS,
    ),
    Definition(
        "Way of the Cryomancer",
        "{2}{U}",
        "Legendary Enchantment",
        Triggered(ENTERS, Empower(5)),
        your_planeswalkers_have(
            -3, Later(Triggered(you_cast(INSTANT_OR_SORCERY.spell), CopySpell(THAT_SPELL)), once=True)
        ),
    ),
    Definition(
        "Way of the Mind Sculptor",
        "{4}{U}",
        "Legendary Enchantment",
        Triggered(ENTERS, Empower(5)),
        Triggered(
            YOU_USE_LOYALTY, Draw(1), only_if=AtLeast(EventAmount("the loyalty that you removed for it"), 2)
        ),
    ),
    Definition("Yargle, Goliath of Otaria", "{4}{U}", "Legendary Creature — Frog Spirit 3/9"),
    Definition(
        "Yuriko, Hope from the Shadows",
        "{U}",
        "Legendary Creature — Human Ninja 1/1",
        FLASH,
        Triggered(
            ENTERS,
            Choose((pump(Target(CREATURE), Scaled(Count(CARD.in_your_graveyard), times=-1), 0), Surveil(2))),
        ),
    ),
)

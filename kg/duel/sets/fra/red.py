"""The red cards: numbers 72 to 96."""

from kg.duel.abilities import Activated, Discount, Prepares, Spell, Static, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.events import CREATING, Trigger
from kg.duel.places import END_STEP, GRAVEYARD, UPKEEP
from kg.duel.replacement import Replacement
from kg.duel.sets.fra.prepare_spells import IMPROVISED_ACT, MOLTEN_TIDE, VICIOUS_VERSE
from kg.duel.sets.fra.tokens import CADET, DRAGON
from kg.duel.tallies import NONCOMBAT_DAMAGE_TAKEN
from kg.duel.targets import IT, Choose, Target
from kg.duel.traits import (
    EXILED_IF_IT_DIES,
    FIRST_STRIKE,
    FLYING,
    HASTE,
    IS_LEGENDARY,
    IS_TOKEN,
    MENACE,
    REACH,
    TRAMPLE,
    UNBLOCKABLE,
)
from kg.duel.vocabulary.amounts import Count, Tally, X
from kg.duel.vocabulary.boosts import AddCounters, Give, gain, pump
from kg.duel.vocabulary.cards import DigFor, Discard, Draw, Search
from kg.duel.vocabulary.changes import Has, RuleChange
from kg.duel.vocabulary.conditions import YOUR_TURN, AtLeast, Not, there_is
from kg.duel.vocabulary.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    CREATURE_OR_PLANESWALKER,
    INSTANT_OR_SORCERY,
    PLANESWALKER,
    any_target,
    of_subtype,
    up_to,
)
from kg.duel.vocabulary.flow import THROUGH_YOUR_NEXT_TURN, If, MayPay, WhenYouDo
from kg.duel.vocabulary.keywords import BASIC_LANDCYCLING, PROWESS
from kg.duel.vocabulary.life import EXCESS_DAMAGE, Damage
from kg.duel.vocabulary.payments import DISCARD_A_CARD
from kg.duel.vocabulary.qualities import POWER, Coloured, OtherThan, StatAtMost
from kg.duel.vocabulary.refs import EACH_PLAYER, OPPONENT, SELF, THAT_CARD, THAT_TOKEN, YOU, TopCards
from kg.duel.vocabulary.removal import Exile, Sacrifice, ToHand
from kg.duel.vocabulary.replacements import OtherTokens
from kg.duel.vocabulary.spells import GiveFlashback, MayPlay
from kg.duel.vocabulary.statics import ENTERS_PREPARED
from kg.duel.vocabulary.tokens import Create, CreateCopies, Empower, token_words
from kg.duel.vocabulary.triggers import ENTERS, OPPONENT_IS_PINGED, YOU_CAST_NONCREATURE, at_each
from kg.mana.colours import B, G

CARDS = (
    Definition(
        "Ajani's Anguish",
        "{X}{R}",
        "Enchantment",
        Triggered(ENTERS, Damage(any_target(), X)),
        Static(CREATURE.yours, Has(TRAMPLE)),
    ),
    Definition("Artifist Acumen", "{R}", "Sorcery", Spell(gain(CREATURE.yours, FIRST_STRIKE) + Draw(1))),
    Definition(
        "Awaken the Inferno",
        "{4}{R}",
        "Sorcery",
        Spell(Damage(Target(CREATURE_OR_PLANESWALKER.theirs), 6) + AddCounters(up_to(1, CREATURE.yours))),
        BASIC_LANDCYCLING,
    ),
    Definition(
        "Blazing Crescendo",
        "{1}{R}",
        "Instant",
        Spell(pump(Target(CREATURE), 3, 1) + Exile(TopCards()) + MayPlay(THAT_CARD, THROUGH_YOUR_NEXT_TURN)),
    ),
    Definition(
        "Chandra's Emberling",
        "{2}{R}",
        "Creature — Gremlin Elemental 2/2",
        HASTE,
        Triggered(YOU_CAST_NONCREATURE, AddCounters(SELF)),
    ),
    Definition(
        "Command the Stage",
        "{2}{R}",
        "Sorcery",
        Spell(
            Create(CADET)
            + AddCounters(of_subtype("Wizard").that_is(IS_TOKEN).yours.where(OtherThan(THAT_TOKEN)))
        ),
        Triggered(
            at_each(UPKEEP),
            ToHand(SELF),
            only_if=AtLeast(Tally(NONCOMBAT_DAMAGE_TAKEN, OPPONENT, last_turn=True)),
            zone=GRAVEYARD,
        ),
    ),
    Definition(
        "Craterclaw Colossus",
        "{4}{R}{R}{R}",
        "Artifact Creature — Beast Construct 5/5",
        HASTE,
        Triggered(ENTERS, pump(CREATURE.yours, Count(ARTIFACT.yours), 0, TRAMPLE)),
    ),
    Definition(
        "Curse-Marred Demon",
        "{2}{R}{R}",
        "Creature — Demon 4/4",
        FLYING | TRAMPLE,
        Triggered(ENTERS, Search(CARD) + Discard(1, at_random=True)),
    ),
    Definition(
        "Draconic Visitor",
        "{3}{R}{R}",
        "Creature — Dragon 5/5",
        FLYING,
        Replacement(
            Trigger(CREATING, ARTIFACT.card, YOU),
            OtherTokens(DRAGON),
            called=f"In place of each artifact token, you create {token_words(DRAGON, 1)}.",
        ),
    ),
    Definition(
        "Eardrum Rattler",
        "{1}{R}",
        "Creature — Human Bard 2/2",
        Activated(
            pay("{1}{T}"),
            Give(Target(CREATURE.yours.other.where(StatAtMost(POWER, 2))), RuleChange(UNBLOCKABLE)),
        ),
    ),
    Definition(
        "Essence Burn",
        "{1}{R}",
        "Instant",
        Spell(
            Damage(Target(CREATURE_OR_PLANESWALKER.where(Coloured(B | G))), 5)
            + Give(IT, RuleChange(EXILED_IF_IT_DIES))
        ),
    ),
    Definition(
        "Face Yourself",
        "{5}{R}{R}",
        "Sorcery",
        Spell(
            CreateCopies(
                CREATURE.of(Target(EACH_PLAYER)),
                (
                    HASTE,
                    Triggered(at_each(END_STEP), Sacrifice(SELF), only_if=Not(there_is(PLANESWALKER.yours))),
                ),
            )
        ),
    ),
    Definition(
        "Fulminous Forte",
        "{2}{R}",
        "Instant",
        Spell(
            Choose((Damage(CREATURE_OR_PLANESWALKER.theirs, 1), Damage(Target(CREATURE_OR_PLANESWALKER), 5)))
        ),
    ),
    Definition(
        "Hallway Heckler",
        "{2}{R}",
        "Creature — Elemental Sorcerer 2/3",
        ENTERS_PREPARED,
        Activated(pay("{T}", DISCARD_A_CARD), Draw(1)),
        Prepares(VICIOUS_VERSE),
    ),
    Definition(
        "Heartstring Puller",
        "{3}{R}",
        "Creature — Elf Sorcerer 3/1",
        TRAMPLE,
        Triggered(ENTERS, Create(CADET)),
    ),
    Definition(
        "Identity Echo",
        "{2}{R}",
        "Enchantment",
        Activated(
            pay("{3}{R}"),
            Exile(Target(CREATURE_OR_PLANESWALKER.yours)) + DigFor(CREATURE_OR_PLANESWALKER),
            sorcery=True,
        ),
    ),
    Definition(
        "Master of Barbs",
        "{1}{R}",
        "Creature — Lizard Bard 2/1",
        MENACE,
        Triggered(OPPONENT_IS_PINGED, pump(CREATURE.yours, 1, 0)),
    ),
    Definition("No Admittance", "{1}{R}", "Sorcery", Spell(Damage(any_target(), 3) + Empower(1))),
    Definition(
        "Pompous Battlemage",
        "{R}",
        "Creature — Goblin Sorcerer 1/1",
        PROWESS,
        ENTERS_PREPARED,
        Prepares(IMPROVISED_ACT),
    ),
    Definition(
        "Pyre Rhymer",
        "{1}{R}{R}",
        "Creature — Elemental Sorcerer 3/3",
        PROWESS,
        ENTERS_PREPARED,
        Prepares(MOLTEN_TIDE),
    ),
    Definition(
        "Skilled Battlecarver",
        "{1}{R}",
        "Creature — Human Warrior 2/1",
        Static(SELF, Has(FIRST_STRIKE), during=YOUR_TURN),
        Activated(pay("{1}{R}"), pump(SELF, 1, 0)),
    ),
    Definition(
        "Stingcaster Mage",
        "{1}{R}",
        "Creature — Human Wizard 2/1",
        HASTE,
        Triggered(ENTERS, GiveFlashback(Target(INSTANT_OR_SORCERY.in_your_graveyard))),
    ),
    Definition(
        "Tether Technician",
        "{4}{R}",
        "Creature — Minotaur Artificer 4/5",
        REACH,
        Triggered(ENTERS, MayPay(pay("", DISCARD_A_CARD), WhenYouDo(Damage(any_target(), 2)))),
    ),
    Definition(
        "Violent Echoes",
        "{2}{R}{R}",
        "Instant",
        Spell(
            Damage(Target(CREATURE_OR_PLANESWALKER), 6) + If(AtLeast(EXCESS_DAMAGE), Empower(EXCESS_DAMAGE))
        ),
    ),
    Definition(
        "Wrath of the Bloodmane",
        "{2}{R}",
        "Instant",
        Discount(1, there_is(CREATURE.that_is(IS_LEGENDARY).yours)),
        Spell(Damage(Target(CREATURE_OR_PLANESWALKER), 4)),
    ),
)

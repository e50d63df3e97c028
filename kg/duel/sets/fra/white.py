"""The white cards: numbers 2 to 24."""

from kg.duel.abilities import Activated, Prepares, Spell, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.places import BEGIN_COMBAT, END_STEP
from kg.duel.sets.fra.prepare_spells import SEED_SUTURE
from kg.duel.sets.fra.tokens import CADET
from kg.duel.tallies import LIFE_GAINED
from kg.duel.targets import IT, Choose, Target
from kg.duel.traits import FLYING, INDESTRUCTIBLE, IS_LEGENDARY, LIFELINK, PLUS, VIGILANCE
from kg.duel.vocabulary.amounts import Count, Tally, X
from kg.duel.vocabulary.boosts import AddCounters, PassOnCounters, gain, pump
from kg.duel.vocabulary.cards import TOP, Draw, Search, Surveil
from kg.duel.vocabulary.conditions import AtLeast, Is, Not
from kg.duel.vocabulary.filters import (
    CARD,
    CREATURE,
    CREATURE_OR_PLANESWALKER,
    NONLAND_PERMANENT,
    PLANESWALKER,
    up_to,
)
from kg.duel.vocabulary.flow import If, MayPay
from kg.duel.vocabulary.keywords import BASIC_LANDCYCLING, from_graveyard, ward
from kg.duel.vocabulary.life import GainLife
from kg.duel.vocabulary.payments import RemovingCounter
from kg.duel.vocabulary.qualities import (
    MANA_VALUE,
    THAT_IS_ATTACKING,
    TOUGHNESS,
    Coloured,
    StatAtLeast,
    StatAtMost,
)
from kg.duel.vocabulary.refs import SELF, ControllerOf, Results
from kg.duel.vocabulary.removal import (
    Banish,
    Destroy,
    DestroyAllButOneType,
    EnteringCounters,
    Exile,
    Flicker,
    ToBattlefield,
    ToHand,
)
from kg.duel.vocabulary.statics import ENTERS_PREPARED, EntersWith
from kg.duel.vocabulary.tokens import Create, Empower
from kg.duel.vocabulary.triggers import ATTACKS, DIES, ENTERS, YOU_GAIN_LIFE, at_your, you_cast
from kg.duel.ways import flashback
from kg.mana.colours import G, U

CARDS = (
    Definition(
        "Academic Ascent", "{1}{W}", "Instant", Spell(pump(Target(CREATURE), 2, 2, FLYING) + Empower(2))
    ),
    Definition(
        "Blossom-Blessed Angel",
        "{3}{W}",
        "Creature — Angel Cleric 2/4",
        FLYING | VIGILANCE,
        ENTERS_PREPARED,
        Prepares(SEED_SUTURE),
    ),
    Definition("Campus Crier", "{1}{W}", "Creature — Human Advisor 3/1", from_graveyard("{1}", Empower(2))),
    Definition(
        "Enlightened Confidant",
        "{1}{W}",
        "Creature — Kor Cleric 2/1",
        LIFELINK,
        Triggered(
            at_your(END_STEP),
            Surveil(1)
            + ToHand(
                CARD.among(Results("those put into your graveyard")).where(
                    StatAtMost(MANA_VALUE, Tally(LIFE_GAINED))
                )
            ),
            only_if=AtLeast(Tally(LIFE_GAINED)),
        ),
    ),
    Definition(
        "Fateshaper Aspirant",
        "{4}{W}",
        "Creature — Rhino Cleric 3/4",
        Triggered(
            ENTERS,
            Choose(
                (
                    ToHand(Target(CARD.that_is(IS_LEGENDARY).in_your_graveyard)),
                    AddCounters(Target(CREATURE)) + gain(IT, VIGILANCE | INDESTRUCTIBLE),
                )
            ),
        ),
    ),
    Definition(
        "Flickering Hound",
        "{3}{W}",
        "Creature — Dog 2/2",
        Triggered(you_cast(CREATURE.spell), Flicker(up_to(1, CREATURE.yours.other))),
    ),
    Definition(
        "Generous Revival",
        "{2}{W}",
        "Sorcery",
        Spell(
            ToBattlefield(
                Target(CREATURE.in_your_graveyard.where(StatAtMost(MANA_VALUE, 3))),
                counters=(EnteringCounters(PLUS),),
            )
        ),
        flashback(pay("{4}{W}")),
    ),
    Definition("Germinate Recruits", "{2}{W}", "Instant", Spell(Create(CADET, Tally(LIFE_GAINED)))),
    Definition(
        "Graft Surgeon",
        "{2}{W}",
        "Creature — Human Cleric 2/2",
        EntersWith(PLUS),
        Triggered(DIES, PassOnCounters(up_to(1, CREATURE.yours))),
    ),
    Definition(
        "Guiding Hydra",
        "{X}{W}",
        "Creature — Hydra Horror 1/0",
        EntersWith(PLUS, X),
        Triggered(
            at_your(BEGIN_COMBAT), MayPay(pay("", RemovingCounter(PLUS)), AddCounters(CREATURE.yours.other))
        ),
    ),
    Definition(
        "Hexhaven Battalion", "{4}{W}{W}", "Sorcery", Spell(Create(CADET, 3) + Empower(2)), BASIC_LANDCYCLING
    ),
    Definition("Kindred Judgment", "{5}{W}{W}", "Sorcery", Spell(DestroyAllButOneType())),
    Definition("Loyal Tutor", "{W}", "Instant", Spell(Search(PLANESWALKER, TOP))),
    Definition(
        "Memory Trap", "{2}{W}", "Enchantment", Triggered(ENTERS, Banish(Target(NONLAND_PERMANENT.theirs)))
    ),
    Definition(
        "Predictive Preparations",
        "{1}{W}",
        "Sorcery",
        Spell(AddCounters(Target(CREATURE, 1, 2))),
        flashback(pay("{3}{W}")),
    ),
    Definition(
        "Prophesied End",
        "{1}{W}",
        "Instant",
        Spell(
            Destroy(Target(CREATURE))
            + If(
                Not(Is(IT, CREATURE.where(THAT_IS_ATTACKING)), "it wasn't attacking"),
                Draw(1, ControllerOf(IT)),
            )
        ),
    ),
    Definition(
        "Refute Destiny",
        "{1}{W}",
        "Sorcery",
        Spell(Exile(Target(CREATURE_OR_PLANESWALKER.where(Coloured(G | U)))) + Surveil(1)),
    ),
    Definition(
        "Repurposed Enforcer",
        "{1}{W}",
        "Creature — Human Soldier 3/2",
        Triggered(ATTACKS, Empower(Count(CREATURE.yours))),
    ),
    Definition(
        "Return to the Light Realms",
        "{7}{W}{W}",
        "Sorcery",
        Spell(ToBattlefield(NONLAND_PERMANENT.in_your_graveyard)),
    ),
    Definition(
        "Shatterwing Pegasus",
        "{2}{W}",
        "Creature — Pegasus 2/3",
        FLYING,
        Activated(pay("{4}{W}"), pump(CREATURE.yours, 1, 1)),
    ),
    Definition(
        "Surgical Precision",
        "{1}{W}",
        "Sorcery",
        Spell(
            Choose(
                (
                    Destroy(Target(CREATURE.where(StatAtLeast(TOUGHNESS, 4)))) + GainLife(1),
                    Draw(1) + GainLife(2),
                )
            )
        ),
    ),
    Definition(
        "Unflinching Hortimancer",
        "{1}{W}",
        "Creature — Human Cleric 2/1",
        ward(pay("{1}")),
        Triggered(YOU_GAIN_LIFE, AddCounters(SELF)),
    ),
    Definition(
        "Your Fate Ends Here",
        "{2}{W}",
        "Instant",
        Spell(Destroy(Target(CREATURE_OR_PLANESWALKER.where(StatAtLeast(MANA_VALUE, 3)))) + Surveil(1)),
    ),
)

"""The blue cards: numbers 25 to 47."""

from kg.duel.abilities import Activated, DeckRule, Enchant, ExtraCost, Prepares, Spell, Static, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.events import STEP_EVENTS, Trigger
from kg.duel.places import BATTLEFIELD, DRAW
from kg.duel.sets.fra.allowances import INSTANT_JACES, NEXT_SPELL_UNCOUNTERABLE
from kg.duel.sets.fra.prepare_spells import ARC_OF_FORTUNE, PEER_REVIEW, UNWIND_HISTORY
from kg.duel.sets.fra.tokens import ILLUSION
from kg.duel.tallies import CARDS_MILLED, NONCREATURE_SPELLS_CAST
from kg.duel.targets import Choose, Target
from kg.duel.traits import (
    DEFENDER,
    FLASH,
    FLYING,
    IGNORES_DEFENDER,
    IS_ARTIFACT,
    IS_CREATURE,
    IS_LAND,
    IS_LEGENDARY,
    IS_TOKEN,
    STAYS_TAPPED,
    VIGILANCE,
)
from kg.duel.vocabulary.amounts import THAT_MANY, Count, Tally
from kg.duel.vocabulary.boosts import AddCounters, Give, Tap, Unprepare, Untap, pump, stun
from kg.duel.vocabulary.cards import LOOT, Discard, Draw, Search, Surveil
from kg.duel.vocabulary.changes import LOSES_ALL_ABILITIES, BaseSize, RuleChange
from kg.duel.vocabulary.conditions import YOU_SURVEILLED, Exactly, Is
from kg.duel.vocabulary.filters import CARD, CREATURE, NONLAND_PERMANENT, PERMANENT, SPELL, Filter, up_to
from kg.duel.vocabulary.flow import MayPay, WhenYouDo
from kg.duel.vocabulary.keywords import BASIC_LANDCYCLING, PROWESS, from_graveyard, loyalty
from kg.duel.vocabulary.payments import Beholding, Exiling, Sacrificing
from kg.duel.vocabulary.qualities import Coloured, Named
from kg.duel.vocabulary.refs import EACH_PLAYER, ENCHANTED, OPPONENT, SELF, Results
from kg.duel.vocabulary.removal import Bounce, Tuck
from kg.duel.vocabulary.spells import CounterSpell
from kg.duel.vocabulary.statics import ENTERS_PREPARED
from kg.duel.vocabulary.tokens import Create, CreateCopies, Empower
from kg.duel.vocabulary.triggers import ATTACKS, DIES, ENTERS, YOU_CAST_NONCREATURE, YOU_SURVEIL
from kg.mana.colours import B, W

CARDS = (
    Definition(
        "Countersculpt",
        "{U}{U}",
        "Instant",
        ExtraCost((pay("", Beholding("Jace")), pay("{1}"))),
        Spell(CounterSpell(Target(SPELL)) + Empower(1)),
    ),
    Definition(
        "Cruel Calculations", "{2}{U}", "Sorcery", Spell(Draw(Tally(CARDS_MILLED, Target(EACH_PLAYER))))
    ),
    Definition(
        "Cryotheory Adept",
        "{1}{U}",
        "Creature — Human Wizard 2/1",
        PROWESS,
        from_graveyard("{3}{U}", stun(Target(CREATURE)), sorcery=True),
    ),
    Definition(
        "Diviner of Victory",
        "{U}",
        "Creature — Dwarf Wizard 1/1",
        ENTERS_PREPARED,
        Triggered(YOU_SURVEIL, pump(SELF, 1, 1)),
        Prepares(UNWIND_HISTORY),
    ),
    Definition(
        "Divining Duelist",
        "{2}{U}",
        "Creature — Merfolk Wizard 3/2",
        FLASH,
        Triggered(ENTERS, Choose((Tap(Target(CREATURE)), Untap(Target(CREATURE)), LOOT))),
    ),
    Definition(
        "Icy Reception",
        "{1}{U}",
        "Instant",
        Spell(
            Choose(
                (
                    CounterSpell(Target(Filter(IS_CREATURE | IS_LEGENDARY).spell), unless=pay("{3}")),
                    pump(Target(CREATURE), -5, 0),
                )
            )
        ),
    ),
    Definition(
        "Infinite Coursework",
        "{2}{U}",
        "Enchantment — Aura",
        Enchant(CREATURE),
        Triggered(ENTERS, Tap(ENCHANTED) + Unprepare(ENCHANTED)),
        Static(ENCHANTED, LOSES_ALL_ABILITIES + RuleChange(STAYS_TAPPED)),
    ),
    Definition("Jace's Machinations", "{2}{U}", "Instant", Spell(INSTANT_JACES + Empower(8))),
    Definition("Mindseeker Oculus", "{2}{U}", "Creature — Homunculus 2/1", Triggered(ENTERS, Empower(4))),
    Definition(
        "Perfected Theory",
        "{U}",
        "Instant",
        Spell(Choose((Give(Target(CREATURE), BaseSize(1, 1)), Give(Target(CREATURE), BaseSize(4, 5))))),
    ),
    Definition(
        "Plan for All Outcomes",
        "{3}{U}",
        "Enchantment",
        Triggered(ENTERS, Tuck(up_to(1, NONLAND_PERMANENT.other))),
        Triggered(
            YOU_CAST_NONCREATURE,
            Empower(1),
            provided=Exactly(Tally(NONCREATURE_SPELLS_CAST), 1, "it is your first this turn"),
        ),
    ),
    Definition(
        "Precise Redaction", "{1}{U}", "Instant", Spell(CounterSpell(Target(SPELL.where(Coloured(W | B)))))
    ),
    Definition("Protege's Awakening", "{3}{U}", "Sorcery", Spell(Empower(6) + Draw(1))),
    Definition(
        "Seasoned Cryomancer",
        "{1}{U}{U}",
        "Creature — Human Wizard 2/2",
        Triggered(
            ENTERS,
            Draw(2)
            + Discard(2)
            + WhenYouDo(
                stun(up_to(THAT_MANY, CREATURE)),
                Count(CARD.but_not(IS_LAND).among(Results("those discarded"))),
            ),
        ),
        from_graveyard("{3}{U}{U}", Draw(2)),
    ),
    Definition(
        "Semester Foreseer",
        "{3}{U}",
        "Creature — Human Wizard 3/4",
        ENTERS_PREPARED,
        Triggered(ENTERS, Surveil(1)),
        Prepares(PEER_REVIEW),
    ),
    Definition(
        "Sphinx of False Conclusions",
        "{2}{U}{U}",
        "Creature — Sphinx Illusion 4/2",
        FLASH | FLYING,
        Triggered(ATTACKS, LOOT),
        Triggered(DIES, CreateCopies(SELF), only_if=Is(SELF, PERMANENT.but_not(IS_TOKEN))),
    ),
    Definition(
        "Sphinx's Approach",
        "{1}{U}{U}",
        "Instant",
        Spell(
            Draw(2)
            + MayPay(
                pay("", Exiling(SELF), Exiling(CARD.in_your_graveyard.where(Named("Sphinx's Approach")), 4)),
                Search(Filter(IS_CREATURE, subtype="Sphinx"), BATTLEFIELD),
            )
        ),
        DeckRule("A deck can have any number of cards named ~."),
    ),
    Definition(
        "Surveillance Phantasm",
        "{1}{U}",
        "Creature — Bird Illusion 2/3",
        DEFENDER | FLYING | VIGILANCE,
        Static(SELF, RuleChange(IGNORES_DEFENDER), during=YOU_SURVEILLED),
        Activated(pay("{3}{U}"), Surveil(1)),
    ),
    Definition(
        "The Theorist, Jace Beleren",
        "{2}{U}{U}",
        "Legendary Planeswalker — Jace 3",
        Triggered(Trigger(STEP_EVENTS[DRAW], who=OPPONENT), Draw(1)),
        loyalty(1, Create(ILLUSION)),
        loyalty(-2, Bounce(up_to(1, Filter(IS_ARTIFACT | IS_CREATURE).theirs))),
        loyalty(-6, Draw(3) + AddCounters(CREATURE.yours, Count(CARD.in_your_hand))),
    ),
    Definition(
        "Theorist's Proxy",
        "{1}{U}",
        "Creature — Illusion 0/3",
        FLASH,
        Triggered(ENTERS, Empower(3)),
        Activated(pay("{U}", Sacrificing(SELF)), NEXT_SPELL_UNCOUNTERABLE),
    ),
    Definition(
        "Undulating Witness",
        "{4}{U}",
        "Creature — Serpent 3/5",
        FLYING,
        Activated(pay("{2}"), pump(SELF, 1, -1)),
        BASIC_LANDCYCLING,
    ),
    Definition("Unsummon", "{U}", "Instant", Spell(Bounce(Target(CREATURE)))),
    Definition(
        "Variable Chaser",
        "{2}{U}",
        "Creature — Human Wizard 2/3",
        FLYING,
        PROWESS,
        ENTERS_PREPARED,
        Prepares(ARC_OF_FORTUNE),
    ),
)

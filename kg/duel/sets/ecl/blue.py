"""The blue cards."""

from kg.duel.abilities import Activated, Spell, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.places import HAND
from kg.duel.sets.ecl.faces import EntersAsCopy
from kg.duel.sets.ecl.terms import BECOMES_TAPPED, Bury
from kg.duel.sets.ecl.tokens import FAERIE, MERFOLK
from kg.duel.targets import Target
from kg.duel.traits import CHANGELING, CONVOKE, FLASH, FLYING, UNBLOCKABLE, VIGILANCE
from kg.duel.vocabulary.amounts import ResultAmount
from kg.duel.vocabulary.boosts import Give, gain
from kg.duel.vocabulary.cards import Discard, Draw, Search, Surveil
from kg.duel.vocabulary.changes import BaseSize, RuleChange
from kg.duel.vocabulary.conditions import YOUR_TURN, Not, there_is
from kg.duel.vocabulary.filters import BASIC_LAND, CREATURE, NONLAND_PERMANENT, SPELL, of_subtype, up_to
from kg.duel.vocabulary.flow import If, MayPay
from kg.duel.vocabulary.kindred import ALL_TYPES, VIVID
from kg.duel.vocabulary.payments import Discarding, Tapping
from kg.duel.vocabulary.refs import SELF
from kg.duel.vocabulary.removal import Bounce
from kg.duel.vocabulary.tokens import Create
from kg.duel.vocabulary.triggers import ATTACKS, DIES, ENTERS, you_cast

CARDS = (
    Definition(
        "Glamer Gifter",
        "{1}{U}",
        "Creature — Faerie Wizard 1/2",
        FLASH | FLYING,
        Triggered(ENTERS, Give(up_to(1, CREATURE.other), BaseSize(4, 4) + ALL_TYPES)),
    ),
    Definition(
        "Gravelgill Scoundrel",
        "{1}{U}",
        "Creature — Merfolk Rogue 1/3",
        VIGILANCE,
        Triggered(
            ATTACKS, MayPay(pay("", Tapping(CREATURE.yours.other)), Give(SELF, RuleChange(UNBLOCKABLE)))
        ),
    ),
    Definition(
        "Omni-Changeling", "{3}{U}{U}", "Creature — Shapeshifter 0/0", CHANGELING | CONVOKE, EntersAsCopy()
    ),
    Definition(
        "Pestered Wellguard",
        "{3}{U}",
        "Creature — Merfolk Soldier 3/2",
        Triggered(BECOMES_TAPPED, Create(FAERIE)),
    ),
    Definition(
        "Shinestriker", "{4}{U}{U}", "Creature — Elemental 3/3", FLYING, Triggered(ENTERS, Draw(VIVID))
    ),
    Definition(
        "Stratosoarer",
        "{4}{U}",
        "Creature — Elemental 3/5",
        FLYING,
        Triggered(ENTERS, gain(Target(CREATURE), FLYING)),
        Activated(
            pay("{1}{U}", Discarding(SELF)), Search(BASIC_LAND), zone=HAND, called="Basic landcycling {1}{U}"
        ),
    ),
    Definition("Summit Sentinel", "{1}{U}", "Creature — Elemental Soldier 1/3", Triggered(DIES, Draw(1))),
    Definition("Temporal Cleansing", "{3}{U}", "Sorcery", CONVOKE, Spell(Bury(Target(NONLAND_PERMANENT)))),
    Definition("Unexpected Assistance", "{3}{U}{U}", "Instant", CONVOKE, Spell(Draw(3) + Discard(1))),
    Definition(
        "Unwelcome Sprite",
        "{1}{U}",
        "Creature — Faerie Rogue 2/1",
        FLYING,
        Triggered(you_cast(SPELL), Surveil(2), provided=Not(YOUR_TURN, "it is the opponent's turn")),
    ),
    Definition(
        "Wanderwine Farewell",
        "{5}{U}{U}",
        "Kindred Sorcery — Merfolk",
        CONVOKE,
        Spell(
            Bounce(Target(NONLAND_PERMANENT, 1, 2))
            + If(there_is(of_subtype("Merfolk").yours), Create(MERFOLK, ResultAmount("the number returned")))
        ),
    ),
)

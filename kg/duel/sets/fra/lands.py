"""The lands: numbers 175 to 194."""

from kg.duel.abilities import Activated, Mana, Triggered, pay
from kg.duel.definition import Definition
from kg.duel.tallies import NO_LEGEND_RULE
from kg.duel.targets import Target
from kg.duel.vocabulary.boosts import AddCounters, Give, Prepare, pump
from kg.duel.vocabulary.changes import CopyOf
from kg.duel.vocabulary.conditions import there_is
from kg.duel.vocabulary.filters import CREATURE, LAND, PLANESWALKER, of_subtype
from kg.duel.vocabulary.flow import Allow
from kg.duel.vocabulary.payments import Beholding, Sacrificing
from kg.duel.vocabulary.qualities import THAT_ATTACKED_THIS_TURN, OtherThan
from kg.duel.vocabulary.refs import SELF, THAT_LAND
from kg.duel.vocabulary.statics import CHOOSES_A_COLOUR, EntersTapped, EntersTappedUnlessYou
from kg.duel.vocabulary.tokens import Empower
from kg.duel.vocabulary.triggers import enters

_NEEDS_PLANESWALKER = EntersTapped(unless=there_is(PLANESWALKER.yours))
_NEEDS_TWO_LANDS = EntersTapped(unless=there_is(LAND.yours.other, 2))

CARDS = (
    Definition("Dedicated Commons", "", "Land", _NEEDS_PLANESWALKER, Mana("RW")),
    Definition("Deserted Beach", "", "Land", _NEEDS_TWO_LANDS, Mana("WU")),
    Definition("Fatehold Annex", "", "Land", _NEEDS_PLANESWALKER, Mana("WU")),
    Definition("Formidable Commons", "", "Land", _NEEDS_PLANESWALKER, Mana("BG")),
    Definition(
        "Hall of Echoes",
        "",
        "Land",
        Mana("C"),
        Activated(pay("{5}"), Give(SELF, CopyOf(Target(CREATURE.yours))) + Allow(NO_LEGEND_RULE)),
    ),
    Definition("Haunted Ridge", "", "Land", _NEEDS_TWO_LANDS, Mana("BR")),
    Definition(
        "Hexhaven Dueling Arena",
        "",
        "Land",
        Mana("C"),
        Activated(pay("{2}{T}"), Prepare(Target(CREATURE.where(THAT_ATTACKED_THIS_TURN))), sorcery=True),
        Activated(pay("{4}{T}"), Prepare(Target(CREATURE))),
    ),
    Definition("Innovative Commons", "", "Land", _NEEDS_PLANESWALKER, Mana("UR")),
    Definition("Konstrari Annex", "", "Land", _NEEDS_PLANESWALKER, Mana("RG")),
    Definition("Meticulous Commons", "", "Land", _NEEDS_PLANESWALKER, Mana("WB")),
    Definition("Overgrown Farmland", "", "Land", _NEEDS_TWO_LANDS, Mana("GW")),
    Definition("Rockfall Vale", "", "Land", _NEEDS_TWO_LANDS, Mana("RG")),
    Definition(
        "Roiling Canopy",
        "",
        "Land",
        EntersTapped(),
        Triggered(
            enters(of_subtype("Forest").yours),
            pump(Target(CREATURE.yours), 3, 3),
            only_if=there_is(of_subtype("Forest").yours.where(OtherThan(THAT_LAND)), 5),
        ),
        Mana("G"),
    ),
    Definition(
        "Room of Refuge",
        "",
        "Land",
        EntersTapped(),
        CHOOSES_A_COLOUR,
        Mana(""),
        Activated(pay("{5}{T}", Sacrificing(SELF)), AddCounters(Target(CREATURE), 2), sorcery=True),
    ),
    Definition("Shipwreck Marsh", "", "Land", _NEEDS_TWO_LANDS, Mana("UB")),
    Definition("Stingerquill Annex", "", "Land", _NEEDS_PLANESWALKER, Mana("BR")),
    Definition(
        "Theorist's Sanctum",
        "",
        "Land — Island",
        EntersTappedUnlessYou(pay("", Beholding("Jace"))),
        Activated(pay("{2}{U}{T}"), Empower(2)),
    ),
    Definition("Theorix Annex", "", "Land", _NEEDS_PLANESWALKER, Mana("UB")),
    Definition("Transformative Commons", "", "Land", _NEEDS_PLANESWALKER, Mana("GU")),
    Definition("Vigorbloom Annex", "", "Land", _NEEDS_PLANESWALKER, Mana("GW")),
)

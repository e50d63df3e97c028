"""The tokens that the defined cards make. Treasure is in the shared vocabulary."""

from kg.duel.abilities import Activated, Mana, pay
from kg.duel.definition import Definition
from kg.duel.traits import CHANGELING, FLYING, IS_CREATURE, REACH
from kg.duel.vocabulary.boosts import Give
from kg.duel.vocabulary.changes import AlsoIs, BaseSize
from kg.duel.vocabulary.kindred import ALL_TYPES
from kg.duel.vocabulary.refs import SELF

ELF = Definition("Elf", "", "Token Creature — Elf 2/2", colours="BG")
FAERIE = Definition("Faerie", "", "Token Creature — Faerie 1/1", FLYING, colours="UB")
GOBLIN = Definition("Goblin", "", "Token Creature — Goblin 1/1", colours="BR")
KITHKIN = Definition("Kithkin", "", "Token Creature — Kithkin 1/1", colours="WG")
MERFOLK = Definition("Merfolk", "", "Token Creature — Merfolk 1/1", colours="WU")
SHAPESHIFTER = Definition("Shapeshifter", "", "Token Creature — Shapeshifter 1/1", CHANGELING)
TREEFOLK = Definition("Treefolk", "", "Token Creature — Treefolk 3/4", REACH, colours="G")
MUTAVAULT = Definition(
    "Mutavault",
    "",
    "Token Land",
    Mana("C"),
    Activated(pay("{1}"), Give(SELF, AlsoIs(IS_CREATURE) + ALL_TYPES + BaseSize(2, 2))),
)

"""The tokens that the defined cards make. Treasure is in the shared vocabulary."""

from kg.duel.abilities import Activated, Mana, pay
from kg.duel.definition import Definition
from kg.duel.traits import CHANGELING, FLYING, IS_CREATURE, REACH
from kg.duel.vocabulary.boosts import Give
from kg.duel.vocabulary.changes import AlsoIs, BaseSize
from kg.duel.vocabulary.kindred import ALL_TYPES
from kg.duel.vocabulary.refs import SELF
from kg.duel.vocabulary.tokens import plain_token
from kg.mana.colours import mask_of

ELF = plain_token("Elf", "Token Creature — Elf 2/2", 0, mask_of("BG"))
FAERIE = plain_token("Faerie", "Token Creature — Faerie 1/1", FLYING, mask_of("UB"))
GOBLIN = plain_token("Goblin", "Token Creature — Goblin 1/1", 0, mask_of("BR"))
KITHKIN = plain_token("Kithkin", "Token Creature — Kithkin 1/1", 0, mask_of("WG"))
MERFOLK = plain_token("Merfolk", "Token Creature — Merfolk 1/1", 0, mask_of("WU"))
SHAPESHIFTER = plain_token("Shapeshifter", "Token Creature — Shapeshifter 1/1", CHANGELING, mask_of(""))
TREEFOLK = plain_token("Treefolk", "Token Creature — Treefolk 3/4", REACH, mask_of("G"))
MUTAVAULT = Definition(
    "Mutavault",
    "",
    "Token Land",
    Mana("C"),
    Activated(pay("{1}"), Give(SELF, AlsoIs(IS_CREATURE) + ALL_TYPES + BaseSize(2, 2))),
)

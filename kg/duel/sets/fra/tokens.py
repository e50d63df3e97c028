"""The set's tokens and emblems. Jace and Treasure are in the shared vocabulary."""

from kg.duel.abilities import Mana, Static, Triggered
from kg.duel.definition import Definition
from kg.duel.traits import FLYING, HEXPROOF, TRAMPLE
from kg.duel.vocabulary.boosts import AddCounters
from kg.duel.vocabulary.cards import Draw
from kg.duel.vocabulary.changes import Boost
from kg.duel.vocabulary.filters import CREATURE, SPELL, any_target
from kg.duel.vocabulary.life import Damage
from kg.duel.vocabulary.refs import SELF
from kg.duel.vocabulary.triggers import YOU_GAIN_LIFE, you_cast

ANGEL = Definition("Angel", "", "Token Creature — Angel 3/3", FLYING, colours="U")
BEAST = Definition("Beast", "", "Token Creature — Beast 4/4", TRAMPLE, colours="G")
CADET = Definition("Cadet", "", "Token Creature — Wizard Soldier 2/2")
DRAGON = Definition("Dragon", "", "Token Creature — Dragon 5/5", FLYING, colours="R")
FOREST_TENTACLE = Definition("Forest Tentacle", "", "Token Land Creature — Forest Tentacle 3/3", colours="G")
HEARTWOOD = Definition("Heartwood", "", "Token Artifact — Heartwood", Mana("RG"), colours="RG")
ILLUSION = Definition("Illusion", "", "Token Creature — Illusion 1/1", colours="U")
LEVIATHAN = Definition("Leviathan", "", "Token Creature — Leviathan 8/8", HEXPROOF, colours="U")
LOTUS = Definition("Lotus", "", "Token Artifact", Mana("WUBRG", 3, sacrifice=True))
MOWU = Definition("Mowu", "", "Token Legendary Creature — Dog 3/3", colours="G")
PRIDEMATE = Definition(
    "Ajani's Pridemate",
    "",
    "Token Creature — Cat Soldier 2/2",
    Triggered(YOU_GAIN_LIFE, AddCounters(SELF)),
    colours="W",
)
SCULPTURE = Definition(
    "Sculpture Treasure",
    "",
    "Token Artifact Creature — Sculpture Treasure 1/1",
    Mana("WUBRG", sacrifice=True),
)
THOPTER = Definition("Thopter", "", "Token Artifact Creature — Thopter 1/1", FLYING)

AJANI_EMBLEM = Definition("Ajani Resolute Emblem", "", "Emblem", Static(CREATURE.yours, Boost(2, 2)))
CHILL_EMBLEM = Definition(
    "Chandra, Chill of Compliance Emblem", "", "Emblem", Triggered(you_cast(SPELL), Draw(1))
)
TORCH_EMBLEM = Definition(
    "Chandra, Torch of Defiance Emblem", "", "Emblem", Triggered(you_cast(SPELL), Damage(any_target(), 5))
)

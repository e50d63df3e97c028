"""Types, keywords and counters. Types and keywords are bits of plain ints, which test faster than flags."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import count, islice

from kg.oracle import subtypes as lists

IS_LEGENDARY, IS_BASIC, IS_KINDRED, IS_ARTIFACT, IS_ENCHANTMENT, IS_LAND = (1 << bit for bit in range(6))
IS_CREATURE, IS_PLANESWALKER, IS_INSTANT, IS_SORCERY, IS_TOKEN = (1 << bit for bit in range(6, 11))
IS_BATTLE, IS_SNOW, IS_WORLD, IS_ONGOING = (1 << bit for bit in range(11, 15))
IS_CONSPIRACY, IS_DUNGEON, IS_PHENOMENON, IS_PLANE, IS_SCHEME, IS_VANGUARD = (
    1 << bit for bit in range(15, 21)
)
IS_PERMANENT = IS_ARTIFACT | IS_ENCHANTMENT | IS_LAND | IS_CREATURE | IS_PLANESWALKER | IS_BATTLE
CARD_TYPES = IS_PERMANENT | IS_INSTANT | IS_SORCERY | IS_KINDRED  # those that a deck can hold
SUPERTYPES = IS_LEGENDARY | IS_BASIC | IS_SNOW | IS_WORLD | IS_ONGOING
TYPE_NAMES = {
    IS_TOKEN: "Token",
    IS_LEGENDARY: "Legendary",
    IS_BASIC: "Basic",
    IS_SNOW: "Snow",
    IS_WORLD: "World",
    IS_ONGOING: "Ongoing",
    IS_KINDRED: "Kindred",
    IS_ARTIFACT: "Artifact",
    IS_ENCHANTMENT: "Enchantment",
    IS_LAND: "Land",
    IS_CREATURE: "Creature",
    IS_PLANESWALKER: "Planeswalker",
    IS_BATTLE: "Battle",
    IS_INSTANT: "Instant",
    IS_SORCERY: "Sorcery",
    IS_CONSPIRACY: "Conspiracy",
    IS_DUNGEON: "Dungeon",
    IS_PHENOMENON: "Phenomenon",
    IS_PLANE: "Plane",
    IS_SCHEME: "Scheme",
    IS_VANGUARD: "Vanguard",
}
_SUBTYPE_OF = {
    subtype: types
    for types, names in (
        (IS_ARTIFACT, lists.ARTIFACT_TYPES),
        (IS_ENCHANTMENT, lists.ENCHANTMENT_TYPES),
        (IS_LAND, lists.LAND_TYPES),
        (IS_PLANESWALKER, lists.PLANESWALKER_TYPES),
        (IS_INSTANT | IS_SORCERY, lists.SPELL_TYPES),
        (IS_BATTLE, lists.BATTLE_TYPES),
    )
    for subtype in names
}

# A new keyword or rule takes the next free bit.
_FREE_BITS = (1 << bit for bit in count(31))

FLASH, DEFENDER, FLYING, FIRST_STRIKE, DOUBLE_STRIKE, REACH, VIGILANCE = (1 << bit for bit in range(7))
MENACE, TRAMPLE, DEATHTOUCH, LIFELINK, HASTE, HEXPROOF, INDESTRUCTIBLE = (1 << bit for bit in range(7, 14))
CONVOKE, CHANGELING = 1 << 14, 1 << 15
SHROUD, INFECT, WITHER, FEAR, INTIMIDATE, SHADOW, HORSEMANSHIP, SKULK, PHASING = islice(_FREE_BITS, 9)
KEYWORD_NAMES = {
    CHANGELING: "changeling",
    CONVOKE: "convoke",
    FLASH: "flash",
    DEFENDER: "defender",
    FLYING: "flying",
    FIRST_STRIKE: "first strike",
    DOUBLE_STRIKE: "double strike",
    REACH: "reach",
    VIGILANCE: "vigilance",
    MENACE: "menace",
    TRAMPLE: "trample",
    DEATHTOUCH: "deathtouch",
    LIFELINK: "lifelink",
    HASTE: "haste",
    HEXPROOF: "hexproof",
    INDESTRUCTIBLE: "indestructible",
    SHROUD: "shroud",
    INFECT: "infect",
    WITHER: "wither",
    FEAR: "fear",
    INTIMIDATE: "intimidate",
    SHADOW: "shadow",
    HORSEMANSHIP: "horsemanship",
    SKULK: "skulk",
    PHASING: "phasing",
}

# Rules that hold for one object. They share the keywords' int, and each is worded as what the object does.
UNBLOCKABLE, CANT_ATTACK, CANT_BLOCK, IGNORES_DEFENDER, STAYS_TAPPED = (1 << bit for bit in range(16, 21))
HITS_WITH_TOUGHNESS, HITS_WITH_NEGATIVE_POWER, ONE_ATTACKER_ONLY = (1 << bit for bit in range(21, 24))
SURVIVES_NO_LOYALTY, EXILED_IF_IT_DIES, UNCOUNTERABLE = (1 << bit for bit in range(24, 27))
UNBLOCKABLE_BY_SMALL, ONE_BLOCKER_ONLY, MUST_BE_BLOCKED, HEXPROOF_FROM_OWN_COLOURS = (
    1 << bit for bit in range(27, 31)
)
MUST_ATTACK, CANT_REGENERATE, MAY_STAY_TAPPED, ASSIGNS_NO_DAMAGE = islice(_FREE_BITS, 4)
ONLY_TOUGHNESS, DEVOID, TAPS_AT_ONCE = islice(_FREE_BITS, 3)
RULE_PHRASES = {
    UNBLOCKABLE: "can't be blocked",
    CANT_ATTACK: "can't attack",
    CANT_BLOCK: "can't block",
    IGNORES_DEFENDER: "can attack despite defender",
    STAYS_TAPPED: "don't untap in its controller's untap step",
    HITS_WITH_TOUGHNESS: "assign combat damage by toughness if that is greater than its power",
    HITS_WITH_NEGATIVE_POWER: "assign combat damage as though negative power were positive",
    ONE_ATTACKER_ONLY: "can't be attacked by more than one creature each combat",
    SURVIVES_NO_LOYALTY: "stay on the battlefield with 0 loyalty",
    EXILED_IF_IT_DIES: "are exiled instead of dying",
    UNCOUNTERABLE: "can't be countered",
    UNBLOCKABLE_BY_SMALL: "can't be blocked by creatures with power 2 or less",
    ONE_BLOCKER_ONLY: "can't be blocked by more than one creature",
    MUST_BE_BLOCKED: "have to be blocked if able",
    HEXPROOF_FROM_OWN_COLOURS: "have hexproof from each of its colours",
    ONLY_TOUGHNESS: "assign combat damage by toughness",
    DEVOID: "have no colour",
    TAPS_AT_ONCE: "can use its abilities as though it had haste",
    MUST_ATTACK: "attack each combat if able",
    CANT_REGENERATE: "can't be regenerated",
    MAY_STAY_TAPPED: "may stay tapped in its controller's untap step",
    ASSIGNS_NO_DAMAGE: "assign no combat damage",
}

PLUS = "+1/+1"
MINUS = "-1/-1"
LOYALTY = "loyalty"
STUN = "stun"
LORE, TIME = "lore", "time"
FINALITY = "finality"
SHIELD = "shield"
DEFENCE = "defense"
POISON, ENERGY, EXPERIENCE = "poison", "energy", "experience"  # on players
_KEYWORD_COUNTERS = FLYING | FIRST_STRIKE | DOUBLE_STRIKE | DEATHTOUCH | HASTE | HEXPROOF | INDESTRUCTIBLE
_KEYWORD_COUNTERS |= LIFELINK | MENACE | REACH | SHADOW | TRAMPLE | VIGILANCE


@cache
def counter_effect(kind: str) -> tuple[int, int, int]:
    """The power, toughness and keywords that one counter gives (122.1a, 122.1b)."""
    if size := re.fullmatch(r"([-+]\d+)/([-+]\d+)", kind):
        return int(size[1]), int(size[2]), 0
    return 0, 0, sum(bit for bit, name in KEYWORD_NAMES.items() if name == kind) & _KEYWORD_COUNTERS


def names_of(mask: int, names: Mapping[int, str]) -> list[str]:
    """The names of the bits of `mask`, from one of the tables above."""
    return [name for bit, name in names.items() if mask & bit]


def types_with(subtype: str) -> int:
    """The card types that a subtype belongs to (205.3)."""
    return _SUBTYPE_OF.get(subtype, IS_CREATURE | IS_KINDRED)


def is_creature_type(subtype: str) -> bool:
    """A subtype on no list counts as one, since nearly every new subtype is."""
    return subtype not in _SUBTYPE_OF


def type_line(types: int, subtypes: Sequence[str]) -> str:
    line = " ".join(names_of(types, TYPE_NAMES))
    return f"{line} — {' '.join(subtypes)}" if subtypes else line

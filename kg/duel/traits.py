"""Types, keywords and counters. Types and keywords are bits of plain ints, which test faster than flags."""

from collections.abc import Mapping, Sequence

from kg.mana.colours import BASIC_TYPE

IS_LEGENDARY, IS_BASIC, IS_KINDRED, IS_ARTIFACT, IS_ENCHANTMENT, IS_LAND = (1 << bit for bit in range(6))
IS_CREATURE, IS_PLANESWALKER, IS_INSTANT, IS_SORCERY, IS_TOKEN = (1 << bit for bit in range(6, 11))
IS_PERMANENT = IS_ARTIFACT | IS_ENCHANTMENT | IS_LAND | IS_CREATURE | IS_PLANESWALKER
CARD_TYPES = IS_PERMANENT | IS_INSTANT | IS_SORCERY | IS_KINDRED
TYPE_NAMES = {
    IS_TOKEN: "Token",
    IS_LEGENDARY: "Legendary",
    IS_BASIC: "Basic",
    IS_KINDRED: "Kindred",
    IS_ARTIFACT: "Artifact",
    IS_ENCHANTMENT: "Enchantment",
    IS_LAND: "Land",
    IS_CREATURE: "Creature",
    IS_PLANESWALKER: "Planeswalker",
    IS_INSTANT: "Instant",
    IS_SORCERY: "Sorcery",
}
NONCREATURE_SUBTYPES = frozenset(
    {*BASIC_TYPE, "Aura", "Equipment", "Treasure", "Heartwood", "Book", "Ajani", "Chandra", "Garruk", "Jace"}
)

FLASH, DEFENDER, FLYING, FIRST_STRIKE, DOUBLE_STRIKE, REACH, VIGILANCE = (1 << bit for bit in range(7))
MENACE, TRAMPLE, DEATHTOUCH, LIFELINK, HASTE, HEXPROOF, INDESTRUCTIBLE = (1 << bit for bit in range(7, 14))
CONVOKE, CHANGELING = 1 << 14, 1 << 15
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
}

# Rules that hold for one object. They share the keywords' int, and each is worded as what the object does.
UNBLOCKABLE, CANT_ATTACK, CANT_BLOCK, IGNORES_DEFENDER, STAYS_TAPPED = (1 << bit for bit in range(16, 21))
HITS_WITH_TOUGHNESS, HITS_WITH_NEGATIVE_POWER, ONE_ATTACKER_ONLY = (1 << bit for bit in range(21, 24))
SURVIVES_NO_LOYALTY, EXILED_IF_IT_DIES, UNCOUNTERABLE = (1 << bit for bit in range(24, 27))
UNBLOCKABLE_BY_SMALL, ONE_BLOCKER_ONLY, MUST_BE_BLOCKED, HEXPROOF_FROM_OWN_COLOURS = (
    1 << bit for bit in range(27, 31)
)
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
}

PLUS = "+1/+1"
MINUS = "-1/-1"
LOYALTY = "loyalty"
STUN = "stun"
FINALITY = "finality"


def names_of(mask: int, names: Mapping[int, str]) -> list[str]:
    """The names of the bits of `mask`, from one of the tables above."""
    return [name for bit, name in names.items() if mask & bit]


def type_line(types: int, subtypes: Sequence[str]) -> str:
    line = " ".join(names_of(types, TYPE_NAMES))
    return f"{line} — {' '.join(subtypes)}" if subtypes else line

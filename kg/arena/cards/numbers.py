"""What Arena's numbers stand for, as far as they are known."""

KEYWORDS_BELOW = 1000  # Arena numbers keywords first, and then abilities that are written out
KEYWORDS = {
    1: "deathtouch",
    2: "defender",
    3: "double strike",
    6: "first strike",
    7: "flash",
    8: "flying",
    9: "haste",
    10: "hexproof",
    12: "lifelink",
    13: "reach",
    14: "trample",
    15: "vigilance",
    104: "indestructible",
    142: "menace",
}
BASIC_MANA = range(1001, 1006)  # the abilities of the basic land types
NO_LINE = (114, 1027, 1886)  # a planeswalker's entering with loyalty; "Enchant creature", and "you control"
SPEEDING_UP = 355

COLOURS = dict(enumerate("WUBRG", 1))
_FIRST_SUBTYPES = """
    Angel Archer Archon Artificer Assassin Aura Basilisk Bat Bear Beast Berserker Bird Boar Cat Chandra Cleric
    Construct Crocodile Demon Djinn Dragon Drake Druid Fish Elemental Elephant Elf Equipment Forest Garruk
    Gate Giant Gideon Goblin Golem Griffin Horse Hound Human Hydra Illusion Insect Island Jace Knight Merfolk
    Minotaur Monk Mountain Ogre Ooze Pegasus Phoenix Plains Rhino Rogue Salamander Scout Serpent Shade Shaman
    Siren Skeleton Soldier Sorin Sphinx Spider Spirit Swamp Tower Treefolk Troll Urza's Vampire Vedalken Wall
    Warrior Wizard Wolf Wurm Zombie
"""
SUBTYPES = dict(enumerate(_FIRST_SUBTYPES.split(), 1)) | {176: "Kithkin"}

# The types of a Designation.
COMMANDER, COMPANION, SUSPECTED = 1, 7, 16
LEFT_DOOR, RIGHT_DOOR, SPEED, EARTHBENT, PREPARED = 19, 20, 21, 23, 24

WARDED_FACE_DOWN = (307, 349)  # disguise and cloak, as the ability of a FaceDown annotation

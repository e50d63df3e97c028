"""The words that describe a face, and descriptions read from rules text."""

import re
from functools import lru_cache

from kg.cards.card import Face
from kg.mana.description import Description

COLOUR_WORD = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
CHOSEN_TYPE = "chosen-type"  # stands for the creature type that the source chose
COUNTERED = "countered"  # a word of a permanent that has a counter on it
EVERY_NONBASIC_TYPE = "~ is every nonbasic land type."
_NONBASIC_TYPES = "cave desert gate lair locus mine planet power-plant sphere tower town urza's"  # 205.3i
_KEYWORDS = ("changeling", "devoid", "freerunning", "defender", "flying", "haste")
_HEADS = frozenset({"land", "creature", "permanent"})
_FILLER = frozenset({"a", "an", "another", "other", "card", "cards", "spell", "spells", "untapped"})
_SINGULAR = {
    "plains": "plains",
    "locus": "locus",
    "urza's": "urza's",
    "colorless": "colorless",
    "elves": "elf",
    "dwarves": "dwarf",
    "allies": "ally",
    "sorceries": "sorcery",
    "heroes": "hero",
}
_NOT_A_TYPE = frozenset(
    {
        "with",
        "that",
        "of",
        "from",
        "you",
        "your",
        "the",
        "this",
        "in",
        "on",
        "named",
        "to",
        "if",
        "each",
        "among",
        "all",
    }
    | {
        "tapped",
        "attacking",
        "target",
        "it",
        "more",
        "than",
        "any",
        "x",
        "chosen",
        "exiled",
        "kicked",
        "face-down",
    }
)


@lru_cache(maxsize=4096)
def words_of(face: Face) -> frozenset[str]:
    """What a `Description` can ask of a face: its types, its colours, and a few keywords."""
    words = set(face.type_line.lower().replace("—", " ").replace("’", "'").split())
    words.update(COLOUR_WORD[letter] for letter in face.colours if letter in COLOUR_WORD)
    words.add({0: "colorless", 1: "monocolored"}.get(len(face.colours), "multicolored"))
    if EVERY_NONBASIC_TYPE.removeprefix("~") in face.text and face.is_land:
        words.update(_NONBASIC_TYPES.split())
    if words & {"legendary", "artifact", "saga"}:
        words.add("historic")
    if face.is_permanent:
        words.add("permanent")
    keywords = {word for line in face.text.lower().splitlines() for word in re.split(r", | \(| \{", line)}
    return frozenset(words | keywords.intersection(_KEYWORDS))


def read_description(phrase: str) -> Description | None:
    """Read "a basic Plains, Island, or Swamp card". None if the phrase says more than types and colours."""
    parts = [
        [_singular(word.replace("non-", "non")) for word in part.split() if word not in _FILLER]
        for part in re.split(r",? (?:and/or|or|and) |, ", phrase.lower())
    ]
    if any(word in _NOT_A_TYPE or not re.fullmatch(r"[a-z'-]+", word) for part in parts for word in part):
        return None
    if len(parts) > 1 and parts[0][:1] == ["basic"] and len(parts[0]) > 1 and parts[0][1] != "land":
        parts = [part if "basic" in part else ["basic", *part] for part in parts]
    if len(parts[-1]) > 1 and parts[-1][-1] in _HEADS and all(len(part) == 1 for part in parts[:-1]):
        parts = [[*part, parts[-1][-1]] for part in parts[:-1]] + parts[-1:]
    return Description(tuple(tuple(part) for part in parts))


def _singular(word: str) -> str:
    return _SINGULAR.get(word) or word.removesuffix("s")

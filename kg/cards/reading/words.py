"""The words that describe a face."""

import re
from functools import lru_cache

from kg.cards.card import Face

COLOUR_WORD = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
CHOSEN_TYPE = "chosen-type"  # stands for the creature type that the source chose
COUNTERED = "countered"  # a word of a permanent that has a counter on it
EVERY_NONBASIC_TYPE = "~ is every nonbasic land type."
_NONBASIC_TYPES = "cave desert gate lair locus mine planet power-plant sphere tower town urza's"  # 205.3i
KEYWORDS = ("changeling", "devoid", "freerunning", "defender", "flying", "haste")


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
    return frozenset(words | keywords.intersection(KEYWORDS))

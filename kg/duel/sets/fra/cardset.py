"""Reality Fracture: all 280 cards. Its ten Special Guests are from other sets, and are compiled like any
card."""

from kg.duel.sets.cardset import CardSet
from kg.duel.sets.fra import (
    black,
    black_legends,
    blue,
    blue_legends,
    colourless,
    green,
    green_legends,
    lands,
    multicolour,
    other_legends,
    red,
    red_legends,
    white,
    white_legends,
)
from kg.duel.sets.fra.printings import PRINTINGS

_FILES = (
    white,
    blue,
    black,
    red,
    green,
    multicolour,
    colourless,
    lands,
    white_legends,
    blue_legends,
    black_legends,
    red_legends,
    green_legends,
    other_legends,
)
_GUESTS = {
    "Eye of Ugin": 106566,
    "Austere Command": 106567,
    "Flesh Duplicate": 106568,
    "Consign to Memory": 106569,
    "Sublime Epiphany": 106570,
    "Consider": 106571,
    "Necrodominance": 106572,
    "Mind Twist": 106573,
    "Splinter Twin": 106574,
    "Root Maze": 106575,
}

SET = CardSet("FRA", "Reality Fracture", (card for file in _FILES for card in file.CARDS), PRINTINGS, _GUESTS)

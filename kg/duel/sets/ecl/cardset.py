"""Lorwyn Eclipsed: the cards of nine real Arena games, which are not all of the set."""

from kg.duel.sets.cardset import CardSet
from kg.duel.sets.ecl import black, blue, colourless, green, multicolour, red, white
from kg.duel.sets.ecl.printings import PRINTINGS

_FILES = (white, blue, black, red, green, multicolour, colourless)

SET = CardSet("ECL", "Lorwyn Eclipsed", (card for file in _FILES for card in file.CARDS), PRINTINGS)

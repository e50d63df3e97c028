"""A checksum of some games, to compare CPython with Pyodide."""

from itertools import product
from zlib import crc32

from kg.codec import from_json
from kg.decks.deck import Deck
from kg.sim.lab.settings import Settings
from kg.sim.lab.trial import Trial


def checksum(decks):
    """One number for every card dealt, land played and spell cast in some games of each deck."""
    total = 0
    for deck, ramp in product(from_json(list[Deck], decks), (False, True)):
        for field in Trial(deck, Settings(turns=6, seed=1, ramp=ramp)).play(range(1000)):
            total = crc32(field.astype("<i8").tobytes(), total)
    return total

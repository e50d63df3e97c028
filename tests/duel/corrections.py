"""Correcting a card's rules in the middle of a test, as a new release would."""

import pytest

from kg.duel.definition import Definition
from kg.duel.sets.registry import definition_of
from kg.duel.stored.keys import parts_of


@pytest.fixture
def correct():
    """`correct(name, mana_cost, line, *abilities)` gives a card other rules until the test ends."""
    originals = {}

    def correct(name, *rules):
        card = definition_of(name)
        originals.setdefault(card, vars(card))
        card.__dict__ = vars(Definition(name, *rules)) | {"printing": card.printing}
        parts_of.cache_clear()

    yield correct
    for card, original in originals.items():
        card.__dict__ = original
    parts_of.cache_clear()

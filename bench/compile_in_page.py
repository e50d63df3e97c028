"""Run under Pyodide by `bench.compile_speed`. It imports no part of the duel until the clock has started."""

import importlib
from itertools import pairwise
from typing import Any

from bench.clock import processor_seconds
from kg.cards.card import Card
from kg.codec import from_json


def seconds_for(decks: list[list[Any]]) -> list[float]:
    """The time to load the engine and the grammar, and then to compile each deck's cards in turn."""
    lists = [[from_json(Card, card) for card in deck] for deck in decks]
    times = [processor_seconds()]
    compiler = importlib.import_module("kg.duel.lowering.compiler")
    importlib.import_module("kg.duel.lowering.passes").load_lowerings()
    times.append(processor_seconds())
    for cards in lists:
        for card in cards:
            compiler.compile_card(card)
        times.append(processor_seconds())
    return [after - before for before, after in pairwise(times)]

"""The fitted model, and what it makes of one card. It loads nothing of the compiler."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from kg.codec import from_json, to_json
from kg.draft.facts import Facts
from kg.draft.table import Spread, Supply

CURVE = ("cheap spells", "three-drops", "four-drops", "expensive spells", "noncreature spells")


class Reading(NamedTuple):
    """A card by its definition alone. `gives` and `takes` are parts of the curve, and themes."""

    strength: float  # before its rarity is counted
    role: str = ""
    gives: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    is_partial: bool = False  # some of its text is unread


class Model(NamedTuple):
    """Weights are in win chance. `spread`, `supply` and `patience` are those of an ordinary set."""

    weights: Mapping[str, float]  # by feature, and by rarity
    links: Mapping[str, float]  # the weight of each part of the curve and each theme
    twins: float
    splash: float  # what a third colour costs a deck
    spread: Spread
    supply: Supply
    patience: float
    recipe: Mapping[str, Any]

    def of(self, reading: Reading, card: Facts) -> float:
        """A card's strength. A spell whose rarity isn't known counts as uncommon."""
        return reading.strength + (0.0 if card.is_land else self.weights.get(card.rarity or "uncommon", 0.0))

    def to_text(self) -> str:
        return json.dumps(to_json(self), indent=1) + "\n"


def weighed(features: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return sum(weights.get(name, 0.0) * value for name, value in features.items())


@cache
def fitted_model() -> Model:
    return from_json(Model, json.loads((files("kg.draft.model") / "model.json").read_text(encoding="utf-8")))

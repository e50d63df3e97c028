"""phase-python, another rules engine, loaded with the FRA cards. It is a development tool only."""

import importlib
import importlib.util
import json
from pathlib import Path
from typing import Any

from kg.mana.cost import parse_cost

FRA_TEXT = Path(__file__).resolve().parents[2] / "shared/data/arena/cards/fra.json"
_SUPERTYPES = ("Legendary", "Basic")


def why_no_phase() -> str:
    """What is missing for `phase_engine`, or the empty text."""
    if importlib.util.find_spec("phase") is None:
        return "phase-python isn't installed"
    return "" if FRA_TEXT.exists() else "the cards' text isn't in ../shared/data"


def phase_engine() -> Any:
    """A `phase.Engine` that has read each card's text. It plays a card without the lines that it can't."""
    phase = importlib.import_module("phase._phase")
    data = json.loads(FRA_TEXT.read_text(encoding="utf-8"))
    cards = data["cards"] + data["basic_lands"]
    return phase.Engine.from_json(
        json.dumps({card["name"].lower(): phase.build_oracle_face(_atomic(card), None) for card in cards})
    )


def _atomic(card: dict[str, Any]) -> dict[str, Any]:
    """A card in MTGJSON's shape."""
    types, _, subtypes = card["type_line"].partition(" — ")
    return {
        "name": card["name"],
        "manaCost": card.get("mana_cost") or None,
        "manaValue": parse_cost(card.get("mana_cost") or "").mana_value,
        "type": card["type_line"],
        "types": [word for word in types.split() if word not in _SUPERTYPES],
        "supertypes": [word for word in types.split() if word in _SUPERTYPES],
        "subtypes": subtypes.split(),
        "text": card["oracle_text"],
        "layout": "normal",
        "colors": [],
        "colorIdentity": [],
        "identifiers": {},
    } | {key: card.get(key) for key in ("power", "toughness", "loyalty")}

"""phase-python, another rules engine, loaded with the FRA cards. It is a development tool only."""

import importlib
import importlib.util
import json
import re
from pathlib import Path
from typing import Any

from kg.duel.traits import KEYWORD_NAMES
from kg.mana.cost import parse_cost

FRA_TEXT = Path(__file__).resolve().parents[3] / "shared/data/arena/cards/fra.json"
_SUPERTYPES = ("Legendary", "Basic")
_WORDS = "|".join([*KEYWORD_NAMES.values(), "prowess", "ward", "flashback", "equip", "enchant"])
_KEYWORD = re.compile(rf"(?:^|(?<=, ))({_WORDS})(?=$|,|—| \{{| creature$| artifact)", re.I | re.M)


def why_no_phase() -> str:
    """What is missing for `phase_engine`, or the empty text."""
    if importlib.util.find_spec("phase") is None:
        return "phase-python isn't installed"
    return "" if FRA_TEXT.exists() else "the cards' text isn't in ../shared/data"


def phase_engine() -> Any:
    """A `phase.Engine` that has read each card's text. It plays a card without the lines that it can't."""
    phase = importlib.import_module("phase._phase")
    return phase.Engine.from_json(json.dumps({name.lower(): face for name, face in phase_faces().items()}))


def phase_faces() -> dict[str, dict[str, Any]]:
    """How phase-python reads each card, prepare spell and token, by name.

    A prepare spell is entered once for each card that has it, as that card's second face.
    """
    phase = importlib.import_module("phase._phase")
    data = json.loads(FRA_TEXT.read_text(encoding="utf-8"))
    faces = {}
    for card in data["cards"] + data["basic_lands"] + data["tokens"]:
        name = card["name"]
        faces[name] = phase.build_oracle_face(atomic_card(card), name)
        for spell in card.get("faces", ()):
            faces[name] |= {"layout": "prepare", "face_index": 0}
            second = phase.build_oracle_face_multi(atomic_card(spell), name)
            faces[f"{spell['name']} [{name}]"] = second | {"layout": "prepare", "face_index": 1}
    return faces


def atomic_card(card: dict[str, Any]) -> dict[str, Any]:
    """A card in MTGJSON's shape."""
    types, _, subtypes = card["type_line"].removeprefix("Token ").partition(" — ")
    cost, text = card.get("mana_cost") or "", card["oracle_text"]
    colours = card.get("colors", [colour for colour in "WUBRG" if colour in cost])
    return {
        "name": card["name"],
        "manaCost": cost or None,
        "manaValue": parse_cost(cost).mana_value,
        "type": card["type_line"],
        "types": [word for word in types.split() if word not in _SUPERTYPES],
        "supertypes": [word for word in types.split() if word in _SUPERTYPES],
        "subtypes": subtypes.split(),
        "text": text,
        "keywords": sorted({word.capitalize() for word in _KEYWORD.findall(text)}),
        "layout": "normal",
        "colors": colours,
        "colorIdentity": colours,
        "identifiers": {},
    } | {key: card.get(key) for key in ("power", "toughness", "loyalty")}

"""Arena's JSON spelling of objects and annotations. A field that is false or 0 is left out there."""

from collections.abc import Iterable
from typing import Any

from kg.arena.board import Annotation, GameObject, Json

_LETTERS = {"White": "W", "Blue": "U", "Black": "B", "Red": "R", "Green": "G"}


def word(constant: str) -> str:
    """`CardType_Land` is `Land`."""
    return constant.partition("_")[2]


def numbers(values: Iterable[Any]) -> tuple[int, ...]:
    return tuple(map(int, values))


def mana_letter(colour: str) -> str:
    return _LETTERS.get(word(colour), "C")


def read_object(data: Json) -> GameObject:
    get = data.get
    types = tuple(map(word, (*get("superTypes", ()), *get("cardTypes", ()))))
    colours = set(map(mana_letter, get("color", ())))
    return GameObject(
        id=int(data["instanceId"]),
        grp_id=int(get("grpId", 0)),
        kind=word(get("type", "")),
        owner=int(get("ownerSeatId", 0)),
        controller=int(get("controllerSeatId", 0)),
        types=types,
        subtypes=tuple(map(word, get("subtypes", ()))),
        colours="".join(letter for letter in "WUBRG" if letter in colours),
        power=int(get("power", {}).get("value", 0)) if "Creature" in types else None,
        toughness=int(get("toughness", {}).get("value", 0)) if "Creature" in types else None,
        damage=int(get("damage", 0)),
        tapped=bool(get("isTapped")),
        sick=bool(get("hasSummoningSickness")),
        attacking=int(get("attackInfo", {}).get("targetId", 0)) if "attackState" in data else 0,
        blocked=get("blockState") == "BlockState_Blocked",
        blocking=numbers(get("blockInfo", {}).get("attackerIds", ())),
        abilities=tuple(int(ability.get("grpId", 0)) for ability in get("uniqueAbilities", ())),
        source=int(get("objectSourceGrpId", 0)),
        parent=int(get("parentId", 0)),
        is_copy=bool(get("isCopy")),
        face_down=bool(get("isFacedown")),
        title=int(get("name", 0)),
    )


def read_annotation(data: Json) -> Annotation:
    details = {
        str(detail["key"]): [
            *map(int, detail.get("valueInt32", ())),
            *map(str, detail.get("valueString", ())),
        ]
        for detail in data.get("details", ())
    }
    kinds = tuple(map(word, data.get("type", ())))
    return Annotation(kinds, int(data.get("affectorId", 0)), numbers(data.get("affectedIds", ())), details)

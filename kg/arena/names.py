"""What to call each of Arena's card ids."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kg.arena.board import GameObject, Json
from kg.arena.game import Game
from kg.cards.pool import Pool

_BASICS = ("Plains", "Island", "Swamp", "Mountain", "Forest")


class NameList(NamedTuple):
    names: Mapping[int, str]
    lands: frozenset[int] | None = None  # None when the list doesn't give types

    def to_json(self) -> Json:
        return {"cards": dict(self.names), "lands": None if self.lands is None else sorted(self.lands)}

    @classmethod
    def from_json(cls, data: Json) -> "NameList":
        lands = data.get("lands")
        names = {int(grp_id): name for grp_id, name in data["cards"].items()}
        return cls(names, None if lands is None else frozenset(lands))


class Label(NamedTuple):
    name: str  # empty when it couldn't be read
    land: bool | None = None  # None when nothing says
    cost: str = ""


Labels = dict[int, Label]


def called(labels: Labels, grp_id: int) -> str:
    label = labels.get(grp_id)
    return label.name if label and label.name else f"Unknown card {grp_id}" if grp_id else "a card"


def card_ids(game: Game) -> set[int]:
    """Every card and token that a game names."""
    told = (each for happening in game.happenings for each in (happening.grp_id, happening.other_grp_id))
    return {*game.deck, *game.sideboard, *game.commanders, *game.looks, *told} - {0}


class Catalogue:
    """Names from Arena's own list; else from the sets that we define, the pool's Arena ids, or the log."""

    def __init__(self, listed: NameList | None = None, pool: Pool | None = None) -> None:
        self._listed = listed or NameList({})
        self._pool = pool

    def name(self, grp_id: int) -> str:
        """The empty text for an id that no source has."""
        name = self._listed.names.get(grp_id)
        return name or (self._pool and self._pool.arena_name(grp_id)) or ""

    def labels(self, ids: Iterable[int], looks: Mapping[int, GameObject]) -> Labels:
        return {grp_id: self._label(grp_id, looks.get(grp_id)) for grp_id in ids}

    def _label(self, grp_id: int, look: GameObject | None) -> Label:
        name = self.name(grp_id) or (_evident_name(look) if look else "")
        card = self._pool.find(name) if self._pool and name and not (look and look.kind == "Token") else None
        if card:
            return Label(name, card.is_land, card.front.mana_cost)
        if look or name in _BASICS:
            return Label(name, look is None or "Land" in look.types)
        lands = self._listed.lands
        return Label(name, grp_id in lands if lands is not None and grp_id in self._listed.names else None)


def _evident_name(look: GameObject) -> str:
    """A basic land and a token are named by their subtypes (111.4)."""
    subtypes = " ".join(each for each in look.subtypes if each != "AllCreatureTypes")
    if look.kind == "Token" and not look.is_copy:
        return subtypes or "Token"
    if "Basic" in look.types and subtypes in _BASICS:
        return f"Snow-Covered {subtypes}" if "Snow" in look.types else subtypes
    return ""

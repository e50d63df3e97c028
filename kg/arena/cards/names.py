"""What to call each of Arena's card ids."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kg.arena.board import GameObject
from kg.arena.game import Game
from kg.cards.card import Card
from kg.cards.names import name_key
from kg.cards.pool import Pool
from kg.codec import as_row
from kg.mana.colours import BASIC_TYPE

UNKNOWN_CARD = "Unknown card"


class NameList(NamedTuple):
    cards: Mapping[int, str]  # each id's name
    lands: frozenset[int] | None = None  # None when the list doesn't give types


@as_row
class Label(NamedTuple):
    name: str  # empty when it couldn't be read
    land: bool | None = None  # None when nothing says
    cost: str = ""
    defined: bool = False  # the duel has its rules, or its text to read them from
    card: Card | None = None  # the whole card with that text, unless its rules are written


Labels = dict[int, Label]


class Defined(NamedTuple):
    """A card face of a set that the duel defines."""

    name: str
    land: bool | None  # None for a card of the set that isn't defined, such as a Special Guest
    cost: str
    arena_ids: list[int]


def called(labels: Labels, grp_id: int) -> str:
    label = labels.get(grp_id)
    return label.name if label and label.name else f"{UNKNOWN_CARD} {grp_id}" if grp_id else "a card"


def unnamed(labels: Labels, ids: Iterable[int]) -> int:
    """How many of these cards have no name."""
    return sum(not (each in labels and labels[each].name) for each in ids)


def card_ids(game: Game) -> set[int]:
    """Every card and token that a game names."""
    told = (each for happening in game.happenings for each in (happening.grp_id, happening.other_grp_id))
    return {*game.deck, *game.sideboard, *game.commanders, *game.looks, *told} - {0}


class Catalogue:
    """Names from Arena's own list; else from the sets that we define, the pool's Arena ids, or the log.

    `defined` is what `kg.arena.cards.defined.defined_cards` gives.
    """

    def __init__(
        self, listed: NameList | None = None, pool: Pool | None = None, defined: Iterable[Defined] = ()
    ) -> None:
        self._listed = listed or NameList({})
        self._pool = pool
        self._by_id: dict[int, str] = {}
        self._by_name: dict[str, Label] = {}
        for name, land, cost, arena_ids in defined:
            self._by_id |= dict.fromkeys(arena_ids, name)
            if land is not None:
                self._by_name[name_key(name)] = Label(name, land, cost, True)

    def name(self, grp_id: int) -> str:
        """The empty text for an id that no source has."""
        name = self._listed.cards.get(grp_id) or self._by_id.get(grp_id)
        return name or (self._pool and self._pool.arena_name(grp_id)) or ""

    def names(self, ids: Iterable[int], looks: Mapping[int, GameObject]) -> dict[int, str]:
        return {
            each: self.name(each) or (_evident_name(looks[each]) if each in looks else "") for each in ids
        }

    def labels(self, ids: Iterable[int], looks: Mapping[int, GameObject]) -> Labels:
        return {
            each: self._label(each, name, looks.get(each)) for each, name in self.names(ids, looks).items()
        }

    def _label(self, grp_id: int, name: str, look: GameObject | None) -> Label:
        if look and look.kind == "Token" and not look.is_copy:
            return Label(name, "Land" in look.types)
        card = self._pool.find(name) if self._pool and name else None
        defined = self._by_name.get(name_key(name.partition(" // ")[0]))
        if defined and not (card and card.corrected):
            return defined
        if card:
            has_text = not (card.is_unknown or card.front.text_unknown)
            return Label(name, card.is_land, card.front.mana_cost, has_text, card if has_text else None)
        if look or name in BASIC_TYPE:
            return Label(name, look is None or "Land" in look.types)
        lands = self._listed.lands
        return Label(name, grp_id in lands if lands is not None and grp_id in self._listed.cards else None)


def _evident_name(look: GameObject) -> str:
    """A basic land and a token are named by their subtypes (111.4)."""
    subtypes = " ".join(each for each in look.subtypes if each != "AllCreatureTypes")
    if look.kind == "Token" and not look.is_copy:
        return subtypes or "Token"
    if "Basic" in look.types and subtypes in BASIC_TYPE:
        return f"Snow-Covered {subtypes}" if "Snow" in look.types else subtypes
    return ""

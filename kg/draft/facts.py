"""The little that drafting needs to know of a card, and the ten colour pairs."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from kg.cards.card import Card
from kg.duel.definition import Definition
from kg.duel.sets.cardset import BASIC_LANDS
from kg.duel.sets.registry import card_set
from kg.duel.traits import IS_CREATURE, IS_LAND, IS_LEGENDARY
from kg.mana.colours import ANY_COLOUR, BASIC_TYPE, mask_of

COLOURS = "WUBRG"
PAIRS = ("WU", "UB", "BR", "RG", "WG", "WB", "UR", "BG", "WR", "UG")
PAIR_MASKS = tuple(map(mask_of, PAIRS))
SPLASHED = 0.7  # the share of its strength that a card keeps, when three lands make its colour


class Facts(NamedTuple):
    """`needs` are masks, each of which a deck must have a colour of. A land needs every colour it makes."""

    name: str
    needs: tuple[int, ...]
    mana_value: int
    is_creature: bool
    is_land: bool
    rarity: str = ""
    is_legendary: bool = False

    @property
    def colours(self) -> int:
        return _union(self.needs)

    @property
    def is_basic(self) -> bool:
        return self.name in BASIC_TYPE

    @property
    def pairs(self) -> tuple[int, ...]:
        """The index in `PAIRS` of each pair that can play it."""
        return _pairs(self.needs)

    def fits(self, colours: int) -> bool:
        return all(need & colours for need in self.needs)

    @property
    def splashes(self) -> tuple[int, ...]:
        """The index in `PAIRS` of each pair that can splash it."""
        return _splashes(self.needs) if self._can_wait else ()

    def is_splashable(self, colours: int) -> bool:
        """Whether it lacks just one mana of another colour, and is still good when that comes late."""
        return self._can_wait and sum(not need & colours for need in self.needs) == 1

    @property
    def _can_wait(self) -> bool:
        return not self.is_land and (self.mana_value >= (4 if self.is_creature else 2) or not self.pairs)


BASICS = {name: Facts(name, (bit,), 0, False, True) for name, bit in BASIC_TYPE.items()}


def facts_of(card: Card) -> Facts:
    """The facts of a card's front face, so that an Adventure doesn't add to its colours."""
    face = card.front
    if face.is_land:
        return Facts(card.name, _land_needs(mask_of(card.identity)), 0, False, True)
    cost = face.cost
    needs = tuple(pip for pip in cost.pips if pip & ANY_COLOUR) if cost else ()
    mana_value, is_legendary = cost.mana_value if cost else 0, face.has_type("Legendary")
    return Facts(card.name, needs, mana_value, face.has_type("Creature"), False, "", is_legendary)


@cache
def set_facts(set_code: str) -> Mapping[str, Facts]:
    """Every card of a set that the duel defines, in collector order, then the basic lands."""
    return {card.name: _defined(card) for card in (*card_set(set_code).cards, *BASIC_LANDS)}


def _defined(card: Definition) -> Facts:
    if card.types & IS_LAND:
        makes = _union(tuple(ability.mask for ability in card.ability_set.mana))
        return Facts(card.name, _land_needs(makes), 0, False, True, card.printing.rarity)
    needs = tuple(pip for pip in card.cost.pips if pip & ANY_COLOUR)
    is_creature, is_legendary = bool(card.types & IS_CREATURE), bool(card.types & IS_LEGENDARY)
    return Facts(card.name, needs, card.mana_value, is_creature, False, card.printing.rarity, is_legendary)


def _land_needs(makes: int) -> tuple[int, ...]:
    """A land of three colours needs any two of them, and one of more fits any deck."""
    needs = tuple(bit for bit in BASIC_TYPE.values() if makes & bit)
    if len(needs) == 3:
        return tuple(makes & ANY_COLOUR & ~bit for bit in needs)
    return needs if len(needs) <= 2 else ()


@cache
def _union(masks: tuple[int, ...]) -> int:
    union = 0
    for mask in masks:
        union |= mask
    return union


@cache
def _pairs(needs: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(index for index, pair in enumerate(PAIR_MASKS) if all(need & pair for need in needs))


@cache
def _splashes(needs: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(
        index for index, pair in enumerate(PAIR_MASKS) if sum(not need & pair for need in needs) == 1
    )

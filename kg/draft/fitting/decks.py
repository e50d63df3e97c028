"""Decks for the fit: a set's cards drawn by lot into the shape of a Limited deck.

No pick values go into them, so every card is measured, and no game is outdated by a later fit. Spells come
in threes: a game then says twice as much about each card as it would with one of each.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from kg.draft.building import DECK_SIZE, basics_for
from kg.draft.facts import PAIR_MASKS, Facts
from kg.mana.colours import BASIC_TYPE
from kg.rng import Rng

T = TypeVar("T")

_LOTS = {"common": 5, "uncommon": 4, "rare": 3, "mythic": 3}
_GOLD_LOTS = 3  # times as many, since one pair plays a gold card where four play a card of one colour
_LAND_COUNTS = (15, 16, 16, 17, 17, 17, 17, 17, 18)
_CREATURES = range(12, 18)
_MOST_EXPENSIVE = (3, 6, 6)  # spells of five mana or more
_COPIES, _COPIES_OF_A_LEGEND = 3, 2
_SPLASH_CHANCE = 0.15
_SPLASH_SOURCES = 3


class Dealt(NamedTuple):
    names: list[str]
    splashed: tuple[str, ...] = ()  # the spells of its third colour


class DeckDealer:
    """Pairs with more gold cards come up more often, as they do in a set that is built around a few."""

    def __init__(self, cards: Iterable[Facts]) -> None:
        self._lots = [
            card
            for card in cards
            for _ in range(_LOTS.get(card.rarity, 0) * (_GOLD_LOTS if len(card.pairs) <= 1 else 1))
        ]
        self._fitting: dict[int, list[Facts]] = {}
        gold = [PAIR_MASKS[card.pairs[0]] for card in self._lots if len(card.pairs) == 1]
        self._pairs = gold + [*PAIR_MASKS] * (1 + len(gold) // 10)

    def deal(self, rng: Rng) -> Dealt:
        pair, lands = _any(self._pairs, rng), _any(_LAND_COUNTS, rng)
        own = self._cards_of(pair)
        third = _any([bit for bit in BASIC_TYPE.values() if not bit & pair], rng)
        splash = self._splash(pair, third, rng) if rng.fraction() < _SPLASH_CHANCE else []
        spells = _spells([card for card in own if not card.is_land], DECK_SIZE - lands - len(splash), rng)
        nonbasics = [card for card in own if card.is_land]
        cards = spells + [_any(nonbasics, rng) for _ in range(rng.below(3) if nonbasics else 0)]
        sources = [name for name, bit in BASIC_TYPE.items() if bit == third and splash] * _SPLASH_SOURCES
        basics = basics_for(cards, DECK_SIZE - len(cards) - len(splash) - len(sources))
        names = [card.name for card in cards + splash] + basics + sources
        return Dealt(names, tuple(card.name for card in splash))

    def _cards_of(self, colours: int) -> list[Facts]:
        if colours not in self._fitting:
            self._fitting[colours] = [card for card in self._lots if card.fits(colours)]
        return self._fitting[colours]

    def _splash(self, pair: int, third: int, rng: Rng) -> list[Facts]:
        cards = [card for card in self._cards_of(pair | third) if card.is_splashable(pair)]
        return [_any(cards, rng) for _ in range(1 + rng.below(3) if cards else 0)]


def _spells(lots: Sequence[Facts], count: int, rng: Rng) -> list[Facts]:
    """A card that would spoil the deck's shape is drawn again, though not for ever."""
    creatures, most_expensive = _any(_CREATURES, rng), _any(_MOST_EXPENSIVE, rng)
    spells: list[Facts] = []
    while len(spells) < count:
        wants_creature = sum(card.is_creature for card in spells) * count < creatures * (len(spells) + 1)
        has_room = sum(card.mana_value >= 5 for card in spells) < most_expensive
        for _ in range(50):
            card = _any(lots, rng)
            if (
                card.is_creature == wants_creature
                and (card.mana_value < 5 or has_room)
                and card not in spells
            ):
                break
        spells += [card] * (_COPIES_OF_A_LEGEND if card.is_legendary else _COPIES)
    return spells[:count]


def _any(items: Sequence[T], rng: Rng) -> T:
    return items[rng.below(len(items))]

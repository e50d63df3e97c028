"""The condition of each companion."""

from collections.abc import Callable, Sequence

from kg.duel.abilities import SPECIAL_ACTION, Activated, Mana
from kg.duel.definition import Definition
from kg.duel.language import Ability
from kg.duel.lowering.context import Context
from kg.duel.lowering.written.registry import written
from kg.duel.rules.companions import Companion
from kg.duel.traits import CARD_TYPES, CHANGELING, IS_CREATURE, IS_LAND, IS_PERMANENT

_Deck = Sequence[Definition]
_Allows = Callable[[_Deck, int], bool]


def _companion(card: str, line: str, condition: str) -> Callable[[_Allows], _Allows]:
    def register(allows: _Allows) -> _Allows:
        def lower(_: Context) -> list[Ability | int]:
            return [Companion(condition, allows)]

        written(card, line)(lower)
        return allows

    return register


def _nonland(deck: _Deck) -> list[Definition]:
    return [card for card in deck if not card.types & IS_LAND]


@_companion("Gyruda, Doom of Depths", "ea23e865", "all your deck's mana values are even")
def _even(deck: _Deck, _: int) -> bool:
    return all(card.mana_value % 2 == 0 for card in deck)


@_companion("Obosh, the Preypiercer", "dfca6418", "your deck's nonland cards all have odd mana values")
def _odd(deck: _Deck, _: int) -> bool:
    return all(card.mana_value % 2 for card in _nonland(deck))


@_companion("Keruga, the Macrosage", "f0a118c4", "your deck's nonland cards all have mana value 3 or more")
def _dear(deck: _Deck, _: int) -> bool:
    return all(card.mana_value >= 3 for card in _nonland(deck))


@_companion(
    "Lurrus of the Dream-Den", "52018be2", "your deck's permanent cards all have mana value 2 or less"
)
def _cheap(deck: _Deck, _: int) -> bool:
    return all(card.mana_value <= 2 for card in deck if card.types & IS_PERMANENT)


@_companion("Yorion, Sky Nomad", "589f2355", "your deck has twenty cards more than it needs")
def _large(deck: _Deck, least: int) -> bool:
    return len(deck) >= least + 20


@_companion("Jegantha, the Wellspring", "bcfe8454", "no mana cost in your deck repeats a symbol")
def _unrepeated(deck: _Deck, _: int) -> bool:
    costs = (card.mana_cost.replace(" // ", "").split("}")[:-1] for card in deck)
    return all(len(set(symbols)) == len(symbols) for symbols in costs)


@_companion(
    "Kaheera, the Orphanguard",
    "4613202e",
    "your deck's creatures are all Cats, Elementals, Nightmares, Dinosaurs or Beasts",
)
def _wild(deck: _Deck, _: int) -> bool:
    wild = {"Cat", "Elemental", "Nightmare", "Dinosaur", "Beast"}
    creatures = (card for card in deck if card.types & IS_CREATURE)
    return all(card.keywords & CHANGELING or wild.intersection(card.subtypes) for card in creatures)


@_companion("Lutri, the Spellchaser", "1a5e946c", "no two nonland cards in your deck share a name")
def _singleton(deck: _Deck, _: int) -> bool:
    return len({card.name for card in _nonland(deck)}) == len(_nonland(deck))


@_companion("Umori, the Collector", "32b2854a", "your deck's nonland cards all share a card type")
def _one_type(deck: _Deck, _: int) -> bool:
    shared = CARD_TYPES
    for card in _nonland(deck):
        shared &= card.types
    return bool(shared)


@_companion("Zirda, the Dawnwaker", "1da18bbc", "your deck's permanent cards all have activated abilities")
def _active(deck: _Deck, _: int) -> bool:
    return all(
        any(
            isinstance(each, Mana) or (isinstance(each, Activated) and each.at_once != SPECIAL_ACTION)
            for each in card.ability_set.abilities
        )
        for card in deck
        if card.types & IS_PERMANENT
    )

"""The lands worth trying in a deck. Imports no numpy."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from kg.cards.card import Card
from kg.cards.mana.lands import deck_lands
from kg.decks.deck import Deck, copies
from kg.decks.legality import can_add
from kg.mana.colours import ANY_COLOUR, BASIC_TYPE, SNOW, C, mask_of
from kg.mana.land import BASIC, LAND, Land, LandCard

BASICS = (*BASIC_TYPE, "Wastes")
_OUTDONE = 3  # lands that are plainly better, before one isn't worth trying


def needed_kinds(deck: Deck) -> int:
    """Every kind of mana that a spell of the deck asks for by name."""
    costs = [cost for card, _ in (*deck.main, *deck.commanders) for _, cost in card.spells]
    return reduce(or_, (pip for cost in costs for pip in cost.pips + cost.twobrid), 0)


def basics_for(deck: Deck) -> list[str]:
    """The basic lands of the deck's colours."""
    needed = needed_kinds(deck)
    return [name for name, colour in (BASIC_TYPE | {"Wastes": C}).items() if colour & needed]


def is_allowed(deck: Deck, printed: Card, pool_has_legalities: bool) -> bool:
    """Whether a card of the pool may join the deck. Such a pool lists no format for a playtest card."""
    is_exempt = printed.is_unknown or printed.name in BASICS or deck.format.key == "limited"
    return bool(printed.legal or is_exempt or not pool_has_legalities) and can_add(deck, printed)


def grouped(deck: Deck, cards: Iterable[Card], only_sure: bool) -> list[list[Card]]:
    """The lands among `cards` that could join the deck, with those that would play alike together.

    `only_sure` leaves out any that is approximated, is also a spell, adds nothing that the deck asks for,
    or is plainly worse than several others.
    """
    lands = [card for card in dict.fromkeys(cards) if card.is_land and can_add(deck, card)]
    read = deck_lands(
        [*deck.library, *copies(deck.commanders), *lands],
        identity=mask_of(deck.identity),
        opponents=deck.format.opponents,
        library=deck.library,
    )
    needed = needed_kinds(deck)
    own = {card.name for card, _ in deck.main}
    groups: dict[object, list[Card]] = {}
    for card in lands:
        land = read[card.name]
        if only_sure and card.name not in own and _is_doubtful(card, land, needed):
            continue
        groups.setdefault(_likeness(card, land, needed), []).append(card)
    ordered = [_plainest_first(group, own) for group in groups.values()]
    reaches = [_reach(group[0], read[group[0].name], needed) for group in ordered]
    return [
        group
        for group, reach in zip(ordered, reaches, strict=True)
        if not only_sure or sum(other.outdoes(reach) for other in reaches) < _OUTDONE
    ]


class _Reach(NamedTuple):
    """The most that a land can offer."""

    kinds: int
    types: int
    is_certain: bool  # it always offers all of that, at once
    is_one_mana: bool

    def outdoes(self, other: "_Reach") -> bool:
        covers = not (other.kinds & ~self.kinds or other.types & ~self.types)
        return self.is_certain and other.is_one_mana and covers and self != other


def _reach(card: Card, land: LandCard, needed: int) -> _Reach:
    lands = [option.land for option in land.options]
    types = sum(colour for word, colour in BASIC_TYPE.items() if card.front.has_type(word))
    is_one_mana = all(
        len(each.mana) <= 1 and not each.grants and not any(e.unit for e in each.extras) for each in lands
    )
    is_certain = len(lands) == 1 and lands[0].is_simple and not lands[0].tapped
    kinds = reduce(or_, (each.kinds for each in lands)) & needed
    return _Reach(kinds, types | BASIC * card.front.has_type("Basic"), is_certain, is_one_mana)


def _is_doubtful(card: Card, land: LandCard, needed: int) -> bool:
    helps = any(option.land.kinds & needed or len(option.land.mana) > 1 for option in land.options)
    return bool(land.caveat or any(face.mana_cost for face in card.faces) or card.incomplete or not helps)


def _likeness(card: Card, land: LandCard, needed: int) -> object:
    def blurred(each: Land) -> Land:
        mana = tuple(unit & needed or C for unit in each.mana if unit != SNOW)
        return each._replace(mana=mana, traits=each.traits & (ANY_COLOUR | LAND | BASIC))

    types = tuple(word for word in ("Basic", *BASIC_TYPE) if card.front.has_type(word))
    costs = tuple(cost for _, cost in card.spells)
    return frozenset((blurred(option.land), option.finds) for option in land.options), types, costs


def _plainest_first(cards: Sequence[Card], own: set[str]) -> list[Card]:
    """The deck's own first, then the least text, which hides the fewest drawbacks from a goldfish."""
    return sorted(cards, key=lambda card: (card.name not in own, len(card.front.text), card.name))

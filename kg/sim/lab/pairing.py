"""Two versions of a list, laid out so that one shuffle deals both alike. Imports no numpy."""

from collections import Counter
from collections.abc import Sequence

from kg.cards.card import Card
from kg.decks.deck import Deck
from kg.decks.editing import adjusted


def aligned(first: Sequence[Card], second: Sequence[Card]) -> list[Card]:
    """`second`, which is as long as `first`, with shared cards in `first`'s places.

    Each new card takes the place of the likest card that left: a land a land's, and spells in order of cost.
    """
    own = {card.name: card for card in second}
    left = Counter(card.name for card in second)
    library, vacant = list(first), []
    for place, card in enumerate(first):
        if left[card.name]:
            left[card.name] -= 1
            library[place] = own[card.name]
        else:
            vacant.append(place)
    new = [own[name] for name in left.elements()]
    for are_lands in (True, False, None):
        places = [place for place in vacant if are_lands in (None, first[place].is_land)]
        cards = [card for card in new if are_lands in (None, card.is_land)]
        ranked = sorted(places, key=lambda at: first[at].mana_value), sorted(cards, key=_mana_value)
        for place, card in zip(*ranked, strict=False):
            library[place] = card
            vacant.remove(place)
            new.remove(card)
    return library


def swapped(deck: Deck, out: Card, into: Card, copies: int = 1) -> Deck:
    """The deck with copies of one card of its library replaced."""
    return adjusted(adjusted(deck, "main", out, -copies), "main", into, copies)


def _mana_value(card: Card) -> int:
    return card.mana_value

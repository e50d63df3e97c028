"""Which cards the land count trades, unless the player names others. Imports no numpy."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import median_low

from kg.cards.card import Card
from kg.decks.deck import Deck
from kg.decks.legality import copy_limit
from kg.errors import RefusedError
from kg.sim.lab.pairing import swapped

STEPS = 3
Swap = tuple[str, str]  # the names of the card that leaves and of the one that comes in


def usual_swaps(deck: Deck) -> dict[str, list[Swap]]:
    """Toward `fewer` lands and `more`, a step at a time, as far as the deck has the cards.

    The land is the most played basic. The dearest spell leaves, and one of middling cost comes in.
    Without both lands and spells there are none.
    """
    lands = Counter({card: count for card, count in deck.main if card.is_land})
    spells = Counter({card: count for card, count in deck.main if not card.is_land})
    if not lands or not spells:
        return {}
    middle = median_low(card.mana_value for card in spells.elements())

    def plenty(held: Counter[Card]) -> Callable[[Card], tuple[bool, int]]:
        return lambda card: (card.front.has_type("Basic"), held[card])

    fewer, left, added = [], lands.copy(), spells.copy()

    def filler(card: Card) -> tuple[bool, bool, int, int]:
        has_room = added[card] < (copy_limit(card, deck.format) or deck.size)
        return bool(card.spells), has_room, -abs(card.mana_value - middle), spells[card] - added[card]

    for _ in range(min(STEPS, lands.total())):
        land, spell = max(+left, key=plenty(left)), max(spells, key=filler)
        left[land] -= 1
        added[spell] += 1
        fewer.append((land.name, spell.name))
    dearest = sorted(spells.elements(), key=lambda card: -card.mana_value)[:STEPS]
    land = max(lands, key=plenty(lands))
    return {"fewer": fewer, "more": [(spell.name, land.name) for spell in dearest]}


def versions(deck: Deck, swaps: Sequence[Sequence[str]]) -> list[Deck]:
    """The deck after each swap in turn. The cards are the deck's own, from any section."""
    cards = {card.name: card for card in deck.cards}
    decks = [deck]
    for out, into in swaps:
        if into not in cards or not any(card.name == out for card, _ in decks[-1].main):
            raise RefusedError(f"The deck has too few copies of {out if into in cards else into} for that.")
        decks.append(swapped(decks[-1], cards[out], cards[into]))
    return decks[1:]

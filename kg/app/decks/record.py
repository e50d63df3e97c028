"""The stored form of a deck and its earlier versions. Each card is written once, for all of them."""

from typing import Any, NamedTuple

from kg.cards.card import Card
from kg.decks.deck import SECTIONS, Deck
from kg.decks.formats import FORMATS


class SavedDeck(NamedTuple):
    """One version of a deck. `saved` is in seconds since 1970."""

    id: str
    deck: Deck
    saved: float
    edited: bool = False  # made by hand on the deck's screen, so that further edits may join it


def to_json(versions: list[SavedDeck]) -> dict[str, Any]:
    cards = list(dict.fromkeys(card for version in versions for card in version.deck.cards))
    place = {card: index for index, card in enumerate(cards)}
    return {
        "cards": [card.to_json() for card in cards],
        "versions": [
            {"name": deck.name, "format": deck.format.key, "saved": saved, "edited": edited}
            | {name: [[place[card], count] for card, count in deck.part(name)] for name in SECTIONS}
            for _, deck, saved, edited in versions
        ],
    }


def from_json(id: str, data: dict[str, Any]) -> list[SavedDeck]:
    """The versions, newest first. There is always one."""
    cards = [Card.from_json(card) for card in data["cards"]]

    def version(stored: dict[str, Any]) -> SavedDeck:
        sections = (tuple((cards[at], int(count)) for at, count in stored[name]) for name in SECTIONS)
        deck = Deck(str(stored["name"]), FORMATS[stored["format"]], *sections)
        return SavedDeck(id, deck, float(stored["saved"]), bool(stored["edited"]))

    newest, *earlier = map(version, data["versions"])
    return [newest, *earlier]

"""The player's corrections to cards: one record for each card, which applies to every deck."""

from typing import Any
from urllib.parse import quote

from kg.app.shell.app import App
from kg.cards.card import Card
from kg.codec import from_json, to_json
from kg.decks.deck import Deck
from kg.decks.editing import replaced

KEY = "correction/"
SCHEMA = 1


def _key(name: str) -> str:
    """An unknown card may be typed in any letter case."""
    return KEY + quote(name.casefold(), errors="replace")


def _decode(data: Any) -> Card:
    card = from_json(Card, data)
    if not card.faces:
        raise ValueError("not a card")
    if set(card.identity + "".join(face.colours for face in card.faces)) - set("WUBRG"):
        raise ValueError("not a colour")
    return card


class Corrections:
    """A service: `app.service(Corrections).apply(card)`."""

    def __init__(self, app: App) -> None:
        self.store = app.store

    def get(self, name: str) -> Card | None:
        return self.store.load(_key(name), _decode, SCHEMA)

    def apply(self, card: Card) -> Card:
        """The player's version of a card, or the card itself."""
        return self.get(card.name) or card

    def apply_to(self, deck: Deck) -> Deck:
        if not (keys := set(self.store.names(KEY))):
            return deck
        for card in deck.cards:
            if _key(card.name) in keys:
                deck = replaced(deck, card.name, self.apply(card))
        return deck

    def keep(self, card: Card) -> None:
        """Remember a corrected card, or forget the correction of one that is as printed."""
        if card.corrected:
            self.store.save(_key(card.name), to_json(card), SCHEMA)
        else:
            self.store.delete(_key(card.name))

"""A deck as the card readers see it."""

from kg.cards.explain import Setting
from kg.decks.deck import Deck, copies
from kg.mana.colours import mask_of


def setting_of(deck: Deck) -> Setting:
    return Setting(copies(deck.main + deck.commanders), mask_of(deck.identity), deck.format.opponents)

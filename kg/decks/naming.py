"""A deck's colours, a name for a list that came without one, and its cards' short names."""

from kg.cards.card import Card
from kg.decks.deck import Deck

_WORDS = {
    "": "Colourless",
    "W": "White",
    "U": "Blue",
    "B": "Black",
    "R": "Red",
    "G": "Green",
    "WU": "Azorius",
    "UB": "Dimir",
    "BR": "Rakdos",
    "RG": "Gruul",
    "WG": "Selesnya",
    "WB": "Orzhov",
    "UR": "Izzet",
    "BG": "Golgari",
    "WR": "Boros",
    "UG": "Simic",
    "WUG": "Bant",
    "WUB": "Esper",
    "UBR": "Grixis",
    "BRG": "Jund",
    "WRG": "Naya",
    "WBG": "Abzan",
    "WUR": "Jeskai",
    "UBG": "Sultai",
    "WBR": "Mardu",
    "URG": "Temur",
    "WUBRG": "Five-colour",
}


def colours(deck: Deck) -> str:
    """The commanders' identity, or else the colours that the spells need. Hybrid symbols need none."""
    if deck.commanders:
        return deck.identity
    costs = "".join(card.front.mana_cost for card, _ in deck.main)
    return "".join(letter for letter in "WUBRG" if f"{{{letter}}}" in costs)


def short_name(card: Card) -> str:
    """What players call a card: its front face, unless it is a split card."""
    return card.name if card.layout == "split" or card.is_unknown else card.name.partition(" // ")[0]


def default_name(deck: Deck) -> str:
    if deck.commanders:
        return " and ".join(card.front.name for card, _ in deck.commanders[:2])
    return f"{_WORDS.get(colours(deck), 'Four-colour')} deck"

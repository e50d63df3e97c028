"""Cards for the `token` action: those that a deck makes, and those that a player describes."""

import re

from kg.cards.card import Card, Face
from kg.cards.tokens import tokens_made
from kg.decks.deck import Deck
from kg.errors import RefusedError
from kg.table.actions.arguments import MAX_TEXT


def deck_tokens(deck: Deck) -> list[Card]:
    """Each different token that the deck's text makes, by name."""
    playing = deck._replace(maybeboard=()).cards
    return sorted({token for card in playing for token in tokens_made(card)})


def custom_token(name: str, power: str = "", toughness: str = "", colours: str = "", text: str = "") -> Card:
    """A creature token if it has power and toughness, and otherwise an artifact. `colours` are letters."""
    name, size = " ".join(name.split()), (power.strip(), toughness.strip())
    if not 0 < len(name) <= MAX_TEXT:
        raise RefusedError(f"A token needs a name of 1 to {MAX_TEXT} characters.")
    if any(size) and not all(re.fullmatch(r"-?[0-9]{1,6}|[*X]", part) for part in size):
        raise RefusedError("Give both power and toughness, as whole numbers or *, or neither.")
    if not set(colours) <= set("WUBRG"):
        raise RefusedError("A token’s colours are any of the letters WUBRG.")
    type_line = f"Token {'Creature' if any(size) else 'Artifact'} — {name}"
    ordered = "".join(letter for letter in "WUBRG" if letter in colours)
    return Card(name, (Face(name, "", type_line, text.strip(), *size, colours=ordered),), "token")

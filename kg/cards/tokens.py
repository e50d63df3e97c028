"""The tokens that a card's rules text makes."""

from functools import lru_cache
from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.cards.reading.prepared import Question, answer
from kg.cards.reading.text import MAKES_TOKENS, mentions

_GAIN = "{2}, {T}, Sacrifice this token: You gain 3 life."
# Rule 111.10: name -> (type line, text).
_PREDEFINED = {
    "Treasure": ("Artifact", "{T}, Sacrifice this token: Add one mana of any color."),
    "Food": ("Artifact", _GAIN),
    "Clue": ("Artifact", "{2}, Sacrifice this token: Draw a card."),
    "Gold": ("Artifact", "Sacrifice this token: Add one mana of any color."),
    "Blood": ("Artifact", "{1}, {T}, Discard a card, Sacrifice this token: Draw a card."),
    "Powerstone": ("Artifact", "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."),
    "Vibranium": (
        "Artifact",
        "Indestructible\n{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.",
    ),
    "Map": (
        "Artifact",
        "{1}, {T}, Sacrifice this token: Target creature you control explores. Activate only as a sorcery.",
    ),
    "Junk": (
        "Artifact",
        "{T}, Sacrifice this token: Exile the top card of your library. You may play that card this turn."
        " Activate only as a sorcery.",
    ),
    "Lander": (
        "Artifact",
        "{2}, {T}, Sacrifice this token: Search your library for a basic land card, put it onto the"
        " battlefield tapped, then shuffle.",
    ),
    "Mutagen": (
        "Artifact",
        "{1}, {T}, Sacrifice this token: Put a +1/+1 counter on target creature. Activate only as a sorcery.",
    ),
    "Heartwood": ("Artifact", "{T}: Add {R} or {G}."),
    "Shard": ("Enchantment", "{2}, Sacrifice this token: Scry 1, then draw a card."),
    "Incubator": ("Artifact", "{2}: Transform this token."),
}
_ROLES = {
    "Cursed": "Enchanted creature has base power and toughness 1/1.",
    "Monster": "Enchanted creature gets +1/+1 and has trample.",
    "Royal": "Enchanted creature gets +1/+1 and has ward {1}.",
    "Sorcerer": 'Enchanted creature gets +1/+1 and has "Whenever this creature attacks, scry 1."',
    "Virtuous": "Enchanted creature gets +1/+1 for each enchantment you control.",
    "Wicked": "Enchanted creature gets +1/+1.\nWhen this token is put into a graveyard from the battlefield,"
    " each opponent loses 1 life.",
    "Young Hero": 'Enchanted creature has "Whenever this creature attacks, if its toughness is 3 or less,'
    ' put a +1/+1 counter on it."',
}
# What empowering Jace makes (701.71).
_JACE = Face(
    "Jace", "", "Token Planeswalker — Jace", "−1: Surveil 1.\n−3: Draw a card.", loyalty="0", colours="U"
)
JACE = Card("Jace", (_JACE,), "token")


class Tokens(NamedTuple):
    """Those that one face makes, and of them those that it always enters with, one face for each."""

    made: tuple[Card, ...] = ()
    entering: tuple[Face, ...] = ()


def predefined(name: str) -> Card:
    """A Treasure, a Clue or another token that the rules define. Raises KeyError for any other name."""
    kind, text = _PREDEFINED[name]
    face = Face(name, type_line=f"Token {kind} — {name}", text=text, colours="RG" * (name == "Heartwood"))
    if name != "Incubator":
        return Card(name, (face,), "token")
    back = Face("Phyrexian", type_line="Token Artifact Creature — Phyrexian", power="0", toughness="0")
    return Card("Incubator // Phyrexian", (face, back), "double_faced_token")


PREDEFINED_NAMES = tuple(_PREDEFINED)
ROLE_NAMES = tuple(_ROLES)


def role(name: str) -> Card:
    face = Face(f"{name} Role", type_line="Token Enchantment — Aura Role", text=_ROLES[name])
    return Card(face.name, (face,), "token")


@lru_cache(maxsize=1024)
def tokens_made(card: Card) -> tuple[Card, ...]:
    """Each different token that any face makes. Copies of other cards are left to the table's Copy."""
    each = (answer(token_question(face), Tokens()) for face in card.faces)
    return tuple(dict.fromkeys(token for tokens in each for token in tokens.made))


def tokens_on_entering(face: Face) -> tuple[Face, ...]:
    """The tokens that a permanent always brings with it."""
    return answer(token_question(face), Tokens()).entering


def token_question(face: Face) -> Question | None:
    return Question("tokens", face) if mentions(MAKES_TOKENS, face.reads_as or face.text) else None

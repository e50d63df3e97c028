"""A definition as a card of the pool, so that the free table and the odds can use it."""

import re
from functools import lru_cache

from kg.cards.card import Card, Face
from kg.duel.definition import Definition
from kg.duel.sets.registry import MAIN_SET, card_set
from kg.mana.colours import letters, mask_of

PREPARE_LAYOUT = "prepare"


@lru_cache(maxsize=1024)
def face_of(card: Definition) -> Face:
    return Face(
        name=card.name,
        mana_cost=card.mana_cost,
        type_line=card.type_line,
        text=card.text,
        power=card.printed_power,
        toughness=card.printed_toughness,
        loyalty=card.printed_loyalty,
        colours=letters(card.colours),
    )


def card_of(card: Definition) -> Card:
    """The card under its own name, with text worded from the definition. A prepare spell is a second face."""
    faces = tuple(face_of(face) for face in (card, card.prepare_spell) if face)
    symbols = re.findall(r"(?<=[{/])[WUBRG](?=[}/])", " ".join(face.mana_cost + face.text for face in faces))
    identity = letters(card.colours | mask_of("".join(symbols)))
    return Card(card.name, faces, PREPARE_LAYOUT if card.prepare_spell else "normal", identity)


def stand_ins() -> list[Card]:
    """The main set's cards, for a pool that is older than the set."""
    return [card_of(card) for card in card_set(MAIN_SET).cards]

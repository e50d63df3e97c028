"""Which cards can lead a deck, alone or in a pair."""

import re
from collections.abc import Iterable, Sequence

from kg.cards.card import Card
from kg.decks.deck import Deck, identity_of
from kg.decks.formats import Format

_PARTNER = re.compile(r"^(?:Partner(?:—[^(\n]+?)?|Friends forever)(?= \(|$)", re.MULTILINE)
# It is a creature everywhere but on the battlefield.
_CREATURE_ELSEWHERE = "isn't on the battlefield, it's a"


def is_planeswalker(card: Card) -> bool:
    return card.front.has_type("Planeswalker")


def is_signature_spell(card: Card) -> bool:
    return not card.front.is_permanent


def can_command(card: Card, format: Format) -> bool:
    """Whether a card can be this format's commander on its own (903.3, 903.12c)."""
    face = card.front
    if format.key == "oathbreaker":
        return is_planeswalker(card)
    if "can be your commander" in face.text:
        return True
    has_body = face.has_type("Creature") or bool(face.power) or _CREATURE_ELSEWHERE in face.text
    is_craft = face.has_type("Vehicle")
    return face.has_type("Legendary") and (
        has_body or is_craft or ("brawl" in format.key and is_planeswalker(card))
    )


def can_pair(first: Card, second: Card, format: Format) -> bool:
    """Whether two cards can share the command zone (702.124)."""
    return first != second and (_accepts(first, second, format) or _accepts(second, first, format))


def _accepts(leader: Card, other: Card, format: Format) -> bool:
    if not can_command(leader, format):
        return False
    if format.key == "oathbreaker" and is_signature_spell(other):
        return True
    text = leader.front.text
    partners = set(_PARTNER.findall(text)) & set(_PARTNER.findall(other.front.text))
    return bool(
        partners
        or f"Partner with {other.front.name}" in text
        or ("Choose a Background" in text and other.front.has_type("Background"))
        or ("Doctor's companion" in text and other.front.type_line.endswith("Time Lord Doctor"))
    )


def can_lead(cards: Sequence[Card], format: Format) -> bool:
    """Whether these cards are a whole, legal command zone."""
    if format.key == "oathbreaker":
        walkers = [card for card in cards if is_planeswalker(card)]
        spells = sum(map(is_signature_spell, cards))
        together = len(walkers) == 1 or (len(walkers) == 2 and can_pair(walkers[0], walkers[1], format))
        return together and spells == len(walkers) == len(cards) - spells
    if len(cards) == 2:
        return can_pair(cards[0], cards[1], format)
    return len(cards) == 1 and can_command(cards[0], format)


def outside_identity(leaders: Iterable[Card], cards: Iterable[Card]) -> list[Card]:
    """The cards with a colour that these commanders don't have (903.5c)."""
    cards = list(cards)
    identity = set(identity_of(leaders, cards))
    return [card for card in cards if not identity.issuperset(card.identity)]


def likely(deck: Deck) -> list[Card]:
    """The candidates that could lead the whole deck alone."""
    library = [card for card, _ in deck.main]
    alone = (card for card in candidates(deck) if can_lead([card], deck.format))
    return [card for card in alone if not outside_identity([card], library)]


def candidates(deck: Deck) -> list[Card]:
    """The deck's cards that could be its commander, those that leave out the fewest cards first."""
    library = [card for card, _ in deck.main]
    able = [card for card in deck.cards if can_command(card, deck.format)]
    return sorted(able, key=lambda card: (len(outside_identity([card], library)), card.name))

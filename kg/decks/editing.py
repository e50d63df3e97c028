"""Changes to a deck. Each gives a new deck, and none loses a card unless that is what it is for."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from kg.cards.card import Card
from kg.decks.commanders import can_lead, can_pair, is_planeswalker, is_signature_spell, outside_identity
from kg.decks.deck import SECTIONS, Deck, copies, counted
from kg.decks.formats import FORMATS, Format
from kg.decks.listing import check_size


def count_of(deck: Deck, section: str, name: str) -> int:
    return sum(count for card, count in deck.part(section) if card.name == name)


def adjusted(deck: Deck, section: str, card: Card, by: int) -> Deck:
    """With more copies of a card in a section, or fewer. The deck's own copy of the card is preferred."""
    if by > 0:
        check_size(by + sum(count for name in SECTIONS for _, count in deck.part(name)))
    counts = Counter(dict(deck.part(section)))
    counts[next((own for own in deck.cards if own.name == card.name), card)] += by
    change: dict[str, Any] = {section: counted(counts)}
    return deck._replace(**change)


def moved(deck: Deck, card: Card, source: str, target: str, count: int = 1) -> Deck:
    """With up to `count` copies taken from one section to another."""
    count = min(count, count_of(deck, source, card.name))
    return adjusted(adjusted(deck, source, card, -count), target, card, count)


def replaced(deck: Deck, name: str, card: Card) -> Deck:
    """With every copy of a name, in every section, turned into this card."""
    sections = []
    for section in SECTIONS:
        counts: Counter[Card] = Counter()
        for old, count in deck.part(section):
            counts[card if old.name in (name, card.name) else old] += count
        sections.append(counted(counts))
    return Deck(deck.name, deck.format, *sections)


def with_commanders(deck: Deck, leaders: Sequence[Card]) -> Deck:
    """With just these in the command zone, from wherever the deck has them. The old join the library."""
    for card in copies(deck.commanders):
        deck = moved(deck, card, "commanders", "main")
    for card in leaders:
        source = next((s for s in ("main", "sideboard", "maybeboard") if count_of(deck, s, card.name)), None)
        deck = moved(deck, card, source, "commanders") if source else adjusted(deck, "commanders", card, 1)
    if leaders and not deck.format.has_commander:
        return deck._replace(format=format_led_by(leaders, deck.size))
    return deck


def with_commander(deck: Deck, card: Card) -> Deck:
    """With this card as commander. A present commander stays only if the two can lead together."""
    present = [other for other in copies(deck.commanders) if other.name != card.name]
    if can_lead([*present, card], deck.format):
        return with_commanders(deck, [*present, card])
    partners = [other for other in present if can_pair(card, other, deck.format)]
    return with_commanders(deck, [*partners[:1], card])


def with_companion(deck: Deck, card: Card, source: str) -> Deck:
    """With this card as the one companion. It is then in the sideboard too, as Arena lists it."""
    return adjusted(moved(without_companion(deck), card, source, "sideboard"), "companion", card, 1)


def without_companion(deck: Deck) -> Deck:
    """With its companion as an ordinary card of the sideboard."""
    sideboard = Counter(dict(deck.sideboard)) | Counter(dict(deck.companion))
    return deck._replace(sideboard=counted(sideboard), companion=())


def with_format(deck: Deck, format: Format) -> Deck:
    """In another format. Where that has no command zone, the commanders join the library."""
    return (deck if format.has_commander else with_commanders(deck, []))._replace(format=format)


def in_place_of(old: Deck, new: Deck) -> Deck:
    """A list pasted over a deck: it keeps the name, and the format and commanders where they fit."""
    if not old.cards:
        return new._replace(name=new.name or old.name)
    leaders = copies(old.commanders)
    if new.format.has_commander and not new.commanders and not outside_identity(leaders, new.library):
        new = with_commanders(new, leaders)
    alike = old.format.has_commander == new.format.has_commander and abs(old.size - new.size) < 10
    return new._replace(name=old.name, format=old.format if alike else new.format)


def format_led_by(leaders: Sequence[Card], size: int) -> Format:
    """The likeliest format for a deck of this size with these commanders."""
    if any(map(is_planeswalker, leaders)) and any(map(is_signature_spell, leaders)):
        return FORMATS["oathbreaker"]
    if size == 60:
        return FORMATS["standardbrawl"]
    only_brawl = can_lead(leaders, FORMATS["brawl"]) and not can_lead(leaders, FORMATS["commander"])
    return FORMATS["brawl" if only_brawl else "commander"]


def differences(old: Deck, new: Deck) -> list[tuple[str, str, int]]:
    """Each change of count from one deck to another, as section, name and the number gained."""
    changes: list[tuple[str, str, int]] = []
    for section in SECTIONS:
        gained = Counter({card.name: count for card, count in new.part(section)})
        gained.subtract({card.name: count for card, count in old.part(section)})
        changes += ((section, name, by) for name, by in sorted(gained.items()) if by)
    return changes

"""A one-line notation for decks in tests."""

from kg.cards.card import Card
from kg.decks.deck import Deck, section
from kg.decks.editing import without_companion
from kg.decks.formats import FORMATS
from kg.decks.reading import read_deck
from kg.decks.samples.catalogue import SAMPLES


def cards_of(pool, text):
    """Every copy in "4 Opt; Island", in that order. A name that the pool lacks must start with "?"."""
    cards = []
    for entry in filter(None, map(str.strip, text.split(";"))):
        count, _, name = entry.partition(" ")
        if not count.isdigit():
            count, name = 1, entry
        card = Card.unknown(name[1:]) if name.startswith("?") else pool.find(name)
        assert card, f"the pool has no {name}"
        cards += [card] * int(count)
    return cards


def deck_of(pool, main, *, commander="", sideboard="", companion="", format=None, name="Test deck"):
    """Exactly these cards, with nothing inferred. The format is Commander with one, else Constructed."""
    key = format or ("commander" if commander else "constructed")
    sections = (section(cards_of(pool, text)) for text in (main, sideboard, commander, companion))
    return Deck(name, FORMATS[key] if isinstance(key, str) else key, *sections)


def sample_deck(pool, key):
    """One of the samples: skies (40), izzet or abzan (60), tatyova or kaalia (Commander)."""
    return read_deck(SAMPLES[key].text, pool).deck


def counts(entries):
    """A section as {name: count}."""
    return {card.name: count for card, count in entries}


def as_exported(deck, export):
    """What an export holds: the clients want a companion in the sideboard, and Arena has no maybeboard."""
    if export.label != "CSV":
        deck = deck._replace(sideboard=without_companion(deck).sideboard)
    return deck._replace(maybeboard=()) if export.label == "Arena" else deck

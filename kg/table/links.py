"""A set-up as text for a URL fragment: the deck lists by name, their formats, the seed and the options."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from kg.cards.card import Card
from kg.decks.deck import Deck, counted
from kg.decks.formats import FORMATS
from kg.decks.listing import MAX_CARDS, MAX_LINE_LENGTH, MAX_TITLE_LENGTH
from kg.errors import RefusedError
from kg.table.encoding import check_schema, options_from_json, options_to_json, reading, typed
from kg.table.packing import pack, unpack
from kg.table.setup import Setup

SCHEMA = 1
MAX_LINK = 60_000  # characters
MAX_UNPACKED = 200_000  # bytes
_SECTIONS = ("main", "sideboard", "commanders", "companion")


def write_link(setup: Setup) -> str:
    """Letters, digits, `-`, `_` and one `.`, from which `read_link` gets the same deal."""
    if setup.position:
        raise RefusedError("A game that started from a position has no link. Export it to a file.")
    decks = [
        {"name": deck.name[:MAX_TITLE_LENGTH], "format": deck.format.key}
        | {
            section: "\n".join(f"{count} {card.name}" for card, count in deck.part(section))
            for section in _SECTIONS
            if deck.part(section)
        }
        for deck in setup.decks
    ]
    link = f"{SCHEMA}.{pack(options_to_json(setup) | {'decks': decks})}"
    read_link(link)  # refuses now what the other side would refuse
    return link


class Link(NamedTuple):
    """What a link holds. Its decks are all blanks until `setup` looks their cards up."""

    blank: Setup

    @property
    def names(self) -> list[str]:
        """The full name of each card, for a page that has to fetch them first."""
        return sorted({card.name for deck in self.blank.decks for card in deck.cards})

    def setup(self, find: Callable[[str], Card | None]) -> Setup:
        """The set-up, with cards from `Pool.find`. Names stay as sent, since the deal depends on them."""
        cards = {name: (find(name) or Card.unknown(name))._replace(name=name) for name in self.names}

        def filled(deck: Deck) -> Deck:
            sections = (tuple((cards[card.name], n) for card, n in deck.part(name)) for name in _SECTIONS)
            return Deck(deck.name, deck.format, *sections)

        setup = self.blank._replace(decks=tuple(map(filled, self.blank.decks)))
        setup.check()
        return setup


def read_link(text: str) -> Link:
    """Read what `write_link` wrote. Refuses a link that is too long, cut short, damaged or newer."""
    if len(text) > MAX_LINK:
        raise RefusedError(f"A link can have at most {MAX_LINK:,} characters.")
    with reading("The link"):
        schema, _, packed = text.strip().partition(".")
        if packed:
            check_schema({"schema": int(schema)}, SCHEMA, "The link")
        data = unpack(packed, MAX_UNPACKED)
        if not 1 <= len(data["decks"]) <= 2 or "position" in data:
            raise ValueError("not one deck or two")
        return Link(Setup(tuple(map(_blank_deck, data["decks"])), **options_from_json(data)))


def _blank_deck(data: dict[str, Any]) -> Deck:
    sections = []
    for section in _SECTIONS:
        counts: Counter[Card] = Counter()
        for line in filter(None, data.get(section, "").split("\n")):
            count, name = line.split(" ", 1)
            if int(count) < 1 or not name.strip() or len(name) > MAX_LINE_LENGTH:
                raise ValueError("not a card")
            counts[Card.unknown(name)] += int(count)
        sections.append(counted(counts))
    if sum(count for section in sections for _, count in section) > MAX_CARDS:
        raise RefusedError(f"The link’s deck is past {MAX_CARDS:,} cards, the most that a deck can hold.")
    return Deck(typed(data["name"], str)[:MAX_TITLE_LENGTH], FORMATS[data["format"]], *sections)

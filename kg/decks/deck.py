"""A deck, with its cards in it, so that nothing needs the pool once a list is read."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from kg.cards.card import Card
from kg.decks.formats import Format
from kg.mana.colours import letters, mask_of

Section = tuple[tuple[Card, int], ...]
SECTIONS = ("main", "sideboard", "commanders", "companion", "maybeboard")
_CHOOSES_COLOUR = "is your commander, choose a color before the game begins"


def section(cards: Iterable[Card]) -> Section:
    """Count cards into a section, sorted by name in code-point order."""
    return counted(Counter(cards))


def counted(counts: Counter[Card]) -> Section:
    """The section with these counts, without the cards that have none."""
    return tuple(sorted((+counts).items(), key=lambda entry: entry[0].name))


def copies(entries: Section) -> list[Card]:
    """Every copy in a section, sorted by name in code-point order."""
    return sorted((card for card, count in entries for _ in range(count)), key=lambda card: card.name)


def identity_of(leaders: Iterable[Card], cards: Iterable[Card]) -> str:
    """The colour identity of these commanders, as letters.

    One whose colour is chosen before the game (903.4b) takes the colour that most of `cards` still need.
    """
    leaders = list(leaders)
    identity = "".join(leader.identity for leader in leaders)
    if choices := sum(_CHOOSES_COLOUR in leader.front.text for leader in leaders):
        needed = Counter(colour for card in set(cards) for colour in card.identity if colour not in identity)
        identity += "".join(sorted(needed, key=lambda colour: (-needed[colour], colour))[:choices])
    return letters(mask_of(identity))


class Deck(NamedTuple):
    """`main` is the library, without commanders. Oathbreaker's signature spell is one of `commanders`."""

    name: str
    format: Format
    main: Section
    sideboard: Section = ()
    commanders: Section = ()
    companion: Section = ()
    maybeboard: Section = ()

    def part(self, name: str) -> Section:
        """The section that one of `SECTIONS` names."""
        entries: Section = getattr(self, name)
        return entries

    @property
    def size(self) -> int:
        """The cards in the library and the command zone."""
        return sum(count for _, count in self.main + self.commanders)

    @property
    def library(self) -> list[Card]:
        """The library in the order that every shuffle starts from."""
        return copies(self.main)

    @property
    def cards(self) -> list[Card]:
        """Each distinct card, from every section."""
        return list(dict.fromkeys(card for name in SECTIONS for card, _ in self.part(name)))

    @property
    def identity(self) -> str:
        """The commanders' colour identity, as letters. Empty without a commander."""
        return identity_of((card for card, _ in self.commanders), (card for card, _ in self.main))

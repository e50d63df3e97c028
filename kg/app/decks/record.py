"""The stored form of a deck and its earlier versions. Each card is written once, for all of them."""

from typing import NamedTuple

from kg.app.shell.store import Records
from kg.cards.card import Card
from kg.codec import without_defaults
from kg.decks.deck import SECTIONS, Deck
from kg.decks.formats import Format


class SavedDeck(NamedTuple):
    """One version of a deck. `saved` is in seconds since 1970."""

    id: str
    deck: Deck
    saved: float
    edited: bool = False  # made by hand on the deck's screen, so that further edits may join it


_Places = tuple[tuple[int, int], ...]  # each card's place in `History.cards`, and its count


class _Version(NamedTuple):
    name: str
    format: Format
    saved: float
    edited: bool
    main: _Places
    sideboard: _Places
    commanders: _Places
    companion: _Places
    maybeboard: _Places


@without_defaults
class History(NamedTuple):
    """The versions are newest first, and there is always one. The categories are by card name."""

    cards: list[Card]
    versions: list[_Version]
    categories: dict[str, tuple[str, ...]] = {}  # noqa: RUF012 - it is never changed
    goals: tuple[str, ...] = ()  # for the goldfish, as they are typed

    @classmethod
    def of(
        cls, versions: list[SavedDeck], categories: dict[str, tuple[str, ...]], goals: tuple[str, ...] = ()
    ) -> "History":
        cards = list(dict.fromkeys(card for version in versions for card in version.deck.cards))
        place = {card: index for index, card in enumerate(cards)}

        def stored(deck: Deck, saved: float, edited: bool) -> _Version:
            sections = (tuple((place[card], count) for card, count in deck.part(name)) for name in SECTIONS)
            return _Version(deck.name, deck.format, saved, edited, *sections)

        kept = {card.name: own for card in cards if (own := categories.get(card.name))}
        return cls(cards, [stored(deck, saved, edited) for _, deck, saved, edited in versions], kept, goals)

    def decks(self, id: str) -> list[SavedDeck]:
        def whole(version: _Version) -> SavedDeck:
            sections = (tuple((self.cards[at], count) for at, count in own) for own in _sections(version))
            return SavedDeck(id, Deck(version.name, version.format, *sections), version.saved, version.edited)

        return [*map(whole, self.versions)]

    def validate(self) -> None:
        places = {at for version in self.versions for own in _sections(version) for at, _ in own}
        if not self.versions or not places <= set(range(len(self.cards))):
            raise ValueError("the deck has lost a version or a card")


def _sections(version: _Version) -> list[_Places]:
    return [getattr(version, name) for name in SECTIONS]


DECKS = Records("deck/", History)

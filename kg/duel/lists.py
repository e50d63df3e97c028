"""A deck as a duel takes it: its cards' names, and the rules that it is played by."""

from collections.abc import Sequence
from typing import NamedTuple

from kg.decks.deck import Deck, Section, copies
from kg.decks.formats import Format
from kg.duel.game import Game
from kg.duel.sets.registry import front_name, introduce, unread_lines
from kg.duel.state import USUAL


class Lists(NamedTuple):
    """Each seat's cards by name, and the key of the format. A companion waits in the sideboard."""

    decks: list[list[str]]
    sideboards: list[list[str]]
    commanders: list[list[str]]
    format: str

    def new_game(self, seed: int, first: int = 0, log: bool = True, stops: int = USUAL) -> Game:
        return Game.new(
            self.decks,
            seed,
            first=first,
            sideboards=self.sideboards,
            stops=stops,
            log=log,
            commanders=self.commanders,
            format=self.format,
        )

    def unread(self, seat: int) -> list[str]:
        """The cards of a seat's deck and command zone that aren't fully read, sorted."""
        return sorted(filter(unread_lines, {*self.decks[seat], *self.commanders[seat]}))


def lists_of(decks: Sequence[Deck]) -> Lists:
    """Introduce the cards of one game's decks."""
    introduce(card for deck in decks for card in deck.cards)
    return Lists(
        [_names(deck.main) for deck in decks],
        [_names(deck.sideboard or deck.companion) for deck in decks],
        [_names(deck.commanders) for deck in decks],
        format_of(decks).key,
    )


def format_of(decks: Sequence[Deck]) -> Format:
    """That of the first deck with a commander, or else of the first. It gives everyone's starting life."""
    return next((deck for deck in decks if deck.commanders), decks[0]).format


def _names(section: Section) -> list[str]:
    return [front_name(card.name) for card in copies(section)]

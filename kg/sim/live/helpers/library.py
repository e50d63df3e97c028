"""One shuffle's library, as the numbers of its cards' kinds. Imports no numpy."""

from collections.abc import Sequence

from kg.rng import Rng


class Library:
    """`top` and `bottom` are the cards that the player has placed. Every list has the top card last.

    A shuffle moves only those, each to a random place. That is as random as a new order, and keeps the
    draws as near as can be to those that the lands alone are judged on.
    """

    def __init__(self, top: list[int], unseen: list[int], bottom: list[int], rng: Rng) -> None:
        self._top, self._unseen, self._bottom, self._rng = top, unseen, bottom, rng

    def __contains__(self, kind: int) -> bool:
        return kind in self._unseen or kind in self._top or kind in self._bottom

    def take(self, number: int) -> list[int]:
        """The top cards, top first."""
        taken: list[int] = []
        while len(taken) < number and (pile := self._top or self._unseen or self._bottom):
            taken.append(pile.pop())
        return taken

    def put_on_top(self, cards: Sequence[int]) -> None:
        """The first is drawn first."""
        self._top += reversed(cards)

    def put_on_bottom(self, cards: Sequence[int]) -> None:
        self._bottom[:0] = cards

    def shuffle(self) -> None:
        for card in (*self._top, *self._bottom):
            self._unseen.insert(self._rng.below(len(self._unseen) + 1), card)
        self._top, self._bottom = [], []

    def search(self, kind: int) -> None:
        """Take out any one copy, and shuffle."""
        self.shuffle()
        places = [place for place, card in enumerate(self._unseen) if card == kind]
        del self._unseen[places[self._rng.below(len(places))]]

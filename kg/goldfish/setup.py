"""What is fixed for a run of goldfish games."""

from collections import Counter
from typing import NamedTuple

from kg.decks.deck import Deck
from kg.errors import RefusedError

GAMES, MOST_GAMES = 1000, 1_000_000
TURNS, MOST_TURNS = 10, 30
HAND_SIZE = 7


class Setup(NamedTuple):
    """Cards are named by their fronts. Game N of a setup is always the same game."""

    deck: Deck
    turns: int = TURNS
    seed: int = 0
    on_draw: bool = False
    takes_mulligans: bool = True
    goal: str = ""  # that the pilot plays for. With none, it plays to win
    hand: tuple[str, ...] = ()  # the opening hand is just these
    bottom: tuple[str, ...] = ()  # and these begin under the library
    mulligans: int = 0  # already taken
    paired_with: tuple[str, ...] = ()  # another deck's `library`. Shared cards are shuffled to the same places

    @property
    def library(self) -> list[str]:
        """In the order that every shuffle starts from."""
        own = [card.front.name for card in self.deck.library]
        new = sorted((Counter(own) - Counter(self.paired_with)).elements(), reverse=True)
        left, places = Counter(own), []
        for name in self.paired_with:
            left[name] -= 1
            places.append(name if left[name] >= 0 else new.pop() if new else "")
        places += new[::-1]
        while "" in places:  # a smaller deck fills its gaps from the end
            last = places.pop()
            if last:
                places[places.index("")] = last
        return places

    def against(self, deck: Deck) -> "Setup":
        """The same games with another version of the deck."""
        return self._replace(deck=deck, paired_with=tuple(self.library))

    def to_bottom(self, mulligans: int) -> int:
        """How many cards go to the bottom after so many mulligans."""
        return max(mulligans - self.deck.format.free_mulligan, 0)

    def check_hand(self) -> None:
        if lacking := Counter(self.hand + self.bottom) - Counter(self.library):
            name = min(lacking)
            held = self.library.count(name)
            raise RefusedError(f"The hand has more copies of {name} than the deck's {held}.")

"""What is fixed for a run of goldfish games."""

from collections import Counter
from typing import NamedTuple

from kg.decks.deck import Deck
from kg.errors import RefusedError
from kg.goldfish.goals import Goal, parse_goal, split_deadline

GAMES, MOST_GAMES = 1000, 1_000_000
TURNS, POD_TURNS = 10, 15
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
    paired_with: tuple[str, ...] = ()  # another deck's `library`, whose cards get the same places
    more_lands: int = 0  # in place of spells, or fewer. Which are traded is drawn afresh for each game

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

    @property
    def deadline(self) -> int:
        """The turn that the goal names, or 0."""
        return split_deadline(self.goal)[1]

    def read_goal(self) -> Goal:
        """It may name a card that only another version of the deck has."""
        return parse_goal(self.goal, self.deck, any_name=True)

    def playing_for(self, goal: str) -> "Setup":
        """The games that decide a question about a goal. They stop at its deadline."""
        return self._replace(goal=goal, turns=split_deadline(goal)[1] or self.turns)

    def against(self, deck: Deck) -> "Setup":
        """The same games with another version of the deck."""
        return self._replace(deck=deck._replace(format=self.deck.format), paired_with=tuple(self.library))

    def to_bottom(self, mulligans: int) -> int:
        """How many cards go to the bottom after so many mulligans."""
        return max(mulligans - self.deck.format.free_mulligan, 0)

    def check_hand(self) -> None:
        if lacking := Counter(self.hand + self.bottom) - Counter(self.library):
            name = min(lacking)
            held = self.library.count(name)
            raise RefusedError(f"The hand has more copies of {name} than the deck's {held}.")


def usual_turns(deck: Deck) -> int:
    """Long enough for most games to be won."""
    return POD_TURNS if deck.format.opponents > 1 or deck.format.key == "limited" else TURNS


def land_changes(deck: Deck) -> list[int]:
    """The values of `more_lands` that are worth comparing, and that the deck has the cards for."""
    lands = sum(card.is_land for card in deck.library)
    spells, step = len(deck.library) - lands, 2 if len(deck.library) >= 60 else 1
    changes = range(-2 * step, 2 * step + 1, step)
    return [change for change in changes if -lands < change < spells] if lands and spells else []

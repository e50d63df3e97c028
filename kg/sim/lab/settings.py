"""What every study can be asked to vary. Imports no numpy."""

from typing import NamedTuple

from kg.cards.card import Card
from kg.decks.deck import Deck
from kg.decks.formats import MAX_OPPONENTS
from kg.errors import RefusedError
from kg.sim.goldfish.rules import MOST_TURNS, KeepRule, Mulligans, Opening, RandomHand

GAMES = 1000
TURNS = 4
MOST_GAMES = 2_000_000  # two such runs still fit in the generator's period, side by side


class Settings(NamedTuple):
    games: int = GAMES
    turns: int = TURNS
    seed: int = 0
    draw: bool = False
    mulligans: bool = True
    ramp: bool = False
    rule: KeepRule = KeepRule()
    multiplayer: bool = True  # in Commander and Oathbreaker, the first player draws too
    opponents: int | None = None  # None leaves it to the format

    def opening(self, deck: Deck) -> Opening:
        return Mulligans(self.rule, deck.format.free_mulligan) if self.mulligans else RandomHand()

    def checked(self) -> "Settings":
        if not 1 <= self.games <= MOST_GAMES:
            raise RefusedError(f"A study plays 1 to {MOST_GAMES:,} games.")
        if not 1 <= self.turns <= MOST_TURNS:
            raise RefusedError(f"A game lasts 1 to {MOST_TURNS} turns.")
        if self.opponents is not None and not 1 <= self.opponents <= MAX_OPPONENTS:
            raise RefusedError(f"A game has 1 to {MAX_OPPONENTS} opponents.")
        self.rule.checked()
        return self

    def seated(self, deck: Deck) -> Deck:
        """The deck against as many opponents as these settings say. Refuses settings that are out of
        range."""
        opponents = self.checked().opponents or deck.format.opponents
        return deck._replace(format=deck.format._replace(opponents=opponents))


def first_commander(deck: Deck) -> Card | None:
    """The commander to cast on time: the cheaper of two."""
    castable = [card for card, _ in deck.commanders if card.spells and card.front.is_permanent]
    return min(castable, key=lambda card: card.mana_value, default=None)


def telling_turn(deck: Deck) -> int:
    """The turn up to which mana is counted when a mana base is judged."""
    return 6 if deck.format.has_commander and deck.format.size >= 100 else TURNS

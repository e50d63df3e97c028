"""How lucky a game's land draws were."""

from typing import NamedTuple

from kg.arena.cards.names import Labels
from kg.arena.game import Game
from kg.odds.hypergeometric import at_least

_UNUSUAL = 0.2


class Luck(NamedTuple):
    """`lands` among the `cards` that were dealt and drawn, from a deck of `deck_size` with `deck_lands`."""

    lands: int
    cards: int
    deck_lands: int
    deck_size: int

    @property
    def expected(self) -> float:
        return self.cards * self.deck_lands / self.deck_size

    @property
    def is_heavy(self) -> bool:
        return self.lands >= self.expected

    @property
    def chance(self) -> float:
        """Of this many lands or more when that is above the average; else of this many or fewer."""
        if self.is_heavy:
            return at_least(self.lands, self.deck_lands, self.deck_size, self.cards)
        return 1 - at_least(self.lands + 1, self.deck_lands, self.deck_size, self.cards)

    @property
    def verdict(self) -> str:
        return "About normal" if self.chance >= _UNUSUAL else "Flooded" if self.is_heavy else "Short of land"


def drawn(game: Game) -> list[int]:
    """The seven cards that the player kept, then each card they drew. Searches and mills aren't draws."""
    draws = (each for each in game.happenings if each.kind == "Draw" and each.seat == game.seat and each.turn)
    return [*game.opening, *(each.grp_id for each in draws if each.grp_id)]


def land_luck(game: Game, labels: Labels) -> Luck | None:
    """None when the log lacks the deck or the opening hand, or a card's type isn't known."""
    cards = drawn(game)[: len(game.deck)]
    kinds = [labels[card].land if card in labels else None for card in game.deck]
    if not game.opening or not cards or None in kinds:
        return None
    lands = sum(card in game.deck and bool(labels[card].land) for card in cards)
    return Luck(lands, len(cards), kinds.count(True), len(kinds))

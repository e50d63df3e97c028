"""Exact odds for the next few draws, by card and by type. Imports no numpy."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from kg.cards.card import Card
from kg.errors import RefusedError
from kg.odds.hypergeometric import at_least
from kg.sim.live.position import Position

TYPES = ("Land", "Creature", "Instant", "Sorcery", "Artifact", "Enchantment", "Planeswalker", "Battle")


class DrawChance(NamedTuple):
    """One card, or one type of card."""

    name: str
    left: int  # in the library
    chance: float  # of at least one in the draws
    expected: float  # how many the draws hold on average


class Draws(NamedTuple):
    """Each list has the likeliest first."""

    drawn: int  # the draws asked for, or the whole library if that is fewer
    types: list[DrawChance]  # a card counts for the types of each face that can be played
    cards: list[DrawChance]


def next_draws(position: Position, count: int) -> Draws:
    """The odds for the next `count` cards. Those known to be on top or on the bottom stay where they are."""
    if count < 1:
        raise RefusedError("The number of draws must be at least 1.")
    order = position.order
    sure = [card for card in order[:count] if card is not None]
    at_random = order[:count].count(None)
    placed = [card for card in order if card is not None]

    def lines(names: Callable[[Card], Iterable[str]]) -> list[DrawChance]:
        unknown, drawn, known = (
            Counter(name for card in cards for name in names(card))
            for cards in (position.library, sure, placed)
        )
        size = len(position.library)
        found = [
            DrawChance(
                name,
                left,
                1.0 if drawn[name] else at_least(1, unknown[name], size, at_random),
                drawn[name] + unknown[name] * at_random / max(size, 1),
            )
            for name, left in (unknown + known).items()
        ]
        return sorted(found, key=lambda line: (-line.chance, -line.expected, line.name))

    return Draws(min(count, len(order)), lines(_types), lines(lambda card: [card.name]))


def _types(card: Card) -> list[str]:
    return [word for word in TYPES if any(face.has_type(word) for face in card.playable_faces)] or ["Other"]

"""How the search values the positions where its simulations stop."""

from collections.abc import Sequence
from math import exp
from typing import Any, Protocol

from kg.duel.game import Game
from kg.duel.state import State
from kg.duel.traits import IS_CREATURE, IS_LAND

# Only a game that has ended is valued 0 or 1.
SUREST = 0.9999


class Evaluator(Protocol):
    """Values unfinished games in two steps, so that many can be valued at once."""

    def encode(self, game: Game, seat: int) -> Any:
        """All that is needed later of a position, from what `seat` knows."""

    def chances(self, leaves: Sequence[Any], /) -> Any:
        """The seat's chance to win for each encoded position, as a sequence of floats."""


def result_of(game: State, seat: int) -> float:
    """What a finished game is worth to a seat. A draw is half a win."""
    return 0.5 if game.winner is None else float(game.winner == seat)


def chances_of(evaluator: Evaluator, leaves: Sequence[Any]) -> list[float]:
    return [max(1 - SUREST, min(SUREST, float(one))) for one in evaluator.chances(leaves)] if leaves else []


def valued(evaluator: Evaluator, games: Sequence[Game], seat: int) -> list[float]:
    """The seat's chance in each game, finished or not."""
    chances = iter(chances_of(evaluator, [evaluator.encode(game, seat) for game in games if not game.over]))
    return [result_of(game, seat) if game.over else next(chances) for game in games]


def board_count(game: Game, seat: int) -> float:
    """A seat's chance to win from a plain count of life, creatures, other permanents and cards in hand."""
    lead = 0.0
    for player, sign in ((game.players[seat], 1), (game.players[1 - seat], -1)):
        count = 0.09 * player.life + 0.2 * len(player.hand)
        for obj in player.battlefield:
            if obj.types & IS_CREATURE:
                count += 0.2 + 0.06 * (obj.power + obj.toughness)
            else:
                count += 0.25 if obj.types & IS_LAND else 0.3
        lead += sign * count
    return 1 / (1 + exp(-max(-12.0, min(12.0, lead))))


class BoardCount:
    """The baseline evaluator: `board_count`."""

    def encode(self, game: Game, seat: int) -> float:
        return board_count(game, seat)

    def chances(self, leaves: Sequence[float], /) -> Sequence[float]:
        return leaves

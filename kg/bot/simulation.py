"""Playing a move out in a guess at the hidden cards."""

from collections.abc import Sequence
from typing import NamedTuple

from kg.bot.evaluation import Evaluator
from kg.bot.guessing import guess_unseen
from kg.bot.heuristic import choose
from kg.bot.moves import Move, pending, play_move
from kg.duel.game import Game
from kg.duel.sets.registry import MAIN_SET
from kg.duel.state import USUAL
from kg.rng import Rng, game_seed

DEALS = 8
# A simulation stops as the turn after next begins, so that it sees the reply, and never before this turn,
# since an opening hand shows its worth slowly.
TURNS_AHEAD = 2
EARLIEST_STOP = 5
# Only a game that has ended is valued 0 or 1.
_SUREST = 0.9999


class Dealer:
    """Deals the cards that the deciding seat can't see. It is the search's only way to the game.

    A deal is a guess at the opponent's unseen cards. Each round takes the next of `deals`, and shuffles it
    and the seat's own library afresh.
    """

    def __init__(
        self, game: Game, seed: int, set_code: str = MAIN_SET, deals: Sequence[int] = range(DEALS)
    ) -> None:
        self.seat = seat = pending(game).seat
        self._game = game
        self._streams = [Rng(Rng(game_seed(seed, deal)).next()) for deal in deals]
        self._guesses: dict[int, list[str]] = {}
        self._set_code = set_code
        self._rounds = 0
        self.sample = game.redeal(seat, 0, guess_unseen(game, seat, set_code, 0))  # the same for every seed

    def deal(self) -> Game:
        place = self._rounds % len(self._streams)
        self._rounds += 1
        stream = self._streams[place]
        if place not in self._guesses:
            self._guesses[place] = guess_unseen(self._game, self.seat, self._set_code, stream.next())
        world = self._game.redeal(self.seat, stream.next(), self._guesses[place])
        world.stops = USUAL
        return world


class Simulator(NamedTuple):
    dealer: Dealer
    evaluator: Evaluator

    def round(self, moves: Sequence[Move]) -> list[float]:
        """The deciding seat's chance after each move, in one shuffle that they all share."""
        world, seat = self.dealer.deal(), self.dealer.seat
        stop = max(world.turn + TURNS_AHEAD, EARLIEST_STOP)
        values, places, leaves = [0.5] * len(moves), [], []
        for place, move in enumerate(moves):
            game = world.copy()
            play_move(game, move)
            while game.decision and game.turn < stop:
                game.choose(choose(game))
            if not game.over:
                places.append(place)
                leaves.append(self.evaluator.encode(game, seat))
            elif game.winner is not None:
                values[place] = float(game.winner == seat)
        for place, chance in zip(places, self.evaluator.chances(leaves) if leaves else (), strict=True):
            values[place] = max(1 - _SUREST, min(_SUREST, float(chance)))
        return values

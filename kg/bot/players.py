"""Players: each is called with a game that is waiting on it, and gives the index of an option."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from kg.bot.evaluation import Evaluator
from kg.bot.heuristic import choose
from kg.bot.moves import Move, indices_of, pending
from kg.bot.search import search
from kg.bot.simulation import Dealer, Depth, Memory, Simulator
from kg.duel.game import Game
from kg.duel.sets.registry import MAIN_SET
from kg.rng import Rng

Player = Callable[[Game], int]

heuristic_player: Player = choose


def random_player(seed: int) -> Player:
    rng = Rng(seed)
    return lambda game: rng.below(len(pending(game).options))


class MovePlayer(ABC):
    """Plays one game, and picks each move whole."""

    def __init__(self) -> None:
        self._rest_of_move: list[int] = []
        self._goes_on_at = 0  # the length of the history then, unless someone else chose in between

    def __call__(self, game: Game) -> int:
        if not self._rest_of_move or len(game.history) != self._goes_on_at:
            self._rest_of_move = indices_of(game, self.move(game))
        self._goes_on_at = len(game.history) + 1
        return self._rest_of_move.pop(0)

    @abstractmethod
    def move(self, game: Game) -> Move: ...


class SearchPlayer(MovePlayer):
    """Searches each move with up to so many simulations. `spent` counts them all."""

    def __init__(self, simulations: int, evaluator: Evaluator, seed: int, set_code: str = MAIN_SET) -> None:
        super().__init__()
        self.simulations = simulations
        self.set_code = set_code
        self.spent = 0
        self._seed, self._memory = seed, Memory(evaluator)

    def move(self, game: Game) -> Move:
        dealer = Dealer(game, Rng(self._seed + game.turn).next(), self.set_code)
        simulator = Simulator(dealer, self._memory, Depth.of_move(self.simulations))
        *_, findings = search(simulator, self.simulations)
        self.spent += findings.simulations
        return findings.best

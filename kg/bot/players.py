"""Players: each is called with a game that is waiting on it, and gives the index of an option."""

from collections.abc import Callable, Sequence
from math import inf

from kg.bot.evaluation import Evaluator
from kg.bot.findings import Findings
from kg.bot.heuristic import choose
from kg.bot.moves import indices_of, pending
from kg.bot.planning.planner import Line
from kg.bot.search import entrants, race
from kg.bot.simulation import Dealer, Depth, Memory, Simulator
from kg.duel.game import Game
from kg.duel.sets.registry import MAIN_SET
from kg.rng import Rng

Player = Callable[[Game], int]

heuristic_player: Player = choose


def random_player(seed: int) -> Player:
    rng = Rng(seed)
    return lambda game: rng.below(len(pending(game).options))


class SearchPlayer:
    """Plays one game by searching each move with up to so many simulations. `spent` counts them all.

    `watcher` is shown each search: the world that it planned in, the lines that raced, and what it found.
    """

    def __init__(
        self,
        simulations: int,
        evaluator: Evaluator,
        seed: int,
        set_code: str = MAIN_SET,
        watcher: Callable[[Game, Sequence[Line], Findings], None] | None = None,
    ) -> None:
        self._watcher = watcher
        self.simulations = simulations
        self.set_code = set_code
        self.spent = 0
        self._seed, self._memory = seed, Memory(evaluator)
        self._rest_of_move: list[int] = []
        self._goes_on_at = 0  # the length of the history then, unless someone else chose in between

    def __call__(self, game: Game) -> int:
        if not self._rest_of_move or len(game.history) != self._goes_on_at:
            dealer = Dealer(game, Rng(self._seed + game.turn).next(), self.set_code)
            simulator = Simulator(dealer, self._memory, Depth.of(self.simulations))
            lines = entrants(simulator)
            *_, findings = race(simulator, lines, self.simulations, inf)
            if self._watcher:
                self._watcher(dealer.quiet, lines, findings)
            self.spent += findings.simulations
            self._rest_of_move = indices_of(game, findings.best)
        self._goes_on_at = len(game.history) + 1
        return self._rest_of_move.pop(0)

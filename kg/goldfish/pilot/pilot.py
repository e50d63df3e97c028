"""The pilot: it plans, follows its plan, and plans again whenever it has seen something new."""

from kg.bot.heuristic.mulligans import choose_mulligan
from kg.duel.decision import Decision
from kg.duel.game import Game
from kg.goldfish.dealing import ME
from kg.goldfish.pilot.judge import Judge
from kg.goldfish.pilot.lines import NARROW, Step, candidates
from kg.goldfish.pilot.planning import EFFORT, Shelf, plan
from kg.goldfish.pilot.steps import is_at_rest

_MOST_PLANS = 60  # in one step, after which it is taken to be in a loop


class Pilot:
    """Answers every decision of one game, the opponents' too."""

    def __init__(self, judge: Judge, effort: int = EFFORT) -> None:
        self.judge, self.effort = judge, effort
        self._shelf: Shelf = set()
        self._steps: list[Step] = []  # the next is last
        self._rests_at: tuple[int, int, int] | None = None  # the moment at which its plan is complete
        self._moment, self._plans = (0, 0), 0

    def keeps(self, game: Game) -> bool:
        assert game.decision
        return not choose_mulligan(game, game.decision)

    def choose(self, game: Game) -> int:
        decision = game.decision
        assert decision
        if decision.seat != ME or len(decision.options) == 1:
            return 0
        if (index := self._planned(decision)) is not None:
            return index
        if is_at_rest(game):
            if self._rests_at == (game.turn, game.step, game.next_id) or self._is_looping(game):
                return 0
        else:
            indexes = candidates(self.judge, game, decision, frozenset(), NARROW)
            if len(indexes) == 1 or self._is_looping(game):
                return indexes[0]
        line = plan(self.judge, game, self._shelf, self.effort)
        self._steps = [step for step in line.steps[::-1] if step.options > 1]
        self._rests_at = None if line.is_cut else (line.game.turn, line.game.step, line.game.next_id)
        return self._planned(decision) or 0

    def _planned(self, decision: Decision) -> int | None:
        if self._steps:
            step = self._steps.pop()
            if (step.kind, step.options) == (decision.kind, len(decision.options)):
                for index, option in enumerate(decision.options):
                    if option.key == step.key:
                        return index
            self._steps, self._rests_at = [], None
        return None

    def _is_looping(self, game: Game) -> bool:
        moment = game.turn, game.step
        if game.turn != self._moment[0] or (moment != self._moment and game.delayed):
            self._shelf.clear()  # what leaves at the end of the turn is now free to sacrifice
        self._moment, self._plans = moment, self._plans + 1 if moment == self._moment else 1
        return self._plans > _MOST_PLANS

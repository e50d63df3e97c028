"""Judging the move that a player made against the best that the search finds."""

from collections.abc import Generator
from typing import NamedTuple

from kg.bot.findings import Findings, Tally
from kg.bot.moves import Move, pending
from kg.bot.search import search
from kg.bot.simulation import Simulator
from kg.duel.places import STEP_NAMES
from kg.review.record import THRESHOLDS, Verdict, grade_of, weight
from kg.review.wording import describe
from kg.stats import Z95

AFTERWARDS = 512  # simulations for a decision that wasn't searched live
_PRECISION = 0.01
# The second look takes this many rounds, and goes on to the most while the loss could earn a mark.
_FEWEST_ROUNDS, _MOST_ROUNDS = 24, 192
# A move misses a win if the best one ends the game in this much more of the simulations.
_MISSED_WIN = 0.6


class SecondLook(NamedTuple):
    """The best move against the one taken, in the same fresh deals."""

    loss: Tally = Tally()
    missed_wins: int = 0

    @property
    def misses_a_win(self) -> bool:
        return self.missed_wins >= _MISSED_WIN * self.loss.rounds

    def grade(self, chance: float) -> int:
        """No mark for a loss within the noise. Missing a win that is there to take always earns one."""
        if self.loss.mean <= Z95 * self.loss.error:
            return int(self.misses_a_win and self.loss.mean > 0)
        return max(grade_of(100 * self.loss.mean, chance), int(self.misses_a_win))

    def is_settled(self, chance: float) -> bool:
        """Whether the grade would be the same at both ends of the loss's range, with room to spare."""
        mean, margin = 100 * self.loss.mean, 100 * 1.5 * Z95 * self.loss.error
        if (mean + margin) * weight(chance) < THRESHOLDS[0]:
            return True
        return grade_of(mean - margin, chance) == grade_of(mean + margin, chance)


def judge(
    first: Simulator, fresh: Simulator, taken: Move, live: Findings | None = None
) -> Generator[float, None, Verdict]:
    """The verdict on a move, yielding the share done after each round.

    The best move comes from `live` if that search got far enough, and otherwise from one with `first`. The
    loss is measured with `fresh` alone, since the luck that made a move look best would also inflate it.
    """
    findings = live
    if findings is None or not (findings.done or findings.simulations >= AFTERWARDS):
        for findings in search(first, AFTERWARDS, _PRECISION):
            yield 0.6 * findings.simulations / AFTERWARDS
    assert findings is not None
    best, chance, look = findings.best, findings.chance, SecondLook()
    while taken != best and look.loss.rounds < _MOST_ROUNDS:
        after_best, after_taken = fresh.round([best, taken])
        missed = (after_best == 1) - (after_taken == 1)
        look = SecondLook(look.loss.counting(after_best - after_taken), look.missed_wins + missed)
        if look.loss.rounds >= _FEWEST_ROUNDS and look.is_settled(chance):
            break
        yield 0.6 + 0.4 * look.loss.rounds / _MOST_ROUNDS
    same = (
        not look.loss.squares
    )  # the bot's move, or one that always comes to the same, such as in another order
    game = first.dealer.sample
    return Verdict(
        turn=game.turn,
        step=STEP_NAMES[game.step],
        kind=pending(game).kind,
        taken=describe(game, taken),
        best=describe(game, taken if same else best),
        same=same,
        chance=round(chance, 4),
        loss=round(100 * max(0.0, min(look.loss.mean, chance)), 1),
        grade=0 if same else look.grade(chance),
    )

"""Judging the move that a player made against the best that the search finds."""

from collections.abc import Generator
from typing import NamedTuple

from kg.bot.findings import Findings, Tally
from kg.bot.moves import Move, pending
from kg.bot.search import search
from kg.bot.simulation import Simulator
from kg.duel.decision import PASSING, PLAY
from kg.duel.game import Game
from kg.duel.places import SECOND_MAIN, STEP_NAMES
from kg.duel.traits import IS_LAND
from kg.review.record import THRESHOLDS, Verdict, grade_of, weight
from kg.review.wording import describe
from kg.stats import Z95

AFTERWARDS = 512  # simulations for a decision that wasn't searched live
_PRECISION = 0.01
# The second look takes this many rounds, and goes on to the most while the loss could earn a mark.
_FEWEST_ROUNDS, _MOST_ROUNDS = 24, 192
# A move misses a win if the best one ends the game in this much more of the simulations.
_MISSED_WIN = 0.6
_DECIDED = 0.001


class SecondLook(NamedTuple):
    """The best move against the one taken, in the same fresh deals."""

    loss: Tally = Tally()
    missed_wins: int = 0
    was_open: bool = False  # some round ended with the game undecided

    @property
    def is_same(self) -> bool:
        """Whether the moves are one, or always lead to the same, as the same plays in another order do."""
        return not self.loss.rounds or (self.was_open and not self.loss.squares)

    def counting(self, after_best: float, after_taken: float) -> "SecondLook":
        return SecondLook(
            self.loss.counting(after_best - after_taken),
            self.missed_wins + (after_best == 1) - (after_taken == 1),
            self.was_open or _DECIDED < after_best < 1 - _DECIDED,
        )

    @property
    def misses_a_win(self) -> bool:
        return self.missed_wins > _MISSED_WIN * self.loss.rounds

    @property
    def is_beyond_noise(self) -> bool:
        return self.loss.mean > Z95 * self.loss.error

    def grade(self, chance: float, skips_a_land: bool = False) -> int:
        """By the weighted loss, if that is beyond the noise. Two plain errors earn a mark however small."""
        by_loss = (
            max(grade_of(100 * self.loss.mean, chance), int(skips_a_land)) if self.is_beyond_noise else 0
        )
        return max(by_loss, int(self.misses_a_win and self.loss.mean > 0))

    def is_settled(self, chance: float) -> bool:
        """Whether the grade would be the same at both ends of the loss's range, with room to spare."""
        mean, margin = 100 * self.loss.mean, 100 * 1.5 * Z95 * self.loss.error
        if (mean + margin) * weight(chance) < THRESHOLDS[0]:
            return True
        return grade_of(mean - margin, chance) == grade_of(mean + margin, chance)


def _skips_a_land(game: Game, move: Move) -> bool:
    """Whether it ends the turn with a land unplayed, while a spell in hand needs more lands."""
    decision = pending(game)
    if (
        game.step != SECOND_MAIN
        or move != (PASSING.key,)
        or all(one.kind != PLAY for one in decision.options)
    ):
        return False
    player = game.players[decision.seat]
    lands = sum(1 for obj in player.battlefield if obj.types & IS_LAND)
    return any(card.mana_value > lands for card in player.hand)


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
    game = first.dealer.sample
    skips_a_land = _skips_a_land(game, taken)
    while taken != best and look.loss.rounds < _MOST_ROUNDS:
        look = look.counting(*fresh.round([best, taken]))
        is_open = look.loss.rounds < _FEWEST_ROUNDS or (skips_a_land and not look.is_beyond_noise)
        if not is_open and look.is_settled(chance):
            break
        yield 0.6 + 0.4 * look.loss.rounds / _MOST_ROUNDS
    same = look.is_same
    return Verdict(
        turn=game.turn,
        step=STEP_NAMES[game.step],
        kind=pending(game).kind,
        taken=describe(game, taken),
        best=describe(game, taken if same else best) + ", for the win" * look.misses_a_win,
        same=same,
        chance=round(chance, 4),
        loss=round(100 * max(0.0, min(look.loss.mean, chance)), 1),
        grade=0 if same else look.grade(chance, skips_a_land),
    )

"""Playing games to learn from."""

from collections.abc import Sequence

import numpy as np

from kg.bot.evaluation import result_of
from kg.bot.network.encoding import encode
from kg.bot.network.model import as_rows
from kg.bot.players import Player
from kg.bot.training.learning import Experience
from kg.duel.game import Game
from kg.duel.places import SEATS
from kg.rng import Rng

MID_TURN_SHARE = 0.05  # of the decisions after a turn's first, how many are kept too
_MOST_DECISIONS, _MOST_PERMANENTS = 700, 60  # a game beyond either is slow to play, and teaches little


def is_outgrown(game: Game) -> bool:
    permanents = sum([len(player.battlefield) for player in game.players])
    return len(game.history) > _MOST_DECISIONS or permanents > _MOST_PERMANENTS


class Lapses:
    """When the players go wrong on purpose, so that the network sees what a search sees: bad lines.

    A lapse is one random option, or the rest of a player's turn spent at random, or spent passing, which is
    how a land drop is missed. `rate` is the chance that one starts at a decision.
    """

    def __init__(self, rate: float, rng: Rng) -> None:
        self.rate, self.rng = rate, rng
        self.lasting: tuple[int, int] | None = None  # the turn and the seat
        self.idle = False

    def option(self, game: Game) -> int | None:
        """The option that a lapse takes now, if there is one."""
        decision, rng = game.decision, self.rng
        assert decision
        if self.lasting != (game.turn, decision.seat):
            if rng.fraction() >= self.rate:
                return None
            kind = rng.below(4)
            self.idle = kind == 0
            self.lasting = (game.turn, decision.seat) if kind < 2 and game.turn else None
        return 0 if self.idle else rng.below(len(decision.options))


def play_and_keep(game: Game, players: Sequence[Player], lapse_rate: float, seed: int) -> Experience:
    """Play `game` out, keeping both seats' encodings of each turn's first decision and of a few more.

    The position before a lapse is kept too, since the returns of earlier ones stop there. They also stop
    where a game is cut short.
    """
    rng = Rng(seed)
    lapses = Lapses(lapse_rate, rng)
    kept: tuple[list[bytes], list[bytes]] = ([], [])
    strayed: list[bool] = []
    turn = -1
    while game.decision:
        if is_outgrown(game):
            strayed[-1] = True
            break
        lapse = lapses.option(game)
        wanted = game.turn != turn or (lapse is not None and not strayed[-1])
        if wanted or rng.fraction() < (MID_TURN_SHARE if turn else 1):
            turn = game.turn
            strayed.append(False)
            for seat in SEATS:
                kept[seat].append(encode(game, seat))
        if lapse is None:
            game.choose(players[game.decision.seat](game))
        else:
            strayed[-1] = True
            game.choose(lapse)
    return Experience(
        as_rows(kept[0] + kept[1]),
        np.repeat(np.array([result_of(game, seat) for seat in SEATS], dtype=np.float32), len(strayed)),
        np.tile(np.arange(len(strayed), dtype=np.int32) == len(strayed) - 1, len(SEATS)),
        np.array(strayed * len(SEATS), dtype=np.bool_),
    )

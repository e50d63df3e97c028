"""Getting a move from the bot, in a limited time."""

import asyncio
from contextlib import suppress

from kg.app.duel.duel import Duel
from kg.app.review.jobs import bot_move
from kg.app.review.store import Reviews
from kg.app.shell.app import App
from kg.app.shell.jobs import compute
from kg.bot import heuristic
from kg.bot.levels import LEVELS
from kg.duel.decision import PRIORITY

MOST_SECONDS = 10  # of a search, with the time that its worker takes to start
MOST_PLAYS = 150  # in one step. A bot that is still going is in a loop, and has to stop (732.3)


class Bots:
    """Plays every seat that no person does."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.is_thinking = False
        self._step, self._plays = (0, 0), 0

    def at_once(self, duel: Duel) -> list[int]:
        index = heuristic.choose(duel.game)
        return [0 if index and self._is_looping(duel) else index]

    def _is_looping(self, duel: Duel) -> bool:
        game = duel.game
        if not game.decision or game.decision.kind != PRIORITY:
            return False
        self._plays = self._plays + 1 if self._step == (game.turn, game.step) else 1
        self._step = game.turn, game.step
        return self._plays > MOST_PLAYS

    async def move(self, duel: Duel) -> list[int]:
        """By the heuristic in a pod, at the first level, and when the search runs out of time."""
        simulations = LEVELS[duel.terms.level].simulations
        if not simulations or duel.is_pod:
            return self.at_once(duel)
        if self._is_looping(duel):
            return [0]
        self.is_thinking = True
        self.app.host.redraw()
        try:
            with self.app.service(Reviews).giving_way(), suppress(TimeoutError):
                order = bot_move.given(duel.position, simulations, MOST_SECONDS / 2)
                return await asyncio.wait_for(compute(self.app.host, order), MOST_SECONDS)
        finally:
            self.is_thinking = False
        return self.at_once(duel)

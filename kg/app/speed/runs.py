"""Goldfish games on every worker, and their figures so far. Get it with `app.service(Runs)`."""

import asyncio
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from kg.app.shell.app import App
from kg.app.shell.jobs import compute, worker_count
from kg.errors import RefusedError
from kg.goldfish.jobs import play
from kg.goldfish.records import Batch
from kg.goldfish.setup import Setup
from kg.goldfish.tally import Tally

Wanted = Sequence[tuple[Setup, int]]  # the first so many games of each

_FIRST_GAMES = 3  # of every setup, before any gets more
_MOST_AT_ONCE = 300
_TALLIES_KEPT = 128
_REDRAW_SECONDS = 0.6  # a worker waits while the page draws


class Runs:
    """It plays for one asker at a time. Figures are kept, so a question that comes back goes on from them."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.tally_of: Callable[[Setup], Tally] = lru_cache(_TALLIES_KEPT)(Tally)
        self.error = ""
        self.is_paused = False
        self._ask: Callable[[], Wanted] = tuple
        self._wanted: list[tuple[Tally, int]] = []
        self._tasks: list[asyncio.Future[None]] = []
        self._drawn_at = 0.0

    @property
    def share_done(self) -> float:
        total = sum(games for _, games in self._wanted)
        return sum(min(tally.games, games) for tally, games in self._wanted) / total if total else 1.0

    def follow(self, ask: Callable[[], Wanted]) -> None:
        """Play what `ask` wants, asking again as games come in, until it wants nothing more."""
        self.stop()
        self._ask, self._drawn_at = ask, 0.0
        workers = worker_count(self.app.host)
        if self._next_games(0, workers):
            self._tasks = [self.app.spawn(self._work(worker, workers)) for worker in range(workers)]

    def stop(self) -> None:
        self.pause()
        self._ask, self._wanted, self.error, self.is_paused = tuple, [], "", False

    def pause(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._tasks, self.is_paused = [], True

    def resume(self) -> None:
        self.follow(self._ask)

    def _next_games(self, worker: int, workers: int) -> tuple[Tally, list[int]] | None:
        """All the setups advance together, in stages that double.

        A worker plays its own share of a stage and then the others', so a slow one holds nothing up.
        """
        self._wanted = [(self.tally_of(setup), games) for setup, games in self._ask()]
        lacking = [(tally, games) for tally, games in self._wanted if not tally.has(games)]
        stage = _FIRST_GAMES
        while lacking:
            missing = [
                (tally, [each for each in range(min(games, stage)) if each not in tally.turn_of])
                for tally, games in lacking
            ]
            own = [(tally, [each for each in all if each % workers == worker]) for tally, all in missing]
            for tally, numbers in (*own, *((tally, all[::-1]) for tally, all in missing[::-1])):
                if numbers:
                    return tally, numbers[:_MOST_AT_ONCE]
            stage *= 2
        return None

    async def _work(self, worker: int, workers: int) -> None:
        try:
            while found := self._next_games(worker, workers):
                add, order = partial(self._add, found[0]), play.given(found[0].setup, found[1])
                add(await compute(self.app.host, order, on_progress=add, worker=worker))
        except (RefusedError, RuntimeError) as error:
            self.error = self.app.explain(error)

    def _add(self, tally: Tally, batch: Batch) -> None:
        tally.add(batch)
        if batch.records and (now := self.app.host.now()) - self._drawn_at > _REDRAW_SECONDS:
            self._drawn_at = now
            self.app.host.redraw()

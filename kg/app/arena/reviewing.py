"""Hands finished Arena games to the reviews, one at a time and the newest first."""

from kg.app.arena.archive import Archive
from kg.app.arena.live import Live
from kg.app.review.store import MOST_KEPT, Decided, Reviews
from kg.app.shell.app import App
from kg.app.shell.jobs import compute
from kg.arena.events import title
from kg.arena.jobs import moves_made
from kg.arena.status import NO_DECISIONS
from kg.arena.summary import OK
from kg.errors import RefusedError


class Reviewing:
    """A service."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.waiting: list[str] = []
        self.failures: dict[str, str] = {}

    def ask(self, *game_ids: str) -> None:
        """Review those of these kept games that can be, and haven't been."""
        games, reviews = self.app.service(Archive).games, self.app.service(Reviews)
        was_idle = not self.waiting
        wanted = [each for each in reversed(games) if each in game_ids and games[each].reason == OK][
            :MOST_KEPT
        ]
        self.waiting += [each for each in wanted if each not in self.waiting and not reviews.has(each)]
        if was_idle and self.waiting:
            self.app.spawn(self._work())

    async def _work(self) -> None:
        while self.waiting:
            try:
                await self._submit(self.waiting[0])
            except (RefusedError, RuntimeError) as error:
                self.failures[self.waiting[0]] = self.app.explain(error)
            del self.waiting[0]
            self.app.service(Live).changed()

    async def _submit(self, game_id: str) -> None:
        named = await self.app.service(Archive).game(game_id)
        moves, caveat = await compute(self.app.host, moves_made.given(named))
        if not moves:
            raise RefusedError(caveat or NO_DECISIONS.words)
        game, chance = named.game, self.app.service(Live).chance
        decided = [Decided(position, taken, chance.found(position)) for position, taken in moves]
        self.app.service(Reviews).submit(
            game_id, "arena", title(game.event), game.won, decided, game.time or None, caveat
        )

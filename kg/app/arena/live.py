"""The game or draft under way, as the panel and the overlay show it."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kg.app.arena.archive import Archive
from kg.app.arena.log_access import access
from kg.app.arena.naming import Naming
from kg.app.review.chance import WinChance
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.shell.jobs import Job
from kg.arena.board import Board, Json
from kg.arena.cards.names import Labels, card_ids
from kg.arena.game import Follower, Game
from kg.arena.jobs import open_position
from kg.arena.library import Library, live_library
from kg.arena.log.drafts import Draft
from kg.arena.log.reader import LogReader
from kg.arena.record import Named
from kg.arena.status import Reason, no_win_chance

if TYPE_CHECKING:
    from kg.app.arena.drafting import Drafting

_RUN = 4  # earlier decisions that tell whether a question is part of a play already begun


class Live(Component):
    """A service."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.game: Game | None = None
        self.labels: Labels = {}
        self.library: Library | None = None
        self.draft: Drafting | None = None
        self.chance = WinChance(app, "Arena")
        self.chance.on_change = self.changed
        self._building = Job[Json | None](app)
        self._asked: Board | None = None  # the board of the open decision
        self.has_overlay = False
        self._follower: Follower | None = None

    @property
    def reason(self) -> Reason | None:
        """Why there is no win chance now."""
        wanted = self.app.settings.get("win_chance", True)
        reason = no_win_chance(self.game, self.labels, wanted) if self.game else None
        return reason or (Reason("position", self._building.error) if self._building.error else None)

    async def show(self, follower: Follower | None, reader: LogReader) -> None:
        """Catch up with the reader."""
        await self._show_draft(reader)
        follower = None if self.draft else follower
        if follower and (follower is not self._follower or not card_ids(follower.game) <= self.labels.keys()):
            await self.rename(follower.game)
        if follower and follower is not self._follower:
            self._building.clear()
            self.chance.reset()
        self._follower, self.game = follower, follower.game if follower else None
        self.library = live_library(follower) if follower else None
        self.weigh()
        self.changed()

    async def _show_draft(self, reader: LogReader) -> None:
        archive, latest = self.app.service(Archive), reader.lobby.latest
        drafts = {draft.id: archive.add_draft(draft) for draft in reader.drafts}
        draft = drafts.get(latest.id) if latest and reader.drafting else None
        if draft is None:
            self.draft = None
        elif self.draft is None or self.draft.draft != draft:
            await self.rename_draft(draft)

    async def rename_draft(self, draft: Draft) -> None:
        from kg.app.arena.drafting import Drafting

        self.draft = await Drafting.of(self.app, draft, "Live")

    def weigh(self) -> None:
        """Search the decision that is open, if a number is allowed. Stop as soon as it has been answered."""
        game, pending = self.game, self._follower.pending if self._follower else None
        if game is None or no_win_chance(game, self.labels, self.chance.is_on):
            pending, self.chance.value = None, None
        if (pending.board if pending else None) is self._asked:
            return
        self._asked = pending.board if pending else None
        self._building.cancel()
        self.chance.stop()
        if game and pending:
            so_far = replace(game, decisions=[*game.decisions[-_RUN:], pending], turns=[])
            self._building.ask(open_position.given(Named(so_far, self.labels)), then=self._think)

    def _think(self, position: Json | None) -> None:
        if position:
            self.chance.think(position)

    async def rename(self, game: Game) -> None:
        self.labels = await self.app.service(Naming).labels(card_ids(game), game.looks)

    def clear(self) -> None:
        self._follower = self.game = self.library = self.draft = None
        self.weigh()
        self.changed()

    def changed(self) -> None:
        self.app.host.redraw()
        if self.has_overlay:
            access(self.app).draw_overlay()

    @command
    async def toggle_overlay(self) -> None:
        if self.has_overlay:
            access(self.app).close_overlay()
        else:
            await access(self.app).open_overlay(self, self._overlay_closed)
            self.has_overlay = True
            self.changed()

    def _overlay_closed(self) -> None:
        self.has_overlay = False
        self.changed()

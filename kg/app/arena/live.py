"""The game or draft under way, as the panel and the overlay show it."""

from kg.app.arena.archive import Archive
from kg.app.arena.door import door
from kg.app.arena.naming import Naming
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.arena.drafts import Draft
from kg.arena.game import Follower, Game
from kg.arena.library import Library, live_library
from kg.arena.names import Labels, card_ids
from kg.arena.reader import LogReader
from kg.arena.status import Reason, no_win_chance


class Live(Component):
    """A service."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.game: Game | None = None
        self.labels: Labels = {}
        self.library: Library | None = None
        self.draft: Draft | None = None
        self.has_overlay = False
        self._follower: Follower | None = None

    @property
    def reason(self) -> Reason | None:
        """Why there is no win chance now."""
        wanted = self.app.settings.get("win_chance", True)
        return no_win_chance(self.game, self.labels, wanted) if self.game else None

    async def show(self, follower: Follower | None, reader: LogReader) -> None:
        """Catch up with the reader."""
        drafts = {draft.id: self.app.service(Archive).add_draft(draft) for draft in reader.drafts}
        latest = reader.lobby.latest
        self.draft = drafts.get(latest.id) if latest and reader.drafting else None
        follower = None if self.draft else follower
        if follower and (follower is not self._follower or not card_ids(follower.game) <= self.labels.keys()):
            await self.rename(follower.game)
        self._follower, self.game = follower, follower.game if follower else None
        self.library = live_library(follower) if follower else None
        self.changed()

    async def rename(self, game: Game) -> None:
        self.labels = await self.app.service(Naming).labels(card_ids(game), game.looks)

    def clear(self) -> None:
        self._follower = self.game = self.library = self.draft = None
        self.changed()

    def changed(self) -> None:
        self.app.host.redraw()
        if self.has_overlay:
            door(self.app).draw_overlay()

    @command
    async def toggle_overlay(self) -> None:
        if self.has_overlay:
            door(self.app).close_overlay()
        else:
            await door(self.app).open_overlay(self, self._overlay_closed)
            self.has_overlay = True
            self.changed()

    def _overlay_closed(self) -> None:
        self.has_overlay = False
        self.changed()

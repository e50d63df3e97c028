"""The Arena screen: `#arena`, `#arena?game=ID&turn=N`, `#arena?draft=ID`, `#arena?follow=SECRET`,
and `#arena?show=rates` with a deck in `of` or an `event`.
"""

import asyncio
from collections.abc import Mapping
from typing import TYPE_CHECKING

from kg.app.arena.archive import Archive
from kg.app.arena.feed import Feed
from kg.app.arena.live import Live
from kg.app.arena.log_access import access
from kg.app.arena.naming import Naming
from kg.app.arena.replay import Replay
from kg.app.arena.reviewing import Reviewing
from kg.app.review.store import Reviews
from kg.app.shell.app import App
from kg.app.shell.component import Screen, command
from kg.app.shell.host import Upload
from kg.errors import RefusedError

if TYPE_CHECKING:
    from kg.app.arena.drafting import Drafting
    from kg.app.arena.statistics import WinRates

_PAGE = 20


class ArenaScreen(Screen):
    title = "Arena"
    shows_names_only = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.feed, self.live = app.service(Feed), app.service(Live)
        self.archive, self.naming = app.service(Archive), app.service(Naming)
        self.replay: Replay | None = None
        self.drafting: Drafting | None = None
        self.rates: WinRates | None = None
        self.listed = _PAGE  # how many games the list shows
        self.has_kept_log = False
        # The first release's games lack their details, and many that it couldn't review now can be.
        outdated = [game.id for game in self.archive.games.values() if not game.details]
        self._upgrading = app.spawn(self.archive.refresh(outdated))

    async def open(self, params: Mapping[str, str]) -> None:
        self.archive.reload()
        await self.naming.recall()
        self.has_kept_log = await access(self.app).has_kept_log()
        await self.feed.resume(params.get("follow"))
        replay = await self._replay(params) if "game" in params else None
        self.replay, self.drafting = (
            replay,
            await self._drafting(params["draft"]) if "draft" in params else None,
        )
        self.rates = await self._rates(params) if params.get("show") == "rates" else None
        if self.feed.secret and not (self.replay or self.drafting or self.rates):
            self.app.remember(follow=self.feed.secret)
        self.live.weigh()  # the setting may have changed
        self.app.service(Reviews).resume()

    async def _replay(self, params: Mapping[str, str]) -> Replay:
        replay = Replay(self.app, await self.archive.game(params["game"]))
        if params.get("turn", "").isdecimal():
            replay.go_to(params["turn"][:4])
        self.app.service(Reviews).first = params["game"]
        self.app.service(Reviewing).ask(params["game"])
        return replay

    async def _drafting(self, draft_id: str) -> "Drafting":
        from kg.app.arena.drafting import Drafting

        if draft_id not in self.archive.drafts:
            raise RefusedError("That draft isn't on this device. Load the log that has it.")
        return await Drafting.of(self.app, self.archive.drafts[draft_id])

    async def _rates(self, params: Mapping[str, str]) -> "WinRates":
        from kg.app.arena.statistics import WinRates

        await asyncio.shield(self._upgrading)
        return WinRates(self.app, params)

    def press(self, key: str) -> bool:
        return bool(self.replay and self.replay.press(key))

    async def receive(self, files: list[Upload], text: str) -> None:
        if not files:
            raise RefusedError("Drop the file Player.log here, rather than its text.")
        self.app.go("arena")
        await self.choose(files)

    @command
    async def choose(self, files: list[Upload]) -> None:
        """Read logs, oldest first, and any card database among them."""
        databases = [file for file in files if file.name.lower().endswith((".mtga", ".json"))]
        await self.choose_names(databases)
        if logs := [file for file in files if file not in databases]:
            self.feed.read(sorted(logs, key=lambda file: "prev" not in file.name))

    @command
    async def choose_names(self, files: list[Upload]) -> None:
        for file in files:
            await self.naming.read(file)
            self.app.say(
                f"Read the names of {len(self.naming.listed.cards if self.naming.listed else ()):,} cards."
            )
        if files:
            await self._rename()

    async def _rename(self) -> None:
        live = self.live
        if live.game:
            await live.rename(live.game)
        if live.draft:
            await live.rename_draft(live.draft.draft)
        unnamed = [game.id for game in self.archive.games.values() if game.lacks_names]
        await self.archive.refresh(unnamed)
        self.app.service(Reviewing).ask(*unnamed)
        await self.open(self.app.params)

    @command
    async def follow(self, again: bool) -> None:
        if source := await (access(self.app).kept_log() if again else access(self.app).choose_log()):
            self.has_kept_log = True
            self.feed.follow(source)

    @command
    def follow_server(self) -> None:
        self.feed.follow_server()

    @command
    def stop(self) -> None:
        self.feed.stop()

    @command
    def list_more(self) -> None:
        self.listed += 5 * _PAGE

    @command
    async def forget(self) -> None:
        self.app.say(
            "Removed the Arena games and drafts. Their reviews stay.", undo=await self.archive.clear()
        )

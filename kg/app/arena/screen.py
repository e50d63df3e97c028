"""The Arena screen: `#arena`, `#arena?game=ID&turn=N`, `#arena?draft=ID`, and `#arena?follow=SECRET`."""

from collections.abc import Mapping
from contextlib import suppress

from kg.app.arena.archive import Archive
from kg.app.arena.door import door
from kg.app.arena.feed import Feed
from kg.app.arena.live import Live
from kg.app.arena.naming import Naming
from kg.app.arena.replay import Replay
from kg.app.shell.app import App
from kg.app.shell.component import Screen, command
from kg.app.shell.host import Upload
from kg.arena.status import NO_NAMES
from kg.errors import RefusedError

_PAGE = 20


class ArenaScreen(Screen):
    title = "Arena"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.feed, self.live = app.service(Feed), app.service(Live)
        self.archive, self.naming = app.service(Archive), app.service(Naming)
        self.replay: Replay | None = None
        self.listed = _PAGE  # how many games the list shows
        self.has_kept_log = False
        self.secret = ""  # kg follow's, which stays in the address so that a reload goes on following

    async def open(self, params: Mapping[str, str]) -> None:
        self.archive.reload()
        await self.naming.recall()
        self.has_kept_log = await door(self.app).has_kept_log()
        if params.get("follow", self.secret) != self.secret:
            self.secret = params["follow"]
            self.feed.follow_server(self.secret)
        if "game" in params:
            replay = Replay(self.app, await self.archive.game(params["game"]))
            if params.get("turn", "").isdecimal():
                replay.go_to(params["turn"][:4])
            self.replay = replay
        else:
            self.replay = None
            self.app.remember(follow=self.secret or None)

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
                f"Read the names of {len(self.naming.listed.names if self.naming.listed else ()):,} cards."
            )
        if files and self.live.game:
            await self.live.rename(self.live.game)
        for summary in [*self.archive.games.values()] if files else []:
            if summary.reason == NO_NAMES.key:
                with suppress(RefusedError):  # its plays are gone, and it says so when opened
                    await self.archive.game(summary.id)
        if files and self.replay:
            await self.open(self.app.params)

    @command
    async def follow(self, again: bool) -> None:
        if source := await (door(self.app).kept_log() if again else door(self.app).choose_log()):
            self.has_kept_log = True
            self.feed.follow(source)

    @command
    def follow_server(self) -> None:
        self.feed.follow_server(self.secret)

    @command
    def stop(self) -> None:
        self.feed.stop()

    @command
    def list_more(self) -> None:
        self.listed += 5 * _PAGE

    @command
    def forget(self) -> None:
        self.app.say("Removed the Arena games and drafts. Their reviews stay.", undo=self.archive.clear())

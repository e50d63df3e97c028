"""The log being read: once through, or as it grows. It goes on while other screens are open."""

import asyncio
import json
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from kg.app.arena.archive import Archive
from kg.app.arena.live import Live
from kg.app.arena.log_access import Source, access
from kg.app.arena.naming import Naming
from kg.app.arena.reviewing import Reviewing
from kg.app.shell.app import App
from kg.app.shell.host import StorageFullError, Upload
from kg.app.shell.kept import read_kept, write_kept
from kg.arena.cards.names import NameList, card_ids
from kg.arena.game import Game
from kg.arena.log.framing import MAX_LOG_BYTES, TOO_LARGE
from kg.arena.log.reader import LogReader
from kg.arena.log.tail import PIECE_BYTES, Tail
from kg.codec import from_json
from kg.errors import RefusedError

_SECRET = "arena/follow"
_GZIP_PIECE_BYTES = PIECE_BYTES // 16  # a log unpacks to about 16 times its size


class Feed:
    """A service. Each piece takes a few milliseconds, so the page stays quick while it reads."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.name = ""  # of the log
        self.following = False
        self.secret = ""  # from the link of `kg follow`
        self.progress: float | None = None  # while there is a backlog to read
        self.error = ""
        self.reader = LogReader()
        self.found: dict[str, bool] = {}  # this log's games, and whether each was new to the device
        self._kept: dict[str, tuple[str, str, str]] = {}
        self._unreviewed: list[str] = []
        self._task: asyncio.Future[None] | None = None

    def read(self, files: list[Upload]) -> None:
        """Read logs in turn, as the launches of Arena that they are."""
        self._begin(
            " and ".join(file.name for file in files) if len(files) < 3 else f"{len(files)} logs",
            self._read(files),
        )

    def follow(self, source: Source) -> None:
        self._begin(source.name, self._follow(source))
        self.following = True

    async def resume(self, link: str | None) -> None:
        """Follow the log of `kg follow`: by the secret of a new link, or after a reload by the last one."""
        if link is None and not (self.secret or self.name):
            link = await read_kept(self.app.host, _SECRET, str)
        if link and link != self.secret:
            self.secret = link
            self.follow_server()

    def follow_server(self) -> None:
        source = access(self.app).served_log(self.secret)
        self._begin(source.name, self._follow_server(source, self.secret))
        self.following = True

    async def _follow_server(self, source: Source, secret: str) -> None:
        host, naming = self.app.host, self.app.service(Naming)
        try:
            answer = json.loads(await access(self.app).served_names(secret))
        except RefusedError as error:
            if await read_kept(host, _SECRET, str) == secret:
                await host.bulk_clear(_SECRET)
            self._refuse(error)
            return
        with suppress(StorageFullError):  # the link still has it
            await write_kept(host, _SECRET, str, secret)
        naming.problem = answer.get("problem", "")
        if not naming.problem:
            await naming.use(from_json(NameList, answer))
        await self._follow(source)

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task, self.name, self.following, self.progress, self.error = None, "", False, None, ""
        self.app.service(Live).clear()

    def _begin(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        self.stop()
        self.name, self.progress, self.reader, self.found, self._kept = name, 0.0, LogReader(), {}, {}
        self._task = self.app.spawn(work)
        self._task.add_done_callback(self._ended)

    def _ended(self, task: "asyncio.Future[None]") -> None:
        if task is self._task:
            self.following, self.progress = False, None

    def _refuse(self, error: RefusedError) -> None:
        self.error = str(error)
        self.app.service(Live).clear()

    def _advance(self, share: float | None) -> None:
        if share is None or self.progress is None or int(share * 50) != int(self.progress * 50):
            self.app.host.redraw()
        self.progress = share

    async def _read(self, files: list[Upload]) -> None:
        done, size = 0, sum(file.size for file in files)
        try:
            if any(file.size > MAX_LOG_BYTES for file in files):
                raise RefusedError(TOO_LARGE)
            for file in files:
                if file is not files[0]:
                    self.reader.restart()
                step = _GZIP_PIECE_BYTES if await file.read(0, 2) == b"\x1f\x8b" else PIECE_BYTES
                for start in range(0, file.size, step):
                    self.reader.feed(await file.read(start, start + step))
                    await self._keep(self.reader.take_games())
                    self._advance((done + start) / size)
                done += file.size
            follower = self.reader.follower
            self.reader.close()
            await self._keep(self.reader.take_games())
            self._review()
            await self.app.service(Live).show(
                follower if follower and not follower.game.result else None, self.reader
            )
        except RefusedError as error:
            self._refuse(error)

    async def _follow(self, source: Source) -> None:
        tail, known, shown = Tail(self.reader), None, -1
        try:
            while True:
                data, size = await source.read(tail.start, known)
                if size > MAX_LOG_BYTES:
                    raise RefusedError(TOO_LARGE)
                moved = tail.take(data)
                await self._keep(self.reader.take_games())
                if moved and tail.offset < size:
                    known = None
                    if self.progress is not None or size - tail.offset > 4 * PIECE_BYTES:
                        self._advance(tail.offset / size)
                    continue
                known = size
                if shown != self.reader.messages or self.progress is not None:
                    shown = self.reader.messages
                    await self._keep([game for game in self.reader.match if game.result])
                    await self.app.service(Live).show(self.reader.follower, self.reader)
                    self._review()
                if moved or self.progress is not None:
                    self._advance(None)
        except RefusedError as error:
            self._refuse(error)

    async def _keep(self, games: list[Game]) -> None:
        for game in games:
            if self._kept.get(game.id) != (outcome := (game.result, game.match_result, game.event)):
                self._kept[game.id] = outcome
                labels = await self.app.service(Naming).labels(card_ids(game), game.looks)
                is_new = await self.app.service(Archive).add_game(game, labels)
                self.found.setdefault(game.id, is_new)
                self._unreviewed.append(game.id)

    def _review(self) -> None:
        """Only once the reading has caught up, which then has the worker to itself."""
        if self._unreviewed:
            self.app.service(Reviewing).ask(*self._unreviewed)
            self._unreviewed = []

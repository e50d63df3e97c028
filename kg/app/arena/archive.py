"""The games and drafts that have been read. Arena empties its log at each launch, so they are kept here."""

import json
import zlib
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from kg.app.arena.naming import Naming
from kg.app.shell.app import App
from kg.app.shell.backup import ATTACHED
from kg.app.shell.host import StorageFullError
from kg.app.shell.store import Records
from kg.arena import record
from kg.arena.cards.names import Labels, card_ids
from kg.arena.game import Game
from kg.arena.log.drafts import Draft
from kg.arena.record import Named
from kg.arena.summary import Summary, summarise
from kg.codec import MISSHAPEN
from kg.errors import RefusedError

MAX_GAMES, MAX_DRAFTS = 1000, 100
_PLAYS = ATTACHED["arena-game/"]
_MOST_UNPACKED = 100_000_000  # bytes; a long game has under one million
_GONE = "This game's plays are no longer on this device. Load its log again to see them."


class _DatedDraft(NamedTuple):
    read: float  # when, in seconds since 1970
    draft: Draft


_GAMES, _DRAFTS = Records("arena-game/", Summary), Records("arena-draft/", _DatedDraft)


def unpack(packed: bytes) -> tuple[Game, dict[int, str]]:
    """A game's plays, and the names that its cards had."""
    with suppress(zlib.error, *MISSHAPEN):
        plays = json.loads(zlib.decompressobj().decompress(packed, _MOST_UNPACKED))
        if plays["schema"] == record.SCHEMA:
            return record.from_json(plays["game"]), dict(plays["names"])
    raise RefusedError(_GONE)


class Archive:
    """A service. Each summary and draft is a record of the store. A game's plays are in bulk storage."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.games: dict[str, Summary] = {}  # oldest first
        self.drafts: dict[str, Draft] = {}
        self._unstored: dict[str, bytes] = {}  # plays that the device had no room for
        self.reload()

    def reload(self) -> None:
        """Take in what another tab, or a backup, has added."""
        store = self.app.store
        self._set_games(store.read_all(_GAMES))
        dated = store.read_all(_DRAFTS)
        self.drafts = {draft.id: draft for _, draft in sorted(dated, key=lambda each: each[0])}

    def _set_games(self, games: Iterable[Summary]) -> None:
        self.games = {each.id: each for each in sorted(games, key=lambda each: (each.time, each.number))}

    async def add_game(self, game: Game, labels: Labels) -> bool:
        """Keep a game, unless a fuller reading of it is kept already. True if it is a new one."""
        summary = summarise(game, labels)
        kept = self.app.store.read(_GAMES, game.id)
        if kept and kept.is_fuller_than(summary):
            return False
        names = [[grp_id, label.name] for grp_id, label in labels.items() if label.name]
        plays = {"schema": record.SCHEMA, "game": record.to_json(game), "names": names}
        packed = zlib.compress(json.dumps(plays, separators=(",", ":")).encode())
        await self._put(summary, packed)
        for old in [*self.games][:-MAX_GAMES]:
            await self._remove(old)
        return kept is None

    async def _put(self, summary: Summary, packed: bytes | None) -> None:
        try:
            if packed:
                await self.app.host.bulk_put(_PLAYS + summary.id, packed)
        except StorageFullError:
            self._unstored[summary.id] = packed or b""
        if self.app.store.read(_GAMES, summary.id) != summary:
            self.app.store.write(_GAMES, summary.id, summary)
        self._set_games((self.games | {summary.id: summary}).values())

    async def _remove(self, game_id: str) -> None:
        self.games.pop(game_id, None)
        self._unstored.pop(game_id, None)
        self.app.store.delete(_GAMES.prefix + game_id)
        await self.app.host.bulk_clear(_PLAYS + game_id)

    async def _plays(self, game_id: str) -> bytes | None:
        return self._unstored.get(game_id) or await self.app.host.bulk_get(_PLAYS + game_id)

    async def game(self, game_id: str) -> Named:
        """A kept game, named afresh: a newer database, or a newer set of ours, may know more of its cards."""
        if game_id not in self.games:
            raise RefusedError("That game isn't on this device. Load the log that has it.")
        game, names = unpack(await self._plays(game_id) or b"")
        labels = await self.app.service(Naming).labels(card_ids(game), game.looks, names)
        if summarise(game, labels) != self.games.get(game_id):
            await self.add_game(game, labels)
        return Named(game, labels)

    async def refresh(self, game_ids: Iterable[str]) -> None:
        """Bring these games' lines up to date. One whose plays are gone stays as it is."""
        for game_id in [*game_ids]:
            with suppress(RefusedError):
                await self.game(game_id)

    def add_draft(self, draft: Draft) -> Draft:
        """Keep a draft, joined to what earlier logs had of it."""
        read, kept = self.app.store.read(_DRAFTS, draft.id) or (self.app.host.now(), None)
        whole = Draft(
            draft.id, draft.event, draft.kind, [*kept.picks] if kept else [], draft.held, draft.done
        )
        for pick in draft.picks:
            whole.note(pick)
        if kept:
            whole.event, whole.done = whole.event or kept.event, whole.done or kept.done
            whole.held = max(whole.held, kept.held, key=len)
        if whole != kept:
            self.app.store.write(_DRAFTS, draft.id, _DatedDraft(read, whole))
        self.drafts[draft.id] = whole
        for old in [*self.drafts][:-MAX_DRAFTS]:
            self.app.store.delete(_DRAFTS.prefix + self.drafts.pop(old).id)
        return whole

    async def clear(self) -> Callable[[], Awaitable[None]]:
        """Remove every game and draft, and return how to undo that."""
        self.reload()
        games, drafts = [(game, await self._plays(game.id)) for game in [*self.games.values()]], self.drafts

        async def undo() -> None:
            for draft in drafts.values():
                self.add_draft(draft)
            for summary, packed in games:
                await self._put(summary, packed)

        for key in (
            *(_GAMES.prefix + each for each in self.games),
            *(_DRAFTS.prefix + each for each in drafts),
        ):
            self.app.store.delete(key)
        self.games, self.drafts, self._unstored = {}, {}, {}
        await self.app.host.bulk_clear(_PLAYS)
        return undo

"""The games and drafts that have been read. Arena empties its log at each launch, so they are kept here."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import Any, NamedTuple

from kg.app.arena.naming import Naming
from kg.app.shell.app import App
from kg.app.shell.host import StorageFullError
from kg.arena import record
from kg.arena.drafts import Draft, Pick
from kg.arena.game import Game
from kg.arena.names import Labels, card_ids
from kg.arena.summary import Summary, summarise
from kg.errors import RefusedError

MAX_GAMES, MAX_DRAFTS = 300, 30
_GAMES, _DRAFTS, _PLAYS = "arena-games", "arena-drafts", "arena/games/"
_GONE = "This game's plays are no longer on this device. Load its log again to see them."


class Named(NamedTuple):
    game: Game
    labels: Labels


def _summaries(data: Any) -> dict[str, Summary]:
    summaries = (Summary(**each) for each in data)
    return {each.id: each._replace(life=(int(each.life[0]), int(each.life[1]))) for each in summaries}


def _drafts(data: Any) -> dict[str, Draft]:
    def draft(stored: Any) -> Draft:
        picks = [
            Pick(int(pack), int(pick), (*offered,), (*taken,))
            for pack, pick, offered, taken in stored["picks"]
        ]
        return Draft(**stored | {"picks": picks, "held": tuple(stored["held"])})

    return {each.id: each for each in map(draft, data)}


class Archive:
    """A service. The lists are records of the store; each game's plays, which are bulky, are apart."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.games: dict[str, Summary] = {}  # oldest first
        self.drafts: dict[str, Draft] = {}
        self._unstored: dict[str, bytes] = {}  # plays that the device had no room for
        self.reload()
        if not self.games and not app.store.aside:
            app.spawn(app.host.bulk_clear(_PLAYS))

    def reload(self) -> None:
        """Take in what another tab has added."""
        self.games = self.app.store.load(_GAMES, _summaries) or {}
        self.drafts = self.app.store.load(_DRAFTS, _drafts) or {}

    async def add_game(self, game: Game, labels: Labels) -> bool:
        """Keep a game, unless a fuller reading of it is kept already. True if it is a new one."""
        summary = summarise(game, labels)
        kept = self.games.get(game.id)
        if kept and kept.is_fuller_than(summary):
            return False
        names = [[grp_id, label.name] for grp_id, label in labels.items() if label.name]
        plays = {"schema": record.SCHEMA, "game": record.to_json(game), "names": names}
        packed = zlib.compress(json.dumps(plays, separators=(",", ":")).encode())
        try:
            await self.app.host.bulk_put(_PLAYS + game.id, packed)
        except StorageFullError:
            self._unstored[game.id] = packed
        await self._list(summary)
        return kept is None

    async def _list(self, summary: Summary) -> None:
        self.reload()
        games = sorted((self.games | {summary.id: summary}).values(), key=lambda each: each.time)
        self.games = {each.id: each for each in games[-MAX_GAMES:]}
        self._save_games()
        for old in games[:-MAX_GAMES]:
            self._unstored.pop(old.id, None)
            await self.app.host.bulk_clear(_PLAYS + old.id)

    async def game(self, game_id: str) -> Named:
        """A kept game, named afresh: a newer database, or a newer set of ours, may know more of its cards."""
        if game_id not in self.games:
            raise RefusedError("That game isn't on this device. Load the log that has it.")
        packed = self._unstored.get(game_id) or await self.app.host.bulk_get(_PLAYS + game_id)
        game, names = None, {}
        with suppress(zlib.error, ValueError, LookupError, TypeError):
            plays = json.loads(zlib.decompress(packed or b""))
            if plays["schema"] == record.SCHEMA:
                game, names = record.from_json(plays["game"]), dict(plays["names"])
        if game is None:
            raise RefusedError(_GONE)
        labels = await self.app.service(Naming).labels(card_ids(game), game.looks, names)
        if summarise(game, labels) != self.games.get(game_id):
            await self.add_game(game, labels)
        return Named(game, labels)

    def add_draft(self, draft: Draft) -> Draft:
        """Keep a draft, joined to what earlier logs had of it."""
        self.reload()
        kept = self.drafts.get(draft.id)
        whole = Draft(
            draft.id, draft.event, draft.kind, [*kept.picks] if kept else [], draft.held, draft.done
        )
        for pick in draft.picks:
            whole.note(pick)
        if kept:
            whole.event, whole.done = whole.event or kept.event, whole.done or kept.done
            whole.held = max(whole.held, kept.held, key=len)
        if whole != kept:
            self.drafts = dict([*(self.drafts | {draft.id: whole}).items()][-MAX_DRAFTS:])
            self._save_drafts()
        return whole

    def clear(self) -> Callable[[], None]:
        """Empty the lists, and return how to undo that. The plays go when the page next opens."""
        self.reload()
        games, drafts = self.games, self.drafts

        def undo() -> None:
            self.reload()
            self.games, self.drafts = games | self.games, drafts | self.drafts
            self._save_games()
            self._save_drafts()

        self.games, self.drafts = {}, {}
        self.app.store.delete(_GAMES)
        self.app.store.delete(_DRAFTS)
        return undo

    def _save_games(self) -> None:
        self.app.store.save(_GAMES, [each._asdict() for each in self.games.values()])

    def _save_drafts(self) -> None:
        self.app.store.save(_DRAFTS, [asdict(each) for each in self.drafts.values()])

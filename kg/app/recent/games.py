"""Games that can be resumed. Get it with `app.service(RecentGames)`.

Each kind of game has one table, and records that only its screen understands. A game that loses its table
is put away: those records move, unread, into one of their own. So listing games loads no engine.
"""

from typing import Any, NamedTuple

from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.shell.store import Records
from kg.codec import as_row
from kg.errors import RefusedError

PLAYING, PUT_AWAY = "playing/", "recent/"
MOST_KEPT = 6  # of each kind
# By route.
KINDS = {"table": "Goldfish", "two": "With a friend", "duel": "Bot game"}
RECORDS = {
    "table": ("table/setup", "table/progress"),
    "two": ("two/setup", "two/progress"),
    "duel": ("duel",),
}


@as_row
class Label(NamedTuple):
    """What the list says of a game. It holds nothing secret."""

    title: str
    progress: str = ""
    is_finished: bool = False  # and so there is nothing to resume
    when: float = 0.0


class RecentGame(NamedTuple):
    route: str
    label: Label
    id: str = ""  # none while it is on its table
    records: tuple[tuple[int, Any], ...] = ()  # the schema and data of each of the route's `RECORDS`

    def validate(self) -> None:
        if len(self.records) != len(RECORDS[self.route]):
            raise ValueError("not a whole game")


_LABELS, _GAMES = Records(PLAYING, Label), Records(PUT_AWAY, RecentGame, has_id=True)


class RecentGames(Component):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.store = app.store
        self.shows_all = False
        self._listed: tuple[int, list[RecentGame]] = (-1, [])

    @property
    def games(self) -> list[RecentGame]:
        """Those on a table, then those put away, each with the latest first."""
        if self._listed[0] != self.store.changes:
            playing = [RecentGame(route, label) for route in KINDS if (label := self.label_of(route))]
            playing = sorted((game for game in playing if not game.label.is_finished), key=_age)
            self._listed = self.store.changes, playing + self._put_away()
        return self._listed[1]

    def label_of(self, route: str) -> Label | None:
        """Of the game on a table, if there is one."""
        if not all(self.store.text(key) for key in RECORDS[route]):
            return None
        return self.store.read(_LABELS, route) or Label("Your last game")

    def get(self, id: str) -> RecentGame | None:
        return self.store.read(_GAMES, id)

    def note(self, route: str, label: Label) -> None:
        """Describe the game that was just saved."""
        known = self.store.read(_LABELS, route)
        if not self.store.stale and (known is None or known._replace(when=0.0) != label):
            self.store.write(_LABELS, route, label._replace(when=self.app.host.now()))

    def keep(self, route: str, label: Label) -> str:
        """Copy the saved game of a table, which is about to go, and give the copy's id."""
        records = tuple(filter(None, map(self.store.unread, RECORDS[route])))
        if len(records) < len(RECORDS[route]):
            return ""
        now = self.app.host.now()
        number = round(now * 1000)  # so that backups from two devices can be merged
        while self.store.text(PUT_AWAY + (id := f"{number:x}")):
            number += 1
        for old in [game for game in self._put_away() if game.route == route][MOST_KEPT - 1 :]:
            self.store.delete(PUT_AWAY + old.id)
        self.store.write(_GAMES, id, RecentGame(route, label._replace(when=now), id, records))
        return id

    @command
    async def resume(self, id: str) -> None:
        """Put a game back on its table, and put away the one that is there."""
        if not (game := self.get(id)):
            raise RefusedError("That game is no longer among your recent games.")
        screen = await self.app.screen_of(game.route)
        screen.load_game()  # another tab may have played on
        self.store.delete(PUT_AWAY + id)
        screen.put_game_away()
        for key in RECORDS[game.route]:
            self.store.delete(key)  # first, so that a full device never holds the parts of two games
        for key, (schema, data) in zip(RECORDS[game.route], game.records, strict=True):
            self.store.save(key, data, schema)
        self.note(game.route, game.label._replace(when=0.0))
        screen.load_game()
        self.app.toast = None
        self.app.go(game.route, replace=self.app.route == game.route)

    @command
    def delete(self, id: str) -> None:
        if (game := self.get(id)) and self.store.delete(PUT_AWAY + id):
            self.app.say("Game deleted.", undo=lambda: self.store.write(_GAMES, id, game))

    @command
    def show_all(self, shows_all: bool) -> None:
        self.shows_all = shows_all

    def _put_away(self) -> list[RecentGame]:
        return sorted(self.store.read_all(_GAMES), key=_age)


def _age(game: RecentGame) -> float:
    return -game.label.when

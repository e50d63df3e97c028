"""A sheet that shows one of the pilot's games, turn by turn, and hands it over to the table."""

from collections.abc import Sequence

from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.shell.jobs import Job
from kg.errors import RefusedError
from kg.goldfish.jobs import watch
from kg.goldfish.records import Moment
from kg.goldfish.setup import Setup
from kg.goldfish.tabletop import table_setup
from kg.table.game import Game


class Watching(Component):
    """`numbers` are the games to choose from. `place` is in `moments`."""

    def __init__(self, app: App, setup: Setup, numbers: Sequence[int]) -> None:
        super().__init__(app)
        if not numbers:
            raise RefusedError("None of these games went that way.")
        self.setup, self.numbers = setup, numbers
        self.job = Job[list[Moment]](app)
        self.place, self._shown = 0, -1
        self.another()

    @property
    def moments(self) -> list[Moment]:
        return self.job.result or []

    def end_of(self, turn: int) -> int:
        """The place of a turn's last moment."""
        return max((place for place, each in enumerate(self.moments) if each.turn <= turn), default=0)

    @command
    def another(self) -> None:
        self._shown += 1
        number = self.numbers[self._shown % len(self.numbers)]
        self.title = f"Game {number + 1:,}"
        self.job.clear()
        self.job.ask(watch.given(self.setup, number), then=lambda _: self.go_to(self.end_of(1)))

    @command
    def go_to(self, place: int) -> None:
        self.place = place

    @command
    def step(self, turns: int) -> None:
        if self.moments:
            self.place = self.end_of(max(self.moments[self.place].turn + turns, 1))

    def press(self, key: str) -> bool:
        if turns := {"arrowleft": -1, "arrowright": 1}.get(key.lower()):
            self.step(turns)
        return bool(turns)

    @command
    def take_over(self) -> None:
        from kg.app.table.screen import TableScreen  # this screen opens without the table

        game = Game(table_setup(self.setup.deck, self.moments[self.place], self.app.host.random_seed()))
        self.app.service(TableScreen).begin(game, f"{self.title} is on the table.")
        self.app.go("table")

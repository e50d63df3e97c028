"""The deck over many games, any of which can be played on the table."""

from collections import Counter
from typing import TYPE_CHECKING, Any

from kg.app.lab.tab import Tab
from kg.app.shell.component import command
from kg.app.shell.jobs import Job, compute
from kg.errors import RefusedError
from kg.sim.lab.settings import Settings

if TYPE_CHECKING:
    from kg.app.lab.screen import LabScreen

CHARTED_TURNS = 8


class GamesTab(Tab):
    """`job` is lands only. With ramp on, `ramped` has the same games with it."""

    def __init__(self, lab: "LabScreen") -> None:
        super().__init__(lab)
        self.ramped = Job(lab.app)
        self.cumulative = True  # whether a card's row adds up its turns
        self._replayed: Counter[str] = Counter()

    @property
    def leading(self) -> Job:
        return self.ramped if self.lab.settings.ramp else self.job

    def forget(self) -> None:
        super().forget()
        self.ramped.clear()

    @command
    def run(self) -> None:
        settings = self.lab.settings
        self.job.ask("kg.sim.lab.deck:study", self._request(settings._replace(ramp=False)))
        if settings.ramp:
            self.ramped.ask("kg.sim.lab.deck:study", self._request(settings))
        elif self.ramped.running:
            self.ramped.cancel()

    @command
    def cancel(self) -> None:
        super().cancel()
        if self.ramped.running:
            self.ramped.cancel()

    @command
    def set_cumulative(self, on: bool) -> None:
        self.cumulative = on

    @command
    async def play(self, outcome: str) -> None:
        """Deal one of the games that ended this way on the table. Each tap takes the next."""
        from kg.app.table.screen import TableScreen  # the lab opens without the table
        from kg.table.game import Game
        from kg.table.setup import Setup

        result, deck = self.leading.result or self.job.result, self.lab.deck
        if not result or not (games := result["examples"].get(outcome)):
            raise RefusedError("None of these games went that way.")
        number = games[self._replayed[outcome] % len(games)]
        self._replayed[outcome] += 1
        request = {"deck": deck.to_json(), "settings": result["settings"], "game": number}
        dealt = await compute(self.app.host, "kg.sim.lab.deck:replay", request)
        settings = result["settings"]
        setup = Setup((deck,), dealt["seed"], on_draw=settings["draw"], opponents=settings["opponents"])
        game = Game.kept(setup, dealt["mulligans"], dealt["bottom"])
        self.app.service(TableScreen).begin(game, f"Game {number + 1:,} is on the table.")
        self.app.go("table")

    def _request(self, settings: Settings) -> dict[str, Any]:
        request = {"deck": self.lab.deck.to_json(), "settings": settings.to_json()}
        return request | {"play_on": CHARTED_TURNS, "commander": True}

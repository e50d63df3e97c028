"""What lies behind a chip."""

from typing import TYPE_CHECKING

from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.shell.jobs import Job
from kg.odds.from_table import position
from kg.sim.live.answer import Detail
from kg.sim.live.position import Position

if TYPE_CHECKING:
    from kg.app.table.tabletop import Tabletop


class OutlookSheet(Component):
    """One card's odds in a position, at any table."""

    def __init__(self, app: App, position: Position, name: str, commander: bool = False) -> None:
        super().__init__(app)
        self.title = name
        self._request = {"position": position.to_json(), "name": name, "commander": commander}
        self.job, self.ramp_job = Job(self.app), Job(self.app)
        self.job.ask("kg.app.table.odds_jobs:outlook", self._request)
        self._ask_ramp()

    @property
    def detail(self) -> Detail | None:
        return Detail.from_json(self.job.result) if self.job.result else None

    @property
    def ramp(self) -> bool:
        return bool(self.app.settings.get("ramp"))

    @command
    def set_ramp(self, on: bool) -> None:
        self.app.set_setting("ramp", on)
        self._ask_ramp()

    def _ask_ramp(self) -> None:
        if self.ramp:
            self.ramp_job.ask("kg.sim.goldfish.position:chance_with_ramp", self._request)
        else:
            self.ramp_job.clear()


class ChipSheet(OutlookSheet):
    def __init__(self, table: "Tabletop", id: int) -> None:
        piece, _, zone = table.piece(id)
        super().__init__(table.app, position(table.view, with_ramp=True), piece.card.name, zone == "command")

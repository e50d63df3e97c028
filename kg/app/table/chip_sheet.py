"""What lies behind a chip."""

from typing import TYPE_CHECKING

from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.shell.jobs import Job
from kg.app.table.chips import LANDS_ONLY, Chips
from kg.odds.from_table import position
from kg.sim.live.answer import Detail
from kg.sim.live.position import Position

if TYPE_CHECKING:
    from kg.app.table.tabletop import Tabletop


class OutlookSheet(Component):
    """One card's odds in a position, by the lands alone and with ramp. `chips` follow its switch."""

    def __init__(
        self, app: App, position: Position, name: str, commander: bool = False, *, chips: Chips
    ) -> None:
        super().__init__(app)
        self.title, self._chips = name, chips
        self.this_turn = position.turn
        request = {"position": position.to_json(), "name": name, "commander": commander}
        self.job, self.ramp_job = Job(self.app), Job(self.app)
        self.job.ask("kg.app.table.odds_jobs:outlook", request)
        self.ramp_job.ask("kg.app.table.odds_jobs:outlook_with_ramp", request)

    @property
    def by_lands(self) -> Detail | None:
        return Detail.from_json(self.job.result) if self.job.result else None

    @property
    def with_ramp(self) -> Detail | None:
        return Detail.from_json(self.ramp_job.result) if self.ramp_job.result else None

    @property
    def lands_only(self) -> bool:
        return bool(self.app.settings.get(LANDS_ONLY))

    @command
    def set_lands_only(self, on: bool) -> None:
        self.app.set_setting(LANDS_ONLY, on)
        if self._chips.position:
            self._chips.ask(self._chips.position)


class ChipSheet(OutlookSheet):
    def __init__(self, table: "Tabletop", id: int) -> None:
        piece, _, zone = table.piece(id)
        super().__init__(
            table.app, position(table.view), piece.card.name, zone == "command", chips=table.chips
        )

"""What lies behind a chip."""

from kg.app.shell.component import command
from kg.app.shell.jobs import Job
from kg.app.table.sheet import TableSheet
from kg.app.table.tabletop import Tabletop
from kg.odds.from_table import position
from kg.sim.live.answer import Detail


class ChipSheet(TableSheet):
    def __init__(self, table: Tabletop, id: int) -> None:
        super().__init__(table)
        piece, _, zone = table.piece(id)
        self.title = piece.card.name
        self._request = {
            "position": position(table.view, with_ramp=True).to_json(),
            "name": self.title,
            "commander": zone == "command",
        }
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

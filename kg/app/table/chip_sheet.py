"""What lies behind a chip."""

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
        self.position = position(table.view)
        self.request = {
            "position": self.position.to_json(),
            "name": self.title,
            "commander": zone == "command",
        }
        self.job = Job(self.app)
        self.job.ask("kg.app.table.odds_jobs:outlook", self.request)

    @property
    def detail(self) -> Detail | None:
        return Detail.from_json(self.job.result) if self.job.result else None

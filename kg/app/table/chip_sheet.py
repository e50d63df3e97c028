"""What lies behind a chip."""

from typing import TYPE_CHECKING

from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.shell.jobs import Job
from kg.app.table.chips import LANDS_ONLY, Chips
from kg.app.table.odds_jobs import outlook, outlook_with_ramp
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
        self.job, self.ramp_job = Job[Detail](app), Job[Detail](app)
        self.job.ask(outlook.given(position, name, commander))
        self.ramp_job.ask(outlook_with_ramp.given(position, name, commander))

    @property
    def by_lands(self) -> Detail | None:
        return self.job.result

    @property
    def with_ramp(self) -> Detail | None:
        return self.ramp_job.result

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

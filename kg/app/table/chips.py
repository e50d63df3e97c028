"""The odds on the cards in hand, kept in step with the table."""

from typing import Any

from kg.app.shell.app import App
from kg.app.shell.jobs import Job
from kg.odds.from_table import position
from kg.sim.live.answer import Chip, Odds
from kg.sim.live.position import Position
from kg.table.view import View


class Chips:
    """While `job.running`, the chips are those of the position before, and are drawn as such."""

    def __init__(self, app: App) -> None:
        self.job = Job(app)
        self.position: Position | None = None
        self.notes: tuple[str, ...] = ()
        self._chips: dict[tuple[str, bool], Chip] = {}

    def follow(self, view: View) -> None:
        self.ask(position(view))

    def ask(self, now: Position) -> None:
        if now != self.position:
            self.position = now
            self.job.ask("kg.app.table.odds_jobs:chips", now.to_json(), self._take)

    def clear(self) -> None:
        self.job.clear()
        self.position, self.notes, self._chips = None, (), {}

    def of(self, name: str, commander: bool) -> Chip | None:
        return None if self.job.error else self._chips.get((name, commander))

    def _take(self, answer: dict[str, Any]) -> None:
        odds = Odds.from_json(answer)
        self.notes = odds.notes
        self._chips = {(chip.name, chip.commander): chip for chip in odds.chips}

"""The deck against an earlier version of itself, or against any other deck."""

from typing import Any

from kg.app.decks.store import SavedDeck
from kg.app.lab.other_version import OtherVersion
from kg.app.lab.tab import Lab, Tab
from kg.app.shell.component import command
from kg.sim.lab.answers import Comparison
from kg.sim.lab.jobs import compare_decks


class CompareTab(Tab[Comparison]):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.other = OtherVersion(lab.app, "lab", lab.refresh)
        self._compared: SavedDeck | None = None

    @property
    def params(self) -> dict[str, Any]:
        return self.other.params

    def read(self, params: dict[str, str]) -> None:
        self.other.read(self.lab.id, params)

    def forget(self) -> None:
        super().forget()
        self.read({})

    @command
    def run(self) -> None:
        if (other := self.other.saved) != self._compared:
            self.job.clear()
        self._compared = other
        if other:
            self.job.ask(compare_decks.given(other.deck, self.lab.deck, self.lab.settings))

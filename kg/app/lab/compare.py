"""The deck against an earlier version of itself, or against any other deck."""

from typing import Any

from kg.app.decks.picker import DeckPicker
from kg.app.decks.store import DeckStore, SavedDeck
from kg.app.lab.tab import Lab, Tab
from kg.app.shell.component import command
from kg.sim.lab.answers import Comparison
from kg.sim.lab.jobs import compare_decks


class CompareTab(Tab[Comparison]):
    """`against` is a deck's id and `back` how many versions ago. By default, this deck's last version."""

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.against, self.back = "", 1

    @property
    def versions(self) -> list[SavedDeck]:
        return self.app.service(DeckStore).versions(self.against or self.lab.id)

    @property
    def other(self) -> SavedDeck | None:
        return next(iter(self.versions[self.back :]), None)

    @property
    def params(self) -> dict[str, Any]:
        return {
            "against": self.against or None,
            "back": None if self.back == (not self.against) else self.back,
        }

    def read(self, params: dict[str, str]) -> None:
        against, back = params.get("against", ""), params.get("back", "")
        self._set(against, int(back) if back.isdecimal() and len(back) < 4 else int(not against))

    def forget(self) -> None:
        super().forget()
        self.against, self.back = "", 1

    @command
    def run(self) -> None:
        if other := self.other:
            self.job.ask(compare_decks.given(other.deck, self.lab.deck, self.lab.settings))

    @command
    def choose_deck(self) -> None:
        def take(saved: SavedDeck) -> None:
            is_own = saved.id == self.lab.id
            has_past = len(self.app.service(DeckStore).versions(saved.id)) > 1
            self._set("" if is_own else saved.id, int(is_own and has_past))
            self.lab.refresh()

        self.app.show(DeckPicker(self.app, take, "Compare with"))

    @command
    def choose_version(self, back: str) -> None:
        self._set(self.against, int(back))
        self.lab.refresh()

    def _set(self, against: str, back: int) -> None:
        if (against, back) != (self.against, self.back):
            self.job.clear()
        self.against, self.back = against, back

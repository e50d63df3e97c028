"""What the lab's tabs share."""

from typing import Any, Generic, Protocol, TypeVar

from kg.app.decks.store import SavedDeck
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.shell.jobs import Job
from kg.decks.deck import Deck
from kg.sim.lab.settings import Settings

Study = TypeVar("Study")


class Lab(Protocol):
    """What a tab needs of the screen that holds it."""

    app: App
    saved: SavedDeck | None
    settings: Settings

    @property
    def id(self) -> str: ...
    @property
    def deck(self) -> Deck: ...
    @property
    def is_open(self) -> bool: ...
    def refresh(self) -> None: ...
    def adopt(self, deck: Deck, change: str) -> None: ...
    def set_number(self, name: str, text: str) -> None: ...


class Tab(Component, Generic[Study]):
    """One study of the lab's deck. It runs when opened and whenever a setting changes."""

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab.app)
        self.lab = lab
        self.job = Job[Study](lab.app)

    @property
    def params(self) -> dict[str, Any]:
        """What the tab adds to the address."""
        return {}

    def read(self, params: dict[str, str]) -> None:
        """Take the tab's own part of the address."""

    def forget(self) -> None:
        """The deck has changed."""
        self.job.clear()

    def follow(self) -> None:
        """The tab was opened, or a setting changed."""
        self.run()

    @command
    def run(self) -> None:
        raise NotImplementedError

    @command
    def cancel(self) -> None:
        if self.job.running:
            self.job.cancel()

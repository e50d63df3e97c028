"""What the lab's tabs share."""

from typing import TYPE_CHECKING, Any, Generic, TypeVar

from kg.app.shell.component import Component, command
from kg.app.shell.jobs import Job

if TYPE_CHECKING:
    from kg.app.lab.screen import LabScreen

Study = TypeVar("Study")


class Tab(Component, Generic[Study]):
    """One study of the lab's deck. It runs when opened and whenever a setting changes."""

    def __init__(self, lab: "LabScreen") -> None:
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

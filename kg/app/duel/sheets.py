"""The sheets of a game under way."""

from typing import TYPE_CHECKING

from kg.app.shell.component import Component

if TYPE_CHECKING:
    from kg.app.duel.screen import DuelScreen


class DuelMenu(Component):
    title = "Game"

    def __init__(self, screen: "DuelScreen") -> None:
        super().__init__(screen.app)
        self.screen = screen

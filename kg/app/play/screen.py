"""Choosing how to play the chosen deck."""

from collections.abc import Mapping

from kg.app.decks.picker import DeckPicker
from kg.app.decks.store import DeckStore, SavedDeck
from kg.app.recent.games import RecentGames
from kg.app.shell.app import App
from kg.app.shell.component import Screen, command


class PlayScreen(Screen):
    title = "Play"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saved: SavedDeck | None = None
        self.recent = app.service(RecentGames)

    async def open(self, params: Mapping[str, str]) -> None:
        self.saved = await self.app.service(DeckStore).open(params.get("deck"))

    @command
    def choose_deck(self) -> None:
        self.app.show(DeckPicker(self.app, self._take))

    def _take(self, saved: SavedDeck) -> None:
        self.saved = saved
        self.app.remember(deck=saved.id)

"""The sheet in which any screen has the player choose a deck."""

from collections.abc import Callable

from kg.app.decks.finding import DeckList
from kg.app.decks.store import DeckStore, SavedDeck
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.decks.samples.catalogue import SAMPLES, Sample


def unsaved_samples(saved: list[SavedDeck]) -> list[Sample]:
    """A sample joins the player's decks once it is used."""
    used = {each.id for each in saved}
    return [sample for sample in SAMPLES.values() if sample.key not in used]


class DeckPicker(Component):
    """`on_pick` may be async."""

    def __init__(
        self, app: App, on_pick: Callable[[SavedDeck], object], title: str = "Choose a deck"
    ) -> None:
        super().__init__(app)
        self.title = title
        self.on_pick = on_pick
        self.decks = DeckList(app, "picker")

    @command
    async def pick(self, id: str) -> None:
        if saved := await self.app.service(DeckStore).open(id):
            self.app.show(None)
            self.app.attempt(lambda: self.on_pick(saved))

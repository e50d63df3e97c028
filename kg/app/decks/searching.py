"""A field that completes card names."""

from collections.abc import Callable

from kg.app.decks.loading import fetch_card
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.shell.pools import Pools
from kg.cards.card import Card
from kg.decks.listing import quoted

_SHOWN = 6


class CardSearch(Component):
    def __init__(self, app: App, key: str, on_pick: Callable[[Card], object]) -> None:
        super().__init__(app, key)
        self.on_pick = on_pick
        self.typed = self.error = ""
        self.names: list[str] = []

    @command
    def type(self, typed: str) -> None:
        self.typed, self.error = typed, ""
        self.app.spawn(self._complete())

    @command
    async def submit(self, fields: dict[str, str]) -> None:
        """Enter takes the first name on offer."""
        self.typed = fields["card"]
        await self._complete()
        if self.names:
            await self.pick(self.names[0])
        elif self.typed.strip():
            self.error = f"There is no card called {quoted(self.typed)}."

    @command
    async def pick(self, name: str) -> None:
        self.clear()
        self.on_pick(await fetch_card(self.app, name))

    def clear(self) -> None:
        self.typed, self.error, self.names = "", "", []

    async def _complete(self) -> None:
        index = (await self.app.service(Pools).open()).names
        near = index.complete(self.typed, _SHOWN) or index.nearest(self.typed, _SHOWN)
        self.names = list(dict.fromkeys(filter(None, (index.resolve(self.typed), *near))))[:_SHOWN]

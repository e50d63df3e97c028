"""What a deck is compared with: an earlier version of itself, or any other deck."""

from collections.abc import Callable, Mapping
from typing import Any

from kg.app.decks.picker import DeckPicker
from kg.app.decks.store import DeckStore, SavedDeck
from kg.app.shell.app import App
from kg.app.shell.component import Component, command


class OtherVersion(Component):
    """`against` is a deck's id and `back` how many versions ago. By default, the deck's last version."""

    def __init__(self, app: App, key: str, on_change: Callable[[], None]) -> None:
        super().__init__(app, key)
        self.own, self.against, self.back = "", "", 1
        self._on_change = on_change

    @property
    def versions(self) -> list[SavedDeck]:
        return self.app.service(DeckStore).versions(self.against or self.own)

    @property
    def saved(self) -> SavedDeck | None:
        return next(iter(self.versions[self.back :]), None)

    @property
    def params(self) -> dict[str, Any]:
        return {
            "against": self.against or None,
            "back": None if self.back == (not self.against) else self.back,
        }

    def read(self, own: str, params: Mapping[str, str]) -> None:
        """Take the id of the deck that is compared, and this part of the address."""
        self.own, self.against, back = own, params.get("against", ""), params.get("back", "")
        self.back = int(back) if back.isdecimal() and len(back) < 4 else int(not self.against)

    @command
    def choose_deck(self) -> None:
        def take(saved: SavedDeck) -> None:
            is_own = saved.id == self.own
            has_past = len(self.app.service(DeckStore).versions(saved.id)) > 1
            self.against, self.back = "" if is_own else saved.id, int(is_own and has_past)
            self._on_change()

        self.app.show(DeckPicker(self.app, take, "Compare with"))

    @command
    def choose_version(self, back: str) -> None:
        self.back = int(back)
        self._on_change()

"""A game on the device, as two records: its set-up, written once, and its progress, written at each step."""

from kg.app.shell.store import Store
from kg.app.table.sources import Source
from kg.errors import RefusedError
from kg.hotseat.match import resume
from kg.table.game import Game


class Slot:
    def __init__(self, store: Store, name: str) -> None:
        self.store = store
        self.sources: list[Source] = []  # of the saved game's decks. Empty where they weren't recorded.
        self._setup, self._progress = f"{name}/setup", f"{name}/progress"

    def load(self) -> Game | None:
        """The saved game. If one record is unreadable, both are set aside, since each needs the other."""
        aside = len(self.store.aside)
        constant, progress = self.store.load(self._setup, dict), self.store.load(self._progress, dict)
        if constant is not None and progress is not None:
            try:
                self.sources = [
                    Source(str(id), int(checksum)) for id, checksum in constant.get("sources", ())
                ]
                return resume(constant, progress)
            except (RefusedError, TypeError, ValueError):
                self.store.set_aside(self._setup)
        if len(self.store.aside) > aside:
            self.store.set_aside(self._setup)
            self.store.set_aside(self._progress)
        return None

    def replace(self, game: Game | None) -> None:
        # Both go first, so that a full device never holds the parts of two games.
        if self.store.delete(self._progress) and self.store.delete(self._setup) and game:
            self.store.save(self._setup, game.constant() | {"sources": self.sources})
            self.update(game)

    def update(self, game: Game) -> None:
        self.store.save(self._progress, game.progress())

"""The player's drafts and pools. Get it with `app.service(Events)`."""

from collections.abc import Sequence
from zlib import crc32

from kg.app.draft.record import EVENTS, Event
from kg.app.shell.app import App
from kg.cards.pool import SetList
from kg.draft.pod import Pod
from kg.draft.sealed import sealed_pool


class Events:
    def __init__(self, app: App) -> None:
        self.app = app

    def all(self) -> list[Event]:
        """Every draft and pool, the last changed first."""
        return sorted(self.app.store.read_all(EVENTS), key=lambda event: -event.saved)

    def get(self, id: str) -> Event | None:
        return self.app.store.read(EVENTS, id)

    def save(self, event: Event) -> Event:
        event = event._replace(saved=self.app.host.now())
        self.app.store.write(EVENTS, event.id, event)
        return event

    def delete(self, id: str) -> Event | None:
        event = self.get(id)
        return event if event and self.app.store.delete(EVENTS.prefix + id) else None

    def new_draft(self, listed: SetList, seed: int, per_pick: int) -> Event:
        title, pod = f"{listed.code} {('Draft', 'Pick-Two')[per_pick - 1]}", Pod.new(seed, per_pick, listed)
        return self.save(Event(self._new_id(), title, listed.code, seed=seed, pod=pod))

    def new_sealed(self, listed: SetList, seed: int) -> Event:
        opened = tuple(sealed_pool(seed, listed))
        return self.save(
            Event(self._new_id(), f"{listed.code} Sealed", listed.code, seed=seed, opened=opened)
        )

    def open_pool(self, title: str, set_code: str, names: Sequence[str], key: str) -> None:
        """Go to the deck builder with any pool. The same `key` and cards open the deck as it was left."""
        id = f"p{crc32(key.encode()):08x}"
        known = self.get(id)
        if known is None or sorted(known.opened) != sorted(names):
            self.save(Event(id, title, set_code.upper(), opened=tuple(names)))
        self.app.go("draft", id=id)

    def _new_id(self) -> str:
        number = self.app.host.random_seed()  # random, so that backups from two devices can be merged
        while self.get(id := f"{number:08x}"):
            number += 1
        return id

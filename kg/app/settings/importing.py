"""Importing a backup: what it would add, what differs from this device, and what is damaged."""

from typing import Any

from kg.app.settings.checking import Item, check, grouped, sound_file
from kg.app.shell import backup
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.shell.host import StorageFullError
from kg.app.shell.routes import address
from kg.app.shell.store import unwrap, wrap

# What the app notes for itself. The player never chose these, so they are no conflict.
_NOT_CHOSEN = ("told_offline", "told_pictures", "deck", "deck_look")
_NAMED = 8


class ImportSheet(Component):
    """Replacing can't be undone, so the player is asked."""

    title = "Import a backup"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.sound: list[Item] = []
        self.conflicts: list[Item] = []
        self.damaged: list[str] = []
        self._settings: dict[str, Any] = {}
        self._files: dict[str, bytes] = {}
        self._ours: dict[str, dict[str, str]] = {}

    async def read(self, found: backup.Backup) -> None:
        host = self.app.host
        self._ours = grouped(backup.records_of(self.app.store))
        for key, theirs in grouped(found.records).items():
            item, ours = await check(host, key, theirs), self._ours.get(key)
            if item.is_damaged:
                self.damaged.append((await check(host, key, ours)).name if ours else item.name)
                continue
            self.sound.append(item)
            if key in found.files and backup.file_of(key):
                if data := sound_file(key, found.files[key]):
                    self._files[key] = data
                else:
                    self.damaged.append(f"{item.name} (only its plays)")
            if key == "settings":
                self._settings = unwrap(theirs[key])[1]
                if names := self._differing_settings():
                    self.conflicts.append(item._replace(name=f"Settings: {', '.join(names)}"))
            elif ours and not backup.same(ours, theirs) and not (await check(host, key, ours)).is_damaged:
                self.conflicts.append(item)

    @command
    async def restore(self, replace: bool) -> None:
        store, settings = self.app.store, self.app.settings
        kept = set() if replace else {item.key for item in self.conflicts} - {"settings"}
        merged = settings | self._settings if replace else self._settings | settings
        items = [item for item in self.sound if item.key not in kept]
        fitted = backup.restore(
            store,
            [
                {"settings": wrap(merged, 1, 1)}
                if item.key == "settings"
                else dict.fromkeys(self._ours.get(item.key, ())) | item.records
                for item in items
            ],
        )
        left = [item.name for item, fits in zip(items, fitted, strict=True) if not fits]
        replaced = {item.key for item, fits in zip(items, fitted, strict=True) if fits}
        left += await self._restore_files(replaced, kept)
        # Every screen reads the device afresh after a reload, and the address carries the outcome over it.
        outcome = address("settings", imported=sum(fitted), left=abridged(left) or None)
        self.app.host.set_fragment(outcome, True)
        self.app.host.reload()

    async def _restore_files(self, replaced: set[str], kept: set[str]) -> list[str]:
        """A record that is kept gets the backup's file only if it has none. Names what had no room."""
        host, left = self.app.host, []
        for item in self.sound:
            place, data = backup.file_of(item.key), self._files.get(item.key)
            if not (place and data):
                continue
            if item.key in replaced or (item.key in kept and not await host.bulk_get(place)):
                try:
                    await host.bulk_put(place, data)
                except StorageFullError:
                    left.append(f"{item.name} (only its plays)")
        return left

    def _differing_settings(self) -> list[str]:
        ours = self.app.settings
        differing = (key for key, value in self._settings.items() if ours.get(key, value) != value)
        return [key.replace("_", " ") for key in differing if key not in _NOT_CHOSEN]


def abridged(names: list[str]) -> str:
    more = f"; and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
    return "; ".join(names[:_NAMED]) + more

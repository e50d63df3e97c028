"""The settings screen."""

from collections.abc import Mapping

from kg.app.shell import backup
from kg.app.shell.app import App
from kg.app.shell.component import Component, Screen, command
from kg.app.shell.host import Upload
from kg.errors import RefusedError

THEMES = {"auto": "Automatic", "light": "Light", "dark": "Dark"}


class SettingsScreen(Screen):
    title = "Settings"

    @command
    def set(self, key: str, value: str | bool) -> None:
        self.app.set_setting(key, value)

    @command
    async def choose_backup(self, files: list[Upload]) -> None:
        for file in files[:1]:
            if file.size > backup.MAX_BYTES:
                raise RefusedError(f"That file is over {backup.MAX_BYTES // 10**6} MB, so it is no backup.")
            self.app.show(ImportSheet(self.app, backup.read(await file.read())))

    async def receive(self, files: list[Upload], text: str) -> None:
        if files and files[0].name.endswith(".json"):
            await self.choose_backup(files)
        else:
            await super().receive(files, text)


class ImportSheet(Component):
    """What a backup would add and replace. Replacing can't be undone, so the player is asked."""

    title = "Import a backup"

    def __init__(self, app: App, records: Mapping[str, str]) -> None:
        super().__init__(app)
        self.records = records
        self.clashes = backup.clashes(app.store, records)

    @command
    def restore(self, replace: bool) -> None:
        kept = () if replace else self.clashes
        backup.restore(self.app.store, {key: text for key, text in self.records.items() if key not in kept})
        self.app.host.reload()

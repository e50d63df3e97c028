"""The settings screen."""

from collections.abc import Mapping

from kg.app.shell import backup
from kg.app.shell.component import Screen, command
from kg.app.shell.host import Upload
from kg.app.shell.own_files import route_for
from kg.errors import RefusedError

THEMES = {"auto": "Automatic", "light": "Light", "dark": "Dark"}


class SettingsScreen(Screen):
    title = "Settings"
    imported = left_out = ""  # the outcome of an import, just after it

    async def open(self, params: Mapping[str, str]) -> None:
        self.imported, self.left_out = params.get("imported", ""), params.get("left", "")
        self.app.remember()

    @command
    def set(self, key: str, value: str | bool) -> None:
        self.app.set_setting(key, value)

    @command
    async def choose_backup(self, files: list[Upload]) -> None:
        # Checking a backup takes the code of every screen that stores anything.
        from kg.app.settings.importing import ImportSheet

        if await route_for(files) == "table":
            await self.app.hand_to("table", files, "")
            return
        for file in files[:1]:
            if file.size > backup.MAX_BYTES:
                raise RefusedError(f"That file is over {backup.MAX_BYTES // 10**6} MB, so it is no backup.")
            sheet = ImportSheet(self.app)
            await sheet.read(backup.read(await file.read()))
            self.app.show(sheet)

    async def receive(self, files: list[Upload], text: str) -> None:
        if files and (files[0].name.endswith(".json") or await route_for(files)):
            await self.choose_backup(files)
        else:
            await super().receive(files, text)

"""The commands of the frame around every screen: sheets, toasts, copying, and storage warnings."""

from typing import TYPE_CHECKING

from kg.app.shell import backup
from kg.app.shell.component import Component, command
from kg.errors import RefusedError

if TYPE_CHECKING:
    from kg.app.shell.app import App


class Frame(Component):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.offline = "saving"  # or "ready", "update" or "unavailable", as the service worker reports
        self.offline_share = 0.0
        self.update_put_off = False
        self.aside_downloaded = False

    def set_offline(self, state: str, share: float) -> None:
        if state == "ready" and not self.app.settings.get("told_offline"):
            self.app.set_setting("told_offline", True)
            if self.app.toast is None:
                self.app.say("Ready for offline use.")
        self.offline, self.offline_share = state, share

    @command
    def close_sheet(self) -> None:
        sheet, self.app.sheet = self.app.sheet, None
        if sheet:
            sheet.dismissed()

    def close_toast(self, number: int) -> None:
        if self.app.toast and self.app.toast.number == number:
            self.app.toast = None

    @command
    def undo_toast(self) -> object:
        toast, self.app.toast = self.app.toast, None
        return toast.undo() if toast and toast.undo else None

    @command
    async def copy(self, text: str) -> None:
        if not await self.app.host.copy(text):
            raise RefusedError("The browser didn't allow copying. Check this site's clipboard permission.")
        self.app.say("Copied.")

    @command
    async def download_backup(self) -> None:
        host = self.app.host
        host.download("king-goldfish-backup.json", await backup.everything(self.app.store, host))

    @command
    def download_aside(self) -> None:
        self.app.host.download("king-goldfish-set-aside.json", backup.set_aside(self.app.store))
        self.aside_downloaded = True

    @command
    def discard_aside(self) -> None:
        self.app.store.discard_aside()
        self.aside_downloaded = False

    @command
    def reload(self) -> None:
        self.app.host.reload()

    @command
    def accept_update(self) -> None:
        self.app.host.accept_update()

    @command
    def put_off_update(self) -> None:
        self.update_put_off = True

"""The table's menu, its log and its keys."""

from kg.app.shell.component import command
from kg.app.shell.routes import address
from kg.app.table.sheet import TableSheet


class MenuSheet(TableSheet):
    title = "Table"

    @command
    async def share(self) -> None:
        route = "table" if self.game.setup.players == 1 else "two"
        link = self.game.link()
        self.table.changed(closing=False)
        await self.app.frame.copy(self.app.host.link(address(route, game=link)))
        self.app.say("Link copied. It deals this deck with this seed.")

    @command
    def export(self) -> None:
        text = self.game.export()
        self.table.changed(closing=False)
        self.app.host.download(f"king-goldfish-game-{self.game.seed}.json", text)


class LogSheet(TableSheet):
    title = "Log"
    shown = 60  # lines

    @command
    def show_earlier(self) -> None:
        self.shown *= 4

    @command
    async def copy(self) -> None:
        await self.app.frame.copy(self.game.log_text())


class KeysSheet(TableSheet):
    title = "Keys and gestures"

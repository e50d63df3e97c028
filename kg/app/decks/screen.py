"""The first screen: a paste box, the saved decks and the samples."""

from collections.abc import Mapping
from pathlib import PurePath

from kg.app.decks.finding import DeckList
from kg.app.decks.importer import Importer, file_text
from kg.app.decks.loading import read_with_categories
from kg.app.decks.store import DeckStore
from kg.app.recent.games import RecentGames
from kg.app.shell.app import App
from kg.app.shell.component import Screen, command
from kg.app.shell.host import Upload
from kg.app.shell.own_files import route_for
from kg.app.shell.pools import Pools
from kg.cards.pool import Pool
from kg.decks.deck import Deck
from kg.decks.formats import FORMATS
from kg.decks.naming import default_name
from kg.errors import RefusedError

_MOST_FILES = 50


class DecksScreen(Screen):
    title = "Decks"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.decks = app.service(DeckStore)
        self.importer = Importer(app, "home")
        self.listed = DeckList(app, "home")
        self.recent = app.service(RecentGames)
        self.report: list[str] = []  # on the files of a drop that need a look
        self.pool: Pool | None = None  # for its source and date

    async def open(self, params: Mapping[str, str]) -> None:
        self.report = []
        self.listed.search("")
        self.app.spawn(self._find_pool())

    async def receive(self, files: list[Upload], text: str) -> None:
        self.app.show(None)
        await (self.take_files(files) if files else self.importer.take_text(text))

    @command
    async def take_files(self, files: list[Upload]) -> None:
        """One file goes in the box, to be looked over. Several are saved as they are."""
        if route := await route_for(files):
            await self.app.hand_to(route, files, "")
        elif len(files) < 2:
            await self.importer.take_files(files)
        elif len(files) > _MOST_FILES:
            raise RefusedError(f"That is {len(files)} files. Up to {_MOST_FILES} can be read at once.")
        else:
            self.report = []
            saved = sum([await self._save_file(file) for file in files])
            self.app.say(f"Saved {saved} of {len(files)} files as decks.", is_error=not saved)

    @command
    async def deal_pasted(self) -> None:
        def deal(deck: Deck) -> None:
            # A quick player may tap before the list's problems have been drawn.
            if self.importer.reading and (problems := self.importer.reading.problems):
                more = f" And {len(problems) - 1} more." if len(problems) > 1 else ""
                self.app.say(
                    f"Line {problems[0].line}: {problems[0].message.partition(' Nearest:')[0]}{more}"
                )
            self.deal(self._keep(deck))

        await self.importer.finish(deal)

    @command
    async def save_pasted(self) -> None:
        await self.importer.finish(lambda deck: self.app.go("deck", deck=self._keep(deck)))

    @command
    def deal(self, id: str) -> None:
        self.app.go("table", deck=id)

    @command
    def start_empty(self) -> None:
        self.app.go("deck", deck=self.decks.add(Deck("New deck", FORMATS["constructed"], ())))

    async def _find_pool(self) -> None:
        self.pool = await self.app.service(Pools).about()

    def _keep(self, deck: Deck) -> str:
        id = self.decks.add(deck)
        self.decks.categorise(id, self.importer.categories)
        self.importer.clear()
        return id

    async def _save_file(self, file: Upload) -> bool:
        try:
            (deck, problems, notes), categories = await read_with_categories(
                self.app, await file_text(file), name=PurePath(file.name).stem
            )
        except RefusedError as error:
            self.report.append(f"{file.name}: {error}")
            return False
        self.report += (f"{file.name}, line {problem.line}: {problem.message}" for problem in problems[:3])
        self.report += (f"{file.name}: {note}" for note in notes[:3])
        id = self.decks.add(deck._replace(name=deck.name or default_name(deck)))
        self.decks.categorise(id, categories)
        if not self.decks.is_on_device(id):
            self.report.append(f"{file.name}: not saved, because storage is full.")
        return self.decks.is_on_device(id)

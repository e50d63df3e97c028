"""The sheets of the deck screen."""

import re
from typing import Protocol

from kg.app.decks.importer import Importer
from kg.app.decks.store import DeckStore
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.cards.card import Card
from kg.decks import editing
from kg.decks.categories import tidied
from kg.decks.deck import Deck, copies
from kg.decks.listing import tidy_title
from kg.decks.writing import EXPORTS, to_text
from kg.errors import RefusedError


class Editor(Protocol):
    """What a sheet needs of the screen under it."""

    app: App
    decks: DeckStore
    id: str
    adding_to: str
    pasted: dict[str, Importer]

    @property
    def deck(self) -> Deck: ...
    def change(self, deck: Deck, said: str = "", new_version: bool = False) -> None: ...
    def adjust(self, section: str, name: str, by: int) -> None: ...
    def explain_card(self, name: str) -> None: ...


class DeckSheet(Component):
    def __init__(self, screen: Editor) -> None:
        super().__init__(screen.app)
        self.screen = screen


class CardMenu(DeckSheet):
    """One card of one section: its text, and where it can go."""

    def __init__(self, screen: Editor, section: str, card: Card) -> None:
        super().__init__(screen)
        self.title = card.name
        self.section = section
        self.card = card

    @property
    def count(self) -> int:
        return editing.count_of(self.screen.deck, self.section, self.card.name)

    @command
    def move(self, target: str, count: int) -> None:
        deck = editing.moved(self.screen.deck, self.card, self.section, target, count)
        self.screen.change(deck, f"Moved {count} {self.card.name}.")

    @command
    def make_commander(self) -> None:
        deck = editing.with_commander(self.screen.deck, self.card)
        self.screen.change(deck, f"Commander: {' and '.join(card.name for card in copies(deck.commanders))}.")

    @command
    def make_companion(self) -> None:
        deck = editing.with_companion(self.screen.deck, self.card, self.section)
        self.screen.change(deck, f"Companion: {self.card.name}.")

    @command
    def drop_companion(self) -> None:
        self.screen.change(
            editing.without_companion(self.screen.deck), f"{self.card.name} is in the sideboard."
        )

    @command
    def adjust(self, by: int) -> None:
        self.screen.adjust(self.section, self.card.name, by)
        self.app.show(self if self.count else None)

    @command
    def categorise(self, fields: dict[str, str]) -> None:
        self.screen.decks.categorise(
            self.screen.id, {self.card.name: tidied(fields["categories"].split(","))}
        )
        self.app.show(None)

    @command
    def remove(self) -> None:
        self.screen.adjust(self.section, self.card.name, -self.count)


class RenameSheet(DeckSheet):
    title = "Rename the deck"

    @command
    def rename(self, fields: dict[str, str]) -> None:
        if not (name := tidy_title(fields["title"])):
            raise RefusedError("A deck needs a name.")
        self.screen.change(self.screen.deck._replace(name=name))


class PasteSheet(DeckSheet):
    """Another list for the same deck. The old one stays among its versions."""

    title = "Paste the list again"

    def __init__(self, screen: Editor) -> None:
        super().__init__(screen)
        if screen.id not in screen.pasted:
            screen.pasted[screen.id] = Importer(self.app, f"again-{screen.id}")
        self.importer = screen.pasted[screen.id]
        self.importer.replacing = screen.deck

    @command
    async def start_from_deck(self) -> None:
        await self.importer.take_text(to_text(self.screen.deck._replace(name="")))

    @command
    async def replace(self) -> None:
        def keep(deck: Deck) -> None:
            self.screen.change(deck, "Replaced the list. The old one is in Versions.", new_version=True)
            self.screen.decks.categorise(self.screen.id, self.importer.categories)
            self.importer.clear()

        await self.importer.finish(keep)


class ExportSheet(DeckSheet):
    title = "Export"
    form = "arena"

    @property
    def text(self) -> str:
        return EXPORTS[self.form].write(self.screen.deck)

    @command
    def choose(self, form: str) -> None:
        self.form = form

    @command
    async def copy(self) -> None:
        await self.app.frame.copy(self.text)

    @command
    def download(self) -> None:
        name = re.sub(r"[^\w' -]+", " ", self.screen.deck.name).strip() or "deck"
        # Excel takes a CSV without a byte-order mark for Windows-1252.
        mark = "\ufeff" if self.form == "csv" else ""
        self.app.host.download(name + EXPORTS[self.form].suffix, mark + self.text)


class VersionsSheet(DeckSheet):
    title = "Versions"

    def __init__(self, screen: Editor) -> None:
        super().__init__(screen)
        self.versions = screen.decks.versions(screen.id)
        self.opened = self.app.host.now()

    @command
    def restore(self, index: int) -> None:
        self.screen.change(self.versions[index].deck, "Restored that version.", new_version=True)

"""One saved deck. Every change is saved as it is made, and can be undone."""

from collections.abc import Mapping

from kg.app.card_data.lookup import Lookup, wants_lookup
from kg.app.card_sheet.sheet import CardSheet
from kg.app.deck_editor.jobs import find_roles
from kg.app.deck_editor.search import SearchSheet
from kg.app.deck_editor.sheets import CardMenu, ExportSheet, PasteSheet, RenameSheet, VersionsSheet
from kg.app.decks.commander import CommanderSheet
from kg.app.decks.importer import Importer
from kg.app.decks.loading import fetch_card
from kg.app.decks.searching import CardSearch
from kg.app.decks.store import DeckStore
from kg.app.shell.app import App
from kg.app.shell.component import Screen, command
from kg.app.shell.host import Upload
from kg.app.shell.jobs import Job
from kg.app.shell.pools import Pools
from kg.app.shell.routes import HOME
from kg.cards.card import Card
from kg.decks import editing
from kg.decks.deck import Deck
from kg.decks.formats import FORMATS
from kg.decks.listing import MOST_SUGGESTED
from kg.errors import RefusedError


class DeckScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.decks = app.service(DeckStore)
        self.id = ""
        self.search = CardSearch(app, "deck", self._add)
        self.adding_to = "main"
        self.nearest: dict[str, list[str]] = {}  # for each unknown name
        self.undoable: list[Deck] = []
        self.redoable: list[Deck] = []
        self._left: Deck | None = None  # the deck after the last step here, which the two piles lead from
        self.pasted: dict[str, Importer] = {}  # by deck, so that closing the sheet loses no typing
        self.grouping = "type"  # or "category", "role" or "cost"
        self.roles: dict[Card, tuple[str, ...]] = {}
        self._finding_roles = Job[list[tuple[str, ...]]](app)
        self._searching: SearchSheet | None = None

    @property
    def deck(self) -> Deck:
        if saved := self.decks.get(self.id):
            return saved.deck
        raise RefusedError("That deck isn't on this device any more.")

    async def open(self, params: Mapping[str, str]) -> None:
        if not (saved := await self.decks.open(params.get("deck"))):
            raise RefusedError("There are no decks on this device yet.")
        self.id, self.adding_to, self.undoable, self.redoable = saved.id, "main", [], []
        self.title = saved.deck.name
        self.search.clear()
        self.grouping = "category" if self.decks.categories(self.id) else "type"
        self._look_over()

    def leave(self) -> None:
        self._finding_roles.cancel()
        if self._searching:  # it holds every card's words
            del self.app.components[self._searching.address]
            self._searching = None

    async def receive(self, files: list[Upload], text: str) -> None:
        if isinstance(sheet := self.app.sheet, PasteSheet):
            await (sheet.importer.take_files(files) if files else sheet.importer.take_text(text))
        else:
            await super().receive(files, text)

    def press(self, key: str) -> bool:
        step = {"ctrl+z": self.undo, "ctrl+shift+z": self.redo}.get(key)
        if step:
            step()
        return step is not None

    def change(self, deck: Deck, said: str = "", new_version: bool = False) -> None:
        """Save a change and close any sheet. With something to say, offer to undo it."""
        self.app.show(None)
        id, before = self.id, self.deck
        if deck == before:
            return
        if before != self._left:
            self._left, self.undoable = before, []
        self._step([deck], self.undoable, new_version)
        self.redoable.clear()
        if said:
            self.app.say_saved(
                said,
                lambda: self.undo() if self.undoable and self.id == id else self.decks.save(id, before, deck),
            )

    @command
    def undo(self) -> None:
        self._step(self.undoable, self.redoable)

    @command
    def redo(self) -> None:
        self._step(self.redoable, self.undoable)

    @command
    def adjust(self, section: str, name: str, by: int) -> None:
        if card := self._card(name):
            deck = editing.adjusted(self.deck, section, card, by)
            self.change(deck, "" if editing.count_of(deck, section, name) else f"Removed {name}.")

    @command
    def add_to(self, section: str) -> None:
        self.adding_to = section

    @command
    def group_by(self, grouping: str) -> None:
        self.grouping = grouping

    @command
    def show_as(self, look: str) -> None:
        self.app.set_setting("deck_look", look)

    @command
    def search_cards(self) -> None:
        self._searching = self._searching or SearchSheet(self)
        self._searching.start(self.search.typed)
        self.search.clear()
        self.app.show(self._searching)

    @command
    def set_format(self, key: str) -> None:
        self.change(editing.with_format(self.deck, FORMATS[key]))

    @command
    async def fix(self, typed: str, name: str) -> None:
        card = await fetch_card(self.app, name)
        self.change(editing.replaced(self.deck, typed, card), f"Changed {typed} to {name}.")

    @command
    async def look_up(self) -> None:
        for name, card in (await self.app.service(Lookup).find(wants_lookup(self.deck))).items():
            self.decks.replace_card(name, card)
            self.card_changed(name, card)

    def card_changed(self, name: str, card: Card) -> None:
        """Undoing an edit must not undo a look-up or a correction."""
        for pile in (self.undoable, self.redoable):
            pile[:] = [editing.replaced(deck, name, card) for deck in pile]
        self._left = self._left and editing.replaced(self._left, name, card)
        self._look_over()

    @command
    def show_card(self, section: str, name: str) -> None:
        if card := self._card(name):
            self.app.show(CardMenu(self, section, card))

    @command
    def explain_card(self, name: str) -> None:
        if card := self._card(name):
            self.app.show(CardSheet(self.app, card, self.deck, lambda new: self.card_changed(name, new)))

    @command
    def choose_commander(self, name: str) -> None:
        if card := self._card(name):
            self.change(editing.with_commander(self.deck, card))

    @command
    def ask_for_commander(self) -> None:
        def chosen(leaders: list[Card]) -> None:
            self.change(editing.with_commanders(self.deck, leaders))

        self.app.show(CommanderSheet(self.app, self.deck, chosen))

    @command
    def show(self, sheet: str) -> None:
        kinds = {"rename": RenameSheet, "paste": PasteSheet, "export": ExportSheet, "versions": VersionsSheet}
        self.app.show(kinds[sheet](self))

    @command
    def duplicate(self) -> None:
        id = self.decks.add(self.deck._replace(name=self.decks.free_name(self.deck.name)))
        self.decks.categorise(id, self.decks.categories(self.id))
        self.decks.set_goals(id, self.decks.goals(self.id))
        self.app.say_saved("This is the copy.")
        self.app.go("deck", deck=id)

    @command
    def delete(self) -> None:
        self.decks.delete(self.id)
        self.app.screen = None  # there is nothing left to draw while the first screen opens
        self.app.go(HOME, replace=True)

    def _card(self, name: str) -> Card | None:
        """None when a second quick tap arrives after the card has gone."""
        return next((card for card in self.deck.cards if card.name == name), None)

    def _add(self, card: Card) -> None:
        deck = editing.adjusted(self.deck, self.adding_to, card, 1)
        self.change(deck, f"Added {card.name}.")

    def _step(self, source: list[Deck], target: list[Deck], new_version: bool = False) -> None:
        """Save the last deck of one pile, and put the present deck on the other."""
        if source:
            before = self.deck
            self.decks.save(self.id, source[-1], self._left, is_small_edit=not new_version)
            target.append(before)
            self._left = source.pop()
            self.title = self.deck.name
            self.app.toast = None  # its Undo was for an earlier change
            self._look_over()

    def _look_over(self) -> None:
        self.app.spawn(self._suggest())
        if cards := [card for card in self.deck.cards if card not in self.roles]:
            self._finding_roles.ask(
                find_roles.given(cards), then=lambda found: self.roles.update(zip(cards, found, strict=True))
            )

    async def _suggest(self) -> None:
        unknown = [card.name for card in self.deck.cards if card.is_unknown][:MOST_SUGGESTED]
        if wanted := [name for name in unknown if name not in self.nearest]:
            names = (await self.app.service(Pools).open()).names
            self.nearest |= {name: names.nearest(name) for name in wanted}

"""A paste box that reads its list as the player types, and takes their answers about it."""

import asyncio
from collections.abc import Callable
from pathlib import PurePath

from kg.app.decks.commander import CommanderSheet
from kg.app.decks.loading import read_with_categories
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.shell.host import Upload
from kg.cards.card import Card
from kg.decks.deck import Deck
from kg.decks.decoding import check_bytes, decode
from kg.decks.editing import in_place_of, with_commanders, with_format
from kg.decks.formats import FORMATS, Format
from kg.decks.listing import MAX_BYTES, Reading, tidy_title
from kg.decks.naming import default_name
from kg.errors import RefusedError

# A paste is read at once. Typing is read when it pauses, so that half a name isn't called unknown.
_PAUSE_SECONDS = 0.5


async def file_text(file: Upload) -> str:
    check_bytes(file.size)
    return decode(await file.read())


class Importer(Component):
    """A list that is to replace a deck keeps its name, and its format and commanders where they fit."""

    def __init__(self, app: App, key: str, replacing: Deck | None = None) -> None:
        super().__init__(app, key)
        self.replacing = replacing
        self._changes = 0
        self.clear()

    @command
    def clear(self) -> None:
        self.text = self.error = self.name = self.file_name = ""
        self.format: Format | None = None
        self.leaders: list[Card] | None = None  # None until the player has been asked
        self.fixes: dict[str, str] = {}
        self.reading: Reading | None = None
        self.categories: dict[str, tuple[str, ...]] = {}
        self._changes += 1

    @property
    def deck(self) -> Deck | None:
        """What was read, with the player's choices."""
        if not self.reading:
            return None
        deck = in_place_of(self.replacing, self.reading.deck) if self.replacing else self.reading.deck
        if self.leaders is not None:
            deck = with_commanders(deck, self.leaders)
        if self.format:
            deck = with_format(deck, self.format)
        return deck._replace(name=self.name or deck.name or default_name(deck))

    @property
    def must_ask(self) -> bool:
        """Whether the deck lacks a commander, and the player hasn't yet said that it has none."""
        deck = self.deck
        return bool(deck and deck.format.has_commander and not deck.commanders and self.leaders is None)

    @command
    def edit(self, text: str) -> None:
        pasted = abs(len(text) - len(self.text)) > 1
        kept = set(text.splitlines()) & set(self.text.splitlines())
        if pasted and 2 * len(kept) < self.text.count("\n") + 1:
            self.clear()  # another list: the answers were about the last one
        # The box is drawn again with each change, so text past the limit isn't kept in it.
        self.text = text[: MAX_BYTES + 1]
        self._changes += 1
        self.app.spawn(self._read_after(0 if pasted else _PAUSE_SECONDS, self._changes))

    @command
    async def take_files(self, files: list[Upload]) -> None:
        if not files:
            return
        try:
            text = await file_text(files[0])
        except RefusedError as error:
            self.error = f"{files[0].name}: {error}"
        else:
            await self.take_text(text, PurePath(files[0].name).stem)

    async def take_text(self, text: str, file_name: str = "") -> None:
        self.clear()
        self.text, self.file_name = text, file_name
        await self.read()

    @command
    async def fix(self, typed: str, name: str) -> None:
        """Take a suggested name for an unknown one."""
        self.fixes[typed] = name
        await self.read()

    @command
    async def set_format(self, key: str) -> None:
        self.format = FORMATS[key]
        await self.read()

    @command
    def rename(self, name: str) -> None:
        self.name = name

    @command
    def ask_for_commander(self) -> None:
        back = self.app.sheet
        self.ask(lambda: self.app.show(back))

    @command
    def choose_commander(self, name: str) -> None:
        if deck := self.deck:
            self.leaders = [card for card in deck.cards if card.name == name]

    def ask(self, then: Callable[[], object]) -> None:
        """Ask for the commander, then go on."""

        def answered(leaders: list[Card]) -> object:
            self.leaders = leaders
            return then()

        if deck := self.deck:
            self.app.show(CommanderSheet(self.app, deck, answered))

    async def read(self) -> bool:
        """Read the box now, into `reading` or `error`. False if a later change overtook it."""
        self._changes += 1
        change, reading, error = self._changes, None, ""
        categories: dict[str, tuple[str, ...]] = {}
        try:
            reading, categories = await read_with_categories(
                self.app, self.text, self.format, self.file_name, self.fixes
            )
        except RefusedError as refusal:
            error = str(refusal) if self.text.strip() else ""
        if change == self._changes:
            self.reading, self.categories, self.error = reading, categories, error
        return change == self._changes

    async def finish(self, then: Callable[[Deck], object]) -> None:
        """Hand over the deck, after asking for its commander if need be."""

        def hand_over() -> None:
            if deck := self.deck:
                then(deck._replace(name=tidy_title(deck.name) or default_name(deck)))

        if not await self.read():
            return
        if not self.text.strip():
            self.error = "Paste a list first, or choose a file."
        elif self.must_ask:
            self.ask(hand_over)
        else:
            hand_over()

    async def _read_after(self, seconds: float, change: int) -> None:
        await asyncio.sleep(seconds)
        if change == self._changes:
            await self.read()

"""The sheet in which every card can be searched, on the device, and added to the deck."""

import asyncio

from kg.app.card_sheet.corrections import Corrections
from kg.app.deck_editor.sheets import DeckSheet, Editor
from kg.app.shell.component import command
from kg.app.shell.pools import Pools
from kg.cards.card import Card
from kg.decks import editing
from kg.decks.search import Entry, Test, entries_of, legal_in, search
from kg.errors import RefusedError

PAGE = 24
MOST_SHOWN = 240
HIGHEST_COST = 7  # or more
_PAUSE_SECONDS = 0.2


class SearchSheet(DeckSheet):
    """It lasts while the deck's page is open, so that the cards are read once."""

    title = "Search cards"

    def __init__(self, screen: Editor) -> None:
        super().__init__(screen)
        self.query = self.type = self.cost = self.colours = self.error = ""
        self.only_legal = True
        self.progress = 0.0
        self.knows_legality = False
        self.found: list[Entry] | None = None  # None until the cards have been read
        self.cards: list[Card] = []  # those on show
        self._entries: asyncio.Future[None] | None = None
        self._all: list[Entry] = []
        self._searches = 0

    def start(self, query: str) -> None:
        self.query = query or self.query
        self._again()

    @command
    def set_query(self, query: str) -> None:
        self.query = query
        self._again(_PAUSE_SECONDS)

    @command
    def set_type(self, type: str) -> None:
        self.type = type
        self._again()

    @command
    def set_cost(self, cost: str) -> None:
        self.cost = cost
        self._again()

    @command
    def toggle_colour(self, letter: str) -> None:
        self.colours = self.colours.replace(letter, "") if letter in self.colours else self.colours + letter
        self._again()

    @command
    def set_only_legal(self, is_on: bool) -> None:
        self.only_legal = is_on
        self._again()

    @command
    def show_more(self) -> None:
        self._again(shown=min(len(self.cards) + PAGE, MOST_SHOWN))

    @command
    def adjust(self, name: str, by: int) -> None:
        if card := next((card for card in (*self.screen.deck.cards, *self.cards) if card.name == name), None):
            self.screen.change(editing.adjusted(self.screen.deck, self.screen.adding_to, card, by))
            self.app.show(self)

    def _again(self, pause: float = 0, shown: int = PAGE) -> None:
        self._searches += 1
        self.app.spawn(self._search(self._searches, pause, shown))

    async def _search(self, number: int, pause: float, shown: int) -> None:
        await asyncio.sleep(pause)
        if not self._all:
            if self._entries is None or self._entries.done():
                self._entries = self.app.spawn(self._read())
            await asyncio.wait([self._entries])
        if number != self._searches or not self._all:
            return
        try:
            found, error = search(self._all, self.query, self._filters()), ""
            if not self.knows_legality and "f:" in self.query.lower().replace("format:", "f:").replace(
                "legal:", "f:"
            ):
                raise RefusedError("The built-in cards don't say what is legal.")
        except RefusedError as refusal:
            found, error = [], str(refusal)
        cards = await self.app.service(Pools).cards(entry.name for entry in found[:shown])
        if number == self._searches:
            self.found, self.error = found, error
            self.cards = [*map(self.app.service(Corrections).apply, cards)]

    async def _read(self) -> None:
        entries: list[Entry] = []
        try:
            async for share, shard in self.app.service(Pools).shards():
                entries += entries_of(shard)
                if share - self.progress > 0.05:
                    self.progress = share
                    self.app.host.redraw()
                await asyncio.sleep(0)
        except RefusedError as refusal:
            self.progress, self.error = 0, str(refusal)
        else:
            self._all, self.knows_legality = entries, any(entry.legal for entry in entries[:200])

    def _filters(self) -> list[Test]:
        deck, chosen, kind = self.screen.deck, frozenset(self.colours), self.type.lower()
        identity, cost = frozenset(deck.identity), int(self.cost or 0)
        tests: list[tuple[object, Test]] = [
            (kind, lambda card: kind in card.types),
            (self.cost, lambda card: min(card.mana_value, HIGHEST_COST) == cost),
            (chosen, lambda card: card.colours <= chosen if card.colours else "C" in chosen),
            (self.only_legal and deck.commanders, lambda card: card.identity <= identity),
            (self.only_legal and self.knows_legality, legal_in(deck.format.key)),
        ]
        return [test for is_on, test in tests if is_on]

"""The card data screen: where the cards come from, newer ones, look-ups and pictures."""

import asyncio
from collections.abc import Mapping

from kg.app.card_data import loading
from kg.app.card_data.lookup import Lookup, wants_lookup
from kg.app.card_data.pictures import Pictures
from kg.app.decks.store import DeckStore
from kg.app.shell.app import App
from kg.app.shell.component import Screen, command
from kg.app.shell.host import Upload
from kg.app.shell.pools import Pools
from kg.cards.card import Card
from kg.cards.pool import Pool
from kg.errors import RefusedError

_CARD_FILES = (".json", ".jsonl", ".gz")


class CardsScreen(Screen):
    title = "Card data"

    pool: Pool  # in use; for its source, date and counts alone
    built_in: Pool

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pools = app.service(Pools)
        self.lookup = app.service(Lookup)
        self.pictures = app.service(Pictures)
        self.missing: list[Card] = []  # the unknown and incomplete cards of the saved decks
        self.progress = 0.0
        self.cards_read = 0
        self.error = ""
        self._load: asyncio.Future[None] | None = None

    @property
    def is_loading(self) -> bool:
        return self._load is not None and not self._load.done()

    async def open(self, params: Mapping[str, str]) -> None:
        await self._refresh()

    async def receive(self, files: list[Upload], text: str) -> None:
        if files and files[0].name.lower().endswith(_CARD_FILES):
            self.open_file(files)
        else:
            await super().receive(files, text)

    @command
    def get_latest(self) -> None:
        self._start(None)

    @command
    def open_file(self, files: list[Upload]) -> None:
        if files:
            self._start(files[0])

    @command
    def cancel(self) -> None:
        if self._load:
            self._load.cancel()
            self._load = None

    @command
    async def use_built_in(self) -> None:
        await self.pools.use("")
        await self._refresh()
        self.app.say("Back to the built-in cards. Your decks keep the cards they have.")

    @command
    async def look_up(self) -> None:
        await self._put_in_decks(await self.lookup.find(self.missing))

    @command
    def turn_pictures(self, on: bool) -> None:
        self.pictures.turn(on)
        self.keep_pictures()

    @command
    def keep_pictures(self) -> None:
        self.pictures.keep(card for saved in self.app.service(DeckStore).all() for card in saved.deck.cards)

    def _start(self, upload: Upload | None) -> None:
        if not self.is_loading:
            self.progress, self.cards_read, self.error = 0.0, 0, ""
            self._load = self.app.spawn(self._run(upload))

    async def _run(self, upload: Upload | None) -> None:
        try:
            file = loading.chosen_file(upload) if upload else await loading.latest_file(self.app)
            skipped = await loading.load(self.app, file, self._advance)
        except RefusedError as error:
            self.error = f"{error} Your cards are as they were."
            if self.app.screen is not self:
                raise
            return
        decks = self.app.service(DeckStore)
        changed = sum([await decks.update_cards(saved.id) for saved in decks.all()])
        await self._refresh()
        filled = f" Updated {changed:,} of your decks." if changed else ""
        left_out = f" Entries that weren't cards: {skipped:,}." if skipped else ""
        self.app.say(f"Loaded {self.pool.count:,} cards.{filled}{left_out}")

    def _advance(self, progress: float, cards_read: int) -> None:
        moved = int(progress * 100) != int(self.progress * 100)
        self.progress, self.cards_read = progress, cards_read
        if moved and self.app.screen is self:
            self.app.host.redraw()

    async def _put_in_decks(self, found: Mapping[str, Card]) -> None:
        for name, card in found.items():
            self.app.service(DeckStore).replace_card(name, card)
        await self._refresh()

    async def _refresh(self) -> None:
        self.pool, self.built_in = await self.pools.about(), await self.pools.about(built_in=True)
        wanting = (card for saved in self.app.service(DeckStore).all() for card in wants_lookup(saved.deck))
        self.missing = sorted({card.name: card for card in wanting}.values())

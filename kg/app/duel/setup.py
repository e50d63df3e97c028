"""Choosing the decks, and who plays them."""

import asyncio
from collections import Counter
from collections.abc import Callable
from functools import partial

from kg.app.decks.commander import CommanderSheet
from kg.app.decks.loading import read_list
from kg.app.decks.picker import DeckPicker
from kg.app.decks.store import DeckStore, SavedDeck
from kg.app.duel.duel import Duel
from kg.app.duel.opponents.catalogue import OPPONENTS, Opponent, opponents_for
from kg.app.duel.terms import BOT, FRIEND, YOURSELF, limited_lists, new_terms
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.bot.guessing import OPEN_LISTS
from kg.cards.card import Card
from kg.decks.deck import Deck, section
from kg.decks.editing import with_commanders
from kg.decks.formats import FORMATS
from kg.decks.naming import default_name
from kg.draft.sealed import sealed_deck, sealed_pool
from kg.duel.game import MAX_DECK
from kg.duel.lists import lists_of
from kg.duel.places import MOST_SEATS
from kg.duel.printed import card_of
from kg.duel.sets.registry import definition_of, unread_of
from kg.errors import RefusedError

SMALLEST_DECK = 40
SEALED = "sealed"  # as an opponent: the suggested deck of a new pool
_READ_AT_A_TIME = 8


def sealed_build(seed: int) -> tuple[list[str], list[str]]:
    """The suggested deck of a Sealed pool, and the rest of the pool."""
    deck = sealed_deck(seed)
    return deck, sorted((Counter(sealed_pool(seed)) - Counter(deck)).elements())


def obstacle(deck: Deck) -> str:
    """Why a deck can't be played, or nothing."""
    if deck.size < SMALLEST_DECK:
        return f"A deck has at least {SMALLEST_DECK} cards, and this has {deck.size}."
    if deck.size > MAX_DECK:
        return f"A deck has at most {MAX_DECK} cards here, and this has {deck.size}."
    return ""


class Setup(Component):
    """`decks[0]` is the player's. Another seat's None is a Sealed deck, made as the game begins."""

    def __init__(self, app: App, begin: Callable[[Duel], None]) -> None:
        super().__init__(app, "OfDuel")
        self.begin = begin
        self.decks: list[Deck | None] = [None, None]
        self.against = BOT
        self.is_match = self.open_lists = False
        self.unread: dict[Card, tuple[str, ...]] = {}  # for each card that has been read so far
        self.problem = ""  # with the pasted list
        self.pastes = 0  # each gets an empty box for the next
        self._chosen: set[int] = set()  # the seats whose decks the player picked

    @property
    def may_be_pod(self) -> bool:
        return self.against == BOT and bool(self.decks[0] and self.decks[0].format.opponents > 1)

    @property
    def is_pod(self) -> bool:
        return len(self.decks) > 2

    @property
    def suggested(self) -> list[Opponent]:
        return opponents_for(self.decks[0].format if self.decks[0] else FORMATS["limited"])

    async def open(self, deck: str | None) -> None:
        if saved := await self.app.service(DeckStore).open(deck):
            await self._seat(0, saved.deck)

    async def _seat(self, seat: int, deck: Deck | None) -> None:
        before, self.decks[seat] = self.decks[seat], deck
        self._chosen.add(seat)
        if seat == 0 and before != deck:
            others = [
                (other, each.format if each else FORMATS["limited"]) for other, each in enumerate(self.decks)
            ]
            if before and opponents_for(before.format) != self.suggested:  # it is another kind of game
                self._chosen -= {other for other, format in others if opponents_for(format) != self.suggested}
            await self._fill()
        self.app.spawn(self._read())

    async def _fill(self) -> None:
        """Give each seat whose deck the player hasn't picked one of ours that suits theirs."""
        if not self.may_be_pod:
            del self.decks[2:]
        suggested = self.suggested
        for seat in sorted({*range(1, len(self.decks))} - self._chosen):
            ours = suggested[(seat - 1) % len(suggested)]
            deck = None if ours.format.key == "limited" else await self._deck_of(ours)
            self.decks[seat : seat + 1] = [deck] * (seat < len(self.decks))

    async def _deck_of(self, ours: Opponent) -> Deck:
        return (await read_list(self.app, ours.text, ours.format)).deck

    async def _read(self) -> None:
        """Compile the cards a few at a time, so that the page keeps answering."""
        cards = [card for deck in self.decks if deck for card in deck.cards if card not in self.unread]
        for place, card in enumerate(cards):
            if not place % _READ_AT_A_TIME:
                await asyncio.sleep(0)
            self.unread[card] = unread_of(card)

    @command
    def choose_deck(self, seat: int) -> None:
        self.app.show(OpponentSheet(self, seat)) if seat else self.choose_saved(0)

    @command
    def choose_saved(self, seat: int) -> None:
        self.app.show(DeckPicker(self.app, partial(self._take_saved, seat)))

    async def _take_saved(self, seat: int, saved: SavedDeck) -> None:
        if seat == 0:
            self.app.remember(deck=saved.id)
        await self._seat(seat, saved.deck)

    @command
    async def choose_ours(self, seat: int, key: str) -> None:
        self.app.show(None)
        await self._seat(seat, None if key == SEALED else await self._deck_of(OPPONENTS[key]))

    @command
    async def paste(self, fields: dict[str, str]) -> None:
        """The list is saved as a deck too. An unknown name plays as a blank."""
        try:
            deck = (await read_list(self.app, fields["list"])).deck
        except RefusedError as error:
            self.problem = str(error)
            return
        self.problem, seat = obstacle(deck), int(fields.get("seat", 0))
        if self.problem:
            return
        if deck.format.has_commander and not deck.commanders:
            self.app.show(
                CommanderSheet(self.app, deck, lambda cards: self._keep(seat, with_commanders(deck, cards)))
            )
        else:
            await self._keep(seat, deck)

    async def _keep(self, seat: int, deck: Deck) -> None:
        deck = deck._replace(name=deck.name or default_name(deck))
        id = self.app.service(DeckStore).add(deck)
        if seat == 0:
            self.app.set_setting("deck", id)
            self.app.remember(deck=id)
        self.pastes += 1
        self.app.say(f"{'The opponent plays' if seat else 'You play'} {deck.name}.")
        await self._seat(seat, deck)

    @command
    async def set_opponents(self, count: int) -> None:
        self.decks = [*self.decks, None, None][: min(max(count + 1, 2), MOST_SEATS)]
        self._chosen &= {*range(len(self.decks))}
        await self._fill()
        self.app.spawn(self._read())

    @command
    def set_against(self, against: str) -> None:
        self.against = against if against in (FRIEND, YOURSELF) else BOT
        if not self.may_be_pod:
            del self.decks[2:]

    @command
    def set_level(self, level: str) -> None:
        self.app.set_setting("bot_level", level)

    @command
    def set_match(self, is_on: bool) -> None:
        self.is_match = is_on

    @command
    def set_open_lists(self, is_on: bool) -> None:
        self.open_lists = is_on

    @command
    def play_sealed(self) -> None:
        decks, sideboards = zip(*(sealed_build(self.app.host.random_seed()) for _ in range(2)), strict=True)
        terms = new_terms(self.app, "Sealed deck", limited_lists(decks, sideboards))
        self.begin(Duel(terms._replace(is_match=self.is_match)))

    @command
    def start(self) -> None:
        if self.decks[0] is None:
            raise RefusedError("Choose your deck first.")
        decks = [deck or self._sealed() for deck in self.decks]
        for deck in decks:
            if why := obstacle(deck):
                raise RefusedError(f"{deck.name}: {why}")
        lists = lists_of(decks)
        terms = new_terms(self.app, decks[0].name, lists, OPEN_LISTS if self.open_lists else lists.format)
        self.begin(Duel(terms._replace(against=self.against, is_match=self.is_match and not self.is_pod)))

    def _sealed(self) -> Deck:
        main, rest = (
            section(card_of(definition_of(name)) for name in names)
            for names in sealed_build(self.app.host.random_seed())
        )
        return Deck("Sealed deck", FORMATS["limited"], main, rest)


class OpponentSheet(Component):
    title = "Choose an opponent"

    def __init__(self, setup: Setup, seat: int) -> None:
        super().__init__(setup.app)
        self.setup, self.seat = setup, seat

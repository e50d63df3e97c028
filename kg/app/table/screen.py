"""One deck alone at the table."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from kg.app.decks.picker import DeckPicker
from kg.app.decks.store import DeckStore, SavedDeck
from kg.app.shell.app import App
from kg.app.shell.component import command
from kg.app.shell.host import Upload
from kg.app.shell.own_files import route_for
from kg.app.table.sheet import whole_number
from kg.app.table.tabletop import Tabletop
from kg.app.table.visitors import linked_setup, replayed
from kg.errors import RefusedError
from kg.table.game import Game
from kg.table.setup import Setup


class TableScreen(Tabletop):
    """`#table` resumes. `#table?deck=ID` deals, with `seed`, `draw` and `force`. `?game=` is a link."""

    title = "Table"

    def __init__(self, app: App) -> None:
        self.advice: Any = None  # a `kg.app.speed.keeping.TableAdvice`, whose code a first hand does without
        self._advised: tuple[Setup, int] | None = None  # the deal that it was asked for, and its mulligans
        super().__init__(app, "table")

    @property
    def always_advises(self) -> bool:
        return bool(self.app.settings.get("advise"))

    @property
    def shows_advice(self) -> bool:
        return self._advised is not None

    @property
    def _hand(self) -> tuple[Setup, int] | None:
        return (self.playing.setup, self.seen.me.mulligans) if self.seen and self.seen.opening else None

    def refresh(self) -> None:
        super().refresh()
        if self._advised != self._hand:
            self.leave()
            if self._hand and self.always_advises:
                self.app.spawn(self.advise())

    def leave(self) -> None:
        self._advised = None
        if self.advice:
            self.advice.follow(None)

    @command
    async def advise(self) -> None:
        """Say whether to keep the opening hand."""
        await self.app.host.load_remaining_code()
        if self._hand and self.app.route == self.route:
            self.advice = self.app.service(import_module("kg.app.speed.keeping").TableAdvice)
            self._advised = self._hand
            self.advice.follow(self.game)

    @command
    def set_always_advises(self, on: bool) -> None:
        self.app.set_setting("advise", on)

    async def open(self, params: Mapping[str, str]) -> None:
        if "game" in params:
            self.begin(Game(await linked_setup(self.app, params["game"], players=1)))
        elif "deck" in params:
            saved = await self.app.service(DeckStore).open(params["deck"])
            if saved is None:
                raise RefusedError("There is no deck to deal yet. Paste one first.")
            seed = (
                whole_number(params["seed"], "The seed") if "seed" in params else self.app.host.random_seed()
            )
            forced = (params["force"],) if params.get("force") else ()
            self.begin(Game(Setup((saved.deck,), seed, on_draw=params.get("draw") == "1", forced=forced)))
        # The bare address resumes, so a reload doesn't deal again.
        self.app.remember()
        self.refresh()

    @command
    def restart(self) -> None:
        setup, (decks, sources) = self.playing.setup, self.next_decks()
        held = {
            name.casefold()
            for card, _ in decks[0].main
            for name in (card.name, *(f.name for f in card.faces))
        }
        forced = tuple(name for name in setup.forced if name.strip().casefold() in held)
        setup = setup._replace(decks=tuple(decks), seed=self.app.host.random_seed(), forced=forced)
        self.begin(Game(setup), sources=sources)

    @command
    def stop_forcing(self) -> None:
        """Deal the same seed with no card forced."""
        self.begin(Game(self.playing.setup._replace(forced=())), sources=self.slot.sources)

    @command
    def choose_deck(self) -> None:
        self.app.show(DeckPicker(self.app, self._deal))

    def _deal(self, saved: SavedDeck) -> None:
        self.begin(Game(Setup((saved.deck,), self.app.host.random_seed())))

    @command
    def go_second(self, on_draw: bool) -> None:
        """Switch between play and draw, before the hand is kept. The cards stay as they are."""
        game = Game(self.playing.setup._replace(on_draw=on_draw))
        for action in self.playing.actions:
            game.apply(action)
        self.lay(game)

    @command
    async def replay(self, files: list[Upload]) -> None:
        if await route_for(files) == "settings":
            await self.app.hand_to("settings", files, "")
            return
        for file in files[:1]:
            self.begin(await replayed(file), "Game opened.")

    async def receive(self, files: list[Upload], text: str) -> None:
        if files and (files[0].name.endswith(".json") or await route_for(files)):
            await self.replay(files)
        else:
            await super().receive(files, text)

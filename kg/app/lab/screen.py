"""The lab: a deck over many games, against another version, by its land count, and improved."""

from collections.abc import Mapping
from typing import Any

from kg.app.decks.picker import DeckPicker
from kg.app.decks.store import DeckStore, SavedDeck
from kg.app.lab.compare import CompareTab
from kg.app.lab.games import GamesTab
from kg.app.lab.improve import ImproveTab
from kg.app.lab.land_count import LandCountTab
from kg.app.lab.tab import Tab
from kg.app.shell.app import App
from kg.app.shell.component import Screen, command
from kg.app.shell.routes import number_in
from kg.decks.deck import Deck
from kg.decks.formats import MAX_OPPONENTS
from kg.decks.legality import new_warnings
from kg.errors import RefusedError
from kg.rng import MASK
from kg.sim.goldfish.rules import HAND, KeepRule
from kg.sim.lab.settings import GAMES, Settings, telling_turn

GAME_COUNTS = (GAMES, 10_000, 100_000, 1_000_000)
MOST_TURNS = 10


class LabScreen(Screen):
    """`#lab?deck=ID`, with the rest of the address as `params` gives it."""

    title = "Lab"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saved: SavedDeck | None = None
        self.settings = Settings(ramp=True)
        self.bad_percent: tuple[str, str] | None = None  # as typed, and what is wrong with it
        self.tabs: dict[str, Tab[Any]] = {
            "games": GamesTab(self),
            "compare": CompareTab(self),
            "lands": LandCountTab(self),
            "improve": ImproveTab(self),
        }
        self.tab = "games"

    @property
    def deck(self) -> Deck:
        if self.saved is None:
            raise RefusedError("Choose a deck first.")
        return self.saved.deck

    @property
    def id(self) -> str:
        return self.saved.id if self.saved else ""

    @property
    def is_open(self) -> bool:
        return self.app.screen is self

    def params(self, tab: str) -> dict[str, Any]:
        """The address of a tab. What is at its default is left out."""
        own = self.settings
        return {
            "deck": self.id,
            "tab": None if tab == "games" else tab,
            "games": None if own.games == GAMES else own.games,
            "turns": None if own.turns == telling_turn(self.deck) else own.turns,
            "seed": own.seed or None,
            "draw": int(own.draw) or None,
            "ramp": None if own.ramp else 0,
            "mulligans": None if own.mulligans else 0,
            "opponents": None if own.opponents == self.deck.format.opponents else own.opponents,
            "keep": None if own.rule == KeepRule() else own.rule.text,
        } | self.tabs[tab].params

    async def open(self, params: Mapping[str, str]) -> None:
        self.leave()
        self._load(await self.app.service(DeckStore).open(params.get("deck")))
        if self.saved:
            self.tab = params["tab"] if params.get("tab") in self.tabs else "games"
            self.settings = Settings(
                games=number_in(params, "games", GAMES, 1, GAME_COUNTS[-1]),
                turns=number_in(params, "turns", telling_turn(self.deck), 1, MOST_TURNS),
                seed=number_in(params, "seed", 0, 0, MASK),
                draw=params.get("draw") == "1",
                mulligans=params.get("mulligans") != "0",
                ramp=params.get("ramp") != "0",
                rule=KeepRule.from_text(params["keep"]) if "keep" in params else KeepRule(),
                opponents=number_in(params, "opponents", self.deck.format.opponents, 1, MAX_OPPONENTS),
            )
            self.tabs[self.tab].read(dict(params))
            self.refresh()

    def leave(self) -> None:
        for tab in self.tabs.values():
            tab.cancel()

    def refresh(self) -> None:
        self.bad_percent = None
        self.app.remember(**self.params(self.tab))
        self.tabs[self.tab].follow()

    def adopt(self, deck: Deck, change: str) -> None:
        """Save a new version of the deck, and offer to go back."""
        decks, id, before = self.app.service(DeckStore), self.id, self.deck

        def save(version: Deck, over: Deck) -> None:
            decks.save(id, version, over)
            if self.id == id:
                self._load(decks.get(id))
                if self.is_open:
                    self.refresh()

        save(deck, before)
        said = " ".join([f"Saved a new version: {change}.", *new_warnings(before, deck)])
        self.app.say_saved(said, undo=lambda: save(before, deck))

    @command
    def choose_deck(self) -> None:
        def go(saved: SavedDeck) -> None:
            self.app.go("lab", deck=saved.id, tab=None if self.tab == "games" else self.tab)

        self.app.show(DeckPicker(self.app, go))

    @command
    def set_flag(self, name: str, on: bool) -> None:
        self._change(**{name: on})

    @command
    def set_number(self, name: str, text: str) -> None:
        self._change(**{name: int(text)})

    @command
    def reseed(self) -> None:
        self._change(seed=self.app.host.random_seed())

    @command
    def step_keep(self, size: int, end: int, by: int) -> None:
        """Move one end of a hand size's range of lands. It stops at the other end."""
        rule = self.settings.rule
        fewest, most = rule.lands(size)
        moved = (
            (min(most, max(0, fewest + by)), most)
            if end == 0
            else (fewest, min(size, max(fewest, most + by)))
        )
        seven, six, five = (moved if own == size else rule.lands(own) for own in range(HAND, HAND - 3, -1))
        self._change(rule=KeepRule(seven, six, five, rule.land_percent))

    @command
    def set_land_percent(self, text: str) -> None:
        try:
            percent = number_in({"percent": text.strip().removesuffix("%")}, "percent", 0, 0, 100)
        except RefusedError as error:
            self.bad_percent = text, str(error)
        else:
            self._change(rule=self.settings.rule._replace(land_percent=percent))

    @command
    def reset_rule(self) -> None:
        self._change(rule=KeepRule(), mulligans=True)

    def _change(self, **fields: Any) -> None:
        self.settings = self.settings._replace(**fields).checked()
        self.refresh()

    def _load(self, saved: SavedDeck | None) -> None:
        changed = self.saved is None or saved is None or saved[:2] != self.saved[:2]
        self.saved = saved
        for tab in self.tabs.values() if changed else ():
            tab.forget()

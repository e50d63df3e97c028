"""Two players on one device: choosing decks, the cover between them, and the match."""

from collections.abc import Mapping

from kg.app.decks.picker import DeckPicker
from kg.app.decks.store import DeckStore, SavedDeck
from kg.app.recent.games import Label
from kg.app.shell.app import App
from kg.app.shell.component import command
from kg.app.table.tabletop import Tabletop
from kg.app.table.visitors import linked_setup
from kg.errors import RefusedError
from kg.hotseat.match import Match
from kg.table.game import Game
from kg.table.setup import Setup

AT_RANDOM = -1


class TwoScreen(Tabletop):
    title = "Play a friend"

    def __init__(self, app: App) -> None:
        super().__init__(app, "two")
        self.names: list[str] = list(app.settings.get("players", ["Player 1", "Player 2"]))
        self.decks: list[SavedDeck | None] = [None, None]
        self.first = AT_RANDOM
        self.multiplayer = True
        self.is_choosing = False  # the decks for a new match, while the last is still on the table

    @property
    def immersive(self) -> bool:
        return not self.is_choosing and super().immersive

    @property
    def match(self) -> Match | None:
        return self.game if isinstance(self.game, Match) else None

    @property
    def label(self) -> Label:
        match, label = self.match, super().label
        assert match is not None
        progress = label.progress if match.winner is None else "over"
        return Label(" vs ".join(match.setup.names), f"game {len(match.winners) + 1}, {progress}")

    def _has_begun(self) -> bool:
        """A match's score is worth keeping even before its next game has a move."""
        return super()._has_begun() or bool(self.match and self.match.winners)

    async def open(self, params: Mapping[str, str]) -> None:
        if "game" in params:
            self.begin(Match(await linked_setup(self.app, params["game"], players=2)))
            self.app.remember()
        store = self.app.service(DeckStore)
        self.decks = [saved and store.get(saved.id) for saved in self.decks]
        self.is_choosing = "deck" in params or "new" in params
        if "deck" in params:
            self.decks[0] = await store.open(params["deck"])
        if self.game is None or self.is_choosing:
            spare = iter([saved for saved in store.all() if saved not in self.decks])
            self.decks = [saved or next(spare, None) for saved in self.decks]
        self.conceal()

    def leave(self) -> None:
        self.conceal()
        self.app.host.keep_awake(False)

    def lay(self, game: Game | None) -> None:
        if isinstance(game, Match):
            game.raise_cover()
        super().lay(game)

    @command
    def conceal(self) -> None:
        if self.match:
            self.match.raise_cover()
        self.refresh()

    @property
    def is_covered(self) -> bool:
        return bool(self.match and self.match.cover)

    def refresh(self) -> None:
        self.app.host.keep_awake(self.game is not None)
        if self.is_covered:
            # Everything that was drawn from the last player's view goes with it.
            self.seen, self.preview, self.bottom, self.app.toast = None, None, [], None
            self.chips.clear()
            self.this_hand.follow(None)
            self.close()
        else:
            super().refresh()

    @command
    def uncover(self, seat: int) -> None:
        if self.match:
            self.match.uncover(seat)
            self.changed()

    @command
    def name_player(self, seat: int, name: str) -> None:
        self.names[seat] = name

    @command
    def choose_deck(self, seat: int) -> None:
        self.app.show(DeckPicker(self.app, lambda saved: self.decks.__setitem__(seat, saved)))

    @command
    def choose_first(self, seat: int) -> None:
        self.first = seat

    @command
    def set_multiplayer(self, on: bool) -> None:
        self.multiplayer = on

    @command
    def start(self) -> None:
        store = self.app.service(DeckStore)
        decks = tuple((store.get(saved.id) or saved).deck for saved in self.decks if saved)
        if len(decks) < 2:
            raise RefusedError("Choose a deck for each player.")
        host, names = self.app.host, tuple(name.strip() for name in self.names)
        first = host.random_seed() % 2 if self.first == AT_RANDOM else self.first
        self.begin(Match(Setup(decks, host.random_seed(), names, first, multiplayer=self.multiplayer)))
        self.app.set_setting("players", list(names))
        self.is_choosing = False
        self.app.remember()

    @command
    def restart(self) -> None:
        if self.match and self.match.winner is None:
            raise RefusedError("Finish this game first: one of you can concede from the menu.")
        super().restart()

    @command
    def show_seed(self) -> None:
        if self.match:
            self.match.settle()
            self.changed(closing=False)

    @command
    def leave_match(self) -> None:
        self.begin(None, "You left the match. It is under Recent games.")

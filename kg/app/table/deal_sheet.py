"""The next game: its seed, a forced card, who starts, house rules, and sideboarding."""

from collections import Counter

from kg.app.shell.component import command
from kg.app.table.sheet import TableSheet, whole_number
from kg.app.table.tabletop import Tabletop
from kg.decks.deck import Deck
from kg.hotseat.match import Match
from kg.table.game import Game
from kg.table.setup import sideboarded


class DealSheet(TableSheet):
    """With two decks, each player sideboards their own here, and the next one carries on from it."""

    title = "New game"

    def __init__(self, table: Tabletop) -> None:
        super().__init__(table)
        self.decks, self._sources = table.next_decks()
        self.seat = table.view.seat
        self.seed = ""

    @property
    def deck(self) -> Deck:
        return self.decks[self.seat]

    @property
    def lines(self) -> list[tuple[str, int, int]]:
        """Each card's name, with its copies in the library and in the sideboard."""
        main, side = (
            Counter({card.name: n for card, n in part}) for part in (self.deck.main, self.deck.sideboard)
        )
        return [(name, main[name], side[name]) for name in sorted(main | side)]

    @command
    def set_seed(self, text: str) -> None:
        self.seed = text

    @command
    def choose_seat(self, seat: int) -> None:
        self.seat = seat

    @command
    def board(self, name: str, by: int) -> None:
        self.decks[self.seat] = (
            sideboarded(self.deck, into=[name]) if by > 0 else sideboarded(self.deck, [name])
        )

    @command
    def deal(self, form: dict[str, str]) -> None:
        seed = whole_number(self.seed, "The seed") if self.seed.strip() else self.app.host.random_seed()
        if isinstance(self.game, Match):
            self.table.begin(self.game.rematch(seed, int(form["first"]), self.decks), sources=self._sources)
            return
        setup = self.game.setup._replace(
            decks=tuple(self.decks),
            seed=seed,
            on_draw=form["first"] == "1",
            forced=(form["force"],) if form["force"] else (),
            free_mulligans=whole_number(form["free"], "The number of free mulligans"),
            opponents=whole_number(form["opponents"], "The number of opponents"),
            life=whole_number(form["life"], "Starting life"),
            position=(),
        )
        self.table.begin(Game(setup), sources=self._sources)

"""One kept game: its turns, its luck, and the ways from it to the lab and the table."""

from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.shell.pools import Pools
from kg.arena.board import Board
from kg.arena.cards.names import unnamed
from kg.arena.luck import land_luck
from kg.arena.record import Named
from kg.arena.replay import replay
from kg.arena.status import GAP, no_review
from kg.cards.card import Card
from kg.errors import RefusedError


class Replay(Component):
    def __init__(self, app: App, named: Named) -> None:
        super().__init__(app)
        self.game, self.labels = named
        self.turns = replay(*named)
        self.luck = land_luck(*named)
        self.unnamed = unnamed(self.labels, (*self.game.deck, *self.game.sideboard, *self.game.commanders))
        self.reason = no_review(*named)
        self.place = min(1, len(self.turns) - 1)  # in `turns`
        self.decision: int | None = None  # in the game's decisions; None shows the turn's end

    @property
    def decisions(self) -> list[int]:
        """The shown turn's decisions that stood."""
        turn = self.turns[self.place].board.turn
        return [
            index
            for index, each in enumerate(self.game.decisions)
            if each.board.turn == turn
            and not each.undone
            and each.board.ids("library", self.game.seat)
            and each.kind != "start"
        ]

    @property
    def board(self) -> Board:
        return (
            self.turns[self.place].board
            if self.decision is None
            else self.game.decisions[self.decision].board
        )

    @command
    def go_to(self, place: int | str) -> None:
        self.place, self.decision = max(0, min(int(place), len(self.turns) - 1)), None
        self.app.remember(game=self.game.id, turn=self.place)

    @command
    def look_at(self, decision: str) -> None:
        self.decision = int(decision) if decision else None

    def press(self, key: str) -> bool:
        step = {"arrowleft": -1, "arrowright": 1}.get(key)
        if step:
            self.go_to(self.place + step)
        return bool(step)

    async def _cards(self) -> dict[int, Card]:
        from kg.arena.tabletop import stand_in

        pool = await self.app.service(Pools).holding(label.name for label in self.labels.values())
        cards = {}
        for grp_id, label in self.labels.items():
            look = self.game.looks.get(grp_id)
            found = None if look and look.kind == "Token" and not look.is_copy else pool.find(label.name)
            cards[grp_id] = found or stand_in(grp_id, self.labels, look)
        return cards

    @command
    async def open_deck(self, route: str) -> None:
        from kg.app.decks.store import DeckStore
        from kg.arena.tabletop import deck_of

        self.app.go(route, deck=self.app.service(DeckStore).add(deck_of(self.game, await self._cards())))

    @command
    async def open_table(self) -> None:
        from kg.app.table.screen import TableScreen
        from kg.arena.tabletop import table_setup
        from kg.table.game import Game

        if not self.board.certain:
            raise RefusedError(GAP.words)
        setup = table_setup(self.game, self.board, await self._cards(), self.app.host.random_seed())
        self.app.service(TableScreen).begin(Game(setup))
        self.app.go("table")

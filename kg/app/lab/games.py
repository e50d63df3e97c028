"""The deck over many games, any of which can be played on the table."""

from collections import Counter

from kg.app.lab.tab import Lab, Tab
from kg.app.shell.component import command
from kg.app.shell.jobs import Job, compute
from kg.errors import RefusedError
from kg.sim.lab.answers import DeckStudy
from kg.sim.lab.jobs import deal_again, study_deck

CHARTED_TURNS = 8


class GamesTab(Tab[DeckStudy]):
    """`job` is lands only. With ramp on, `ramped` has the same games with it."""

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.ramped = Job[DeckStudy](lab.app)
        self.cumulative = True  # whether a card's row adds up its turns
        self._replayed: Counter[str] = Counter()

    @property
    def leading(self) -> Job[DeckStudy]:
        return self.ramped if self.lab.settings.ramp else self.job

    def forget(self) -> None:
        super().forget()
        self.ramped.clear()

    @command
    def run(self) -> None:
        deck, settings = self.lab.deck, self.lab.settings
        self.job.ask(study_deck.given(deck, settings._replace(ramp=False), CHARTED_TURNS))
        if settings.ramp:
            self.ramped.ask(study_deck.given(deck, settings, CHARTED_TURNS))
        elif self.ramped.running:
            self.ramped.cancel()

    @command
    def cancel(self) -> None:
        super().cancel()
        if self.ramped.running:
            self.ramped.cancel()

    @command
    def set_cumulative(self, on: bool) -> None:
        self.cumulative = on

    @command
    async def play(self, outcome: str) -> None:
        """Deal one of the games that ended this way on the table. Each tap takes the next."""
        from kg.app.table.screen import TableScreen  # the lab opens without the table
        from kg.table.game import Game
        from kg.table.setup import Setup

        result, deck = self.leading.result or self.job.result, self.lab.deck
        if not result or not (games := result.detail.examples.get(outcome)):
            raise RefusedError("None of these games went that way.")
        number = games[self._replayed[outcome] % len(games)]
        self._replayed[outcome] += 1
        settings = result.settings
        dealt = await compute(self.app.host, deal_again.given(deck, settings, number))
        setup = Setup((deck,), dealt.seed, on_draw=settings.draw, opponents=settings.opponents)
        game = Game.kept(setup, dealt.mulligans, dealt.bottom)
        self.app.service(TableScreen).begin(game, f"Game {number + 1:,} is on the table.")
        self.app.go("table")

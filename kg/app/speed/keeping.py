"""Keep or mulligan: the advice on one hand, and the panel that gives it at the table."""

from collections.abc import Sequence

from kg.app.decks.store import DeckStore
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.speed.runs import Runs, Wanted
from kg.app.speed.watching import Watching
from kg.errors import RefusedError
from kg.goldfish.advice import ROUNDS, Advice, advise
from kg.goldfish.goals import problem_with
from kg.goldfish.setup import Setup, usual_turns
from kg.table.game import Game


class HandAdvice(Component):
    """`advice` sharpens as games come in. It is None with no hand, and when `refusal` says why."""

    def __init__(self, app: App, key: str) -> None:
        super().__init__(app, key)
        self.runs = app.service(Runs)
        self.advice: Advice | None = None
        self.refusal = ""

    def ask(self, setup: Setup, hand: Sequence[str], mulligans: int, most: int = ROUNDS[-1]) -> None:
        def wanted() -> Wanted:
            self.advice = advise(setup, hand, mulligans, self.runs.tally_of, most)
            return self.advice.wanted

        self.advice, self.refusal = None, ""
        try:
            self.runs.follow(wanted)
        except RefusedError as error:
            self.refusal = str(error)

    @command
    def watch(self) -> None:
        """Games from the best way to keep it."""
        if self.advice:
            best = self.advice.choices[0]
            self.app.show(Watching(self.app, best.setup, range(max(best.games, 1))))


class TableAdvice(HandAdvice):
    """For the opening hand on the table. `goal` is one of the deck's, or empty for the kill turn."""

    def __init__(self, app: App) -> None:
        super().__init__(app, "")
        self.goal = ""
        self.goals: list[str] = []
        self._game: Game | None = None

    def follow(self, game: Game | None) -> None:
        """Advise on a game's opening hand. With no game, stop."""
        if game is None:
            if self._game:
                self.runs.stop()
            self._game = self.advice = None
            return
        self._game, view, decks = game, game.view(), self.app.service(DeckStore)
        deck = view.deck
        self.goals = [goal for goal in decks.goals(decks.id_of(deck) or "") if not problem_with(goal, deck)]
        self.goal = self.goal if self.goal in self.goals else ""
        setup = Setup(deck, usual_turns(deck), on_draw=game.setup.on_draw).playing_for(self.goal)
        mulligans = view.me.mulligans - game.setup.free_for(view.seat) + deck.format.free_mulligan
        self.ask(setup, [piece.card.front.name for piece in view.me.hand], max(mulligans, 0))

    @command
    def choose_goal(self, goal: str) -> None:
        self.goal = goal
        self.follow(self._game)

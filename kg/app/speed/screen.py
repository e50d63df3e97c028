"""How fast a deck wins: its kill turn, goals, mulligans, cards, and other versions of it."""

from collections.abc import Mapping
from typing import Any

from kg.app.decks.picker import DeckPicker
from kg.app.decks.store import DeckStore, SavedDeck
from kg.app.lab.other_version import OtherVersion
from kg.app.shell.app import App
from kg.app.shell.component import Component, Screen, command
from kg.app.shell.routes import number_in
from kg.app.speed.drill import Drill
from kg.app.speed.goal_editing import GoalEditing
from kg.app.speed.runs import Runs
from kg.app.speed.watching import Watching
from kg.decks.deck import Deck
from kg.errors import RefusedError
from kg.goldfish.goals import MOST_GOALS, MOST_TURNS, problem_with
from kg.goldfish.setup import Setup, land_changes, usual_turns
from kg.goldfish.tally import Tally
from kg.rng import MASK

KILL, GOALS, KEEP, CARDS, COMPARE, LANDS = TABS = ("kill", "goals", "keep", "cards", "compare", "lands")
GAME_COUNTS = (100, 400, 1000, 4000, 10_000)


def usual_games(deck: Deck) -> int:
    return 400 if deck.format.has_commander else 1000


class SpeedScreen(Screen):
    """`#speed?deck=ID`, with the rest of the address as `params` gives it.

    `tallies` are the open tab's figures. `goal` is what the tabs after Goals play for, or empty for the win.
    """

    title = "Speed"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.runs, self.decks = app.service(Runs), app.service(DeckStore)
        self.saved: SavedDeck | None = None
        self.tab, self.goal, self.games = KILL, "", 0
        self.timing = ""  # that the kill turn's bars show: see `Tally.timing`
        self.tallies: list[Tally] = []
        self.drill = Drill(app)
        self.other = OtherVersion(app, "speed", self.refresh)
        self._setup: Setup | None = None

    @property
    def setup(self) -> Setup:
        """Of the games that are played to win."""
        if self._setup is None:
            raise RefusedError("Choose a deck first.")
        return self._setup

    @property
    def id(self) -> str:
        return self.saved.id if self.saved else ""

    @property
    def goals(self) -> list[str]:
        """Those that the deck, as it is now, can play for."""
        return [goal for goal in self.decks.goals(self.id) if not problem_with(goal, self.setup.deck)]

    def params(self, tab: str) -> dict[str, Any]:
        """The address of a tab. What is at its default is left out."""
        own = self.setup
        return {
            "deck": self.id,
            "tab": None if tab == KILL else tab,
            "goal": self.goal or None,
            "games": None if self.games == usual_games(own.deck) else self.games,
            "turns": None if own.turns == usual_turns(own.deck) else own.turns,
            "seed": own.seed or None,
            "draw": int(own.on_draw) or None,
            "mulligans": None if own.takes_mulligans else 0,
        } | (self.other.params if tab == COMPARE else {})

    async def open(self, params: Mapping[str, str]) -> None:
        saved = await self.decks.open(params.get("deck"))
        if saved is None or saved.id != self.id:
            self.timing = ""
        self.saved, self._setup, self.tallies = saved, None, []
        if saved:
            self._setup = Setup(
                saved.deck,
                number_in(params, "turns", usual_turns(saved.deck), 1, MOST_TURNS),
                number_in(params, "seed", 0, 0, MASK),
                on_draw=params.get("draw") == "1",
                takes_mulligans=params.get("mulligans") != "0",
            )
            self.games = number_in(params, "games", usual_games(saved.deck), 2, GAME_COUNTS[-1])
            self.tab = params["tab"] if params.get("tab") in TABS else KILL
            self.goal = params.get("goal", "")
            self.other.read(saved.id, params)
            self.refresh()

    def leave(self) -> None:
        self.runs.stop()

    def refresh(self) -> None:
        self.goal = self.goal if self.goal in self.goals else ""
        self.app.remember(**self.params(self.tab))
        self.tallies = [*map(self.runs.tally_of, self._setups())]
        if self.tab == KEEP:
            self.drill.follow(self.setup.playing_for(self.goal), self.games)
        else:
            self.runs.follow(lambda: [(tally.setup, self.games) for tally in self.tallies])

    def _setups(self) -> list[Setup]:
        chosen = self.setup.playing_for(self.goal)
        if self.tab == GOALS:
            return [*map(self.setup.playing_for, self.goals)]
        if self.tab == COMPARE:
            return [chosen, chosen.against(other.deck)] if (other := self.other.saved) else []
        if self.tab == LANDS:
            return [chosen._replace(more_lands=change) for change in land_changes(chosen.deck)]
        return {KILL: [self.setup], CARDS: [chosen]}.get(self.tab, [])

    @command
    def choose_deck(self) -> None:
        def go(saved: SavedDeck) -> None:
            self.app.go("speed", deck=saved.id, tab=None if self.tab == KILL else self.tab)

        self.app.show(DeckPicker(self.app, go))

    @command
    def change(self, name: str, value: Any) -> None:
        """A field of the setup: a flag, or the text of a number."""
        fields: dict[str, Any] = {name: int(value) if isinstance(value, str) else value}
        self._setup = self.setup._replace(**fields)
        self.refresh()

    @command
    def set_games(self, games: str) -> None:
        self.games = int(games)
        self.refresh()

    @command
    def reseed(self) -> None:
        self.change("seed", self.app.host.random_seed())

    @command
    def choose_goal(self, goal: str) -> None:
        self.goal = goal
        self.refresh()

    @command
    def show_timing(self, timing: str) -> None:
        self.timing = timing

    @command
    def pause(self) -> None:
        self.runs.pause()

    @command
    def resume(self) -> None:
        self.runs.resume()

    @command
    def watch(self, place: int, timing: str, turn: int) -> None:
        """The games behind a bar of one of the `tallies`."""
        tally = self.tallies[place]
        self.app.show(Watching(self.app, tally.setup, tally.timing(timing).examples[turn][:]))

    @command
    def open_card(self, name: str) -> None:
        self.app.show(CardTiming(self, name))

    @command
    def edit_goal(self, goal: str) -> None:
        """With no goal, make one."""
        self.app.show(GoalEditing(self.app, self.setup.deck, goal, lambda new: self.put_goal(goal, new)))

    @command
    def put_goal(self, old: str, new: str) -> None:
        goals = self.decks.goals(self.id)
        goals = tuple(dict.fromkeys([*(new if each == old else each for each in goals), new]))
        if len(goals) > MOST_GOALS:
            raise RefusedError(f"A deck keeps at most {MOST_GOALS} goals. Delete one first.")
        self._keep_goals(self.id, goals)

    @command
    def delete_goal(self, goal: str) -> None:
        id, before = self.id, self.decks.goals(self.id)
        self._keep_goals(id, tuple(each for each in before if each != goal))
        self.app.say_saved("Goal deleted.", undo=lambda: self._keep_goals(id, before))

    def _keep_goals(self, id: str, goals: tuple[str, ...]) -> None:
        self.decks.set_goals(id, goals)
        if self.app.screen is self:
            self.refresh()


class CardTiming(Component):
    """A sheet with one card's figures."""

    def __init__(self, screen: SpeedScreen, name: str) -> None:
        super().__init__(screen.app)
        self.screen, self.title = screen, name

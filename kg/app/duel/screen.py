"""A game against the bot: the player's taps, the bot's turns, and what is shown meanwhile."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress

from kg.app.duel.board import Board, cards_in
from kg.app.duel.duel import SCHEMA, Duel, upgrade
from kg.app.duel.labels import label_of
from kg.app.duel.moments import Moment, told, unasked_targets
from kg.app.duel.odds import odds_position
from kg.app.duel.plan import Plan
from kg.app.duel.setup import Setup, new_terms
from kg.app.duel.sheets import DuelMenu
from kg.app.recent.games import RecentGames
from kg.app.review.chance import WinChance
from kg.app.review.store import Decided, Reviews
from kg.app.shell.app import App
from kg.app.shell.component import command
from kg.app.shell.jobs import compute
from kg.app.table.chip_sheet import OutlookSheet
from kg.app.table.chips import Chips
from kg.bot import heuristic
from kg.bot.levels import LEVELS
from kg.bot.positions import moves_made
from kg.duel.decision import ACTIVATE, ATTACK, BLOCK, CAST, PLAY, PRIORITY, Decision
from kg.duel.english import listed
from kg.duel.places import HAND
from kg.errors import RefusedError

KEY = "duel"
PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}


class DuelScreen(Board):
    """`#duel` resumes a game, if there is one. `#duel?new=1` and `#duel?deck=ID` set one up."""

    title = "Play a bot"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.setup = Setup(app, self._begin_here)
        self.chips = Chips(app)
        self.chance = WinChance(app, "InDuel")
        self.recent = app.service(RecentGames)
        self.duel: Duel | None = None
        self.question: Decision | None = None  # None while there is something to watch first
        self.plan: Plan | None = None
        self.news_from = 0  # how many of `lines` the player had seen at their last move
        self.bot_thinks = False
        self._moments: list[Moment] = []
        self._passing_turn: int | None = None
        self._hurry = asyncio.Event()
        self._task: asyncio.Future[None] | None = None
        self.load_game()

    @property
    def playing(self) -> Duel:
        if self.duel is None:
            raise RefusedError("No game is under way.")
        return self.duel

    @property
    def pace(self) -> str:
        chosen: str = self.app.settings.get("bot_pace", "")
        return chosen if chosen in PACES else "normal"

    @property
    def has_review(self) -> bool:
        return self.app.service(Reviews).has(self.playing.terms.id)

    @property
    def shows_names_only(self) -> bool:
        """A game played on from Arena has no pictures, like Arena's own screens."""
        return self.duel is not None and "snapshot" in self.duel.terms.position["start"]

    async def open(self, params: Mapping[str, str]) -> None:
        if self.duel is None or "new" in params or "deck" in params:
            self.leave()
            await self.setup.open(params.get("deck"))
        else:
            self._resume()

    def leave(self) -> None:
        self._halt()
        self.view = None

    def load_game(self) -> None:
        self.leave()
        self.chance.reset()
        self.chips.clear()
        self.duel = duel = self.app.store.load(KEY, Duel.from_json, SCHEMA, upgrade)
        if duel and not duel.game.over and self.has_review:  # it was conceded, and that review stays
            duel.terms = duel.terms._replace(id=f"{self.app.host.random_seed():08x}")

    def put_game_away(self) -> str:
        return self.recent.keep(KEY, label_of(self.duel)) if self.duel and not self.duel.game.over else ""

    def begin(self, duel: Duel) -> None:
        """Make this the saved game. One under way goes to the recent games."""
        self._halt()
        if kept := self.put_game_away():
            self.app.say("Your unfinished game was put away.", undo=lambda: self.recent.resume(kept))
        self.duel = duel
        self.chance.reset()
        self.chips.clear()
        self._save()

    def _begin_here(self, duel: Duel) -> None:
        self.begin(duel)
        self.app.go("duel")

    def _resume(self) -> None:
        self._halt()
        if self.playing.notice:
            self.app.say(self.playing.notice)
            self.playing.notice = ""
        self._show_present()
        self.news_from = max(0, len(self.lines) - 2)
        assert self.view is not None
        self.app.spawn(self.faces.load([*self.view.remaining, *(card.name for card in cards_in(self.view))]))
        self._carry_on()

    def _halt(self) -> None:
        if self._task:
            self._task.cancel()
        self.chance.stop()
        self.question = self.plan = self._task = self._passing_turn = None
        self._moments, self.bot_thinks = [], False

    def _save(self) -> None:
        self.app.store.save(KEY, self.playing.to_json(), SCHEMA)
        self.recent.note(KEY, label_of(self.playing))

    def plays_of(self, id: int) -> list[tuple[int, str]]:
        question = self.question
        if question is None or self.plan:
            return []
        meant = [(index, one) for index, one in enumerate(question.options) if one.stands_for(id)]
        if question.kind != PRIORITY:
            return [(index, f"Choose {option.label(question.seat)}") for index, option in meant]
        return [(index, option.label(question.seat) + self._aim(index)) for index, option in meant]

    def _aim(self, index: int) -> str:
        assert self.question is not None
        targets = self.question.options[index].kind != PLAY and unasked_targets(self.playing.game, index)
        return f" → {listed(map(self.name_of, targets))}" if targets else ""

    @command
    def tap(self, id: int, name: str = "") -> None:
        """Play or pick a card. An ability, or a spell that would choose its own target, is shown first."""
        question = self.question
        if self.plan and self.plan.tap(id):
            return
        meant = question.options_for(id) if question and not self.plan else []
        if question and len(meant) == 1:
            option, index = meant[0], question.options.index(meant[0])
            is_plain = option.kind != ACTIVATE and (option.kind != CAST or option.zone == HAND)
            if is_plain and not (option.kind == CAST and self._aim(index)):
                self.choose(index)
                return
        self.read(id, name)

    @command
    def choose(self, index: int) -> None:
        if self.question and not self.plan:
            self._move([index])

    @command
    def declare(self) -> None:
        if self.plan:
            self._move(self.playing.declaration(self.plan.chosen))

    @command
    def send_all(self) -> None:
        if self.plan:
            self.plan.send_all()

    @command
    def pass_turn(self) -> None:
        """Pass until the turn ends, the opponent casts a spell, or there is something else to decide."""
        if self.question and self.question.kind == PRIORITY:
            self._passing_turn = self.playing.game.turn
            self._move([0])

    @command
    def take_back(self) -> None:
        self.playing.take_back()
        self._halt()
        self._save()
        self._carry_on()

    @command
    def hurry(self) -> None:
        """Skip to the next decision. If the bot's turn broke off, try it again."""
        if self._task and self._task.done() and not self.question:
            self._resume()
        self._hurry.set()

    @command
    def concede(self) -> None:
        self._halt()
        self.app.show(None)
        self.put_game_away()
        self.playing.concede()
        self._save()
        self._carry_on()

    @command
    def rematch(self) -> None:
        """The same two decks, shuffled afresh."""
        terms = self.playing.terms
        start = terms.position["start"]
        sideboard = start.get("sideboards", [[]])[0]
        self._begin_here(
            Duel(new_terms(self.app, terms.title, start["decks"][0], sideboard, start["decks"][1]))
        )

    @command
    def open_menu(self) -> None:
        self.app.show(DuelMenu(self))

    @command
    def open_chip(self, name: str) -> None:
        if self.view and any(
            self.faces.card(card.name).name == name for card in self.view.players[self.view.seat].hand
        ):
            position = odds_position(self.view, self.faces.card)
            self.app.show(OutlookSheet(self.app, position, name, chips=self.chips))

    @command
    def set_pace(self, pace: str) -> None:
        self.app.set_setting("bot_pace", pace)

    @command
    def show_chance(self, is_on: bool) -> None:
        self.app.set_setting("win_chance", is_on)
        self.chance.stop()
        self._think()

    def press(self, key: str) -> bool:
        if self.view is None:
            return False
        is_priority = self.question is not None and self.question.kind == PRIORITY
        commands = {
            "n": self.declare if self.plan else (lambda: self.choose(0)) if is_priority else self.hurry,
            "e": self.pass_turn,
            "a": self.send_all if self.plan and self.plan.is_attack else None,
            "l": self.open_log,
            "v": self.open_library,
            "?": self.open_menu,
            "ctrl+z": self.take_back,
        }
        if run := commands.get(key):
            run()
        return run is not None

    def _move(self, indices: Sequence[int]) -> None:
        self.app.show(None)
        self.chance.stop()
        self.news_from, self.preview = len(self.lines), None
        self._moments = self.playing.take(indices)
        self.question = self.plan = None
        self._save()
        self._carry_on()

    def _carry_on(self) -> None:
        """With nothing to watch, the next question is put in the same frame."""
        if self._waits_for_player() and len(self._moments) < 2:
            self._ask()
        else:
            self._hurry = asyncio.Event()
            self._task = self.app.spawn(self._run())

    def _waits_for_player(self) -> bool:
        game, question = self.playing.game, self.playing.question
        if question and question.kind == PRIORITY and self._passing_turn == game.turn:
            return bool(game.stack) and game.stack[-1].ability is None
        return game.over or question is not None

    async def _run(self) -> None:
        duel = self.playing
        while not self._waits_for_player():
            await self._watch(len(self._moments))
            self._moments = duel.take([0] if duel.question else await self._bot_move())
            self._save()
        # The last moment is how the game stands, and stays on show.
        await self._watch(len(self._moments) - 1)
        self._ask()

    async def _bot_move(self) -> list[int]:
        duel = self.playing
        simulations = LEVELS[duel.terms.level].simulations
        if not simulations:
            return [heuristic.choose(duel.game)]
        self.bot_thinks = True
        self.app.host.redraw()
        with self.app.service(Reviews).giving_way():
            request = {"position": duel.position, "simulations": simulations}
            move: list[int] = await compute(self.app.host, "kg.bot.jobs:move", request)
        self.bot_thinks = False
        return move

    async def _watch(self, count: int) -> None:
        duel = self.playing
        for moment in self._moments[: max(0, count)]:
            self.view = moment.view
            self.lines = told(duel.game.lines(duel.seat)[: moment.logged])
            self.app.host.redraw()
            while PACES[self.pace] and not self._hurry.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._hurry.wait(), moment.seconds * PACES[self.pace])
                if self.app.sheet is None:  # the game waits while the player reads a card
                    break

    def _show_present(self) -> None:
        duel = self.playing
        self.view, self.lines = duel.game.view(duel.seat), told(duel.game.lines(duel.seat))

    def _ask(self) -> None:
        duel = self.playing
        self._moments, self._passing_turn = [], None
        self._show_present()
        assert self.view is not None
        self.question = question = duel.question
        if question is None:
            self._submit()
            return
        self.plan = Plan(duel.game) if question.kind in (ATTACK, BLOCK) else None
        self.chips.ask(odds_position(self.view, self.faces.card))
        self._think()

    def _think(self) -> None:
        """In the middle of a move the number stands. After a reload there is none, so it is found again."""
        position = self.playing.move_start if self.question else None
        if position and (position == self.playing.position or self.chance.value is None):
            self.chance.think(position)

    def _submit(self) -> None:
        """Hand a finished game to the review, once."""
        duel, reviews = self.playing, self.app.service(Reviews)
        terms, position = duel.terms, duel.position
        if duel.reviewed:
            return
        cuts = [
            (position | {"history": position["history"][:at]}, taken)
            for at, taken in moves_made(position)
            if at >= len(terms.position["history"])
        ]
        decisions = [Decided(cut, list(taken), self.chance.found(cut)) for cut, taken in cuts]
        title = f"{terms.title} against the {LEVELS[terms.level].name} bot"
        reviews.submit(terms.id, "replay" if terms.played_on else "bot", title, duel.won, decisions)
        duel.reviewed = True
        self._save()

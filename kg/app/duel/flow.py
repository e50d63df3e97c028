"""Running a game: whose turn it is to answer, the bots' moves, and what is shown meanwhile."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from kg.app.duel.board import Board, cards_in
from kg.app.duel.bots import Bots
from kg.app.duel.controls import Loop, control_for, trigger_on_top
from kg.app.duel.duel import SCHEMA, Duel
from kg.app.duel.labels import label_of
from kg.app.duel.moments import Moment, told
from kg.app.duel.odds import odds_position
from kg.app.duel.plan import Plan
from kg.app.duel.terms import FRIEND
from kg.app.recent.games import RecentGames
from kg.app.review.chance import WinChance
from kg.app.review.store import Decided, Reviews
from kg.app.shell.app import App
from kg.app.table.chips import Chips
from kg.bot.levels import LEVELS
from kg.bot.positions import moves_made
from kg.duel.control import ONCE
from kg.duel.decision import ATTACK, BLOCK, PRIORITY, Decision
from kg.duel.english import counted
from kg.duel.sets.registry import introduce
from kg.errors import RefusedError

KEY = "duel"
PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}
_ANSWERS_AT_A_TIME = 8


class Flow(Board):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.chips = Chips(app)
        self.chance = WinChance(app, "InDuel")
        self.recent = app.service(RecentGames)
        self.bots = Bots(app)
        self.duel: Duel | None = None
        self.question: Decision | None = None  # None while there is something to watch first
        self.plan: Plan | None = None
        self.news_from = 0  # how many of `lines` the player had seen at their last move
        self.is_covered = False  # the device is on its way to the player who is asked next
        self.sought = ""  # typed to find one of many answers
        self._moments: list[Moment] = []
        self._passing_turn: int | None = None
        self._loop: Loop | None = None
        self._hurry = asyncio.Event()
        self._task: asyncio.Future[None] | None = None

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
    def _is_watching(self) -> bool:
        return bool(PACES[self.pace]) and not (self._hurry.is_set() or self._loop)

    def conceal(self) -> None:
        if self.view and self.playing.terms.against == FRIEND and not self.playing.is_over:
            self.is_covered = True
            self.app.show(None)

    def _resume(self) -> None:
        self._halt()
        introduce(self.playing.cards)
        if self.playing.notice:
            self.app.say(self.playing.notice)
            self.playing.notice = ""
        self._show_present()
        self.conceal()
        self.news_from = max(0, len(self.lines) - 2)
        assert self.view is not None
        carried = (card.name for card in self.playing.cards)
        names = [*self.view.remaining, *carried, *(card.name for card in cards_in(self.view))]
        self.app.spawn(self.faces.load(names))
        self._carry_on()

    def _halt(self) -> None:
        if self._task:
            self._task.cancel()
        self.chance.stop()
        self.question = self.plan = self._task = self._passing_turn = self._loop = None
        self._moments, self.is_covered = [], False

    def _save(self) -> None:
        self.app.store.save(KEY, self.playing.to_json(), SCHEMA)
        self.recent.note(KEY, label_of(self.playing))

    def _move(self, indices: Sequence[int]) -> None:
        duel = self.playing
        self.app.show(None)
        self.chance.stop()
        self.news_from, self.preview, self.sought = len(self.lines), None, ""
        duel.take_control(control_for(self.app, duel))
        self._moments = duel.take(indices, is_watched=bool(PACES[self.pace]) and not self._loop)
        self.question = self.plan = None
        self._save()
        self._carry_on()

    def _carry_on(self) -> None:
        """With nothing to watch, the next question is put in the same frame."""
        if self._waits_for_person() and len(self._moments) < 2:
            self._ask()
        else:
            self._hurry = asyncio.Event()
            self._task = self.app.spawn(self._run())

    def _waits_for_person(self) -> bool:
        duel = self.playing
        decision = duel.game.decision
        if duel.is_over or decision is None:
            return True
        return decision.seat in duel.people and not (duel.question and (self._loop or self._passes()))

    def _passes(self) -> bool:
        """Whether the player has said that they let this priority go."""
        duel = self.playing
        game, question = duel.game, duel.question
        if not question or question.kind != PRIORITY or game.controls(duel.seat, ONCE):
            return False
        if self._passing_turn == game.turn and not (game.stack and game.stack[-1].ability is None):
            return True
        return trigger_on_top(duel) in duel.yields

    async def _run(self) -> None:
        duel = self.playing
        while not self._waits_for_person():
            await self._watch(len(self._moments))
            self._moments = duel.take(await self._answer(), self._is_watching)
        self._save()
        # The last moment is how the game stands, and stays on show.
        await self._watch(len(self._moments) - 1)
        self._ask()

    async def _answer(self) -> list[int]:
        """What a bot does, or what the player has already said that they do."""
        duel, loop = self.playing, self._loop
        if not len(duel.game.history) % _ANSWERS_AT_A_TIME:
            await asyncio.sleep(0)  # a long run of answers mustn't keep the page from taps
        if not duel.question:
            return self.bots.at_once(duel) if loop else await self.bots.move(duel)
        if loop is None or (trigger_on_top(duel) in duel.yields and self._passes()):
            return [0]
        if (index := loop.next_index(duel)) is not None:
            return [index]
        self._loop = None
        stopped = " Then it couldn't go on." * (loop.done < loop.times)
        self.app.say(f"Repeated {'once' if loop.done == 1 else counted(loop.done, 'time')}.{stopped}")
        return []

    async def _watch(self, count: int) -> None:
        duel = self.playing
        for moment in self._moments[: max(0, count)]:
            if not self._is_watching:
                return
            if self.view and self.view.turn != moment.view.turn:
                self.facing = None
            self.view = moment.view
            self.lines = told(duel.game.lines(duel.seat)[: moment.logged])
            self.app.host.redraw()
            while self._is_watching:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._hurry.wait(), moment.seconds * PACES[self.pace])
                if self.app.sheet is None:  # the game waits while the player reads a card
                    break

    def _show_present(self) -> None:
        duel = self.playing
        view = duel.game.view(duel.seat)
        if self.view and self.view.turn != view.turn:
            self.facing = None
        self.view, self.lines = view._replace(over=duel.is_over), told(duel.game.lines(duel.seat))

    def _ask(self) -> None:
        duel = self.playing
        self._moments, self._loop = [], None
        if (decision := duel.game.decision) and not duel.is_over and decision.seat != duel.seat:
            duel.seat, self.preview = decision.seat, None
            self.chips.clear()
            self.conceal()
        self._passing_turn = None
        duel.take_control(control_for(self.app, duel))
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
        duel = self.playing
        position = duel.move_start if self.question and duel.is_judged else None
        if position and (position == duel.position or self.chance.value is None):
            self.chance.approximation = duel.approximation
            self.chance.think(position)

    def _submit(self) -> None:
        """Hand a finished game to the review, once."""
        duel, reviews = self.playing, self.app.service(Reviews)
        terms, position = duel.terms, duel.position
        if duel.reviewed:
            return
        if duel.is_judged:
            cuts = [
                (position | {"history": position["history"][:at]}, taken)
                for at, taken in moves_made(position)
                if at >= len(terms.position["history"])
            ]
            decisions = [Decided(cut, list(taken), self.chance.found(cut)) for cut, taken in cuts]
            title = (
                f"{terms.title} against the {LEVELS[terms.level].name} bot{' (practice)' * terms.practice}"
            )
            source = "replay" if terms.played_on or terms.practice else "bot"
            reviews.submit(terms.id, source, title, duel.won, decisions, approximation=duel.approximation)
        duel.reviewed = True
        self._save()

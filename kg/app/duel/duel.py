"""One game between the player and the bot, and its stored form."""

import zlib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from kg.app.duel.moments import Moment, moments_after
from kg.bot.levels import LEVELS
from kg.bot.moves import starts_move
from kg.bot.positions import game_at
from kg.duel.decision import MULLIGAN, Decision
from kg.duel.declaring import declare, possible_attacks
from kg.duel.game import Game
from kg.errors import RefusedError

SCHEMA = 1


class Terms(NamedTuple):
    """What is fixed when a game begins. `position` is in the form of `kg.bot.positions`.

    Its history is empty, unless the game is played on from a review.
    """

    id: str
    title: str
    level: str
    position: dict[str, Any]
    played_on: bool = False


class Duel:
    def __init__(self, terms: Terms) -> None:
        if terms.level not in LEVELS:
            raise RefusedError(f"There is no bot level “{terms.level}”.")
        self.terms = terms
        self.seat: int = terms.position["seat"]
        self.game = game_at(terms.position, log=True)
        self.conceded = False
        self.reviewed = False  # whether it has been handed to the review
        self._inherited = len(self.game.history)
        self._answers: list[str] = []  # each option since, in words, to tell whether a replay is true
        self._checkpoints: list[Game] = []

    @property
    def question(self) -> Decision | None:
        """The pending decision, if it is the player's."""
        decision = self.game.decision
        return decision if decision and decision.seat == self.seat and not self.game.over else None

    @property
    def taken(self) -> list[int]:
        return self.game.history[self._inherited :]

    @property
    def position(self) -> dict[str, Any]:
        return self.terms.position | {"history": [*self.terms.position["history"], *self.taken]}

    @property
    def won(self) -> bool | None:
        return None if self.game.winner is None else self.game.winner == self.seat

    @property
    def could_attack(self) -> bool:
        return bool(possible_attacks(self.game))

    def take(self, indices: Iterable[int]) -> list[Moment]:
        """Take these options for whoever is deciding, and say what the player saw happen."""
        if self.question and starts_move(self.game):
            self._checkpoints = [*self._checkpoints[-3:], self.game.copy(log=True)]
        moments = []
        for index in indices:
            moments += moments_after(self.game, index, self.seat)
            self._choose(index)
        return moments

    def declaration(self, plan: Mapping[int, int]) -> list[int]:
        """The options that make up a whole attack or block. An illegal one is refused."""
        trial = self.game.copy()
        declare(trial, plan)
        return trial.history[len(self.game.history) :]

    @property
    def can_take_back(self) -> bool:
        """Whether the player's last move has shown nothing: a land, a pass, or a spell half cast."""
        if not (self._checkpoints and self.question):
            return False
        before = self._checkpoints[-1]
        news = self.game.lines(self.seat, len(before.log or ()))
        return all(line.kind in ("land", "mana") and line.seat == self.seat for line in news) and (
            self._shows_no_card(before)
        )

    def _shows_no_card(self, before: Game) -> bool:
        """A surveil or a search shows cards before the log has a word of it."""
        assert before.decision and self.game.decision
        looking = any(option.zone == "library" for option in self.game.decision.options)
        resolved = len(self.game.stack) < len(before.stack)
        return not (looking or resolved or (before.decision.kind == MULLIGAN and starts_move(self.game)))

    def take_back(self) -> None:
        if not self.can_take_back:
            raise RefusedError("That can't be taken back: the game has moved on.")
        self.game = self._checkpoints.pop()
        del self._answers[len(self.taken) :]

    def concede(self) -> None:
        self.conceded = not self.game.over or self.conceded
        self.game.concede(self.seat)

    def _choose(self, index: int) -> None:
        decision = self.game.decision
        self.game.choose(index)
        assert decision is not None
        option = decision.options[index]
        self._answers.append(f"{decision.seat} {option.kind} {option.name}")

    def to_json(self) -> dict[str, Any]:
        check = zlib.crc32("\n".join(self._answers).encode())
        ending = {"conceded": self.conceded, "reviewed": self.reviewed}
        return self.terms._asdict() | ending | {"taken": self.taken, "check": check}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Duel":
        """Raises ValueError if the game no longer replays as it was played."""
        try:
            id, title, level = (str(data[key]) for key in ("id", "title", "level"))
            duel = cls(Terms(id, title, level, data["position"], bool(data["played_on"])))
            for index in data["taken"]:
                duel._choose(index)
        except RefusedError as error:
            raise ValueError(str(error)) from error
        duel.reviewed = bool(data["reviewed"])
        if data["conceded"]:
            duel.concede()
        if duel.to_json()["check"] != data["check"]:
            raise ValueError("The game replays differently.")
        return duel

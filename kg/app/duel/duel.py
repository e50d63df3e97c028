"""One game between the player and the bot, and its stored form."""

import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from kg.app.duel.moments import Moment, moments_after
from kg.bot.levels import LEVELS
from kg.bot.moves import starts_move
from kg.bot.recording import Recording, reopen
from kg.duel.decision import MULLIGAN, Decision
from kg.duel.declaring import declare, possible_attacks
from kg.duel.game import Game
from kg.errors import RefusedError

SCHEMA = 2
CORRECTED = "The rules have been corrected since this game began. It goes on from where it stood."
DIFFERENT = "This game was saved by an earlier version, and may not be just as you left it."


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
        self.recording = Recording.of(terms.position)
        self.notice = ""  # for the player, when the game opens
        self.reviewed = False  # whether it has been handed to the review
        self._inherited = len(self.game.history)
        self._move_starts: list[Recording] = []  # of the player's last few moves
        self._conceded_at: dict[str, Any] | None = None

    @property
    def game(self) -> Game:
        return self.recording.game

    @property
    def conceded(self) -> bool:
        return self._conceded_at is not None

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
    def move_start(self) -> dict[str, Any] | None:
        """The position in which the player began the move that they are being asked about."""
        if self.question is None:
            return None
        if starts_move(self.game) or not self._move_starts:
            return self.position
        return self.position | {"history": self._move_starts[-1].game.history[:]}

    @property
    def won(self) -> bool | None:
        return None if self.game.winner is None else self.game.winner == self.seat

    @property
    def could_attack(self) -> bool:
        return bool(possible_attacks(self.game))

    def take(self, indices: Iterable[int]) -> list[Moment]:
        """Take these options for whoever is deciding, and say what the player saw happen."""
        self._note_move_start()
        moments = []
        for index in indices:
            moments += moments_after(self.game, index, self.seat)
            self.recording.choose(index)
        return moments

    def _note_move_start(self) -> None:
        if self.question and starts_move(self.game):
            self._move_starts = [*self._move_starts[-3:], self.recording.copy()]

    def declaration(self, plan: Mapping[int, int]) -> list[int]:
        """The options that make up a whole attack or block. An illegal one is refused."""
        trial = self.game.copy()
        declare(trial, plan)
        return trial.history[len(self.game.history) :]

    @property
    def can_take_back(self) -> bool:
        """Whether the player's last move has shown nothing: a land, a pass, or a spell half cast."""
        if not (self._move_starts and self.question):
            return False
        before = self._move_starts[-1].game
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
        self.recording = self._move_starts.pop()

    def concede(self) -> None:
        if not self.game.over:
            self._conceded_at = self.recording.bookmark()
            self.game.concede(self.seat)

    def to_json(self) -> dict[str, Any]:
        id, title, level, position, played_on = self.terms
        return {
            "id": id,
            "title": title,
            "level": level,
            "played_on": played_on,
            "conceded": self.conceded,
            "reviewed": self.reviewed,
            "notice": self.notice,
            "inherited": len(position["history"]),
            "game": self.recording.stored(position),
            "mark": self._conceded_at or self.recording.bookmark(),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Duel":
        position, from_start, _ = reopen(data["game"], data["mark"])
        inherited, history = data["inherited"] if from_start else 0, position["history"]
        duel = cls._of(data, position | {"history": history[:inherited]})
        duel._replay(history[inherited:])
        duel.notice = str(data["notice"]) if from_start or duel.game.over else CORRECTED
        if data["conceded"]:
            duel.concede()
        return duel

    @classmethod
    def _of(cls, data: dict[str, Any], position: dict[str, Any]) -> "Duel":
        id, title, level = (str(data[key]) for key in ("id", "title", "level"))
        duel = cls(Terms(id, title, level, position, bool(data["played_on"])))
        duel.reviewed = bool(data["reviewed"])
        return duel

    def _replay(self, indices: Iterable[int]) -> None:
        for index in indices:
            self._note_move_start()
            self.recording.choose(index)


def upgrade(schema: int, data: dict[str, Any]) -> dict[str, Any]:
    """Schema 1 had the index of each option `taken`, and a `check` of their names."""
    duel = Duel._of(data, data["position"])
    with suppress(RefusedError):
        duel._replay(data["taken"])
    answers = duel.recording.answers[len(data["position"]["history"]) :]
    names = "\n".join(f"{answer.seat} {answer.kind} {answer.name}" for answer in answers)
    if zlib.crc32(names.encode()) != data["check"]:
        duel.notice = DIFFERENT
    if data["conceded"]:
        duel.concede()
    return duel.to_json()

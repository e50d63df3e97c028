"""A game written down for storage, and opened again whatever has become of its cards' rules.

A stored game is a position with named `answers` in place of its history, and its `log`. A bookmark is one of
its moments: how many answers lead to it, a checksum, and the whole `state` at the last priority before it
with the answers `since`. It opens by replaying the answers or, if they now lead elsewhere, from the state.
"""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any, NamedTuple, Self

from kg.bot.positions import Position, game_at
from kg.duel.decision import PRIORITY
from kg.duel.game import Game
from kg.duel.state import ALWAYS, USUAL
from kg.duel.stored.answers import Answer, answer_of, checksum, follow
from kg.duel.stored.state import freeze

Json = dict[str, Any]


class Recording:
    """A game, with the name of each answer that it is given here."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.answers: list[Answer] = []
        # At the last priority, or else the start: the game, and the lengths of `answers` and of the log.
        self._earlier = game.copy(), 0, len(game.log or ())

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls(game_at(position | {"history": []}, log=True)).replay(position["history"])

    def choose(self, index: int) -> None:
        game, decision = self.game, self.game.decision
        if decision and decision.kind == PRIORITY:
            self._earlier = game.copy(), len(self.answers), len(game.log or ())
        game.choose(index)
        assert decision is not None
        self.answers.append(answer_of(decision, index))

    def replay(self, indices: Iterable[int]) -> Self:
        for index in indices:
            self.choose(index)
        return self

    def copy(self) -> Self:
        twin = copy(self)
        twin.game, twin.answers = self.game.copy(log=True), self.answers[:]
        return twin

    def stored(self, position: Position) -> Json:
        """`position` gives the start and the seat."""
        rest = {key: value for key, value in position.items() if key != "history"}
        return rest | {"answers": self.answers[:], "log": list(self.game.log or ())}

    def bookmark(self) -> Json:
        """The present moment."""
        mark: Json = {"at": len(self.answers), "check": checksum(self.game)}
        if self.answers and (found := self._last_priority()):
            game, logged, since = found
            mark |= {"state": freeze(game), "logged": logged, "since": since}
        return mark

    def _last_priority(self) -> tuple[Game, int, list[Answer]] | None:
        """The game then, the length of its log, and the answers since. It may have been passed unasked."""
        if self.game.decision is None or self.game.decision.kind == PRIORITY:
            return self.game, len(self.game.log or ()), []
        earlier, answered, logged = self._earlier
        shadow, stops, found = earlier.copy(log=True), earlier.stops, None
        shadow.stops = ALWAYS if stops == USUAL else stops
        indices = self.game.history[len(earlier.history) :][::-1]
        while (decision := shadow.decision) and (indices or (decision.routine and stops == USUAL)):
            is_unasked = decision.routine and stops == USUAL and len(shadow.history) > len(earlier.history)
            index = 0 if is_unasked else indices.pop()
            answered += not is_unasked
            if decision.kind == PRIORITY:
                then = shadow.copy()
                then.stops = stops
                since = [answer_of(decision, index), *self.answers[answered:]]
                found = then, logged + len(shadow.log or ()), since
            shadow.choose(index)
        return found


class Reopened(NamedTuple):
    position: Position
    from_start: bool  # the answers still lead to the bookmark, so the position's history is all of them
    at_bookmark: bool  # if not, the position is the last priority before it


def reopen(stored: Json, mark: Json) -> Reopened:
    position = {key: value for key, value in stored.items() if key not in ("answers", "log")}
    history = _history(position, stored["answers"][: mark["at"]], mark["check"])
    if history is not None:
        return Reopened(position | {"history": history}, from_start=True, at_bookmark=True)
    if "state" in mark:
        state = mark["state"] | {"log": stored["log"][: mark["logged"]]}
        position["start"] = position["start"] | {"state": state}
        history = _history(position, mark["since"], mark["check"])
    return Reopened(position | {"history": history or []}, from_start=False, at_bookmark=history is not None)


def _history(position: Position, answers: Iterable[Sequence[Any]], check: int) -> list[int] | None:
    game = game_at(position | {"history": []})
    indices = follow(game, answers)
    return indices if checksum(game) == check else None

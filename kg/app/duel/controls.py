"""Full control: a player's stops and switches, yielding, and repeating a loop."""

from collections.abc import Sequence

from kg.app.duel.duel import Duel
from kg.app.shell.app import App
from kg.duel import control
from kg.duel.abilities import Triggered
from kg.duel.decision import PRIORITY
from kg.duel.stored.answers import Answer, index_of
from kg.errors import RefusedError

MOST_REPEATS = 200


def chosen_control(app: App) -> int:
    """The bits of `kg.duel.control` that the player has set, for every game."""
    bits = app.settings.get("duel_control")
    return bits if isinstance(bits, int) and bits > 0 else control.USUAL_CONTROL


def control_for(app: App, duel: Duel) -> int:
    return chosen_control(app) | control.UNREAD * bool(duel.unread[duel.seat])


def trigger_on_top(duel: Duel) -> tuple[int, str, str] | None:
    """The triggered ability that the player could answer, as `Duel.yields` holds it."""
    question, stack = duel.question, duel.game.stack
    if question and question.kind == PRIORITY and stack and isinstance(stack[-1].ability, Triggered):
        return duel.seat, stack[-1].card.name, stack[-1].text
    return None


class Loop:
    """A player's answers from one of their plays until now, to be given again so many times (732.2a)."""

    def __init__(self, duel: Duel, at: int, times: int) -> None:
        if not 1 <= times <= MOST_REPEATS:
            raise RefusedError(f"Repeat it 1 to {MOST_REPEATS} times.")
        since = zip(duel.game.history[at:], duel.recording.answers[at:], strict=False)
        self._answers: Sequence[Answer] = [
            answer for index, answer in since if answer.seat == duel.seat and index >= control.FOR_MANA
        ]
        self._moment = duel.game.turn, duel.game.step
        self._given, self.times = 0, times

    @property
    def done(self) -> int:
        return self._given // len(self._answers)

    def next_index(self, duel: Duel) -> int | None:
        """None once it is finished, or the game no longer offers its next answer."""
        if self.done >= self.times or (duel.game.turn, duel.game.step) != self._moment:
            return None
        index = index_of(duel.question, self._answers[self._given % len(self._answers)])
        self._given += index is not None
        return index

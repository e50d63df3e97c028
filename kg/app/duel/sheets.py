"""The sheets of a game under way."""

from typing import Protocol

from kg.app.duel.controls import MOST_REPEATS, chosen_control
from kg.app.duel.duel import Duel, Move
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.duel.control import USUAL_CONTROL
from kg.errors import RefusedError


class Playing(Protocol):
    """What a sheet needs of the screen under it."""

    app: App

    @property
    def playing(self) -> Duel: ...
    def repeat(self, at: int, times: int) -> None: ...


class _GameSheet(Component):
    def __init__(self, screen: Playing) -> None:
        super().__init__(screen.app)
        self.screen = screen


class DuelMenu(_GameSheet):
    title = "Game"

    @command
    def open_controls(self) -> None:
        self.app.show(ControlSheet(self.screen))

    @command
    def open_rewind(self) -> None:
        self.app.show(RewindSheet(self.screen))

    @command
    def open_repeat(self) -> None:
        self.app.show(RepeatSheet(self.screen))


class ControlSheet(_GameSheet):
    title = "Stops and full control"

    @property
    def bits(self) -> int:
        return chosen_control(self.app)

    @command
    def set_bit(self, bit: int, is_on: bool) -> None:
        self.app.set_setting("duel_control", self.bits | bit if is_on else self.bits & ~bit)

    @command
    def set_tapping(self, is_on: bool) -> None:
        self.app.set_setting("tap_for_mana", is_on)

    @command
    def reset(self) -> None:
        self.app.set_setting("duel_control", USUAL_CONTROL)
        self.set_tapping(False)

    @command
    def stop_yielding(self) -> None:
        self.screen.playing.yields.clear()


class RewindSheet(_GameSheet):
    title = "Rewind to before…"


class RepeatSheet(_GameSheet):
    title = "Repeat a loop"

    @property
    def starts(self) -> list[Move]:
        """The player's plays of this step, the latest first."""
        duel = self.screen.playing
        now = duel.seat, duel.game.turn, duel.game.step
        return [
            move for move in duel.moves[::-1] if move.is_play and (move.seat, move.turn, move.step) == now
        ]

    @command
    def repeat(self, fields: dict[str, str]) -> None:
        times = fields["times"].strip()
        if not times.isdecimal() or len(times) > len(str(MOST_REPEATS)):
            raise RefusedError(f"Repeat it 1 to {MOST_REPEATS} times.")
        self.screen.repeat(int(fields["at"]), int(times))

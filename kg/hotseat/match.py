"""The current game of a match between two players who share a device."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from kg.decks.deck import Deck
from kg.errors import RefusedError
from kg.table.actions.apply import Action
from kg.table.encoding import reading, typed
from kg.table.game import Game, NumberedLine
from kg.table.setup import Setup
from kg.table.view import View

MAX_NEWS = 12


class Cover(NamedTuple):
    """All that may be on the screen between players. It holds nothing that either mustn't know."""

    names: tuple[str, ...]
    seat: int  # who should take the device
    purpose: str  # what for, as a sentence
    may_take: tuple[int, ...]  # the seats that `uncover` accepts
    news: tuple[str, ...]  # the latest log lines since that player last acted, in their public wording
    score: tuple[int, int]
    game: int  # from 1


class Match(Game):
    """A `Game` behind a cover, which is up at first, after `resume`, and whenever the device changes hands.

    While it is up there is no view, no log and no action. The seed, link and export wait for the game's end,
    which can't be undone once one of them has been seen.
    """

    def __init__(self, setup: Setup, winners: Sequence[int] = ()) -> None:
        if setup.players != 2:
            raise RefusedError("A match needs two decks.")
        super().__init__(setup)
        self.winners = tuple(winners)  # of the earlier games
        self._viewer: int | None = None

    @property
    def winner(self) -> int | None:
        """Who won this game, once it is over."""
        loser = self.state.loser
        return None if loser is None else 1 - loser

    @property
    def score(self) -> tuple[int, int]:
        """Games won by each seat, this one included."""
        winners = (*self.winners, self.winner)
        return winners.count(0), winners.count(1)

    @property
    def cover(self) -> Cover | None:
        """The cover, while it is up."""
        if self._viewer is not None:
            return None
        state = self.state
        news: list[str] = []
        for _, line in reversed(self._history[max(0, self.cursor - MAX_NEWS) : self.cursor]):
            if line.seat == state.holder:
                break
            news.insert(0, line.public)
        names = tuple(side.name for side in state.seats)
        may_take = (state.holder,) if state.turn == 0 and state.loser is None else (0, 1)
        number = len(self.winners) + 1
        return Cover(names, state.holder, self._purpose(), may_take, tuple(news), self.score, number)

    def _purpose(self) -> str:
        state = self.state
        holder, active = state.seats[state.holder], state.seats[state.active]
        if self.winner is not None:
            return f"{state.seats[self.winner].name} won the game."
        if state.turn == 0:
            return f"{holder.name} chooses an opening hand."
        if any(piece.known for piece in state.seats[1 - state.holder].hand):
            return f"{state.seats[1 - state.holder].name} has cards to show {holder.name}."
        if state.holder != state.active:
            return f"{holder.name} may respond or block in {active.name}’s turn {active.turn}."
        return f"It’s {holder.name}’s turn {holder.turn}."

    def raise_cover(self) -> None:
        """Hide the table, as when the page goes out of sight."""
        self._viewer = None

    def uncover(self, seat: int) -> None:
        """A player says who they are. If the device was meant for the other, the log records a pass."""
        if not (cover := self.cover):
            raise RefusedError("The table isn’t covered.")
        if seat not in cover.may_take:
            raise RefusedError(f"Not yet: {cover.purpose}")
        if seat != cover.seat and self.winner is None:
            super().apply({"do": "pass_device"})
        self._viewer = seat

    def _seat(self, wanted: int | None = None) -> int:
        if self._viewer is None:
            raise RefusedError("The table is covered. Say who you are first.")
        if wanted not in (None, self._viewer):
            raise RefusedError("Only the player who holds the device can see the table.")
        return self._viewer

    def view(self, seat: int | None = None) -> View:
        return super().view(self._seat(seat))

    def log(self, seat: int | None = None, last: int | None = None) -> list[NumberedLine]:
        return super().log(self._seat(seat), last)

    def apply(self, action: Action) -> str:
        """As `Game.apply`. After a hand-off the cover is up, and the line is in its public wording."""
        seat = self._seat()
        text = super().apply(action)
        if self.state.holder == seat:
            return text
        self.raise_cover()
        return self._history[-1][1].public

    @property
    def can_undo(self) -> bool:
        return self._viewer == self.state.holder and super().can_undo

    def go_to(self, number: int) -> None:
        if self._seat() != self.state.holder:
            raise RefusedError("Only the player who ended the game can take that back.")
        if self._is_settled and number < self.cursor:
            raise RefusedError("The seed has been shown, so the game stays over.")
        super().go_to(number)

    @property
    def _is_settled(self) -> bool:
        return self.winner is not None and self.floor == self.cursor

    @property
    def seed(self) -> int | None:
        return super().seed if self._is_settled else None

    def settle(self, what: str = "seed") -> None:
        """Make the game's end final, so that what gives away the hands can be shown."""
        if self.winner is None:
            raise RefusedError(f"The {what} would give away the hands, so it waits until the game ends.")
        self.floor = self.cursor

    def link(self) -> str:
        self.settle("link")
        return super().link()

    def export(self) -> str:
        self.settle("export")
        return super().export()

    def rematch(self, seed: int, first: int | None = None, decks: Sequence[Deck] | None = None) -> "Match":
        """The next game. The loser starts unless `first` says otherwise, and `decks` may be sideboarded."""
        if (winner := self.winner) is None:
            raise RefusedError("Finish this game first: one of you can concede.")
        starts = 1 - winner if first is None else first
        setup = self.setup._replace(seed=seed, first=starts, decks=tuple(decks or self.setup.decks))
        return Match(setup, (*self.winners, winner))

    def constant(self) -> dict[str, Any]:
        return super().constant() | {"winners": list(self.winners)}

    @classmethod
    def resume(cls, constant: Any, progress: Any) -> Self:
        match = super().resume(constant, progress)
        with reading("The saved game"):
            match.winners = tuple(typed(seat, int) for seat in constant["winners"])
        return match


def resume(constant: Any, progress: Any) -> Game:
    """Any saved game: a covered `Match` if it was saved as one."""
    is_match = isinstance(constant, dict) and "winners" in constant
    return (Match if is_match else Game).resume(constant, progress)

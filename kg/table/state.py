"""The whole table as one frozen value, secrets included. Screens get `kg.table.view.view` of it."""

from typing import NamedTuple

from kg.table.pieces import Seat
from kg.table.setup import HAND_SIZE, Setup

LOOKS = ("look", "scry", "surveil", "reveal", "search")


class Look(NamedTuple):
    """Library cards that the player who holds the device has picked up, until `arrange` puts them down."""

    kind: str  # one of LOOKS
    of: int  # whose library
    ids: tuple[int, ...]


class State(NamedTuple):
    """Every action is taken by `holder`. Alone at the table, the seats after the first are goldfish."""

    setup: Setup
    seats: tuple[Seat, ...]
    holder: int = 0  # who has the device
    active: int = 0  # whose turn it is
    turn: int = 0  # turns begun by all players; 0 until every hand is kept
    look: Look | None = None
    loser: int | None = None  # who conceded
    next_id: int = 1
    dice: int = 0  # where the stream for dice, coins and random discards stands

    def to_bottom(self, seat: int) -> int:
        """How many cards the seat must put on the bottom to keep its hand (103.5)."""
        side = self.seats[seat]
        return 0 if side.kept else min(max(0, side.mulligans - self.setup.free_for(seat)), len(side.hand))

    def may_mulligan(self, seat: int) -> bool:
        """Whether the seat is still choosing a hand, and would keep at least one card of this one."""
        side = self.seats[seat]
        return not side.kept and side.mulligans - self.setup.free_for(seat) < HAND_SIZE

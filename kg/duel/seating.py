"""Who sits where, and who is still playing. Turns pass from each seat to the next higher."""

from functools import cache
from typing import NamedTuple


class Seating(NamedTuple):
    """The turn order, worked out once. Each table is indexed by any seat, even one that has left."""

    playing: tuple[int, ...]  # the seats that are still in the game
    starting_with: tuple[tuple[int, ...], ...]  # those seats in turn order, from this one on
    opponents: tuple[tuple[int, ...], ...]  # those seats in turn order, after this one
    everyone: int  # a bit for every seat, as in `GameObject.known`

    def without(self, seat: int) -> "Seating":
        return seating_of(len(self.opponents), tuple(other for other in self.playing if other != seat))


@cache
def seating_of(count: int, playing: tuple[int, ...]) -> Seating:
    rounds = [[(first + step) % count for step in range(count)] for first in range(count)]
    return Seating(
        playing,
        tuple(tuple(seat for seat in order if seat in playing) for order in rounds),
        tuple(tuple(seat for seat in order[1:] if seat in playing) for order in rounds),
        (1 << count) - 1,
    )

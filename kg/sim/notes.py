"""What simulated figures leave out or approximate."""

from typing import NamedTuple

Note = tuple[str, str]  # a card's name, and a sentence about it


class Notes(NamedTuple):
    counted: tuple[Note, ...]  # the ramp, each with what it does
    left_out: tuple[Note, ...]  # likely ramp, each with why it isn't counted
    cards: tuple[Note, ...] = ()  # those that aren't played in full

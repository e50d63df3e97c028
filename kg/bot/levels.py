"""The strengths at which the bot can be played."""

from typing import NamedTuple


class Level(NamedTuple):
    name: str
    about: str
    simulations: int  # at most, for each decision; 0 is the heuristic alone


LEVELS = {
    "casual": Level("Casual", "Plays by rules of thumb, at once.", 0),
    "keen": Level("Keen", "Tries its options before it plays.", 100),
    "strong": Level("Strong", "Thinks for a second or two over close decisions.", 400),
    "full": Level("Full strength", "The search that reviews your games. It can take several seconds.", 1600),
}

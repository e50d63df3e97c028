"""The strengths at which the bot can be played."""

from typing import NamedTuple


class Level(NamedTuple):
    name: str
    about: str
    simulations: int  # at most, for each decision; 0 is the heuristic alone


# bench.strength plays each against the one before it.
OFFERED = {
    "casual": Level("Casual", "Plays by rules of thumb, at once.", 0),
    "keen": Level("Keen", "Tries its options before it plays, and is quick about it.", 25),
    "strong": Level("Strong", "Looks six turns ahead. It can take a few seconds.", 400),
}
# Saved games and settings may name a level that is no longer offered.
SUCCESSORS = {"full": "strong"}
LEVELS = OFFERED | {old: OFFERED[new] for old, new in SUCCESSORS.items()}

"""A spell that makes mana, as the simulator plays it. `kg.cards.ramp.read_ramp` reads it from rules text."""

from typing import NamedTuple

from kg.mana.reading import Fetch


class Ramp(NamedTuple):
    """What casting one spell does for mana. With `skipped` set it does nothing."""

    mana: tuple[int, ...] = ()  # a mask for each mana that it gives every turn, less any that it takes
    ready: bool = True  # whether `mana` is there on the turn it is cast
    burst: tuple[int, ...] = ()  # mana at once, for this turn only
    treasures: int = 0  # mana of any colour, each kept until it is spent
    search: Fetch | None = None  # only `of`, `tapped`, `number` and `to_hand` apply
    sacrifices: int = 0  # lands given up, which may be tapped for mana first
    drops_each_turn: int = 0  # more land drops, from this turn on
    drops_now: int = 0  # more land drops, this turn only
    activation: int = 0  # generic mana paid with the spell's cost, to use an ability at once
    caveat: str = ""  # how it is approximated
    skipped: str = ""  # why the simulator leaves it out
    unread: str = ""  # the line that wasn't understood, when that is the reason

"""What live odds say about a position. Imports no numpy."""

from typing import NamedTuple

from kg.sim.notes import Notes
from kg.stats import Estimate


class Chip(NamedTuple):
    """One spell's odds. A card that is only a land has no chip."""

    name: str  # the card's full name
    commander: bool  # whether it is the copy in the command zone
    face: str  # the face that pays now, or else the cheapest that can be cast
    now: bool
    turn: int  # the turn that `chance` is for: this one when `now`
    chance: float  # 1 when `now`
    never: str = ""  # why no draw can make it castable, as a sentence
    notes: tuple[str, ...] = ()  # what the figure leaves out for this card, as sentences
    how: str = ""  # how it is paid for now, if not with its printed cost: "for its evoke cost"
    ramp: bool = False  # whether spells changed it from the lands' own


class Odds(NamedTuple):
    """A chip for each distinct spell in hand, in hand order, and then for each commander."""

    chips: tuple[Chip, ...]
    shuffles: int
    notes: tuple[str, ...] = ()  # lands that were approximated or not understood, as sentences


class Miss(NamedTuple):
    """One reason for missing, and the share of all shuffles that miss for it."""

    cause: str  # "lands", "colour" or "tapped"
    label: str  # "too few lands", "short of blue", "a land enters tapped"
    share: float


class Outlook(NamedTuple):
    """One turn's chance with its 95% range. The chance and the misses' shares add up to 1."""

    turn: int
    chance: Estimate
    misses: tuple[Miss, ...]  # the largest first
    lands_only: Estimate | None = None  # where `chance` counts ramp


class Detail(NamedTuple):
    """What lies behind a chip: the coming turns, the chip's own among them unless it is `now`."""

    chip: Chip
    turns: tuple[Outlook, ...]
    shuffles: int
    notes: tuple[str, ...] = ()  # as in `Odds`
    ramp: Notes | None = None  # where ramp counts

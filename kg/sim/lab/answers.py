"""What the lab's studies find. Imports no numpy."""

from typing import NamedTuple

from kg.sim.lab.settings import Settings
from kg.sim.notes import Notes
from kg.stats import Estimate

Estimates = dict[str, Estimate]  # by the name of what was measured


class OnTime(NamedTuple):
    """The chance to cast a commander by the turn of its mana value, when only it and ramp are cast."""

    name: str
    turn: int
    chance: Estimate


class FirstCasts(NamedTuple):
    name: str
    commander: bool
    first_cast: list[int]  # the games in which it is first cast on each turn
    id: int


class Detail(NamedTuple):
    by_turn: dict[str, list[Estimate]]  # of "mana" and "lands"
    spreads: dict[str, dict[int, int]]  # the games with each number of cards "kept", of "mana" and of "lands"
    cards: list[FirstCasts]
    examples: dict[str, list[int]]  # the numbers of the first few games that ended each way


class DeckStudy(NamedTuple):
    settings: Settings
    outcomes: Estimates
    detail: Detail  # empty for a brief study
    commander: OnTime | None
    notes: Notes
    seconds: float


class Deal(NamedTuple):
    """What deals a simulated game on the table."""

    seed: int
    mulligans: int
    bottom: list[str]


class Side(NamedTuple):
    outcomes: Estimates
    mana_by_turn: list[Estimate]
    notes: Notes


class Comparison(NamedTuple):
    settings: Settings
    gaps: Estimates  # B minus A
    a: Side
    b: Side
    paired: bool  # game N starts from the same shuffle in both


class Bottoming(NamedTuple):
    bottom: tuple[str, ...]
    figures: Estimates


class HandStudy(NamedTuple):
    """Every figure has its normal range. The choices share their shuffles; each random hand has its own."""

    games: int
    choices: list[Bottoming]
    # Those that apply of the "same" size, the "next" size, and "london", the next size from seven cards.
    random: dict[str, Estimates]
    notes: Notes


class LandCountRow(NamedTuple):
    change: int
    lands: int
    outcomes: Estimates
    gaps: Estimates  # from the deck as it is


class LandCountStudy(NamedTuple):
    settings: Settings
    rows: list[LandCountRow]  # from the fewest lands up
    best: list[int]  # the counts that may use the most mana, the likeliest first
    notes: Notes


class ConfirmedSwap(NamedTuple):
    out: str
    into: str
    alike: list[str]  # other lands that play like `into`
    gain: Estimate  # from fresh games alone


class Improvements(NamedTuple):
    goal: str
    turn: int
    ramp: bool
    now: Estimate
    swaps: list[ConfirmedSwap]  # the greatest gain first
    games: int  # behind each gain
    tried_out: int
    tried_into: int
    notes: Notes

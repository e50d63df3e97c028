"""Keep or mulligan, and what to put on the bottom.

Every choice plays the same shuffles, in rounds of growing length, and the worse ones drop out. The advice
depends only on whole rounds, so it is the same however the games were shared out.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from kg.errors import RefusedError
from kg.goldfish.setup import HAND_SIZE, Setup
from kg.goldfish.tally import Tally
from kg.stats import Estimate

KEEP, MULLIGAN, CLOSE = "keep", "mulligan", "close"
ROUNDS = (12, 24, 48, 100, 200, 400)
_SURE = 1.4  # margins by which a lead must clear 0 before the last round, since it is looked at often
_ENOUGH_FOR_CALL, _ENOUGH_FOR_BOTTOM = 48, 100


class Advice(NamedTuple):
    """`call` is empty until the first round is in. There is no `mulligan` from the last hand allowed."""

    choices: list[Tally]  # one for each way to bottom, the best first
    mulligan: Tally | None
    call: str = ""
    lead: Estimate | None = None  # of the best choice over a mulligan
    games: int = 0
    wanted: Sequence[tuple[Setup, int]] = ()  # the games to play next. None are left once it is final


def advise(
    setup: Setup,
    hand: Sequence[str],
    mulligans: int,
    tally_of: Callable[[Setup], Tally],
    most: int = ROUNDS[-1],
) -> Advice:
    """For seven cards that were dealt after so many mulligans, from at most `most` games of each choice."""
    if len(hand) != HAND_SIZE:
        raise RefusedError(f"An opening hand has {HAND_SIZE} cards, and this has {len(hand)}.")
    owed = setup.to_bottom(mulligans)
    if owed >= HAND_SIZE:
        raise RefusedError("After so many mulligans there is no card left to keep.")
    standing = [
        tally_of(
            setup._replace(hand=tuple(sorted((Counter(hand) - Counter(bottom)).elements())), bottom=bottom)
        )
        for bottom in dict.fromkeys(combinations(sorted(hand), owed))
    ]
    may_mulligan = setup.to_bottom(mulligans + 1) < HAND_SIZE
    again = tally_of(setup._replace(mulligans=mulligans + 1, takes_mulligans=True)) if may_mulligan else None
    advice, dropped = Advice(standing, again), list[Tally]()
    rounds = [games for games in ROUNDS if games < most] + [max(min(most, ROUNDS[-1]), 2)]
    for games in rounds:
        if waiting := [each for each in (again, *standing) if each and not each.has(games)]:
            return advice._replace(wanted=[(each.setup, games) for each in waiting])
        ranked = sorted(standing, key=lambda each: -sum(each.score(each.turn_of[at]) for at in range(games)))
        lead = ranked[0].lead_over(again, range(games)) if again else None
        call = _call(lead, 1.0 if games == rounds[-1] else _SURE) if lead else KEEP
        advice = Advice(ranked + dropped, again, call, lead, games)
        better_half = ranked[: max(len(ranked) // 2, 2)]
        standing = [
            each for each in better_half if _call(ranked[0].lead_over(each, range(games)), _SURE) != KEEP
        ]
        dropped = [each for each in ranked if each not in standing] + dropped
        knows_bottom = len(standing) == 1 or games >= _ENOUGH_FOR_BOTTOM or call == MULLIGAN
        if call != CLOSE and games >= _ENOUGH_FOR_CALL and knows_bottom:
            break
    return advice


def _call(lead: Estimate | None, margins: float) -> str:
    if lead is None or abs(lead.mean) <= margins * lead.margin:
        return CLOSE
    return KEEP if lead.mean > 0 else MULLIGAN

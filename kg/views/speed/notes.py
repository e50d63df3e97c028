"""What is said beside every figure of the pilot's games, or in its place."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Node

from kg.goldfish.caveats import BETTER_PILOT, unread_shares
from kg.goldfish.tally import Tally
from kg.goldfish.wording import goal_words
from kg.stats import Estimate
from kg.views.parts.controls import explanation, notice, select
from kg.views.parts.events import on_change
from kg.views.parts.figures import percent, with_range

_NAMED = 3


def goal_choice(goals: Sequence[str], chosen: str, choose: Callable[[str], None]) -> Node:
    options = {"": "The kill turn"} | {goal: goal_words(goal) for goal in goals}
    return bool(goals) and h.div(".speed-judge")[select("Judge by", options, chosen, on_change(choose))]


def waiting(text: str = "Reading the cards and playing the first games…") -> Node:
    return h.p(".muted.speed-waiting", role="status")[text]


def caveats(*tallies: Tally) -> Node:
    """The pilot's limits, the unread cards, and the games that couldn't be finished."""
    shares = {name: share for tally in tallies[::-1] for name, share in unread_shares(tally)}
    barred = {name for tally in tallies for name in tally.notes.barred}
    names = sorted(shares, key=lambda name: (-shares[name], name))
    listed = [f"{name} (drawn in {percent(shares[name], 0)} of games)" for name in names[:_NAMED]]
    more = f" and {len(names) - _NAMED} more" * (len(names) > _NAMED)
    faults = sum(tally.faults.total() for tally in tallies)
    return h.div(".stack.tight.speed-notes")[
        h.p(".muted.small")[BETTER_PILOT, bool(names) and f" Not fully read: {'; '.join(listed)}{more}."],
        faults > 0
        and notice(f"{faults} of the games couldn't be finished, and count as not won.", "warning"),
        bool(names)
        and explanation(
            f"Cards that aren't fully read ({len(names)})",
            h.p["A line that isn't read does nothing. Where it might be a drawback, the card isn't cast."],
            h.ul[
                [
                    h.li[f"{name}: drawn in {percent(shares[name], 0)}", name in barred and ", never cast"]
                    for name in names
                ]
            ],
        ),
    ]


def score_label(tally: Tally) -> str:
    return "Goal met" if tally.deadline else "Average turn"


def score_range(tally: Tally, score: Estimate) -> str:
    mean, low, high = score
    return with_range(score, 100, "%") if tally.deadline else with_range(Estimate(-mean, -high, -low))


def gap_range(tally: Tally, gap: Estimate) -> str:
    """A lead in a tally's score: in points for a deadline, and otherwise in turns."""
    return with_range(gap, 100 if tally.deadline else 1, signed=True)

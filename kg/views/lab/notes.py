"""What simulated figures mean, and what they leave out."""

from collections.abc import Iterable, Sequence

import htpy as h
from htpy import Node

from kg.sim.notes import Note, Notes
from kg.stats import Estimate
from kg.views.parts.controls import explanation
from kg.views.parts.figures import earned_decimals, percent, with_range

HOW_IT_PLAYS = (
    "Each turn the goldfish plays the land that lets it spend the most, a tapped one first when that costs "
    "nothing, and casts the most mana’s worth of spells. Spells do nothing else, X is 0, and alternative "
    "costs and reductions are ignored. Mana used is the mana paid for them: life doesn’t count."
)

_ON_THE_ENGINE = "Your deck's Speed screen plays whole games, with every card whose text is read."


def mean(measure: str, estimate: Estimate, brief: bool = False) -> str:
    """A figure with only the digits that it has earned: few if `brief`. All but mana are shares."""
    if measure == "mana_used":
        return f"{estimate.mean:.{earned_decimals(estimate.margin, 1 if brief else 3)}f}"
    return percent(
        estimate.mean, earned_decimals(100 * estimate.margin, 1) if estimate.margin and not brief else 0
    )


def margin(measure: str, estimate: Estimate) -> str:
    return "± " + with_range(estimate, 1 if measure == "mana_used" else 100).partition("± ")[2]


def gap(measure: str, estimate: Estimate, unit: bool = False) -> str:
    """A difference with its range, in mana or in percentage points."""
    if not estimate.margin and not estimate.mean:
        return "0"
    if measure == "mana_used":
        return with_range(estimate, signed=True)
    return with_range(estimate, 100, " points" * unit, signed=True)


def _lines(notes: Sequence[Note]) -> Node:
    return h.ul(".lab-notes")[[h.li[h.strong[name], " ", sentence] for name, sentence in notes]]


def ramp_lists(*notes: Notes) -> Node:
    """The ramp that was counted, and the likely ramp that wasn't."""
    counted, left_out = _merged(own.counted for own in notes), _merged(own.left_out for own in notes)
    if not counted and not left_out:
        return h.p(".muted.small")["No ramp found."]
    return explanation(
        f"Ramp: {len(counted)} counted, {len(left_out)} left out",
        counted and [h.h3["Counted"], _lines(counted)],
        left_out
        and [h.h3["Likely ramp, not counted"], _lines(left_out), h.p(".muted.small")[_ON_THE_ENGINE]],
    )


def doubts(*notes: Notes) -> Node:
    """The cards that are approximated or not understood."""
    cards = _merged(own.cards for own in notes)
    return cards and explanation(f"Cards not played in full ({len(cards)})", _lines(cards))


def _merged(lists: Iterable[Sequence[Note]]) -> list[Note]:
    return list(dict.fromkeys(note for own in lists for note in own))

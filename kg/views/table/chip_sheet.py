"""What lies behind a chip: the coming turns, their ranges, and why the misses miss."""

import htpy as h
from htpy import Node

from kg.app.table.chip_sheet import ChipSheet, OutlookSheet
from kg.sim.live.answer import Detail, Outlook
from kg.stats import Estimate
from kg.views.lab.notes import ramp_lists
from kg.views.parts.controls import explanation, notice, switch
from kg.views.parts.events import on_change
from kg.views.parts.figures import percent
from kg.views.parts.symbols import symbols
from kg.views.shell.drawing import draws

_LANDS_ONLY = "The chip counts lands only, and no rocks, mana creatures or rituals. This shows both."


@draws(ChipSheet)
@draws(OutlookSheet)
def chip(sheet: OutlookSheet) -> Node:
    if (detail := sheet.detail) is None:
        return notice(sheet.job.error, "error") if sheet.job.error else h.p(".empty.muted")["Shuffling…"]
    ramp = sheet.ramp_job.result
    ramped = {turn: Estimate(*chance) for turn, chance in ramp["turns"]} if ramp else {}
    return [
        h.p[_headline(detail)],
        detail.chip.never and notice(symbols(detail.chip.never), "warning"),
        h.div(".outlook")[[_turn(outlook, ramped.get(outlook.turn)) for outlook in detail.turns]],
        [notice(symbols(note), "warning") for note in detail.chip.notes],
        switch("With ramp", sheet.ramp, on_change(sheet.set_ramp), _LANDS_ONLY),
        sheet.ramp_job.error and notice(sheet.ramp_job.error, "error"),
        ramp and ramp_lists(ramp),
        _definition(detail),
    ]


def _headline(detail: Detail) -> Node:
    chip = detail.chip
    if chip.now:
        return [
            h.strong["Castable now. "],
            f"Your untapped lands, mana pool and land drop pay for {chip.face}.",
        ]
    return [h.strong[percent(chip.chance, 0)], f" that your lands pay for {chip.face} on turn {chip.turn}."]


def _turn(outlook: Outlook, ramped: Estimate | None) -> Node:
    misses = ", ".join(f"{miss.label} {percent(miss.share, 0)}" for miss in outlook.misses)
    return [
        h.strong[f"Turn {outlook.turn}"],
        _bar(outlook.chance),
        ramped and [h.span(".small")["With ramp"], _bar(ramped)],
        h.span(".muted")[misses and f"Misses: {misses}."],
    ]


def _bar(chance: Estimate) -> Node:
    return h.span(".chip", style=f"--share:{chance.mean:.0%}")[
        percent(chance.mean, 0), h.small[f"range {percent(chance.low, 0)} to {percent(chance.high, 0)}"]
    ]


def _definition(detail: Detail) -> Node:
    return explanation(
        "How this is worked out",
        h.p[
            f"What is left of your library is shuffled {detail.shuffles:,} times, and its real order is "
            "never used. Cards that you have seen on top or put on the bottom stay there. You play one "
            "land a turn from your hand and draws, with this turn's drop if it is unused."
        ],
        h.p[
            "A shuffle counts if some order of those drops pays for the spell on that turn. Commander tax is "
            "included. Shock lands and Phyrexian mana are paid with life, and X is 0. The range is the 95% "
            "sampling range, and the same position always gives the same numbers."
        ],
        [h.p[symbols(note)] for note in detail.notes],
    )

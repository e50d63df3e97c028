"""What lies behind a chip: the coming turns, their ranges, and why the misses miss."""

import htpy as h
from htpy import Node

from kg.app.table.chip_sheet import ChipSheet, OutlookSheet
from kg.sim.live.answer import Chip, Detail, Outlook
from kg.stats import Estimate
from kg.views.lab.notes import ramp_lists
from kg.views.parts.controls import explanation, notice, switch
from kg.views.parts.events import on_change
from kg.views.parts.figures import percent
from kg.views.parts.symbols import symbols
from kg.views.shell.drawing import draws

_LANDS_ONLY = "Leave ramp, card draw, cost reductions and other ways to pay out of the odds."


@draws(ChipSheet)
@draws(OutlookSheet)
def chip(sheet: OutlookSheet) -> Node:
    by_lands, with_ramp = sheet.by_lands, sheet.with_ramp
    if by_lands is None:
        return notice(sheet.job.error, "error") if sheet.job.error else h.p(".empty.muted")["Shuffling…"]
    shown = by_lands if sheet.lands_only or with_ramp is None else with_ramp
    if shown is by_lands:
        other = with_ramp and with_ramp.chip.ramp and f"With your spells: {_in_brief(with_ramp.chip)}."
    else:
        other = shown.chip.ramp and f"Lands only: {_in_brief(by_lands.chip)}."
    return [
        h.p[_headline(shown.chip, sheet.this_turn, shown is by_lands), other and f" {other}"],
        shown.chip.never and notice(symbols(shown.chip.never), "warning"),
        sheet.ramp_job.running and h.p(".muted.small")["Counting your spells…"],
        any(outlook.chance.mean < 1 for outlook in shown.turns)
        and h.div(".outlook")[[_turn(outlook) for outlook in shown.turns]],
        [notice(symbols(note), "warning") for note in shown.chip.notes],
        switch("Lands only", sheet.lands_only, on_change(sheet.set_lands_only), _LANDS_ONLY),
        sheet.ramp_job.error and notice(sheet.ramp_job.error, "error"),
        shown.ramp and ramp_lists(shown.ramp),
        _definition(shown),
    ]


def _in_brief(chip: Chip) -> str:
    return "castable now" if chip.now else f"{percent(chip.chance, 0)} by turn {chip.turn}"


def _headline(chip: Chip, this_turn: int, lands_only: bool) -> Node:
    if chip.now:
        if chip.how:
            return [h.strong["Castable now. "], symbols(f"You can cast {chip.face} {chip.how}.")]
        mana = "lands" if lands_only else "mana"
        return [h.strong["Castable now. "], f"You have the {mana} for {chip.face}, counting your land drop."]
    if chip.turn == this_turn:
        return [h.strong["Castable this turn. "], f"Play your other cards first, and then {chip.face}."]
    how = "with lands only" if lands_only else "with help from your spells" if chip.ramp else ""
    return [
        h.strong[percent(chip.chance, 0)],
        f" to cast {chip.face} by turn {chip.turn} {how}".rstrip(),
        ".",
    ]


def _turn(outlook: Outlook) -> Node:
    misses = ", ".join(f"{miss.label} {percent(miss.share, 0)}" for miss in outlook.misses)
    lands_only = outlook.lands_only
    return [
        h.strong[f"Turn {outlook.turn}"],
        _bar(outlook.chance),
        h.span(".muted")[
            lands_only and lands_only != outlook.chance and f"Lands only: {percent(lands_only.mean, 0)}. ",
            misses and f"When you can’t: {misses}.",
        ],
    ]


def _bar(chance: Estimate) -> Node:
    return h.span(".chip", style=f"--share:{chance.mean:.0%}")[
        percent(chance.mean, 0),
        0 < chance.mean < 1 and h.small[f"{percent(chance.low, 0)} to {percent(chance.high, 0)}"],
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
        detail.ramp
        and h.p[
            "It also counts if you get there at the spell's true cost, by playing only what helps: ramp, "
            "cantrips, cycling, and cards that make it cheaper. A gold corner means that those changed the "
            "odds. The misses say what your lands lack."
        ],
        [h.p[symbols(note)] for note in detail.notes],
    )

"""One spell's three figures on every turn, with what they rest on."""

import htpy as h
from htpy import Node

from kg.app.cast.spell import SpellSheet
from kg.odds.report import HELPED_SHUFFLES, VIEWS, Row
from kg.views.cast.heat import VIEW_NAMES
from kg.views.cast.losses import losses_bar, losses_legend
from kg.views.parts.controls import explanation, notice
from kg.views.parts.figures import answer, data_table
from kg.views.parts.symbols import symbols
from kg.views.shell.drawing import draws

_WITH_SPELLS = (
    "Your spells’ help is plain ramp, cantrips, cycling and what the card really costs, from"
    f" {HELPED_SHUFFLES} shuffles played for it. It is good to about 4 points."
)


@draws(SpellSheet)
def spell(sheet: SpellSheet) -> Node:
    row, report = sheet.row, sheet.report
    copies = f"{row.copies} in the library" if row.copies else "in the command zone"
    simulated = f"Simulated from {report.shuffles:,} shuffles, with 95% ranges."
    method = (
        "Exact." if row.exact else "A first estimate, before any shuffle." if report.is_rough else simulated
    )
    turns = [
        [turn, seen, *(_figure(row, view, turn, report.is_rough) for view in VIEWS)]
        for turn, seen in enumerate(report.seen, 1)
        if any(row.cell(view, turn).strip("~0.") for view in VIEWS)
    ]
    return [
        h.p[symbols(row.cost), " ", h.span(".muted")[row.name != row.face and f"{row.name}, ", copies]],
        row.never and notice(row.never, "warning"),
        row.cause != "cost" and _ideal(row),
        bool(turns)
        and not row.never
        and data_table("By turn", ["Turn", "Cards seen", *VIEW_NAMES.values()], turns),
        bool(row.notes) and h.p(".small.muted")[" ".join(row.notes)],
        explanation(
            "How this is worked out",
            h.p[method, " Only lands count, with no mulligan."],
            row.with_spells is not None and h.p[_WITH_SPELLS],
        ),
    ]


def _figure(row: Row, view: str, turn: int, is_rough: bool) -> Node:
    if row.exact or is_rough:
        return f"{row.cell(view, turn)}%"
    low, high = row.ranges[view][turn - 1]
    return [f"{row.cell(view, turn)}%", h.span(".cast-range")[f"{100 * low:.1f}–{100 * high:.1f}"]]


def _ideal(row: Row) -> Node:
    ideal = row.ideal
    return [
        answer(
            f"Your lands cast it on turn {ideal.turn} in {row.percent(ideal.chance)}% of games",
            [
                row.with_spells is not None
                and f"With your spells’ help, it’s {row.on_time_percent(row.with_spells)}%. ",
                f"Given enough lands, they’re the right ones {row.percent(ideal.given_lands)}% of the time.",
            ],
        ),
        h.div(".stack.tight")[
            losses_bar(ideal),
            losses_legend(row),
            ideal.colour > 0.0005 and h.p(".small.muted")[f"The colour missed most is {ideal.short_of}."],
        ],
    ]

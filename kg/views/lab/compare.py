"""Version against version."""

import htpy as h
from htpy import Node

from kg.app.lab.compare import CompareTab
from kg.sim.lab.answers import Comparison
from kg.views.lab.notes import gap, mean
from kg.views.lab.other_version import compared_with
from kg.views.lab.parts import SHARES, mana_label, method, outcome
from kg.views.parts.charts import Series, line_chart, range_chart
from kg.views.parts.controls import notice, panel
from kg.views.parts.figures import answer, copy_buttons, data_table
from kg.views.shell.drawing import draws


@draws(CompareTab)
def compare(tab: CompareTab) -> Node:
    choice = compared_with(tab.other, tab.lab.deck)
    if tab.other.saved is None:
        return choice
    return [
        tab.job.result and not tab.job.running and _verdict(tab.job.result),
        choice,
        outcome(tab, tab.job, lambda result: _figures(tab, result)),
    ]


def _verdict(result: Comparison) -> Node:
    mana, turn = result.gaps["mana_used"], result.settings.turns
    if mana.low <= 0 <= mana.high:
        return answer(
            "The two play about the same",
            f"Any difference in the mana that they spend by turn {turn} could be luck.",
        )
    return answer(
        f"This deck spends {'more' if mana.mean > 0 else 'less'} mana than the other",
        f"By turn {turn}: {gap('mana_used', mana)} mana a game.",
    )


def _figures(tab: CompareTab, result: Comparison) -> Node:
    app, labels = tab.app, {"mana_used": mana_label(result.settings)} | SHARES
    header = ["Figure", "The other", "This deck", "Difference"]
    rows = [
        [
            label,
            *(mean(name, side.outcomes[name]) for side in (result.a, result.b)),
            gap(name, result.gaps[name]),
        ]
        for name, label in labels.items()
    ]
    series = [
        Series(name, [turn.mean for turn in side.mana_by_turn])
        for name, side in (("This deck", result.b), ("The other", result.a))
    ]
    turns = [str(turn) for turn in range(1, len(series[0].values) + 1)]
    mana = [(labels["mana_used"], result.gaps["mana_used"])]
    shares = [(label, result.gaps[name]) for name, label in SHARES.items()]
    return [
        not result.paired
        and notice(
            "The decks differ in size, so they can’t share shuffles, and luck counts for more.", "warning"
        ),
        h.div(".lab-charts")[
            panel(
                "This deck minus the other",
                range_chart(app, "Mana", mana, lambda figure: gap("mana_used", figure)),
                range_chart(app, "Percentage points", shares, lambda figure: gap("share", figure)),
                h.p(".muted.small")[
                    "A bar that crosses the middle line could be luck. More games narrow it."
                ],
            ),
            panel(
                "Side by side",
                data_table("Side by side", header, rows),
                copy_buttons(app, header, rows),
                line_chart(app, "Mana used each turn", "Turn", turns, series),
            ),
        ],
        method(
            result.settings,
            result.a.notes,
            result.b.notes,
            more=result.paired and h.p[_PAIRED],
        ),
    ]


_PAIRED = (
    "Shared cards sit in the same places and each changed card takes the place of the one it replaced, so "
    "each game starts from one shuffle in both lists. The range is that of the differences, game by game."
)

"""The deck with fewer lands and with more."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from kg.app.lab.land_count import LandCountTab
from kg.sim.lab.swaps import Swap
from kg.stats import Estimate
from kg.views.lab.notes import Json, gap, mean
from kg.views.lab.parts import SHARES, mana_label, method, outcome
from kg.views.parts.charts import Series, line_chart, range_chart
from kg.views.parts.controls import button, empty_state, panel, select
from kg.views.parts.events import do, on_change
from kg.views.parts.figures import copy_buttons, data_table, percent
from kg.views.shell.drawing import draws

_COLUMNS = {"mana_used": "Mana"} | SHARES
_PAIRED = "Every count is played from the same shuffles, so the small figures are paired differences."


@draws(LandCountTab)
def land_count(tab: LandCountTab) -> Node:
    if not tab.swaps:
        return empty_state("Nothing to trade", "The land count needs a deck with both lands and spells.")
    result = tab.job.result
    return [
        outcome(tab, tab.job, lambda result: _figures(tab, result)),
        _swaps(tab),
        result and method(result["settings"], result["notes"], more=h.p[_PAIRED]),
    ]


def _figures(tab: LandCountTab, result: Json) -> Node:
    rows, app = result["rows"], tab.app

    def cell(row: Json, name: str) -> Node:
        return [
            mean(name, row[name]),
            bool(row["change"]) and h.span(".lab-gap")[gap(name, row["gaps"][name])],
        ]

    def lands(row: Json) -> Node:
        return [h.strong[row["lands"]], not row["change"] and [" ", h.span(".tag")["now"]]]

    header = ["Lands", *_COLUMNS.values()]
    cells = [[lands(row), *(cell(row, name) for name in _COLUMNS)] for row in rows]
    figures = [[row["lands"], *(mean(name, row[name]) for name in _COLUMNS)] for row in rows]
    series = [Series(label, [row[name][0] for row in rows]) for name, label in SHARES.items()]
    gaps = [(f"{row['lands']} lands", Estimate(*row["gaps"]["mana_used"])) for row in rows if row["change"]]
    counts = [str(row["lands"]) for row in rows]
    return [
        h.div(".lab-charts")[
            panel(
                "By land count",
                h.div(".lab-counts")[data_table("By land count", header, cells)],
                h.p(".muted.small")["Under each figure: its change from the deck as it is."],
                [h.p(".small")[_traded(side, own)] for side, own in tab.swaps.items()],
                copy_buttons(app, header, figures),
            ),
            panel(
                None,
                line_chart(app, "Screwed, on curve and flooded", "Lands", counts, series, _percent, top=1),
                range_chart(
                    app, f"{mana_label(result)}, against now", gaps, lambda own: gap("mana_used", own)
                ),
            ),
        ],
    ]


def _traded(side: str, swaps: Sequence[Swap]) -> Node:
    out, into = ("; ".join(dict.fromkeys(names)) for names in zip(*swaps, strict=True))
    return [h.strong[f"{side.capitalize()} lands. "], f"Out: {out}. In: {into}."]


def _percent(share: float) -> str:
    return percent(share, 0)


def _swaps(tab: LandCountTab) -> Node:
    deck = tab.lab.deck
    now = sum(count for card, count in deck.main if card.is_land)
    spare = sorted((*deck.main, *deck.sideboard, *deck.maybeboard), key=lambda entry: entry[0].name)

    def step(side: str, place: int) -> Node:
        change = (place + 1) * (1 if side == "more" else -1)
        out, into = tab.swaps[side][place]
        leaving = {card.name: card.name for card, _ in deck.main if card.is_land == (change < 0)}
        coming = {card.name: card.name for card, _ in spare if card.is_land == (change > 0)}
        return h.div(".lab-swap", role="group", aria_label=f"{now + change} lands")[
            h.strong[now + change],
            select("Out", leaving, out, on_change(tab.change, side, place, False)),
            select("In", coming, into, on_change(tab.change, side, place, True)),
            button("Use", do(tab.use, change), aria_label=f"Use {now + change} lands"),
        ]

    return panel(
        "What is swapped",
        h.p(".muted.small")[
            "Each step adds one swap to those before it. Use saves that count as a new version."
        ],
        h.div(".columns")[
            [
                h.div(".stack.tight")[
                    h.h3[f"{side.capitalize()} lands"], [step(side, at) for at in range(len(own))]
                ]
                for side, own in tab.swaps.items()
            ]
        ],
    )

"""Numbers as people read them, and tables that copy as text or CSV."""

import csv
import io
import re
from calendar import month_name
from collections.abc import Sequence
from math import floor, log10

import htpy as h
from htpy import Node

from kg.app.shell.app import App
from kg.cards.pool import Pool
from kg.decks.writing import guarded
from kg.stats import Estimate
from kg.views.parts.controls import button
from kg.views.parts.events import do

Rows = Sequence[Sequence[str | int]]

_FIGURE = re.compile(r"[+-]?[\d.,]+%?")


def time_ago(seconds: float) -> str:
    for unit, length in (("day", 86_400), ("hour", 3_600), ("minute", 60)):
        if (count := int(seconds // length)) > 0:
            return f"{count} {unit}{'' if count == 1 else 's'} ago"
    return "just now"


def cards_as_of(pool: Pool) -> str:
    """`34,562 cards, as of July 2026`."""
    dated = re.match(r"(\d{4})-(0[1-9]|1[0-2])", pool.date)
    return f"{pool.count:,} cards" + (f", as of {month_name[int(dated[2])]} {dated[1]}" if dated else "")


def percent(chance: float, decimals: int = 1) -> str:
    """A chance that is neither impossible nor certain never rounds to 0% or 100%."""
    step = 10.0**-decimals
    shown = round(chance * 100, decimals)
    if shown == 0 and chance > 0:
        return f"<{step:.{decimals}f}%"
    if shown == 100 and chance < 1:
        return f">{100 - step:.{decimals}f}%"
    return f"{shown:.{decimals}f}%"


def earned_decimals(margin: float, most: int = 3) -> int:
    """The decimals that a sampled figure has earned: down to its margin's first digit."""
    return min(most, max(0, -floor(log10(margin)))) if margin > 0 else min(most, 1)


def with_range(estimate: Estimate, scale: float = 1, unit: str = "", signed: bool = False) -> str:
    """`6.4 ± 0.1`. For a share, pass a scale of 100 and a unit of `%` or ` points`."""
    decimals = earned_decimals(estimate.margin * scale, 1 if scale == 100 else 3)
    mean = round(estimate.mean * scale, decimals) + 0.0
    text = (
        f"{mean:{'+' if signed and mean else ''}.{decimals}f} ± {estimate.margin * scale:.{decimals}f}{unit}"
    )
    return text.replace("-", "−")


def answer(sentence: Node, detail: Node = None) -> Node:
    """The plain sentence that opens a result, and what qualifies it."""
    return h.div(".answer")[h.p[sentence], detail and h.p(".muted")[detail]]


def tile(label: Node, value: Node, detail: Node = None) -> Node:
    """A headline figure. Put several in a `.tiles` box."""
    return h.div(".tile")[h.span(".muted")[label], h.strong[value], detail and h.span(".muted")[detail]]


def _inert(cell: str | int) -> str:
    """A cell that no spreadsheet runs as a formula. A signed figure stays a figure."""
    return str(cell) if _FIGURE.fullmatch(str(cell)) else guarded(str(cell))


def as_csv(header: Sequence[str], rows: Rows, delimiter: str = ",") -> str:
    file = io.StringIO()
    writer = csv.writer(file, delimiter=delimiter, lineterminator="\n")
    writer.writerows([_inert(cell) for cell in row] for row in (header, *rows))
    return file.getvalue()


def copy_buttons(app: App, header: Sequence[str], rows: Rows) -> Node:
    return h.div(".row")[
        button("Copy as text", do(app.frame.copy, as_csv(header, rows, "\t")), "quiet", "copy"),
        button("Copy as CSV", do(app.frame.copy, as_csv(header, rows)), "quiet", "copy"),
    ]


def data_table(label: str, header: Sequence[Node], rows: Sequence[Sequence[Node]]) -> Node:
    """A table whose first column names the rows. It scrolls sideways inside its own box."""
    return h.div(".scroll-x", tabindex="0", role="group", aria_label=label)[
        h.table(".data")[
            h.thead[h.tr[[h.th(scope="col")[name] for name in header]]],
            h.tbody[[h.tr[h.th(scope="row")[row[0]], [h.td[cell] for cell in row[1:]]] for row in rows]],
        ]
    ]

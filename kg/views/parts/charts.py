"""Charts as SVG that fills its box, each with the table behind it."""

from collections.abc import Callable, Sequence
from itertools import count, pairwise
from math import ceil, floor, log10
from typing import NamedTuple

import htpy as h
from htpy import Node

from kg.app.shell.app import App
from kg.stats import Estimate
from kg.views.parts.events import Binding
from kg.views.parts.figures import Rows, copy_buttons, data_table

Format = Callable[[float], str]

_MOST_LABELS = 12
_STEPS = ((1, 1), (2, 1), (2.5, 0.1), (5, 1))  # each round size, and the place of its last digit


class Series(NamedTuple):
    """One value for each label of the chart; None leaves a gap. `colour` is a mana letter, or automatic."""

    name: str
    values: Sequence[float | None]
    colour: str = ""


def plain(value: float) -> str:
    return f"{round(value, 2):g}"


def _at(share: float) -> str:
    return f"{share * 100:.2f}%"


def _ticks(top: float, show: Format) -> list[float]:
    """About four round steps from 0 to `top` or just past it, or fewer where `show` would round them off."""
    rough = (top or 1) / 4
    step = next(
        unit * size
        for unit in (10.0**power for power in count(floor(log10(rough))))
        for size, last_digit in _STEPS
        if unit * size >= rough * 0.999 and len({show(unit * last_digit * n) for n in (1, 2, 3)}) == 3
    )
    return [step * index for index in range(ceil((top or 1) / step - 1e-9) + 1)]


def _ink(series: Sequence[Series], index: int) -> str:
    return f"ink-{series[index].colour or index % 4}"


def _figure(app: App, title: str, picture: Node, header: Sequence[str], rows: Rows) -> Node:
    return h.figure(".chart")[
        h.figcaption[title],
        picture,
        h.details(".explain")[
            h.summary["Figures"], data_table(title, header, rows), copy_buttons(app, header, rows)
        ],
    ]


def _plot(
    app: App,
    title: str,
    axis: str,
    labels: Sequence[str],
    series: Sequence[Series],
    show: Format,
    top: float | None,
    marks: Callable[[float], Node],
) -> Node:
    ticks = _ticks(top or max((value or 0 for one in series for value in one.values), default=0), show)
    heights = [_at(1 - tick / ticks[-1]) for tick in ticks]
    every = ceil(len(labels) / _MOST_LABELS) or 1
    picture = h.svg(role="img", aria_label=f"{title}. The figures follow as a table.")[
        [h.line(".rule", x1=0, x2="100%", y1=y, y2=y) for y in heights],
        [h.text(".tick", x=-6, y=y)[show(tick)] for tick, y in zip(ticks, heights, strict=True)],
        [
            h.text(".label", x=_at((index + 0.5) / len(labels)), y="100%", dy=16)[labels[index]]
            for index in range(0, len(labels), every)
        ],
        marks(ticks[-1]),
    ]
    keys = [h.span(class_=["key", _ink(series, index)])[one.name] for index, one in enumerate(series)]
    legend = h.div(".legend")[len(series) > 1 and keys, h.span(".axis")[axis]]
    rows = [
        [label, *("" if (value := one.values[index]) is None else show(value) for one in series)]
        for index, label in enumerate(labels)
    ]
    return _figure(app, title, [h.div(".plot")[picture], legend], [axis, *(one.name for one in series)], rows)


def _columns(columns: int, taps: Sequence[Binding]) -> Node:
    return [
        h.rect(".tap", tap, x=_at(index / columns), y=0, width=_at(1 / columns), height="100%")
        for index, tap in enumerate(taps)
        if tap
    ]


def bar_chart(
    app: App,
    title: str,
    axis: str,
    labels: Sequence[str],
    series: Sequence[Series],
    show: Format = plain,
    top: float | None = None,
    taps: Sequence[Binding] = (),
) -> Node:
    """Bars side by side for each label. `taps` bind the columns; offer the same by keyboard elsewhere."""

    def bars(ceiling: float) -> Node:
        width = 0.76 / len(series) / max(1, len(labels))
        drawn = [
            h.rect(
                class_=["bar", _ink(series, number)],
                x=_at((index + 0.12) / len(labels) + number * width),
                y=_at(1 - value / ceiling),
                width=_at(width),
                height=_at(value / ceiling),
                rx=3,
            )[h.title[f"{one.name}, {labels[index]}: {show(value)}"]]
            for number, one in enumerate(series)
            for index, value in enumerate(one.values)
            if value
        ]
        return [drawn, _columns(len(labels), taps)]

    return _plot(app, title, axis, labels, series, show, top, bars)


def line_chart(
    app: App,
    title: str,
    axis: str,
    labels: Sequence[str],
    series: Sequence[Series],
    show: Format = plain,
    top: float | None = None,
    taps: Sequence[Binding] = (),
    ringed: Sequence[int] = (),
) -> Node:
    """A line for each series, from 0 up. `ringed` are the indices of the first one's points to mark."""

    def line(number: int, ceiling: float) -> Node:
        points = {
            index: (_at((index + 0.5) / len(labels)), _at(1 - value / ceiling))
            for index, value in enumerate(series[number].values)
            if value is not None
        }
        dotted = points if len(points) <= 30 else ()
        return h.g(class_=["series", _ink(series, number), f"dash-{number % 3}"])[
            [h.line(x1=x1, y1=y1, x2=x2, y2=y2) for (x1, y1), (x2, y2) in pairwise(points.values())],
            [h.circle(cx=points[index][0], cy=points[index][1], r=3) for index in dotted],
            [
                h.circle(".ring", cx=x, cy=y, r=6)
                for i, (x, y) in points.items()
                if not number and i in ringed
            ],
        ]

    def lines(ceiling: float) -> Node:
        return [[line(number, ceiling) for number in range(len(series))], _columns(len(labels), taps)]

    return _plot(app, title, axis, labels, series, show, top, lines)


def range_chart(
    app: App, title: str, rows: Sequence[tuple[str, Estimate]], show: Callable[[Estimate], str]
) -> Node:
    """Differences in one unit, each with its 95% range, either side of zero."""
    reach = 2.1 * max((max(-gap.low, gap.high) for _, gap in rows), default=0) or 1

    def row(label: str, gap: Estimate) -> Node:
        low, mean, high = (_at(0.5 + value / reach) for value in (gap.low, gap.mean, gap.high))
        return h.div(".range")[
            h.span[label],
            h.strong[show(gap)],
            h.svg(aria_hidden="true")[
                h.line(".rule", x1=0, x2="100%", y1="50%", y2="50%"),
                h.line(".zero", x1="50%", x2="50%", y1=0, y2="100%"),
                h.line(".span", x1=low, x2=high, y1="50%", y2="50%"),
                h.circle(cx=mean, cy="50%", r=5),
            ],
        ]

    figures = [[label, show(gap)] for label, gap in rows]
    return _figure(app, title, [row(*entry) for entry in rows], ["Measure", "Difference"], figures)

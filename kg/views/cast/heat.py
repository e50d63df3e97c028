"""The heat table: a row for each castable face and a column for each turn."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.app.cast.screen import TURNS, Answer, CastScreen
from kg.odds.report import Row
from kg.views.parts.events import do
from kg.views.parts.figures import copy_buttons
from kg.views.parts.symbols import symbols

VIEW_NAMES = {"conditional": "In hand", "joint": "Drawn and cast", "lands_only": "Lands only"}
# The table has hundreds of cells, and a template fills them many times faster than elements would.
_CELL = Markup('<td class="{}" style="--p:{:.2f}">{}</td>')


def heat_table(screen: CastScreen, answer: Answer) -> Node:
    options = screen.options
    return _drawn(screen, answer, options["view"], options["sort"], options["reverse"] == "1")


@lru_cache(maxsize=1)
def _drawn(screen: CastScreen, answer: Answer, view: str, sort: str, reverse: bool) -> Markup:
    def heading(*columns: tuple[str, Node]) -> Node:
        order = sort in dict(columns) and ("descending" if reverse else "ascending")
        return h.th(scope="col", aria_sort=order)[
            [
                h.button(do(screen.sort, column), type="button", class_={"sorting": column == sort})[label]
                for column, label in columns
            ]
        ]

    report = answer.report
    rows = sorted(report.rows, key=lambda row: _key(row, view, sort), reverse=reverse)
    seen = zip(TURNS, report.seen, strict=True)
    headings = [
        heading(("name", "Spell"), ("turn", "Cost")),
        heading(("chance", ["On time ", h.small["in hand"]])),
        heading(("given", ["If enough ", h.small["lands"]])),
        [heading((str(turn), [f"T{turn} ", h.small[f"{cards} seen"]])) for turn, cards in seen],
    ]
    table = h.table(".cast-heat")[
        h.thead[h.tr[headings]], h.tbody[[_line(screen, answer, row, view) for row in rows]]
    ]
    header = [
        "Spell",
        "Cost",
        "Method",
        "Ideal turn",
        "On time",
        "If enough lands",
        *(f"Turn {n}" for n in TURNS),
    ]
    return Markup(
        h.fragment[
            h.div(
                "#cast-table.scroll-x", tabindex="0", role="group", aria_label="Chance by turn, in percent"
            )[table],
            copy_buttons(screen.app, header, [_copied(row, view, report.is_rough) for row in rows]),
        ]
    )


def _key(row: Row, view: str, sort: str) -> tuple[float, str]:
    if sort.isdigit():
        return row.figures(view)[int(sort) - 1], row.face
    keys = {"turn": row.ideal.turn, "name": 0, "chance": row.ideal.chance, "given": row.ideal.given_lands}
    return keys[sort], row.face


def _line(screen: CastScreen, answer: Answer, row: Row, view: str) -> Node:
    name = h.button(do(screen.explain, row.name, row.face), type="button")[
        h.span[row.face], h.span(".cost")[symbols(row.cost)]
    ]
    gain = round(100 * answer.gain(row), 1 if row.exact else None) if answer.has_moved(row) else 0
    summary = [
        h.td(".plain")[
            row.percent(row.ideal.chance),
            bool(gain) and h.small(class_="good" if gain > 0 else "bad")[f"{gain:+}".replace("-", "−")],
        ],
        h.td(".plain")[row.percent(row.ideal.given_lands)],
    ]
    if row.never:
        cells: Node = h.td(".never", colspan=len(TURNS))[f"0 on every turn. {row.never}"]
    else:
        cells = Markup().join(
            _CELL.format(
                "ideal" if turn == row.ideal.turn else "" if chance else "nil", chance**2, row.percent(chance)
            )
            for turn, chance in zip(TURNS, row.figures(view), strict=True)
        )
    return h.tr[h.th(scope="row")[name], summary, cells]


def _copied(row: Row, view: str, is_rough: bool) -> list[str | int]:
    chances = (row.ideal.chance, row.ideal.given_lands, *row.figures(view))
    figures = [f"{chance:.{int(row.exact)}%}" for chance in chances]
    method = "exact" if row.exact else "first estimate" if is_rough else "simulated"
    return [row.face, row.cost, method, row.ideal.turn, *figures]

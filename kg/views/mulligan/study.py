"""The calculator's charts, and how its results move with one card more or less."""

from htpy import Node

from kg.app.shell.app import App
from kg.odds.mulligan_study import Study
from kg.views.parts.charts import Series, bar_chart
from kg.views.parts.controls import panel
from kg.views.parts.figures import copy_buttons, data_table, percent


def study_panels(app: App, study: Study) -> Node:
    return [panel("", _land_counts(app, study), _keep_rates(app, study)), _changes(app, study)]


def _share(chance: float) -> str:
    return percent(chance).replace(".0%", "%")


def _land_counts(app: App, study: Study) -> Node:
    labels = [str(lands) for lands in range(len(study.land_counts))]
    title = f"Lands in {study.question.look} cards"
    return bar_chart(app, title, "Lands", labels, [Series("Chance", study.land_counts)], _share)


def _keep_rates(app: App, study: Study) -> Node:
    series = [
        Series("Keep this hand", [real.final for real, _ in study.by_mulligan]),
        Series("Kept by now", [real.by_mulligan for real, _ in study.by_mulligan]),
        Series("Without bottoming", [random.final for _, random in study.by_mulligan], "C"),
    ]
    labels = [f"{taken} ({study.question.hand_size(taken)})" for taken in range(len(study.by_mulligan))]
    return bar_chart(app, "Keep rate by mulligan", "Mulligans (cards kept)", labels, series, _share, top=1)


def _changes(app: App, study: Study) -> Node:
    def points(after: float, before: float) -> str:
        gap = round(100 * (after - before), 1)
        return f"{gap:+.1f}" if gap else "0.0"

    title, header = "One card more or less", ("In points", "First", "Mulligan", "Within", "Draws")
    rows = [[label, *map(points, reading, study.london)] for label, reading in study.changes]
    shown = [[cell.replace("-", "−") for cell in row] for row in rows]
    return bool(rows) and panel(title, data_table(title, header, shown), copy_buttons(app, header, rows))

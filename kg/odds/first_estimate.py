"""A table to show while the shuffles are still being played. Imports no numpy.

The stand-ins' exact figures take milliseconds, and one land more or less hardly changes how far off they are.
"""

from kg.odds.report import VIEWS, Losses, Report, Row


def carried_over(rough: Report, last_rough: Report, last: Report) -> Report:
    """`rough`, with each figure moved as far as the shuffles moved it from `last_rough` to `last`."""
    pairs = {(a.name, a.face): (a, b) for a, b in zip(last_rough.rows, last.rows, strict=True)}
    rows = []
    for row in rough.rows:
        before, after = pairs.get((row.name, row.face), (row, row))
        rows.append(row if row.exact or after.exact else _moved_row(row, before, after))
    return rough._replace(rows=rows)


def _moved(now: float, before: float, after: float) -> float:
    return min(1.0, max(0.0, now + after - before))


def _moved_row(row: Row, before: Row, after: Row) -> Row:
    conditional, joint, lands_only = (
        list(map(_moved, row.figures(view), before.figures(view), after.figures(view))) for view in VIEWS
    )
    chance, lands, colour, tapped = map(_moved, row.ideal[1:5], before.ideal[1:5], after.ideal[1:5])
    ideal = Losses(row.ideal.turn, chance, lands, colour, tapped, row.ideal.short_of)
    return row._replace(
        conditional=conditional, joint=joint, lands_only=lands_only, ideal=ideal, cause=after.cause
    )

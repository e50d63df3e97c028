"""How a card's lines are read for a duel."""

import htpy as h
from htpy import Node

from kg.app.card_sheet.jobs import LineReading
from kg.app.shell.jobs import Job
from kg.views.parts.symbols import symbols


def read_lines(job: Job[list[LineReading]], has_faces: bool) -> Node:
    """The answer, then each line with what the duel does for it."""
    lines = job.result
    if lines is None:
        return job.is_asked and h.p(".muted.small")["Reading its text…"] if not job.error else h.p[job.error]
    unread = sum(bool(line.missing) for line in lines)
    verdict, tone = _verdict(unread, len(lines))
    return h.div(id="card-lines", class_=["card-reading stack tight", {"pending": job.running}])[
        h.div(".row.spread")[h.h3["In a game against the bot"], h.span(class_=["tag", tone])[verdict]],
        h.ol(".card-lines")[[_line(line, has_faces) for line in lines if line.text or line.reads_as]],
    ]


def _verdict(unread: int, total: int) -> tuple[str, str]:
    if not unread:
        return "All of it works", ""
    return ("Its text does nothing", "error") if unread == total else ("Part of it works", "warning")


def _line(line: LineReading, has_faces: bool) -> Node:
    printed = f"{line.face}: {line.text}" if has_faces and line.text != line.face else line.text
    answer = (
        h.p[h.strong["Not understood, so it does nothing."]]
        if line.missing
        else [h.p[symbols(part)] for part in line.reads_as.splitlines() or ["It changes nothing in a game."]]
    )
    return h.li(class_={"unread": bool(line.missing)})[
        answer, line.text and h.p(".muted.small")["“", symbols(printed), "”"]
    ]

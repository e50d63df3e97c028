"""The win rates of `kg arena --stats`."""

from kg.arena.board import Json
from kg.arena.statistics import Record, Row, Statistics
from kg.cli.output import table

_TITLES = {
    "decks": "Deck",
    "drafts": "Draft or Sealed",
    "events": "Event",
    "opponents": "Opponent",
    "starts": "Start",
    "mulligans": "Mulligans",
    "cards": "When you drew",
}


def _record_json(record: Record) -> Json:
    return record._asdict() | {"rate": record.rate._asdict() if record.played else None}


def _records_json(of: Row | Statistics) -> Json:
    return {"games": _record_json(of.games), "matches": _record_json(of.matches)}


def statistics_json(figures: Statistics) -> Json:
    return _records_json(figures) | {
        kind: [{"name": row.name, "colours": row.colours} | _records_json(row) for row in rows]
        for kind, rows in figures.lists().items()
    }


def _cells(record: Record) -> list[str]:
    rate = record.rate
    return [str(record), f"{rate.mean:.0%}", f"{rate.low:.0%} to {rate.high:.0%}"]


def statistics_text(figures: Statistics) -> str:
    if not figures.games.played:
        return "There are no finished games to give win rates for."
    totals = {"Games": figures.games, "Best-of-three matches": figures.matches}
    lists = {"In all": [(name, record) for name, record in totals.items() if record.played]}
    for kind, found in figures.lists().items():
        lists[_TITLES[kind]] = [(row.name, row.games) for row in found]
    return "\n\n".join(
        table([name, "Record", "Won", "95% range"], [[label, *_cells(record)] for label, record in rows])
        for name, rows in lists.items()
        if rows
    )

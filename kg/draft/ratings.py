"""A player's own 17Lands card ratings: the site's CSV export, or its JSON."""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from kg.cards.names import name_key
from kg.decks.decoding import decode, without_html
from kg.errors import RefusedError

MOST_CARDS = 2000
MOST_BYTES = 1_000_000
_NAME_COLUMNS = frozenset({"name", "card", "cardname"})
_RATE_COLUMNS = frozenset({"gihwr", "gihwrpct", "gihwinrate", "everdrawnwinrate", "gamesinhandwinrate"})
_NO_FIGURE = frozenset({"", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none", "\\n"})
_FIGURE = re.compile(r"\+?(\d*[.,]?\d+(?:e[-+]?\d+)?)\s*(%?)")
_HOW = "On 17Lands' Card Data page, choose Export data, then Download as CSV."

_Row = tuple[str, str, str]  # where it is, the name and the win rate as written


class Ratings(NamedTuple):
    """Games-in-hand win rates from 0 to 1, by `rating_key`. A card without a figure has no entry."""

    win_rates: Mapping[str, float]
    unrated: int = 0  # cards that are listed with no figure
    problems: tuple[str, ...] = ()

    def win_rate(self, name: str) -> float | None:
        return self.win_rates.get(rating_key(name))


def rating_key(name: str) -> str:
    """17Lands lists a card with two faces under its front."""
    return name_key(name.partition("//")[0])


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RefusedError(f"That is over 1 MB, far more than a set's card ratings. {_HOW}")


def read_ratings(data: bytes | str) -> Ratings:
    """Read a file. A row that isn't understood leaves only its own card unrated, and is a problem."""
    if not data.strip():
        raise RefusedError(f"That file is empty. {_HOW}")
    check_size(len(data))
    try:
        text = decode(data)
    except RefusedError as error:
        raise RefusedError(f"That isn't a text file of card ratings. {_HOW}") from error
    found = _json_rows(text) if text.lstrip().startswith(("[", "{")) else _csv_rows(text)
    rows = [(place, without_html(name), written) for place, name, written in found]
    if len(rows) > MOST_CARDS:
        raise RefusedError(f"That file lists over {MOST_CARDS:,} cards, far more than a set has.")
    figures = [_figure(written) for _, _, written in rows]
    bare = sorted(figure[0] for figure in figures if figure and not figure[1])
    scale = 100 if bare and bare[len(bare) // 2] > 1 else 1
    rates: dict[str, float] = {}
    problems, unrated = [], 0
    for (place, name, written), figure in zip(rows, figures, strict=True):
        rate = figure and round(figure[0] / (100 if figure[1] else scale), 6)
        if written.casefold() in _NO_FIGURE:
            unrated += 1
        elif not rate or not 0.05 < rate <= 1:
            problems.append(f"{place}: “{written[:20]}” isn't a win rate, so {name[:60]} is unrated.")
        elif rates.setdefault(rating_key(name), rate) != rate:
            problems.append(f"{place}: {name[:60]} is listed again with another figure. The first is used.")
    if not rates:
        raise RefusedError(problems[0] if problems else f"No card in that file has a GIH WR. {_HOW}")
    return Ratings(rates, unrated, tuple(problems))


def _figure(written: str) -> tuple[float, bool] | None:
    """A number, and whether it has a percent sign."""
    match = _FIGURE.fullmatch(written.casefold())
    return (float(match[1].replace(",", ".")), bool(match[2])) if match else None


def _column(header: Sequence[str], names: frozenset[str]) -> int | None:
    return next((index for index, cell in enumerate(header) if name_key(cell) in names), None)


def _csv_rows(text: str) -> Iterator[_Row]:
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            lines = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
        except csv.Error as error:
            raise RefusedError(f"Line {reader.line_num} isn't CSV: {error}.") from error
        for start, (_, header) in enumerate(lines):
            name, rate = _column(header, _NAME_COLUMNS), _column(header, _RATE_COLUMNS)
            if name is not None and rate is not None:
                return _under(header, lines[start + 1 :], name, rate)
    raise RefusedError(f"That file has no Name and GIH WR columns. Tick “Ever in Hand” first. {_HOW}")


def _under(header: list[str], lines: list[tuple[int, list[str]]], name: int, rate: int) -> Iterator[_Row]:
    for number, row in lines:
        if any(row[len(header) :]):
            raise RefusedError(f"Line {number} has more cells than the heading. Export the file again.")
        is_card = len(row) > name and name_key(row[name]) not in ("", "total") and not row[0].startswith("#")
        if is_card and row != header:
            yield f"Line {number}", row[name], row[rate] if len(row) > rate else ""


def _json_rows(text: str) -> Iterator[_Row]:
    try:
        data: Any = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise RefusedError(f"That file starts like JSON, but isn't. {_HOW}") from error
    entries = data.get("data") if isinstance(data, dict) else data
    if not isinstance(entries, list):
        raise RefusedError(f"That JSON isn't a list of cards. {_HOW}")
    for number, entry in enumerate(entries, 1):
        if not isinstance(entry, dict) or not isinstance(entry.get("name"), str) or not entry["name"].strip():
            raise RefusedError(f"Entry {number} of that JSON has no name. {_HOW}")
        yield f"Entry {number}", entry["name"], str(entry.get("ever_drawn_win_rate")).strip()

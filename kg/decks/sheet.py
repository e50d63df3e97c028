"""CSV and spreadsheet lists that have a header row: Moxfield, Archidekt, ManaBox, Deckbox, a player's own."""

import csv
from typing import NamedTuple

from kg.decks.headings import is_card_type, section_named
from kg.decks.lines import LineError, marked_section, read_card, read_count, read_line
from kg.decks.listing import MAX_LINE_LENGTH, ListedCard, Listing, Problem, Resolve, check_size, quoted
from kg.errors import RefusedError

# Each column's names, the likeliest first, in lower case and without spaces or punctuation.
_COLUMNS = {
    "name": "cardname|name|card|cards|cardtitle|englishname|simplename",
    "count": "quantity|count|qty|amount|copies|quantityx|totalqty|regqty|cardcount|numberofcopies|#|n|x",
    "section": "section|board|zone|boardtype|decksection|categories|category",
    "set_code": "setcode|editioncode|setid|set|edition",
    "number": "collectornumber|cardnumber|collector#|collectorsnumber|cn",
    "sideboard": "sideboard|sideboarded|issideboard|side|sb",
    "commanders": "commander|iscommander",
    "companion": "companion|iscompanion",
    "maybeboard": "maybeboard|maybe",
    "main": "main|maindeck|mainboard",
    "title": "deckname",
    "format": "format",
}
_FLAGS = ("commanders", "companion", "sideboard", "maybeboard")
_YES = frozenset({"true", "yes", "y", "x", "1"})
_HEADER_WITHIN = 20


class Header(NamedTuple):
    row: int  # from 0
    delimiter: str
    cells: list[str]
    columns: dict[str, int]


def find_header(text: str) -> Header | None:
    """The first row near the top that names a column of card names."""
    for row, line in enumerate(text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN]):
        line = line[:MAX_LINE_LENGTH]
        delimiter = max(",;\t|", key=line.count)
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        columns = _columns(cells)
        alone = len(cells) == 1
        if "name" in columns and (not alone or (row == 0 and cells[0].strip().lower() != "cards")):
            return Header(row, delimiter, cells, columns)
    return None


def _columns(cells: list[str]) -> dict[str, int]:
    words = ["".join(c for c in cell.lower() if c.isalpha() or c == "#") for cell in cells]
    columns = {}
    for column, names in _COLUMNS.items():
        if name := next((name for name in names.split("|") if name in words), None):
            columns[column] = words.index(name)
    # With nothing else to hold the count, a column called Number does.
    for name in ("number", "no", "num"):
        if name in words:
            columns.setdefault(
                "number" if "count" in columns or "set_code" in columns else "count", words.index(name)
            )
    return columns


def read_sheet(text: str, header: Header, resolve: Resolve) -> Listing:
    entries: list[ListedCard] = []
    problems, notes = [], []
    title = format = section = ""
    cards = 0
    for line, cells in _rows(text, header):
        row = _fields(cells, header, resolve)
        title, format = title or row.get("title", ""), format or row.get("format", "")
        said = " ".join(filter(None, cells))
        if len(said) <= MAX_LINE_LENGTH and not resolve(row["name"]):
            if section_named(said):
                section = section_named(said)
                continue
            if is_card_type(said) or said.startswith(("#", "//")):
                continue
        try:
            found = _entries(row, resolve)
        except LineError as error:
            problems.append(Problem(line, f"{quoted(said)} was left out: {error}."))
            continue
        if row.get("count") == "":
            notes.append(f"Line {line} has no count, so it is one copy of {quoted(row['name'])}.")
        for entry in found:
            cards += entry.count
            check_size(cards, line)
            entries.append(entry._replace(line=line, section=entry.section or section))
    if len(header.cells) > 1 and not header.columns.keys() & {"count", "main"}:
        notes.append("No column is called Quantity or Count, so each row is one copy.")
    return Listing(tuple(entries), title, format, tuple(problems), tuple(notes))


def _rows(text: str, header: Header) -> list[tuple[int, list[str]]]:
    """The rows under the header that hold something, each with the line that it starts on."""
    lines = [line + "\n" for line in text.split("\n")[header.row + 1 :]]
    delimiter = header.delimiter if len(header.cells) > 1 else "\t"
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows, line = [], header.row + 2
    try:
        for cells in reader:
            inner = [
                cell for cell in cells if cell.count("\n") and cell.count(delimiter) >= len(header.cells)
            ]
            if inner or (cells and cells[-1].endswith("\n") and reader.line_num == len(lines)):
                raise csv.Error
            if cells != header.cells and any(map(str.isalnum, "".join(cells))):
                rows.append((line, [cell.strip() for cell in cells]))
            line = header.row + reader.line_num + 2
    except csv.Error:
        raise RefusedError(
            f"Line {line} has a quotation mark that is never closed, or a huge cell."
        ) from None
    return rows


def _fields(cells: list[str], header: Header, resolve: Resolve) -> dict[str, str]:
    at = header.columns["name"]
    if header.delimiter == "," and len(cells) > len(header.cells):
        # Someone typed a name with a comma in it and no quotation marks.
        for end in range(at + 2, at + 2 + min(len(cells) - len(header.cells), 3)):
            if resolve(name := ", ".join(cells[at:end])):
                cells = [*cells[:at], name, *cells[end:]]
                break
    row = {column: cells[index] if index < len(cells) else "" for column, index in header.columns.items()}
    return {column: _unguarded(cell) for column, cell in row.items()}


def _unguarded(cell: str) -> str:
    """A cell without the apostrophe that keeps a spreadsheet from running it as a formula."""
    return cell[1:] if cell.startswith(("'=", "'+", "'-", "'@", "''")) else cell


def _entries(row: dict[str, str], resolve: Resolve) -> list[ListedCard]:
    name = " ".join(row["name"].split())
    if not name or len(name) > MAX_LINE_LENGTH:
        raise LineError("it has no card name")
    entry = read_card(name, resolve) if "count" in row else read_line(name, resolve)[0]
    if not entry.known and "count" in row:
        entry = entry._replace(name=name)
    entry = entry._replace(
        set_code=row.get("set_code") or entry.set_code, number=row.get("number") or entry.number
    )
    if "main" in row and "count" not in row:  # a column of counts for each section
        parts = [part for part in ("main", *_FLAGS) if row.get(part)]
        return [entry._replace(count=read_count(row[part]), section=part) for part in parts]
    flagged = next((flag for flag in _FLAGS if row.get(flag, "").lower() in _YES), "")
    section = flagged or marked_section(f"[{row.get('section', '')}]") or entry.section
    count = read_count(row["count"]) if row.get("count") else entry.count
    return [entry._replace(count=count, section=section)]

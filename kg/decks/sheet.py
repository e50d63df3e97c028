"""CSV and spreadsheet lists that have a header row: Moxfield, Archidekt, ManaBox, Deckbox, a player's own."""

import csv
from typing import NamedTuple

from kg.decks.categories import tidied
from kg.decks.headings import OUTSIDE, is_card_type, may_name_extras, section_named
from kg.decks.lines import LineError, marked_section, read_card, read_count, read_line
from kg.decks.listing import MAX_LINE_LENGTH, ListedCard, Listing, Problem, Resolve, check_size, quoted
from kg.errors import RefusedError

# Each column's names, the likeliest first, in lower case and without spaces or punctuation.
_COLUMNS = {
    "name": "cardname|name|card|cards|cardtitle|englishname|simplename",
    "count": "quantity|count|qty|amount|copies|quantityx|totalqty|regqty|cardcount|numberofcopies|#|n|x",
    "section": "section|board|zone|boardtype|decksection|categories|category",
    "categories": "categories|category|tags",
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


def find_header(text: str, resolve: Resolve) -> Header | None:
    """The first row near the top that names a column of card names, or else one of counts."""
    headers = []
    for row, line in enumerate(text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN]):
        line = line[:MAX_LINE_LENGTH]
        delimiter = max(",;\t|", key=line.count)
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        header = Header(row, delimiter, cells, _columns(cells))
        alone = len(cells) == 1
        if "name" in header.columns and (not alone or (row == 0 and cells[0].strip().lower() != "cards")):
            return header
        if not alone and "count" in header.columns and not any(map(str.isdigit, line)):
            headers.append(header)
    counting = next((one for one in headers if len(one.cells[one.columns["count"]].strip()) > 1), None)
    return counting and _with_names(text, counting, resolve)


def _with_names(text: str, header: Header, resolve: Resolve) -> Header:
    """The header with its column of names, which it calls something else: the one that holds cards."""
    rows = [cells for _, cells in _rows(text, header)[:_HEADER_WITHIN]]
    for column in range(len(header.cells)):
        cards = sum(len(cells) > column and bool(resolve(cells[column][:MAX_LINE_LENGTH])) for cells in rows)
        if column not in header.columns.values() and 2 * cards > len(rows):
            return header._replace(columns=header.columns | {"name": column})
    raise RefusedError(f"The header on line {header.row + 1} has no Name column, and no column holds cards.")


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
    cards, maybe_extras = 0, False
    for line, cells in _rows(text, header):
        row = _fields(cells, header, resolve)
        title, format = title or row.get("title", ""), format or row.get("format", "")
        said = " ".join(filter(None, cells))
        if len(said) <= MAX_LINE_LENGTH and not resolve(row["name"]):
            if section_named(said) or (may_name_extras(said) and not said[0].isdigit()):
                section, maybe_extras = section_named(said) or section, may_name_extras(said)
                continue
            if is_card_type(said) or said.startswith(("#", "//")):
                maybe_extras = False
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
            entry = entry._replace(
                maybe_extra=entry.maybe_extra or maybe_extras,
                categories=tidied(row.get("categories", "").split(",")),
            )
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
    placed = row.get("section", "")
    outside = OUTSIDE if section_named(placed) == OUTSIDE else ""
    section = flagged or marked_section(f"[{placed}]") or outside or entry.section
    count = read_count(row["count"]) if row.get("count") else entry.count
    return [entry._replace(count=count, section=section, maybe_extra=may_name_extras(placed))]

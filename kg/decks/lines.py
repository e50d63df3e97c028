"""One line of a text list: its count, its name, its printing and the marks around them.

A name can hold almost anything (`Pain 101`, `Hazmat Suit (Used)`, `+2 Mace`), so each way to split a
line is tried against the pool's names, the longest name first.
"""

import csv
import re
from collections.abc import Iterator

from kg.decks.categories import marked_categories
from kg.decks.decoding import without_html
from kg.decks.headings import OUTSIDE, section_named
from kg.decks.listing import ListedCard, Resolve, quoted
from kg.errors import RefusedError

_BULLET = re.compile(r"(?:[-*•·–—>]\s+|•)(?:\[[ x]\]\s+)?")
_SECTION_FIRST = re.compile(r"(SB(?= \d)|[^\W\d][\w ]{1,16}(?=:)):?\s*(?=\S)")
_COUNT_FIRST = re.compile(
    r"(?:[x×]\s?)?([-−]?\d+(?:[.,]\d+)?)"
    r"(?:\s*[x×*]\s+|\s*[-–:,;.)]\s+|[x×](?=(?-i:[A-Z]))|[,;×]|\s+|(?=(?-i:[A-Z][a-z])))",
    re.IGNORECASE,
)
_COUNT_LAST = re.compile(r"(?:\s[x×*]\s?(\d+)|\s\([x×]?(\d{1,2})[x×]?\)|[\s,;:](\d+)[x×]?)$", re.IGNORECASE)
_COUNT_CELL = re.compile(r"[x×+]?\s?([-−]?\d+(?:[.,]\d+)?)(?:e\+?(\d\d?))?\s?[x×]?", re.IGNORECASE)
_PRINTING_FIRST = re.compile(r"\[(\w*)(?:[:#]([^\]]*))?\]\s*")
_PRINTING = re.compile(r"\((\w{0,6})\)(?:\s+([\w★†-]*\d[\w★†-]*))?|\[(\w{2,6})(?:[:#]([^\]]*))?\]")
# What follows one of these is never part of a name, known or not.
_DECORATION = re.compile(r"\s(?:\(\w{0,6}\)|[\[<#*^{])|\|")
# What follows one of these is a remark if the words before it are a card's name.
_REMARK = re.compile(r"\s(?:[(\[<#*^{$€£]|//|[-–—]+\s|!\w|(?i:foil|etched)$)|[|(\[#*]")
_MARK = re.compile(
    r"(?:\*|\s!)(\w+)|#\s?!?\s?(\w+)\s*(?=#|$)|\(([^()]*)\)|\[([^\[\]]*)\]|\s(?:[-–—]+|//)\s(\w+)$"
)
_MOST_REMARKS = 6
_MOST_CELLS = 6


class LineError(RefusedError):
    """A line that can't be an entry. The reader reports it and goes on."""


def read_count(text: str) -> int:
    """The number of copies in `4`, `4x`, `x4` or a spreadsheet's `4.0`."""
    if match := _COUNT_CELL.fullmatch(text.strip()):
        whole, _, fraction = match[1].replace(",", ".").partition(".")
        if shift := int(match[2] or 0):
            whole, fraction = whole + fraction[:shift].ljust(shift, "0"), fraction[shift:]
        # Three zeros could be a thousand.
        if whole.isdecimal() and not fraction.strip("0") and (len(fraction) != 3 or match[2]):
            return int(whole.lstrip("0")[:20] or "0")
    raise LineError(f"{quoted(text)} isn't a number of copies")


def find_name(typed: str, resolve: Resolve) -> str | None:
    """The Oracle name, even where a web page, a spreadsheet or the wrong encoding has mangled it."""
    return next(filter(None, map(resolve, _spellings(typed))), None)


def _spellings(typed: str) -> Iterator[str]:
    yield typed
    if typed.endswith(" (Alchemy)"):
        yield "A-" + typed.removesuffix(" (Alchemy)")
    if typed.lower() in ("islands", "swamps", "mountains", "forests"):
        yield typed[:-1]
    if (plain := without_html(typed)) != typed:
        yield plain
    if not typed.isascii():
        yield typed.encode("cp1252", errors="replace").decode(errors="replace")
        yield typed.encode("cp1252", errors="replace").decode("mac_roman")


def marked_section(marks: str) -> str:
    """The section in marks such as `*CMDR*`, `# !Commander` or Archidekt's `[Maybeboard{noDeck},Land]`."""
    for match in _MARK.finditer(marks):
        # Only Archidekt's first category places a card, and a set code such as (MD1) places none.
        mark = match[match.lastindex or 0].partition(",")[0]
        section = section_named(mark.partition("{")[0]) if not any(map(str.isdigit, mark)) else ""
        # A player's own tag, such as #general, says what a card is for and not where it is.
        if match[2] and mark.lower() not in ("commander", "companion", "sideboard", "maybeboard"):
            continue
        if section and section != OUTSIDE:
            return section
        if "{noDeck}" in mark:
            return "maybeboard"
    return ""


def read_line(text: str, resolve: Resolve) -> tuple[ListedCard, bool]:
    """The entry on a line, and whether the line gave its count."""
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    prefix = _SECTION_FIRST.match(text)
    if prefix and (section := section_named(prefix[1])) and not resolve(text):
        entry, counted = _read_entry(text[prefix.end() :], resolve)
        return entry._replace(section=section), counted
    return _read_entry(text, resolve)


def _read_entry(text: str, resolve: Resolve) -> tuple[ListedCard, bool]:
    if "\t" in text and (row := _read_row(text, "\t", resolve)):
        return row
    text = " ".join(text.split())
    plain = _read_plain(text, resolve)
    for delimiter in ";,|":
        wanted = delimiter in text and (not plain[0].known or (delimiter == "|" and not plain[1]))
        if wanted and (row := _read_row(text, delimiter, resolve)):
            return row
    if not plain[0].known and len(text) > 2 and text[0] == text[-1] == '"':
        return _read_plain(text[1:-1].replace('""', '"'), resolve)
    return plain


def _read_plain(text: str, resolve: Resolve) -> tuple[ListedCard, bool]:
    if first := _COUNT_FIRST.match(text):
        entry = read_card(text[first.end() :], resolve)
        if not entry.known and (whole := read_card(text, resolve)).known:
            return whole, False
        return entry._replace(count=read_count(first[1])), True
    entry = read_card(text, resolve)
    if (last := _COUNT_LAST.search(text)) and not resolve(text):
        before = read_card(text[: last.start()].rstrip(" -–:,;"), resolve)
        is_collector_number = last[3] and entry.number == last[3]
        if not is_collector_number and (before.known or last[1]):
            return before._replace(count=read_count(last[last.lastindex or 0])), True
    return entry, False


def read_card(text: str, resolve: Resolve) -> ListedCard:
    """One copy of the card in a name with whatever surrounds it."""
    set_code = number = ""
    if first := _PRINTING_FIRST.match(text):
        set_code, number, text = first[1], first[2] or "", text[first.end() :]
    cuts = [match.start() for match in _REMARK.finditer(text)][:_MOST_REMARKS]
    for cut in (len(text), *reversed(cuts)):
        if name := find_name(text[:cut].strip(), resolve):
            break
    else:
        cut = decoration.start() if (decoration := _DECORATION.search(text)) else len(text)
    marks = text[cut:]
    if printing := _PRINTING.search(marks):
        set_code, number = printing[1] or printing[3] or "", printing[2] or printing[4] or ""
    entry = ListedCard(1, name or text[:cut].strip(), bool(name), 0, marked_section(marks), set_code, number)
    return entry._replace(categories=marked_categories(marks)) if "[" in marks or "#" in marks else entry


def _read_row(text: str, delimiter: str, resolve: Resolve) -> tuple[ListedCard, bool] | None:
    """A spreadsheet's row with no header above it: a name, a count and perhaps a section, in any order."""
    cells = [cell.strip() for cell in next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))]
    counts = [cell for cell in cells if _COUNT_CELL.fullmatch(cell)]
    words = [cell for cell in cells if cell and cell not in counts]
    section = next(filter(None, map(section_named, words)), "")
    words = [cell for cell in words if not section_named(cell)]
    if delimiter == "," and len(words) > 1 and resolve(name := ", ".join(words[:2])):
        words[:2] = [name]
    found = [_read_plain(cell, resolve) for cell in words[:_MOST_CELLS]]
    known = [row for row in found if row[0].known]
    if len(known) > 1 and (len(counts) > 1 or known[1][1]):
        raise LineError("it has more than one card; put each on a line of its own")
    # A comma is as likely to be part of an unknown name as to end a cell.
    if not found or (delimiter == "," and not counts and len(found) > 1 and not text.startswith('"')):
        return None
    entry, counted = (known or found)[0]
    if counts and not counted:
        if len(counts) > 1 and counts[0] not in list(filter(None, cells))[:2]:
            raise LineError("it isn't clear which number is the count; add a header with Quantity and Name")
        entry, counted = entry._replace(count=read_count(counts[0])), True
    return entry._replace(section=section or entry.section), counted

"""Lists with a card a line: Arena, MTGO, the deck sites, Forge, XMage, Apprentice and lists typed by hand."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kg.decks import headings
from kg.decks.categories import heading_category
from kg.decks.headings import OUTSIDE
from kg.decks.lines import LineError, read_card, read_line
from kg.decks.listing import MAX_LINE_LENGTH, ListedCard, Listing, Problem, Resolve, check_size, quoted, total

_COMMENT = re.compile(r"(?://+|#+|;(?![;\d\"])|--(?=\s))\s*")
_FIELD = re.compile(r"(deck ?name|name|title|deck(?=\s*:)|format|deck type)(?:\s*[:=]\s*|\s+)(.+)", re.I)
_DETAIL = re.compile(
    r"about$|\[metadata\]$|layout (?:main|sideboard):|sep=.$|```|https?://\S+$"
    r"|(?:author|creator|date|source|player|event|description|comments?|notes?|tags|colou?rs?)\s*[:=]",
    re.IGNORECASE,
)
# How `writing.to_mtgo` keeps the sections that MTGO lacks.
_COMMENTED_CARD = re.compile(r"(Companion|Maybeboard): (\d{1,4}) (?!cards?$)(.+)")
_NEXT_ENTRY = re.compile(r"(?:;|(?<!\d),|,(?=\s))\s*(?=\d+x? [^\W\d])")
_ORDINAL = re.compile(r"\s*(\d{1,4})[.)]\s+")
_LOOKS_LIKE_HEADING = re.compile(r".*(?::|\(\d+(?: cards?)?\))|[\[=*_~-].*[\]=*_~-]")
_ONE_WORD_HEADING = re.compile(r"[^\W\d]+ ?(?::|\(\d+\):?)")
_WHOLE_MAIN = (40, 60, 61, 80, 98, 99, 100)
_WHOLE_LIST = (40, 60, 75, 95, 100)


class _Line(NamedTuple):
    number: int
    text: str
    gap: int  # blank lines above it
    entry: ListedCard | None = None  # None for a comment, a field or a heading that can be nothing else
    counted: bool = False


def read_text(text: str, resolve: Resolve) -> Listing:
    return _Reader(resolve).read(text)


def _split(text: str) -> Iterator[_Line]:
    """The lines that say something. A numbered list loses its numbers, and double spacing its gaps."""
    lines: list[_Line] = []
    for number, raw in enumerate(text.split("\n"), 1):
        if any(map(str.isalnum, raw)):
            gap = number - lines[-1].number - 1 if lines else 0
            lines.append(_Line(number, raw.strip().rstrip(",;\t "), gap))
    ordinals = [int(match[1]) for line in lines if (match := _ORDINAL.match(line.text))]
    numbered = ordinals[:3] == [1, 2, 3]
    spacing = min(line.gap for line in lines[1:]) if len(lines) > 4 else 0
    for line in lines:
        ordinal = _ORDINAL.match(line.text) if numbered else None
        yield _Line(line.number, line.text[ordinal.end() if ordinal else 0 :], max(line.gap - spacing, 0))


class _Reader:
    """Reads each line alone, then walks down them, keeping track of the section."""

    def __init__(self, resolve: Resolve) -> None:
        self.resolve = resolve
        self.entries: list[ListedCard] = []
        self.problems: list[Problem] = []
        self.notes: list[str] = []
        self.title = self.format = self.section = self.heading = ""
        self.foreign = self.maybe_extras = False
        self.block = self.cards = 0
        self.under_heading = 0  # entries since the last heading

    def read(self, text: str) -> Listing:
        lines = [part for line in _split(text) for part in self._parse(line)]
        loose = self._loose_headings(lines)
        for index, line in enumerate(lines):
            if line.entry is None:
                self._take_remark(line)
            elif index in loose:
                self._take_loose_heading(line)
            else:
                self._take_entry(line, line.entry)
        if not any(line.entry and (line.counted or line.entry.known) for line in lines):
            self.entries.clear()
        found = tuple(self.entries), self.title, self.format, tuple(self.problems), tuple(self.notes)
        return Listing(*found, self.foreign)

    def _parse(self, line: _Line) -> Iterator[_Line]:
        if self._is_remark(line.text):
            yield line._replace(text=line.text[:MAX_LINE_LENGTH])
            return
        parts = self._entries_on(line.text)
        check_size(len(parts), line.number)
        for index, part in enumerate(parts):
            try:
                if len(part) > MAX_LINE_LENGTH:
                    raise LineError(f"it is over {MAX_LINE_LENGTH:,} characters long")
                entry, counted = read_line(part, self.resolve)
                if not entry.name:
                    raise LineError("it has no card name")
                yield _Line(line.number, part, 0 if index else line.gap, entry, counted)
            except LineError as error:
                self.problems.append(Problem(line.number, f"{quoted(part)} was left out: {error}."))

    def _entries_on(self, text: str) -> list[str]:
        """`4 Opt; 20 Island` is two entries, but `1 Big Apple, 3 a.m.` is one."""
        parts = _NEXT_ENTRY.split(text) if text[0].isdigit() else [text]
        if len(parts) == 1 or ";" in text or len(text) > MAX_LINE_LENGTH:
            return parts
        known = (read_card(part.partition(" ")[2], self.resolve).known for part in parts)
        return parts if any(known) else [text]

    def _is_remark(self, text: str) -> bool:
        if _COMMENT.match(text) or _DETAIL.match(text):
            return True
        if len(text) > MAX_LINE_LENGTH:
            return False
        field = _FIELD.match(text)
        is_field = field and not field[2][0].isdigit() if text.lower().startswith("deck:") else field
        is_heading = headings.section_named(text) or headings.is_card_type(text)
        if not (is_field or is_heading or (headings.may_name_extras(text) and not text[0].isdigit())):
            return False
        try:
            return not read_line(text, self.resolve)[0].known
        except LineError:
            return True

    def _loose_headings(self, lines: list[_Line]) -> set[int]:
        """Which lines are a title or a player's own heading, though they could be read as a card."""
        cards = [(index, line, line.entry) for index, line in enumerate(lines) if line.entry]
        counted = 2 * sum(line.counted for _, line, _ in cards) >= len(cards)
        counts_first = 2 * sum(line.text[0].isdigit() for _, line, _ in cards) > len(cards)
        sure, doubtful = set(), set()
        for index, line, entry in cards:
            if counts_first and _ONE_WORD_HEADING.fullmatch(line.text):
                sure.add(index)
            if line.counted or entry.section or entry.number:
                continue
            below = lines[index + 1] if index + 1 < len(lines) else None
            opens_group = counted and below and not below.gap and (line.gap or index == 0)
            if not entry.known:
                above_list = counted and below and not any(other.counted for other in lines[:index])
                marked = headings.is_category(line.text) or _LOOKS_LIKE_HEADING.fullmatch(line.text)
                if opens_group or above_list or marked:
                    sure.add(index)
            elif below and (
                f"[{line.text}" in below.text or (counts_first and headings.is_category(line.text))
            ):
                sure.add(index)
            elif opens_group and " " not in line.text:
                doubtful.add(index)
        if cards and self._is_title(lines, cards[0][0]):
            sure.add(cards[0][0])
        # Greed and Sacrifice are cards, but they are headings in a list that has others like them.
        return sure | doubtful if len(sure) > 1 else sure

    def _is_title(self, lines: list[_Line], index: int) -> bool:
        """Whether the first line that reads as a card is a title: `Scapeshift`, `8 Rack`, `Mono Red`."""
        line, rest = lines[index], [other.entry for other in lines[index + 1 :] if other.entry]
        entry = line.entry
        if not entry or not rest or entry.section or entry.set_code or (entry.known and line.counted):
            return False
        if any(headings.section_named(above.text) for above in lines[:index]):
            return False
        apart = bool(lines[index + 1].gap or lines[index + 1].entry is None)
        if line.counted:
            return apart and (total(rest) in _WHOLE_LIST or 1990 < entry.count < 2100)
        if not entry.known:
            return apart
        repeated = any(other.name == entry.name for other in rest) and lines[-1].counted
        return (apart or lines[index + 1].counted) and (repeated or total(rest) in _WHOLE_LIST)

    def _take_remark(self, line: _Line) -> None:
        comment = _COMMENT.match(line.text)
        text = line.text[comment.end() :] if comment else line.text
        self.maybe_extras = headings.may_name_extras(text)
        self.heading = "" if _FIELD.match(text) or _DETAIL.match(text) else heading_category(text)
        if comment and (aside := _COMMENTED_CARD.match(text)):
            entry = read_card(aside[3], self.resolve)
            self._add(entry._replace(count=int(aside[2]), line=line.number, section=aside[1].lower()))
        elif section := headings.section_named(text):
            self.section, self.under_heading = section, 0
            self.foreign |= headings.is_foreign(text)
        elif headings.is_card_type(text) or (self.maybe_extras and not comment):
            self._start_category()
        elif field := _FIELD.match(text):
            if field[1].lower() in ("format", "deck type"):
                self.format = field[2]
            elif not self.title:
                self.title = field[2].removesuffix(" from deckstats.net")
        elif line.gap and self.section in ("commanders", "companion") and self.under_heading:
            self._start_category()

    def _take_loose_heading(self, line: _Line) -> None:
        usual = headings.is_category(line.text)
        self.maybe_extras = headings.may_name_extras(line.text)
        if not (usual or self.title or self.entries or self.section):
            self.title = line.text.strip("=*_~-:[] ")
            self.notes.append(f"Line {line.number}, {quoted(line.text)}, was read as the deck's name.")
            return
        if not usual and "=" not in line.text:
            self.notes.append(f"Line {line.number}, {quoted(line.text)}, was read as a heading.")
        self.heading = heading_category(line.text)
        self._start_category()

    def _start_category(self) -> None:
        """A category is part of the main deck, unless it divides up another section."""
        main = total(entry for entry in self.entries if entry.section in ("", "main"))
        divides_sideboard = self.section == "sideboard" and main in _WHOLE_MAIN
        if self.section in ("", OUTSIDE) or (self.under_heading and not divides_sideboard):
            self.section = "main"
        self.under_heading = 0

    def _take_entry(self, line: _Line, entry: ListedCard) -> None:
        if line.gap and self.under_heading:
            self.block += 1
            self.maybe_extras &= not self.entries[-1].maybe_extra
            if self.section in ("commanders", "companion"):
                self.section = ""
        self.under_heading += 1
        entry = entry._replace(
            line=line.number, block=self.block, maybe_extra=self.maybe_extras, heading=self.heading
        )
        self._add(entry._replace(section=entry.section or self.section))

    def _add(self, entry: ListedCard) -> None:
        self.cards += entry.count
        check_size(self.cards, entry.line)
        self.entries.append(entry)

"""XML decks: MTGO's .dek and Cockatrice's .cod."""

from xml.parsers import expat

from kg.decks.headings import OUTSIDE, section_named
from kg.decks.lines import LineError, read_card, read_count
from kg.decks.listing import MAX_LINE_LENGTH, ListedCard, Listing, Problem, Resolve, check_size, quoted
from kg.errors import RefusedError

MAX_DEPTH = 16
_ROOTS = ("deck", "cockatrice_deck")


def read_markup(text: str, resolve: Resolve) -> Listing:
    return _Reader(resolve).read(text)


class _Reader:
    def __init__(self, resolve: Resolve) -> None:
        self.resolve = resolve
        self.parser = expat.ParserCreate()
        self.lines_above = 0
        self.path: list[str] = []
        self.fields = {"deckname": "", "format": "", "bannercard": ""}
        self.zone = "main"
        self.entries: list[ListedCard] = []
        self.problems: list[Problem] = []
        self.cards = 0

    def read(self, text: str) -> Listing:
        body = text.lstrip()
        self.lines_above = text[: len(text) - len(body)].count("\n")
        self.parser.StartElementHandler = self._open
        self.parser.EndElementHandler = lambda _: self.path.pop()
        self.parser.CharacterDataHandler = self._text
        self.parser.StartDoctypeDeclHandler = self._doctype
        try:
            self.parser.Parse(body, True)
        except expat.ExpatError as error:
            where, why = error.lineno + self.lines_above, expat.ErrorString(error.code)
            raise RefusedError(f"The XML is broken at line {where} ({why}). Export the deck again.") from None
        title, format, banner = (field.strip() for field in self.fields.values())
        featured = self.resolve(banner[:MAX_LINE_LENGTH]) or ""
        return Listing(tuple(self.entries), title, format, tuple(self.problems), featured=featured)

    def _doctype(self, name: str, system: str | None, public: str | None, has_subset: bool) -> None:
        self._check_root(name.lower())
        if system or public or has_subset:
            raise RefusedError("That XML declares entities or a DTD, which no deck file needs.")

    def _check_root(self, tag: str) -> None:
        if tag == "html":
            raise RefusedError("That is a web page, not a deck list. Use the site's Export or Download.")
        if tag not in _ROOTS:
            raise RefusedError("That XML is neither an MTGO .dek nor a Cockatrice .cod deck.")

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2].lower()
        if not self.path:
            self._check_root(tag)
        self.path.append(tag)
        if len(self.path) > MAX_DEPTH:
            raise RefusedError(f"That XML is nested over {MAX_DEPTH} deep, which no deck file is.")
        fields = {key.lower(): " ".join(value.split()) for key, value in attributes.items()}
        if tag == "zone":
            self.zone = section_named(fields.get("name", "main")) or OUTSIDE
        elif tag in ("card", "cards") and fields:
            self._card(fields, self.parser.CurrentLineNumber + self.lines_above)

    def _text(self, text: str) -> None:
        if len(self.path) == 2 and self.path[-1] in self.fields:
            self.fields[self.path[-1]] += text

    def _card(self, fields: dict[str, str], line: int) -> None:
        name = fields.get("name", "")[:MAX_LINE_LENGTH]
        try:
            if not name:
                raise LineError("it has no name")
            count = read_count(fields.get("quantity", fields.get("number", "")))
        except LineError as error:
            self.problems.append(Problem(line, f"{quoted(name or 'A card')} was left out: {error}."))
            return
        self.cards += count
        check_size(self.cards, line)
        card = read_card(name, self.resolve)
        section = "sideboard" if fields.get("sideboard", "").lower() in ("true", "1") else self.zone
        printing = fields.get("setshortname", ""), fields.get("collectornumber", "")
        self.entries.append(
            ListedCard(count, card.name if card.known else name, card.known, line, section, *printing)
        )

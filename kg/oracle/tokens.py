"""Cutting a face's rules text into lines, and a line into words."""

import re
from typing import NamedTuple

SELF = "~"
GRANTER = "~granter"  # the card's own name, inside an ability that it gives to something else
OPEN_QUOTE, CLOSE_QUOTE = "“", "”"

_REMINDER = re.compile(r" ?\((?:[^()]|\([^()]*\))*\)")
_THIS = re.compile(
    r"\b[Tt]his (?:creature|artifact|enchantment|land|permanent|planeswalker|spell|card|token|battle|emblem"
    r"|Aura|Equipment|Vehicle|Saga|Class|Case|Room|Spacecraft|Siege|Mount|Fortification|Planet|Plan)\b"
    r"(?! type)"
)
_TOKEN = re.compile(
    r"\{[^{}\s]+\}"  # a symbol
    r"|[+-]?(?:\d+|[XY*])/[+-]?(?:\d+|[XY*])"  # power and toughness
    r"|[+-](?:\d+|X)\b"  # a change of loyalty
    r"|(?:[Ii]t|[Tt]hat|[Hh]e|[Ss]he|[Tt]here|Urza)'s\b|'s\b"
    r"|and/or|~granter|\w+(?:(?:-|'(?!s\b))\w+)*|\S"
)
_INNER_QUOTE = re.compile(r"(?<=\s)'(?=[A-Z{])(.*?[.,])'")
_SPELLINGS = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "—", "\xa0": " "})
_NOT_SHORT_NAMES = frozenset({"The", "A", "An", "Lord", "Lady", "King", "Queen", "Captain", "General"})


class Tokens(NamedTuple):
    """A line's words in lower case, and as they were written."""

    words: tuple[str, ...]
    written: tuple[str, ...]

    def text(self, start: int = 0, end: int | None = None) -> str:
        return re.sub(
            r" (?=[,.:;”]|'s\b|'(?: |$))|(?<=“) |(?<=\}) (?=\{)", "", " ".join(self.written[start:end])
        )


def lines_of(text: str) -> list[str]:
    """The paragraphs of a text, as printed. Modes and a die's results stay with the line that has them."""
    lines: list[str] = []
    for line in filter(None, map(str.strip, text.split("\n"))):
        if (
            lines
            and re.match(r"•|\+ \{|(\{P\})+ —|\d+(\+|[—–-]\d+)? \|", line)
            and not _is_station(line, text)
        ):
            lines[-1] += "\n" + line
        elif without_reminders(line):
            lines.append(line)
    return lines


def without_reminders(line: str) -> str:
    return _REMINDER.sub("", line)


def _is_station(line: str, text: str) -> bool:
    return line[0].isdigit() and re.search(r"^Station\b", text, re.MULTILINE) is not None


def has_reminder(line: str) -> bool:
    return _REMINDER.search(line) is not None


def tokenize(line: str, name: str = "", *, legendary: bool = False) -> Tokens:
    """The words of a line, without reminder text, and with `SELF` for each way that it names its card."""
    text = _quoted(without_reminders(line.translate(_SPELLINGS)))
    if names := [each for each in _names(name.translate(_SPELLINGS), legendary) if each in text]:
        own = re.compile(rf"(?<![\w'-])(?:{'|'.join(map(re.escape, names))})(?![\w-])")
        text = own.sub(lambda found: _stand_in(found, name), text)
    written = tuple(_TOKEN.findall(_THIS.sub(SELF, text)))
    return Tokens(tuple(word.lower() for word in written), written)


def _quoted(text: str) -> str:
    """Quotation marks that open and close. A full stop inside the last one also ends the outer sentence."""
    if '"' in text:
        text = re.sub(r'"([^"]*)"', lambda found: "“" + _INNER_QUOTE.sub(r"“\1”", found[1]) + "”", text)
        text = re.sub(r"\.(”+)", lambda found: ".”" * len(found[1]) + ".", text).replace(",”", ".”,")
        text = re.sub(r"”\.(?= [a-z])", "”", text)
    return text


def _names(name: str, legendary: bool) -> list[str]:
    """What a card may call itself: its name, and for a legend any start of that (201.5c)."""
    if not legendary:
        return [name] if name else []
    words = name.partition(",")[0].split()
    starts = (" ".join(words[:count]) for count in range(len(words), 0, -1))
    return [name, *(start for start in starts if start not in _NOT_SHORT_NAMES and start[-1:].isalnum())]


def _stand_in(found: re.Match[str], name: str) -> str:
    before, after = found.string[: found.start()], found.string[found.end() :]
    if before.endswith("named "):
        return SELF if found[0] == name else found[0]
    # A word that happens to be the card's name is a type, a keyword or a verb here.
    if re.match(
        r" (?:[A-Z]|target |creature|planeswalker|token|card|spell|permanent|you control|\{)|—", after
    ):
        return found[0]
    if re.search(r"(?:\b(?:an?|each|target|another|other|that|all)|\bnon-) ?$", before, re.IGNORECASE):
        return found[0]
    return GRANTER if before.count(OPEN_QUOTE) > before.count(CLOSE_QUOTE) else SELF

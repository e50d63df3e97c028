"""Rules text in one wording, whatever its age, and the small phrases that every reader meets."""

import re
from functools import cache

from kg.cards.card import Face
from kg.mana.colours import BASIC_TYPE

SELF = "~"
STAGE = r"(Solved|Max speed|Level \d|(\d+)\+ (level|charge)) — (.+)"
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen".split()  # noqa: SIM905
_REWORDINGS = (
    # The first three are for cards that are worded from the duel's definitions.
    (r"colour", "color"),
    (r"unless there (?:is|are) ([\w ]+) you control", r"unless you control \1"),
    (r"Choose a color as ~ enters", "As ~ enters, choose a color"),
    (r" ?\([^()]*\)", ""),
    (
        r"\b[Tt]his (?:land|artifact|creature|enchantment|permanent|token|Aura|Saga|Vehicle|Equipment"
        r"|card)\b",
        SELF,
    ),
    (r"\b(?:enters the battlefield|comes into play)", "enters"),
    (r"\benter the battlefield", "enter"),
    (r" to (?:your|their|his or her) mana pool", ""),
    (r"\binto play\b", "onto the battlefield"),
    (r"(?:,? [Tt]hen|\. Then) shuffle(?: your library)?", ", then shuffle"),
    (r"Activate this ability only", "Activate only"),
    (r"(?m)^(?!Max speed|Choose|Solved|Visit)[A-Z][\w' !-]{3,30} — (?=[A-Z{~])", ""),
)


@cache
def pattern(source: str) -> re.Pattern[str]:
    """A regular expression, compiled when it is first needed."""
    return re.compile(source)


def whole(source: str, text: str) -> re.Match[str] | None:
    return pattern(source).fullmatch(text)


def mentions(source: str, text: str) -> bool:
    return pattern(source).search(text) is not None


def rules_lines(face: Face) -> list[str]:
    """The lines to read: no reminder text or ability words, today's wording, and "~" for the card itself."""
    text = (face.reads_as or face.text).replace("’", "'").replace("“", '"').replace("”", '"')
    if face.name not in BASIC_TYPE:
        printed = face.name.removeprefix("A-")  # Arena's mark for a rebalanced card
        for name in dict.fromkeys((face.name, printed, printed.split(",")[0])):
            if name and name in text:
                text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", SELF, text)
    for old, new in _REWORDINGS:
        text = pattern(old).sub(new, text)
    return _with_stages([line for raw in text.splitlines() if (line := " ".join(raw.split()))])


def _with_stages(lines: list[str]) -> list[str]:
    """Start each line that a card gains only later with its stage: "Level 2 — …", "12+ charge — …"."""
    staged, stage = [], ""
    for line in lines:
        if level := whole(r"LEVEL (\d\d?)\S*", line):
            stage = f"{level[1]}+ level — "
        elif level := whole(r".+: (Level \d)", line):
            stage = f"{level[1]} — "
        elif station := whole(r"(?:STATION (\d\d?)\+|(\d\d?)\+ \| (.+))", line):
            stage = f"{station[1] or station[2]}+ charge — "
            staged += [stage + station[3]] if station[3] else []
        else:
            staged.append(stage + line)
    return staged


def named(text: str, face: Face) -> str:
    """Text from `rules_lines` with the card's name put back."""
    return text.replace(SELF, face.name)


def sentences(text: str) -> list[str]:
    """A line's sentences, without their full stops."""
    return [part for part in pattern(r"\.(?: |$)").split(text) if part]


def unquoted(line: str) -> str:
    """A line without the abilities that it quotes, which belong to something else."""
    return pattern(r'"[^"]*"').sub('""', line)


def number(word: str) -> int | None:
    """The number for "a", "three" or "13"; None for anything else."""
    if word in ("a", "an", "another"):
        return 1
    if word in _NUMBERS:
        return _NUMBERS.index(word) + 1
    return int(word) if word.isascii() and word.isdigit() and len(word) < 4 else None

"""A card's art when it has no picture: an icon that suits it, on a backdrop that its name decides."""

import re
from collections import defaultdict
from functools import cache
from pkgutil import get_data  # reads inside the page's zip file too
from typing import NamedTuple
from zlib import crc32

from kg.cards.card import Face

_FIRST_ICON = 0xE000  # in the font that tooling/fonts.py makes from art.txt
_BACKDROPS, _POSES = 6, 4
_WORD = re.compile(r"[A-Za-z]+")
REMINDER = re.compile(r" ?\([^)]*\)")


class Art(NamedTuple):
    icon: str  # a character of the art font, or nothing for a card whose type isn't known
    backdrop: int
    pose: int  # which way the icon faces, and how close it is
    hue: int  # degrees away from its frame's


@cache
def _icons_by_word() -> dict[str, str]:
    table = get_data("kg.views.parts", "art.txt") or b""
    rows = [line.split()[1:] for line in table.decode().splitlines() if not line.startswith("#")]
    icons = defaultdict[str, str](str)
    for code, words in enumerate(rows, _FIRST_ICON):
        for word in words:
            icons[word] += chr(code)
    return dict(icons)


def _telling_words(face: Face) -> list[list[str]]:
    """What may suggest an icon, the most telling first. Words in one list are as good as each other."""
    types, _, rest = face.type_line.partition(" — ")
    subtypes = [word for word in rest.split() if word != "Human"]
    named = [form for word in _WORD.findall(face.name) for form in (word, word.removesuffix("s"))]
    if "Creature" in types:
        return [subtypes, rest.split(), named, ["Beast"]]
    if "Land" in types:
        return [*([word] for word in named[::-1]), subtypes, ["Land"]]
    said = _WORD.findall(REMINDER.sub("", face.text).lower())
    return [named, subtypes, [*said, *types.split()]] if types else []


def art_of(face: Face) -> Art:
    known, number = _icons_by_word(), crc32(face.name.encode(errors="replace"))
    choices = (
        "".join(known.get(word, "") for word in dict.fromkeys(words)) for words in _telling_words(face)
    )
    icons = next(filter(None, choices), "")
    icon = icons and icons[(number >> 16) % len(icons)]
    return Art(icon, number % _BACKDROPS, (number >> 5) % _POSES, (number >> 8) % 45 - 22)

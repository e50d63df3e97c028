"""Reads what keeps a permanent from untapping in its controller's untap step (502.3)."""

from functools import lru_cache
from typing import NamedTuple

from kg.cards.card import Face
from kg.cards.reading.text import rules_lines, whole
from kg.cards.reading.words import read_description
from kg.mana.description import Description

_OWN = (
    r"~ (?:enters tapped and )?doesn't untap during your untap step"
    r"(?: if it has an? (\w+) counter on it)?\..*"
)
_HOST = (
    r"(?:Enchanted|Equipped) \w+ (?:(?!if |unless |as long as )[^.\"])*doesn't untap during its controller's"
    r" untap step(?: and [^.]+)?\..*"
)
_EVERY = r"([\w -]+) don't untap during their controllers' untap steps\."


class NoUntap(NamedTuple):
    """What one face keeps tapped. A line with any other condition is left to the player."""

    itself: bool = False
    counter: str = ""  # itself, but only while it has a counter of this kind
    host: bool = False  # what it is attached to
    every: Description | None = None


@lru_cache(maxsize=1024)
def read_no_untap(face: Face) -> NoUntap:
    found = NoUntap()
    for line in rules_lines(face) if "untap" in (face.reads_as or face.text) else ():
        if own := whole(_OWN, line):
            found = found._replace(itself=not own[1], counter=own[1] or "")
        elif whole(_HOST, line):
            found = found._replace(host=True)
        elif every := whole(_EVERY, line):
            found = found._replace(every=read_description(every[1]))
    return found

"""Marking a definition with the lines that weren't read, and whether it would be too good without them."""

import re
from collections.abc import Sequence

from kg.duel.definition import Definition
from kg.duel.lowering.faces import ReadLine

_BODY = ("its type line", "its size", "its mana cost", "an unknown card")
_ACTIVATED = re.compile(r'[^".]*: ')
_DRAWBACK = re.compile(
    r"""
    additional\ cost | more\ to\ cast | cast\ this\ spell\ only | spend\ only | pay\ \w+\ life | unless\ you
    | ^(cumulative\ upkeep|echo|fading|vanishing|champion|defender|decayed|epic|phasing|impending)
    | (?<!may\ )\b(sacrifice|discard)\b | \bskip\b | you\ (lose|can't|get\ \w+\ poison) | damage\ to\ you\b
    | \b(can't\ (attack|block)|doesn't\ untap|don't\ untap|attacks\ each|enters?\ tapped|isn't\ a\ creature)
    | (?<!may\ )\b(return|exile)\ (an?|another|all|each)\ [^.]*(you\ control|your)
    | (this\ \w+|you\ control)\ gets?\ - | enters\ with\ [^.]*(-1/-1|stun)
    | (opponent|its\ controller|each\ player)\ (may\ )?(gains?|draws?|creates?|search)
    """,
    re.IGNORECASE | re.VERBOSE,
)


def may_be_drawback(line: ReadLine) -> bool:
    """It errs towards yes. An activated ability never is one, as nobody has to use it."""
    return line.missing in _BODY or (not _ACTIVATED.match(line.text) and bool(_DRAWBACK.search(line.text)))


def _words(line: ReadLine) -> str:
    """A line that is only a name stands for text that isn't there to read."""
    if line.missing == "an unknown card":
        return "(No card has this name, so it plays as a blank.)"
    return f"(The card data lacks text of {line.face}.)" if line.text == line.face else line.text


def mark_unread(card: Definition, lines: Sequence[ReadLine]) -> None:
    """The whole card has all the lines, and each of its other faces has its own."""
    for face in filter(None, (card.back, *card.faces, card)):
        own = [line for line in lines if face is card or line.face == face.name]
        face.unread = tuple(dict.fromkeys(map(_words, own)))
        face.may_hide_drawback = any(map(may_be_drawback, own))

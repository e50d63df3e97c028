"""The player's own categories for their cards: Archidekt's, Moxfield's tags, and a list's headings."""

import re
from collections.abc import Iterable

from kg.decks.headings import is_card_type, section_named
from kg.decks.listing import Listing

Categories = dict[str, tuple[str, ...]]  # by card name

MOST_LETTERS, MOST_EACH = 40, 8
_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
_LABEL = re.compile(r"\^[^^]*\^|\{[^}]*\}")  # Archidekt's colour labels and flags
_SET_CODE = re.compile(r"[A-Z\d]{2,6}(?:[:#].*)?|\w{2,6}[:#].*")
_TAG = re.compile(r"(?<!\S)#!?([^\W\d][^#]*)")
_HEADING = re.compile(r"\W*([^\W\d][^():=]*?)\W*(?:\(\d+(?: cards?)?\)\W*)?")
_HEADING_WORDS = 4
_FINISHES = ("foil", "nonfoil", "etched")


def tidied(names: Iterable[str]) -> tuple[str, ...]:
    """Each once, with a capital."""
    plain = (" ".join(name.split())[:MOST_LETTERS] for name in names)
    return tuple(dict.fromkeys(name[0].upper() + name[1:] for name in plain if name))[:MOST_EACH]


def marked_categories(marks: str) -> tuple[str, ...]:
    """Those after a card's name, as in `[Burn,Recursion]` or `#!Ramp #Win Condition`."""
    marks = _LABEL.sub("", marks)
    groups = [group for group in _BRACKETS.findall(marks) if not _SET_CODE.fullmatch(group)]
    return tidied([*(name for group in groups for name in group.split(",")), *_TAG.findall(marks)])


def heading_category(text: str) -> str:
    """The name in a heading such as `Card draw (10):`. A sentence or a detail has none."""
    found = _HEADING.fullmatch(text) if len(text) <= 2 * MOST_LETTERS else None
    return found[1] if found and len(found[1].split()) <= _HEADING_WORDS else ""


def categories_of(listing: Listing) -> Categories:
    """Card types and sections aren't the player's own, and a lone heading is only a remark."""

    def own(names: Iterable[str]) -> tuple[str, ...]:
        return tidied(
            name
            for name in names
            if not (is_card_type(name) or section_named(name) or name.lower() in _FINISHES)
        )

    has_headings = len({entry.heading for entry in listing.entries} - {""}) > 1
    found: Categories = {}
    for entry in listing.entries:
        if names := own(entry.categories or [entry.heading] * has_headings):
            found[entry.name] = tidied((*found.get(entry.name, ()), *names))
    return found

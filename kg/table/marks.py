"""The mana in a pool that is more than its kind: snow, or only for certain spells."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from kg.codec import as_row
from kg.errors import RefusedError
from kg.mana.colours import ANY_TYPE, BIT, SNOW, letters
from kg.mana.description import Description

_MOST_WORDS = 40


@as_row
class Mark(NamedTuple):
    """One such mana. As JSON it is `["G", true, [["creature"]]]`."""

    kind: str  # a letter
    snow: bool = False
    only: tuple[tuple[str, ...], ...] = ()  # as `Description.any_of`; empty for any use

    @property
    def mask(self) -> int:
        return BIT[self.kind] | SNOW * self.snow

    @property
    def restriction(self) -> Description | None:
        return Description(self.only) if self.only else None


Marks = tuple[Mark, ...]


def marks_for(masks: Iterable[int], only: Description | None = None) -> Marks:
    """The marks of some mana, each of a single kind. Plain mana has none."""
    made = (Mark(letters(mask & ANY_TYPE), bool(mask & SNOW), only.any_of if only else ()) for mask in masks)
    return tuple(mark for mark in made if mark.snow or mark.only)


def marks_from_json(data: Any) -> Marks:
    """Raises ValueError for anything but a list of marks."""

    def read(each: Any) -> Mark:
        match each:
            case ["W" | "U" | "B" | "R" | "G" | "C" as kind, bool(snow), list(only)] if (
                all(
                    isinstance(words, list) and all(isinstance(word, str) for word in words) for words in only
                )
                and sum(map(len, only)) + len(only) <= _MOST_WORDS
            ):
                return Mark(kind, snow, tuple(map(tuple, only)))
        raise ValueError("not a mark")

    if not isinstance(data, list):
        raise ValueError("not a list of marks")
    return tuple(map(read, data))


def are_among(marks: Marks, mana: str) -> bool:
    return Counter(mark.kind for mark in marks) <= Counter(mana)


def left_after(marks: Marks, spent: Marks, pool: str) -> Marks:
    """The marks of the `pool` that spending left. Where `spent` doesn't say, plain mana went first."""
    if not Counter(spent) <= Counter(marks):
        raise RefusedError("The mana pool doesn’t hold that snow or restricted mana.")
    room, left = Counter(pool), []
    for mark in (Counter(marks) - Counter(spent)).elements():
        room[mark.kind] -= 1
        left += [mark] * (room[mark.kind] >= 0)
    return tuple(left)


def unrestricted(pool: str, marks: Marks) -> list[int]:
    """A mask for each mana that can be spent on anything."""
    plain = Counter(pool) - Counter(mark.kind for mark in marks)
    return [BIT[kind] for kind in plain.elements()] + [mark.mask for mark in marks if not mark.only]

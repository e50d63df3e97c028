"""The log: a sentence for each action, worded for what each reader may know."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Name(NamedTuple):
    """A card's name, and the seats that may read it."""

    text: str
    readers: int


Words = str | list[Name]


class ActionSentence(NamedTuple):
    """One action's sentence. `private` has a wording for each player, empty where it is the public one."""

    turn: int  # the active player's own turn; 0 while hands are kept
    seat: int  # who acted
    public: str
    private: tuple[str, ...] = ()

    def text(self, seat: int | None) -> str:
        """The wording for a seat, or for an onlooker."""
        return self.private[seat] or self.public if self.private and seat is not None else self.public


def counted(number: int, noun: str) -> str:
    """`a card`, `3 cards`."""
    return f"a {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: Sequence[str]) -> str:
    """`a, b and c`."""
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def symbols(mana: str) -> str:
    """`"GG"` as `{G}{G}`."""
    return "".join(f"{{{letter}}}" for letter in mana)


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def _names(names: list[Name], reader: int) -> str:
    read = Counter(name.text for name in names if name.readers & reader == reader)
    items = [text if copies == 1 else f"{copies} × {text}" for text, copies in read.items()]
    if hidden := len(names) - read.total():
        items.append(counted(hidden, "card"))
    return listed(items) or "nothing"


def sentence(words: Iterable[Words], readers: int) -> str:
    """The words as one sentence, naming only the cards that all of a set of seats may know."""
    return "".join(part if isinstance(part, str) else _names(part, readers) for part in words) + "."

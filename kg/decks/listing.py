"""What reading a deck file gives: first its entries by line, then its deck. And the limits on both."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from kg.decks.deck import Deck
from kg.errors import RefusedError

MAX_BYTES = 1_000_000
MAX_LINES = 5_000
MAX_CARDS = 2_000
MAX_LINE_LENGTH = 1_000
MAX_TITLE_LENGTH = 120
# Looking for near names takes a while, so a list of nothing but slips gets them for its first few.
MOST_SUGGESTED = 30
UNMARKED = "No commander is marked"
_QUOTED_LENGTH = 60

# The full Oracle name for a name as typed, or None.
Resolve = Callable[[str], str | None]


class ListedCard(NamedTuple):
    """Some copies of one card, on one line."""

    count: int  # type: ignore[assignment]  # hides tuple.count
    name: str  # the full Oracle name when `known`, else as typed
    known: bool
    line: int = 0
    section: str = ""  # one of `deck.SECTIONS`; empty where nothing says
    set_code: str = ""
    number: str = ""
    block: int = 0  # counts the blank lines above it that no heading explains
    printed: str = ""  # the card that the pool has at this set and number
    maybe_extra: bool = False  # it is under a heading such as `Tokens`
    categories: tuple[str, ...] = ()  # as marked on its line
    heading: str = ""  # the last one above it


class Problem(NamedTuple):
    """A line that wasn't understood. An unknown card has its `name` as typed, and the `nearest` names."""

    line: int
    message: str
    name: str = ""
    nearest: tuple[str, ...] = ()


class Listing(NamedTuple):
    """What a reader found in a file. `notes` say how it settled what the file left open."""

    entries: tuple[ListedCard, ...]
    title: str = ""
    format: str = ""  # the file's own word for its format
    problems: tuple[Problem, ...] = ()
    notes: tuple[str, ...] = ()
    foreign: bool = False  # it has a heading in another language
    featured: str = ""  # the card that the file shows on its cover

    @property
    def names(self) -> list[str]:
        """The distinct known names, which are all that the pool must hold to build the deck."""
        return list(dict.fromkeys(entry.name for entry in self.entries if entry.known))

    def with_names(self, fixes: Mapping[str, str]) -> "Listing":
        """With unknown names changed to the full names that the player chose for them."""
        fixed = (
            entry._replace(name=fixes[entry.name], known=True) if entry.name in fixes else entry
            for entry in self.entries
        )
        return self._replace(entries=tuple(fixed))


class Reading(NamedTuple):
    """A deck, the lines that weren't understood, and how what the list left open was settled."""

    deck: Deck
    problems: tuple[Problem, ...]
    notes: tuple[str, ...]

    @property
    def notes_but_commander(self) -> tuple[str, ...]:
        """The notes that still hold once the player has named the commander."""
        return tuple(note for note in self.notes if not note.startswith(UNMARKED))


def total(entries: Iterable[ListedCard]) -> int:
    return sum(entry.count for entry in entries)


def check_size(cards: int, line: int = 0) -> None:
    """Refuse a deck of too many cards, naming the line at which it passed the limit."""
    if cards > MAX_CARDS:
        where = f"Line {line} takes the list" if line else "That takes the deck"
        raise RefusedError(f"{where} past {MAX_CARDS:,} cards, the most that a deck can hold.")


def quoted(text: str) -> str:
    """A player's own text for a one-line message, cut short if it is long."""
    text = " ".join(text.split())
    return f"“{text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + '…'}”"


def tidy_title(text: str) -> str:
    """A deck's name on one line, cut to the length that is kept."""
    return " ".join(text.split())[:MAX_TITLE_LENGTH]

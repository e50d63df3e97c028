"""What a worker tells the page about games: plain data, which needs no engine to read."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kg.cards.card import Face

EARLY_CARDS = 10  # a card is drawn early if it is among so many from the top of the first shuffle


@dataclass
class Record:
    """One game. A turn of 0 is never."""

    number: int
    turn: int = 0  # of the win, or of meeting the goal
    first_out: int = 0  # when the first opponent lost
    mulligans: int = 0
    cast: dict[str, int] = field(default_factory=dict)  # when each card was first cast, or played as a land
    drawn: frozenset[str] = frozenset()
    stuck: frozenset[str] = frozenset()  # in hand for the last two turns, and never castable
    early: frozenset[str] = frozenset()
    fault: str = ""  # why the game couldn't be finished


class Notes(NamedTuple):
    """The cards of a deck that its games don't do justice to."""

    unread: tuple[str, ...] = ()  # a line of theirs does nothing
    barred: tuple[str, ...] = ()  # those of them that aren't cast, since the line may be a drawback
    answers: tuple[str, ...] = ()  # removal, counterspells and the like
    storm: tuple[str, ...] = ()  # the spells with storm, in a deck that has rituals for them


class Batch(NamedTuple):
    records: list[Record]
    notes: Notes


class Placed(NamedTuple):
    """A permanent. `card` is empty for a token, and `face` has its size and types as they are now."""

    id: int
    card: str
    face: Face | None  # None if it is as its card's front is printed
    tapped: bool
    is_new: bool
    counters: tuple[tuple[str, int], ...]
    host: int  # 0 if it isn't attached
    size: tuple[int, int] | None  # of a creature


class Opponent(NamedTuple):
    life: int
    poison: int
    library: int
    commander_damage: tuple[tuple[str, int], ...]
    is_out: bool


class Moment(NamedTuple):
    """A point of a game at which a player could take over, and what led to it from the last."""

    turn: int  # the pilot's own
    lines: list[str]
    life: int
    hand: list[str]
    battlefield: list[Placed]
    graveyard: list[str]
    exile: list[str]
    command: list[str]
    library: list[str]  # its top is its end
    lands_played: int
    pool: str
    commander_casts: dict[str, int]
    opponents: list[Opponent]

"""One action at work: the state so far, the words for its log line, and the steps that actions share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from kg.errors import RefusedError
from kg.table.log import Name, Words
from kg.table.pieces import EVERYONE, ZONES, Piece, Seat
from kg.table.setup import MAX_PIECES
from kg.table.state import State


class Found(NamedTuple):
    """A piece, where it is, and the seats that can tell which card it is when it is pointed at."""

    piece: Piece
    seat: int
    zone: str
    readers: int

    @property
    def name(self) -> Name:
        piece = self.piece
        return Name(
            piece.card.faces[piece.face].name if self.zone == "battlefield" else piece.card.name, self.readers
        )


def names(found: Iterable[Found]) -> list[Name]:
    return [each.name for each in found]


def located(piece: Piece, seat: int, zone: str) -> Found:
    if zone in ("hand", "sideboard"):
        return Found(piece, seat, zone, 1 << seat)
    return Found(piece, seat, zone, piece.known if zone == "library" or piece.face_down else EVERYONE)


class Change:
    """An action's working copy. If the action is refused part-way, the copy is dropped."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.actor = state.holder
        self.words: list[Words] = []

    @property
    def me(self) -> Seat:
        return self.state.seats[self.actor]

    def say(self, *words: Words) -> None:
        """Add to the log line, which starts with the actor's name."""
        self.words += words

    def target(self, of: int | None) -> int:
        """The seat that an action is aimed at: the actor's unless it says another."""
        if of is not None and of >= len(self.state.seats):
            raise RefusedError("There is no such player at this table.")
        return self.actor if of is None else of

    def whose(self, seat: int) -> str:
        if seat != self.actor:
            return f"{self.state.seats[seat].name}’s"
        return "your" if self.state.setup.players == 1 else "their"

    def set(self, **fields: Any) -> None:
        self.state = self.state._replace(**fields)

    def set_seat(self, seat: int, **fields: Any) -> None:
        seats = list(self.state.seats)
        seats[seat] = seats[seat]._replace(**fields)
        self.set(seats=tuple(seats))

    def zone(self, seat: int, zone: str) -> tuple[Piece, ...]:
        return self.state.seats[seat].zone(zone)

    def set_zone(self, seat: int, zone: str, pieces: Iterable[Piece]) -> None:
        self.set_seat(seat, **{zone: tuple(pieces)})

    def new_ids(self, count: int) -> range:
        first = self.state.next_id
        self.set(next_id=first + count)
        return range(first, first + count)

    def make_room(self, count: int) -> None:
        """Refuse to bring in more cards or tokens than the table holds."""
        if count + sum(len(side.zone(zone)) for side in self.state.seats for zone in ZONES) > MAX_PIECES:
            raise RefusedError(f"The table holds at most {MAX_PIECES:,} cards and tokens.")

    def find(self, ids: Sequence[int]) -> list[Found]:
        """The pieces with these ids, in that order. One that isn't in the actor's view doesn't exist."""
        wanted, found = set(ids) - {0}, dict[int, Found]()
        for seat, side in enumerate(self.state.seats):
            for zone in reversed(ZONES):
                if len(found) < len(wanted):
                    for piece in side.zone(zone):
                        if piece.id in wanted and (seen := self._seen(piece, seat, zone)):
                            found[piece.id] = seen
        if len(found) < len(ids):
            raise RefusedError("That card is no longer there.")
        return [found[id] for id in ids]

    def _seen(self, piece: Piece, seat: int, zone: str) -> Found | None:
        found, me, look = located(piece, seat, zone), 1 << self.actor, self.state.look
        if zone not in ("library", "hand", "sideboard") or found.readers & me:
            return found
        if piece.known & me or (look and piece.id in look.ids):
            return found._replace(readers=found.readers | me)
        return None

    def some(self, ids: Sequence[int]) -> list[Found]:
        """As `find`, for an action that needs at least one card."""
        if not ids:
            raise RefusedError("Choose at least one card.")
        return self.find(ids)

    def permanents(self, ids: Sequence[int]) -> list[Found]:
        """As `some`, for an action on permanents."""
        found = self.some(ids)
        if any(each.zone != "battlefield" for each in found):
            raise RefusedError("That works only for a card on the battlefield.")
        return found

    def update(self, found: Iterable[Found], edit: Callable[[Piece], Piece]) -> None:
        """Change pieces where they lie."""
        for (seat, zone), ids in _by_zone(found).items():
            self.set_zone(seat, zone, [edit(p) if p.id in ids else p for p in self.zone(seat, zone)])

    def lift(self, found: Iterable[Found]) -> None:
        """Take pieces out of their zones."""
        for (seat, zone), ids in _by_zone(found).items():
            self.set_zone(seat, zone, [piece for piece in self.zone(seat, zone) if piece.id not in ids])


def _by_zone(found: Iterable[Found]) -> dict[tuple[int, str], set[int]]:
    zones: dict[tuple[int, str], set[int]] = {}
    for each in found:
        zones.setdefault((each.seat, each.zone), set()).add(each.piece.id)
    return zones

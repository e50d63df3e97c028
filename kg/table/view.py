"""The one gate for secrets: what a seat may see of a state. What it may not know is absent."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from kg.cards.card import Card
from kg.decks.deck import Deck, Section
from kg.rng import Rng
from kg.table.marks import Marks
from kg.table.opening import ODDS_STREAM, stream_seed
from kg.table.permanents import permanent_of, stacked
from kg.table.pieces import HIDDEN, Counters, Piece, Seat
from kg.table.state import State

LETHAL_POISON = 10
LETHAL_COMMANDER_DAMAGE = 21


class Commander(NamedTuple):
    """A commander or signature spell, wherever it is. `Piece.commander` is its index."""

    card: Card
    casts: int

    @property
    def tax(self) -> int:
        return 2 * self.casts


class Side(NamedTuple):
    """A seat as the viewer sees it. A face-down card that the viewer may not know `is_hidden`."""

    seat: int
    name: str
    life: int
    hand: tuple[Piece, ...]  # of another seat, only the cards that are being shown to the viewer
    hand_size: int
    battlefield: tuple[Piece, ...]
    graveyard: tuple[Piece, ...]  # the last is on top
    exile: tuple[Piece, ...]
    command: tuple[Piece, ...]
    sideboard: tuple[Piece, ...]  # the viewer's own only
    library_size: int
    known: tuple[tuple[int, Piece], ...]  # library cards that the viewer can place, by depth; 0 is the top
    commanders: tuple[Commander, ...]
    counters: Counters
    pool: str  # a letter for each mana, in WUBRGC order
    marks: Marks  # of the pool's mana that is snow or restricted
    damage: tuple[tuple[int, str, int], ...]  # taken: a commander's owner, its name, how much
    turn: int
    lands_played: int
    spells_cast: int
    mulligans: int
    losing: str  # why the rules say that this player has lost, if they do. The table plays on regardless.


class Looking(NamedTuple):
    """Library cards that the viewer has picked up: from the top down, or for a search in name order."""

    kind: str
    of: int
    pieces: tuple[Piece, ...]


class View(NamedTuple):
    """The table from one seat. Alone at the table, the other sides are goldfish."""

    seat: int
    sides: tuple[Side, ...]
    players: int
    active: int  # whose turn it is
    opening: bool  # hands are still being kept
    to_bottom: int  # cards that the viewer must put on the bottom to keep
    may_mulligan: bool
    draws_first: bool  # the viewer draws on their first turn
    looking: Looking | None
    unseen: Section  # the viewer's cards that they can't place: the library, and any face down unseen
    deck: Deck
    loser: int | None
    odds_seed: int

    @property
    def me(self) -> Side:
        return self.sides[self.seat]

    @property
    def others(self) -> tuple[Side, ...]:
        return tuple(side for side in self.sides if side.seat != self.seat)

    @property
    def library(self) -> Section:
        """The viewer's library in name order, as far as they can tell."""
        return _counted(
            [card for card, n in self.unseen for _ in range(n)] + [p.card for _, p in self.me.known]
        )

    def locate(self, id: int) -> tuple[Piece, int, str] | None:
        """The piece with this id, and the seat and zone that hold it."""
        for side in self.sides:
            zones = {name: getattr(side, name) for name in _LISTED_ZONES}
            zones["library"] = [piece for _, piece in side.known]
            if self.looking and self.looking.of == side.seat:
                zones["library"] += self.looking.pieces
            for zone, pieces in zones.items():
                for piece in pieces:
                    if piece.id == id:
                        return piece, side.seat, zone
        return None


_LISTED_ZONES = ("hand", "battlefield", "command", "graveyard", "exile", "sideboard")


def view(state: State, seat: int) -> View:
    """What a player may see."""
    me, setup = 1 << seat, state.setup
    unseen = [piece.card for piece in state.seats[seat].library if not piece.known & me]
    for side in state.seats:
        face_down = (piece for piece in side.battlefield + side.exile if piece.face_down)
        unseen += [p.card for p in face_down if p.owner == seat and not p.known & me and not p.token]
    return View(
        seat,
        tuple(_side(state, index, seat) for index in range(len(state.seats))),
        setup.players,
        state.active,
        state.turn == 0,
        state.to_bottom(seat),
        state.may_mulligan(seat),
        setup.draws_first(seat),
        _looking(state) if seat == state.holder else None,
        _counted(unseen),
        setup.decks[seat],
        state.loser,
        Rng(stream_seed(setup.seed, ODDS_STREAM)).next(),
    )


def _counted(cards: list[Card]) -> Section:
    return tuple(sorted(Counter(cards).items()))


def _side(state: State, seat: int, viewer: int) -> Side:
    side, me = state.seats[seat], 1 << viewer
    return Side(
        seat,
        side.name,
        side.life,
        side.hand if seat == viewer else tuple(piece for piece in side.hand if piece.known & me),
        len(side.hand),
        _masked(side.battlefield, me),
        side.graveyard,
        _masked(side.exile, me),
        side.command,
        side.sideboard if seat == viewer else (),
        len(side.library),
        _known(side.library, me),
        tuple(map(Commander, state.setup.commanders(seat), side.casts)),
        side.counters,
        side.pool,
        side.marks,
        side.damage,
        side.turn,
        side.lands_played,
        side.spells_cast,
        side.mulligans,
        _losing(side, state.setup.decks[min(seat, state.setup.players - 1)].format.key),
    )


def _masked(pieces: tuple[Piece, ...], me: int) -> tuple[Piece, ...]:
    return tuple(
        piece._replace(card=HIDDEN, commander=None) if piece.face_down and not piece.known & me else piece
        for piece in pieces
    )


def _known(library: tuple[Piece, ...], me: int) -> tuple[tuple[int, Piece], ...]:
    known = [(depth, piece) for depth, piece in enumerate(reversed(library)) if piece.known & me]
    # Cards that went in at random are listed in the order they were picked up, not the order they fell in.
    picked_up = iter(sorted((piece for _, piece in known if piece.jumbled), key=lambda piece: piece.id))
    return tuple((depth, next(picked_up) if piece.jumbled else piece) for depth, piece in known)


def _looking(state: State) -> Looking | None:
    if not (look := state.look):
        return None
    library = {piece.id: piece for piece in state.seats[look.of].library}
    return Looking(look.kind, look.of, tuple(library[id] for id in look.ids if id in library))


def _losing(side: Seat, format: str) -> str:
    if side.life <= 0:
        return "no life left"
    if dict(side.counters).get("poison", 0) >= LETHAL_POISON:
        return f"{LETHAL_POISON} poison counters"
    # Brawl (903.12h) and Oathbreaker do without commander damage.
    if format == "commander" and any(total >= LETHAL_COMMANDER_DAMAGE for _, _, total in side.damage):
        return f"{LETHAL_COMMANDER_DAMAGE} damage from one commander"
    return "drew from an empty library" if side.decked else ""


def stacks(pieces: Iterable[Piece], hosts: Iterable[int] = ()) -> list[tuple[Piece, ...]]:
    """The pieces, grouped as `stacked` shows them."""
    by_id = {piece.id: piece for piece in pieces}
    groups = stacked((permanent_of(piece, 0) for piece in by_id.values()), set(hosts))
    return [tuple(by_id[each.id] for each in group) for group in groups]

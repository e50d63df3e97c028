"""The first state of a game: a seeded deal, or a position from elsewhere."""

from collections.abc import Sequence
from itertools import count

from kg.cards.card import Card
from kg.decks.deck import Deck, copies
from kg.decks.formats import MAX_OPPONENTS
from kg.errors import RefusedError
from kg.rng import Rng, deal_seed, game_seed
from kg.table.pieces import ZONES, Piece, Seat
from kg.table.setup import HAND_SIZE, MAX_PIECES, Setup, take_out
from kg.table.state import State

# A table's streams are stretches of the seed's one stream, a million games (2³⁰ outputs) apart.
_STREAM = 1 << 20
DICE_STREAM, ODDS_STREAM = 2, 3


def stream_seed(seed: int, stream: int) -> int:
    """Where a stream starts. Streams 0 and 1 are the seats' shuffles; the first starts at the seed."""
    return game_seed(seed, stream * _STREAM)


def deal(setup: Setup, seat: int, mulligans: int) -> tuple[list[Card], list[Card], int]:
    """The hand after so many mulligans, the library with its top last, and where the seat's stream stands."""
    library = setup.decks[seat].library
    hand = take_out(library, setup.forced if seat == 0 else (), "library")
    rng = Rng(deal_seed(stream_seed(setup.seed, seat), mulligans))
    rng.shuffle(library)
    while library and len(hand) < HAND_SIZE:
        hand.append(library.pop())
    return hand, library, rng.state


def dealt(side: Seat, setup: Setup, seat: int, first_id: int) -> Seat:
    """The side with a fresh hand and library for its number of mulligans."""
    hand, library, rng = deal(setup, seat, side.mulligans)
    return side._replace(
        hand=tuple(Piece(card, first_id + i, seat) for i, card in enumerate(hand)),
        library=tuple(Piece(card, 0, seat) for card in library),
        rng=rng,
    )


def start(setup: Setup) -> State:
    """The state before any action."""
    setup.check()
    seats = _placed(setup) if setup.position else [_seated(setup, seat) for seat in range(setup.players)]
    for seat in range(len(seats), 1 + setup.opponent_count):
        name = "Opponent" if setup.opponent_count == 1 else f"Opponent {seat}"
        seats.append(Seat(name, setup.life_for(seat), kept=True))
    last_id = max((piece.id for side in seats for zone in ZONES for piece in side.zone(zone)), default=0)
    return State(
        setup,
        tuple(seats),
        holder=setup.first,
        active=setup.first,
        turn=seats[0].turn,
        next_id=last_id + 1,
        dice=stream_seed(setup.seed, DICE_STREAM),
    )


def _seated(setup: Setup, seat: int) -> Seat:
    deck, ids = setup.decks[seat], count(1 + seat * MAX_PIECES)
    commanders, companions, sideboard = (
        copies(deck.commanders),
        copies(deck.companion),
        copies(deck.sideboard),
    )
    for companion in companions:
        if companion in sideboard:  # Arena lists the one card in both places
            sideboard.remove(companion)
    side = Seat(
        setup.names[seat].strip() if setup.players > 1 else "You",
        setup.life_for(seat),
        command=(
            *(Piece(card, next(ids), seat, commander=i) for i, card in enumerate(commanders)),
            *(Piece(card, next(ids), seat, companion=True) for card in companions),
        ),
        sideboard=tuple(Piece(card, next(ids), seat) for card in sideboard),
        casts=(0,) * len(commanders),
    )
    return dealt(side, setup, seat, next(ids))


def at_position(deck: Deck, sides: Sequence[Seat], seed: int) -> Setup:
    """A set-up that starts in the first side's turn, with the other sides as goldfish.

    Fill each `Seat` with `Piece(card, ...)`. A piece needs an `id` only to be another's `host`, and an
    `owner` only on the battlefield. The seed shuffles each library around the pieces that have `known` set.
    """
    if not 1 <= len(sides) <= 1 + MAX_OPPONENTS:
        raise RefusedError(f"A position needs 1 to {1 + MAX_OPPONENTS} players.")
    return Setup((deck,), seed, opponents=max(1, len(sides) - 1), position=tuple(sides))


def _placed(setup: Setup) -> list[Seat]:
    pieces = [piece for side in setup.position for zone in ZONES for piece in side.zone(zone)]
    if setup.players > 1 or len(setup.position) > 1 + setup.opponent_count or len(pieces) > MAX_PIECES:
        raise RefusedError(
            f"A position is for one player and their opponents, with {MAX_PIECES:,} cards at most."
        )
    hosts = [piece.id for side in setup.position for piece in side.battlefield if piece.id]
    if len(set(hosts)) < len(hosts) or any(piece.host and piece.host not in hosts for piece in pieces):
        raise RefusedError("The position has a card attached to something that isn't one permanent.")
    if any(piece.owner >= len(setup.position) or piece.face >= len(piece.card.faces) for piece in pieces):
        raise RefusedError("The position has a card with an owner or a face that doesn't exist.")
    ids, rng = count(max(hosts, default=0) + 1), Rng(setup.seed)
    commanders = copies(setup.decks[0].commanders)

    def settled(piece: Piece, zone: str, seat: int) -> Piece:
        if zone == "battlefield":
            piece = piece._replace(id=piece.id or next(ids), known=piece.known | piece.face_down << seat)
        else:
            piece = piece._replace(id=0 if zone == "library" and not piece.known else next(ids), owner=seat)
        is_commander = piece.owner == 0 and not piece.token and piece.card in commanders
        return piece._replace(commander=commanders.index(piece.card) if is_commander else None)

    seats = []
    for seat, side in enumerate(setup.position):
        if not setup.keeps_order:
            side = side._replace(library=_shuffled_around_known(side.library, rng))
        for zone in ZONES:
            side = side.with_zone(zone, (settled(piece, zone, seat) for piece in side.zone(zone)))
        casts = (side.casts + (0,) * len(commanders))[: len(commanders)] if seat == 0 else ()
        name = "You" if seat == 0 else side.name
        seats.append(side._replace(name=name, casts=casts, kept=True, turn=max(1, side.turn), rng=rng.state))
    return seats


def _shuffled_around_known(library: tuple[Piece, ...], rng: Rng) -> tuple[Piece, ...]:
    loose = sorted((piece for piece in library if not piece.known), key=lambda piece: piece.card.name)
    rng.shuffle(loose)
    rest = iter(loose)
    return tuple(piece if piece.known else next(rest) for piece in library)

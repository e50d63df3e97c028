"""An Arena deck as one of ours, and an Arena position on our table."""

from collections.abc import Iterable, Mapping

from kg.arena.board import Board, GameObject, other
from kg.arena.cards.names import Labels, called
from kg.arena.events import title
from kg.arena.game import Game
from kg.arena.library import unseen
from kg.arena.log.decks import own_name
from kg.cards.card import Card, Face
from kg.decks.deck import Deck, section
from kg.decks.formats import FORMATS
from kg.errors import RefusedError
from kg.table.opening import at_position
from kg.table.pieces import EVERYONE, Piece, Seat
from kg.table.setup import Setup

Cards = Mapping[int, Card]  # by grpId

_UNSEEN = Card.unknown("Unseen card")


def stand_in(grp_id: int, labels: Labels, look: GameObject | None) -> Card:
    """A card that the pool lacks, or a token: what Arena showed of it, with no rules text."""
    name = called(labels, grp_id)
    if look is None or (look.kind != "Token" and "Creature" not in look.types):
        return Card.unknown(name)
    subtypes = " ".join(each for each in look.subtypes if each != "AllCreatureTypes")
    line = " — ".join(filter(None, (" ".join(look.types), subtypes)))
    size = ("", "") if look.power is None else (str(look.power), str(look.toughness))
    face = Face(name, type_line=line, power=size[0], toughness=size[1], colours=look.colours)
    return (
        Card(name, (face,), "token") if look.kind == "Token" else Card.unknown(name)._replace(faces=(face,))
    )


def deck_of(game: Game, cards: Cards) -> Deck:
    if not game.deck:
        raise RefusedError("The log starts after this game's deck was listed.")
    main, side, commanders = (
        section(cards[each] for each in part) for part in (game.deck, game.sideboard, game.commanders)
    )
    name = own_name(game.deck_name) or f"Arena: {title(game.event)}"
    return Deck(name, FORMATS[game.format], main, side, commanders)


def table_setup(game: Game, board: Board, cards: Cards, seed: int) -> Setup:
    """The position, in the player's turn. Spells on the stack are back in their owners' hands."""
    sides = [_side(game, board, seat, cards) for seat in (game.seat, other(game.seat))]
    return at_position(deck_of(game, cards), sides, seed)


def _side(game: Game, board: Board, seat: int, cards: Cards) -> Seat:
    mine = seat == game.seat

    def pieces(objects: Iterable[GameObject]) -> tuple[Piece, ...]:
        return tuple(
            Piece(cards.get(each.printed, _UNSEEN)) for each in objects if each.is_card and each.owner == seat
        )

    def blanks(count: int) -> tuple[Piece, ...]:
        return (Piece(_UNSEEN),) * count

    hand = pieces(board.seen("hand", seat)) if mine else blanks(len(board.ids("hand", seat)))
    controlled = (each for each in reversed(board.seen("battlefield")) if each.controller == seat)
    this_turn = (each for each in game.happenings[: board.told] if each.turn == board.turn)
    return Seat(
        "You" if mine else "Opponent",
        board.life[seat - 1],
        library=_library(game, board, cards) if mine else blanks(len(board.ids("library", seat))),
        hand=hand + pieces(board.seen("stack")),
        battlefield=tuple(_permanent(each, board, game.seat, cards) for each in controlled),
        graveyard=pieces(reversed(board.seen("graveyard", seat))),
        exile=pieces(board.seen("exile")),
        command=pieces(board.seen("command")),
        turn=max(1, (board.turn + (game.first_seat == seat)) // 2),
        lands_played=sum(each.kind == "PlayLand" and each.seat == seat for each in this_turn),
        kept=True,
    )


def _library(game: Game, board: Board, cards: Cards) -> tuple[Piece, ...]:
    """Bottom first. The cards whose place the player knows keep it."""
    left = unseen(game.deck, board, game.seat)
    left.subtract(board.placed.values())
    loose = sorted(left.elements())
    return tuple(
        Piece(cards[board.placed[each]], known=1)
        if each in board.placed
        else Piece(cards[loose.pop()] if loose else _UNSEEN)
        for each in reversed(board.ids("library", game.seat))
    )


def _permanent(permanent: GameObject, board: Board, player: int, cards: Cards) -> Piece:
    card = cards.get(permanent.printed, _UNSEEN)
    host = board.host(permanent.id)
    return Piece(
        card,
        permanent.id,
        owner=int(permanent.owner != player),
        face=int(card.is_two_sided and permanent.grp_id != permanent.printed),
        tapped=permanent.tapped,
        face_down=permanent.face_down,
        token=permanent.kind == "Token",
        counters=tuple(sorted(board.counters(permanent.id).items())),
        host=host if host in board.objects and host in board.ids("battlefield") else 0,
        new=permanent.sick,
        known=EVERYONE if permanent.face_down and permanent.owner == player else 0,
    )

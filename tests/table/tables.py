"""A one-line notation for tables in tests."""

from kg.table.game import Game
from kg.table.opening import at_position
from kg.table.pieces import Piece, Seat
from tests.decklists import cards_of, deck_of


def table(pool, *, library="20 Wastes", commander="", turn=3, format=None, opponents=1, **zones):
    """A game in mid-turn: `table(pool, hand="Opt", battlefield="2 Island")`."""
    deck = deck_of(pool, "; ".join([library, *zones.values()]), commander=commander, format=format)
    zones |= {"library": library, "command": commander}
    pieces = {zone: tuple(map(Piece, cards_of(pool, text))) for zone, text in zones.items()}
    setup = at_position(deck, [Seat("You", deck.format.life, turn=turn, **pieces)], seed=1)
    return Game(setup._replace(opponents=opponents))


def names(pieces):
    return [piece.card.name for piece in pieces]


def piece(game, name, zone=None):
    """The first piece of that name in the holder's view."""
    zones = [zone] if zone else ["hand", "battlefield", "command", "graveyard", "exile", "sideboard"]
    pieces = (piece for zone in zones for side in game.view().sides for piece in getattr(side, zone))
    return next(piece for piece in pieces if name in (piece.card.name, piece.card.front.name))


def id_of(game, name, zone=None):
    return piece(game, name, zone).id


def library(game, seat=0):
    """The real order, top first."""
    return names(reversed(game.state.seats[seat].library))

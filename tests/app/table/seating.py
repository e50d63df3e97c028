"""Put a player at a table with a known hand."""

from kg.app.table.screen import TableScreen
from kg.table.game import Game
from kg.table.opening import at_position
from kg.table.pieces import Piece, Seat
from tests.app.driver import Player
from tests.decklists import cards_of, deck_of


def game_at(pool, *, library="20 Island", commander="", turn=3, **zones):
    """A game in mid-turn. Each zone is a list such as "2 Forest; Opt"."""
    zones["library"] = library
    deck = deck_of(pool, "; ".join(zones.values()), commander=commander)
    zones["command"] = commander
    pieces = {zone: tuple(map(Piece, cards_of(pool, text))) for zone, text in zones.items()}
    return Game(at_position(deck, [Seat("You", turn=turn, **pieces)], 1))


def seated(pool, **position):
    player = Player()
    player.act(lambda: player.app.service(TableScreen).begin(game_at(pool, **position)))
    return player.open("#table")


def me(player):
    return player.app.screen.view.me


def names(pieces):
    return sorted(piece.card.name for piece in pieces)


def tapped(player):
    return names(piece for piece in me(player).battlefield if piece.tapped)

"""A one-line notation for positions in tests."""

from kg.sim.live.chips import live_odds
from kg.sim.live.position import InPlay, Position
from tests.decklists import cards_of


def position(pool, hand, /, library="40 Grizzly Bears", *, lands="", tapped="", turn=1, **fields):
    battlefield = [InPlay(card) for card in cards_of(pool, lands)]
    battlefield += [InPlay(card, tapped=True) for card in cards_of(pool, tapped)]
    fields = {"battlefield": tuple(battlefield)} | fields
    return Position(turn, tuple(cards_of(pool, hand)), tuple(cards_of(pool, library)), **fields)


def chip(*arguments, **fields):
    """The first chip of a position."""
    return live_odds(position(*arguments, **fields)).chips[0]

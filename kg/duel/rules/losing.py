"""Losing, and leaving a game that goes on (104, 800.4)."""

from collections.abc import Sequence

from kg.duel.places import EXILE
from kg.duel.rules.layers import refresh
from kg.duel.rules.zones import leave_game, send
from kg.duel.state import State


def lose(game: State, losers: Sequence[int], reason: str) -> None:
    """These players lose at once. `reason` is a clause for the log."""
    left = [seat for seat in game.seating.playing if seat not in losers]
    if len(left) > 1:
        for seat in losers:
            game.note("lose", seat, "lose the game")
            game.seating = game.seating.without(seat)
        for seat in losers:
            _leave(game, seat)
    elif left:
        game.finish(left[0], reason)
    else:
        game.finish(None, f"{'both' if len(losers) == 2 else 'all'} players lost at once")


def _leave(game: State, seat: int) -> None:
    """800.4a."""
    game.stack[:] = [item for item in game.stack if not (item.ability and item.controller == seat)]
    game.delayed = tuple(delayed for delayed in game.delayed if delayed.origin.controller != seat)
    leave_game(game, [obj for obj in game.live.values() if obj.owner == seat])
    refresh(game)
    send(game, [obj for obj in game.live.values() if obj.controller == seat], EXILE)
    game.triggered = tuple(item for item in game.triggered if item.controller != seat)
    player = game.players[seat]
    player.out_of_sight = player.pool = ()
    game.passed = 0
    if game.holder == seat:
        game.holder = game.next_seat(seat)

"""Losing, and leaving a game that goes on (104, 800.4)."""

from collections.abc import Sequence

from kg.duel.permissions import CANT_LOSE, CANT_WIN, holds_for
from kg.duel.places import EXILE
from kg.duel.rules.designations import crown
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


def win(game: State, seat: int, reason: str) -> None:
    """An effect says that a player wins."""
    if not holds_for(game, seat, CANT_WIN):
        game.finish(seat, reason)


def defeat(game: State, seats: Sequence[int], reason: str) -> None:
    """An effect says that players lose."""
    if losers := [seat for seat in seats if not holds_for(game, seat, CANT_LOSE)]:
        lose(game, losers, reason)


def _leave(game: State, seat: int) -> None:
    """800.4a."""
    game.stack[:] = [item for item in game.stack if not (item.ability and item.controller == seat)]
    game.delayed = tuple(delayed for delayed in game.delayed if delayed.origin.controller != seat)
    leave_game(game, [obj for obj in game.live.values() if obj.owner == seat and obj not in game.imposed])
    game.phased = tuple(each for each in game.phased if each.permanent.owner != seat)
    refresh(game)
    send(
        game, [obj for obj in game.live.values() if obj.controller == seat and obj not in game.imposed], EXILE
    )
    game.triggered = tuple(item for item in game.triggered if item.controller != seat)
    player = game.players[seat]
    player.out_of_sight = player.pool = ()
    if game.monarch == seat:  # 725.4
        crown(game, game.apnap[0])
    game.passed = 0
    if game.holder == seat:
        game.holder = game.next_seat(seat)

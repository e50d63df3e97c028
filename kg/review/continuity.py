"""Whether one decision leads straight to the next."""

from kg.bot.moves import Move, pending, play_move
from kg.bot.planning.signature import names
from kg.duel.decision import PRIORITY, SEARCH
from kg.duel.game import Game
from kg.duel.places import LIBRARY


def leads_to(world: Game, move: Move, then: Game) -> bool:
    """Whether a move in a `quiet_world` reaches the decision `then` with nothing hidden or random between:
    no card is drawn, looked at or shown, and the opponent does nothing but pass."""
    game, seat, wanted = world.copy(), pending(world).seat, _outline(then, pending(then).seat)
    libraries = [len(player.library) for player in world.players]
    play_move(game, move)
    while (decision := game.decision) and game.turn == world.turn:
        has_looked = any(option.zone == LIBRARY for option in decision.options) and decision.kind != SEARCH
        has_drawn = libraries != [len(player.library) for player in game.players]
        if has_looked or (has_drawn and pending(world).kind != SEARCH):
            return False
        if decision.seat == seat and _outline(game, seat) == wanted:
            return world.turn > 0 and len(world.seen(seat)) == len(then.seen(pending(then).seat))
        if decision.kind != PRIORITY:
            return False
        game.choose(0)
    return False


def _outline(game: Game, seat: int) -> list[object]:
    """It leaves out the battlefield, since a real player may have paid with other permanents."""
    sizes = [(len(player.hand), len(player.library)) for player in game.players]
    return [game.turn, game.step, pending(game).kind, len(game.stack), names(game.players[seat].hand), sizes]

"""Proving that a game is decided this turn, whatever is hidden."""

from kg.bot.heuristic import choose
from kg.bot.moves import pending
from kg.duel.game import Game
from kg.duel.places import HAND
from kg.duel.traits import IS_CREATURE

_MOST_POSITIONS = 600
_LONGEST_LINE = 80  # decisions: a free ability can be used without end


def is_forced(world: Game, winner: int) -> bool:
    """Whether `winner` wins this turn against every answer, as the deciding seat of a `quiet_world` can tell.

    False if that hangs on a library, or on a card that the seat hasn't seen, or takes too long to show.
    """
    seat, left = pending(world).seat, _MOST_POSITIONS

    def wins(game: Game, depth: int) -> bool:
        nonlocal left
        left -= 1
        if left < 0 or depth > _LONGEST_LINE or _luck(game) != _luck(world):
            return False
        if game.decision is None:
            return game.winner == winner
        if game.turn != world.turn or (winner == seat and _could_surprise(game, seat)):
            return False
        decision, usual = game.decision, choose(game)
        order = sorted(range(len(decision.options)), key=lambda index: index != usual)
        if decision.seat != seat:
            order = [index for index in order if _is_shown(game, seat, index)]
        results = (wins(game.copy().replay([index]), depth + 1) for index in order)
        return any(results) if decision.seat == winner else all(results)

    return wins(world, 0)


def _luck(game: Game) -> list[int]:
    return [game.rng.state, *(len(player.library) for player in game.players)]


def _is_shown(game: Game, seat: int, index: int) -> bool:
    option = pending(game).options[index]
    return option.zone != HAND or bool(game.live[option.object].known >> seat & 1)


def _could_surprise(game: Game, seat: int) -> bool:
    """Whether the opponent holds an unseen card, and has mana, or a creature to convoke with."""
    other = game.players[1 - seat]
    has_means = any(
        not obj.tapped and (obj.ability_set.mana or obj.types & IS_CREATURE) for obj in other.battlefield
    )
    return bool(has_means or other.pool) and any(not card.known >> seat & 1 for card in other.hand)

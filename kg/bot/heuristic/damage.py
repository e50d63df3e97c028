"""What damage does to a permanent or a player, and how to divide it."""

from kg.bot.heuristic.amounts import amount_of
from kg.bot.heuristic.combat import life_worth
from kg.bot.heuristic.pressure import loss, rival
from kg.bot.heuristic.worth import worth
from kg.duel.game import Game
from kg.duel.objects import GameObject, Scope
from kg.duel.traits import INDESTRUCTIBLE, IS_CREATURE, IS_PLANESWALKER
from kg.duel.vocabulary.life import DividedDamage

_LEFT_OUT = 0.01  # what is gained by not being one of the targets, so that it isn't made one


def hurt(game: Game, obj: GameObject, damage: int) -> float:
    if obj.types & IS_CREATURE:
        dies = damage >= obj.toughness - obj.damage and not obj.keywords & INDESTRUCTIBLE
        return -loss(game, obj) if dies else -0.01 * damage
    if obj.types & IS_PLANESWALKER:
        return -worth(obj) if damage >= obj.loyalty else -0.45 * damage
    return 0.0


def _division(game: Game, scope: Scope, effect: DividedDamage) -> dict[int, int]:
    """All at the opponent if that wins. Otherwise it kills the most worth for each point, and the rest goes
    to the opponent."""
    left, enemy = amount_of(effect.what.divided or 0, game, scope), rival(game, scope.controller)
    able, most = effect.what.candidates(game, scope), amount_of(effect.what.most, game, scope)
    if enemy in able and left >= game.players[enemy].life:
        return {enemy: left}
    victims = [obj for obj in map(game.live.get, able) if obj and obj.controller != scope.controller]
    lethal = {obj: max(obj.loyalty or obj.toughness - obj.damage, 1) for obj in victims}
    shares: dict[int, int] = {}
    for obj in sorted(victims, key=lambda obj: hurt(game, obj, lethal[obj]) / lethal[obj]):
        if lethal[obj] <= left and len(shares) < most and not obj.keywords & INDESTRUCTIBLE:
            shares[obj.id] = lethal[obj]
            left -= lethal[obj]
    return shares | {enemy: left} if left and enemy in able and len(shares) < most else shares


def share_of_permanent(game: Game, scope: Scope, effect: DividedDamage, obj: GameObject) -> float:
    if share := _division(game, scope, effect).get(obj.id):
        return hurt(game, obj, share)
    return -worth(obj) if obj.controller == scope.controller else _LEFT_OUT


def share_of_player(game: Game, scope: Scope, effect: DividedDamage, seat: int) -> float:
    life = game.players[seat].life
    if share := _division(game, scope, effect).get(seat, seat == scope.controller):
        return life_worth(life - share) - life_worth(life)
    return _LEFT_OUT

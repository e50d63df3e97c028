"""The decisions that need no plan: the opponents', attacks, and small matters."""

from kg.bot import heuristic
from kg.duel import decision as kinds
from kg.duel.decision import Decision
from kg.duel.game import Game
from kg.duel.objects import GameObject
from kg.duel.places import FIRST_MAIN, SECOND_MAIN
from kg.duel.rules.attacks import can_attack
from kg.duel.rules.checks import LETHAL_COMMANDER_DAMAGE
from kg.goldfish.dealing import ME
from kg.goldfish.pilot.gains import BY_DAMAGE, BY_POISON, hit, left_of

_SAFE_LIFE = 6  # what is left to the last opponent in a game that is played for a goal


def is_at_rest(game: Game) -> bool:
    """Whether the pilot has priority in one of its main phases, with the stack empty."""
    decision = game.decision
    return (
        decision is not None
        and decision.kind == kinds.PRIORITY
        and decision.seat == game.active == ME
        and not game.stack
        and game.step in (FIRST_MAIN, SECOND_MAIN)
    )


def hasty_choice(game: Game, decision: Decision) -> int:
    """An opponent does nothing, pays nothing and takes the first of anything that it must."""
    if decision.seat != ME or decision.kind in (kinds.PRIORITY, kinds.ORDER, kinds.BLOCK):
        return 0
    if decision.kind == kinds.ATTACK:
        return attack_choice(game, decision, BY_DAMAGE, False)
    return heuristic.choose(game)


def attack_choice(game: Game, decision: Decision, route: int, spares: bool) -> int:
    """Everything attacks, and opponents are finished one by one. If it `spares`, the last one isn't."""
    creature, options = game.live[decision.source], decision.options
    seats = [option.object for option in options if option.object in game.seats]
    if not seats or not (creature.power > 0 or creature.ability_set.triggers or hit(creature, route)):
        return 0
    if len(game.seating.playing) == 2:
        victim = seats[0]
        if spares and _would_finish(game, creature, victim):
            return 0
    else:
        victim = _victim(game, creature, seats, route)
    return next(index for index, option in enumerate(options) if option.object == victim)


def _would_finish(game: Game, creature: GameObject, seat: int) -> bool:
    attackers = [obj for obj in game.players[ME].battlefield if obj.attacking == seat or obj is creature]
    return (game.is_commander(creature) and _commander_finishes(game, creature, seat)) or any(
        0 < sum(hit(obj, route) for obj in attackers) > left_of(game.players[seat], route) - _SAFE_LIFE
        for route in (BY_DAMAGE, BY_POISON)
    )


def _commander_finishes(game: Game, commander: GameObject, seat: int) -> bool:
    taken = game.players[seat].commander_damage.get((ME, commander.card.name), 0)
    return taken + hit(commander, BY_DAMAGE) >= LETHAL_COMMANDER_DAMAGE


def _victim(game: Game, creature: GameObject, seats: list[int], route: int) -> int:
    """Deal the attackers out, the biggest first, so that little damage is wasted."""
    free = [obj for obj in game.players[ME].battlefield if can_attack(obj) or obj is creature]
    free.sort(key=lambda obj: -hit(obj, route))
    seats = sorted(seats, key=lambda seat: left_of(game.players[seat], route))
    for seat in seats[:-1]:
        left = left_of(game.players[seat], route)
        while free and left > 0:
            enough = [
                obj
                for obj in free
                if hit(obj, route) >= left
                or (game.is_commander(obj) and _commander_finishes(game, obj, seat))
            ]
            attacker = enough[-1] if enough else free[0]
            if attacker is creature:
                return seat
            free.remove(attacker)
            left = 0 if enough else left - hit(attacker, route)
    return seats[-1]

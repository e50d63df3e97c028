"""The heuristic's attacks and blocks: a whole plan from `combat`, given out a creature at a time."""

from collections.abc import Sequence

from kg.bot.heuristic.combat import Front, can_stop, hit, life_worth, plan_attack, plan_blocks
from kg.bot.heuristic.pressure import creatures_of, front_of, rival, team, with_evasion
from kg.bot.heuristic.worth import LOYALTY_POINT, fighter, worth
from kg.duel.decision import ATTACK, Decision
from kg.duel.events import BLOCKING
from kg.duel.game import Game
from kg.duel.objects import GameObject
from kg.duel.places import NOBODY
from kg.duel.rules.combat import attackers_of
from kg.duel.traits import IS_PLANESWALKER


def _option_for(decision: Decision, one: int) -> int:
    """The option for an object or player, or else the first: no attack or block, where that is legal."""
    for index, option in enumerate(decision.options):
        if option.object == one or one in option.twins:
            return index
    return 0


def choose_attack(game: Game, decision: Decision) -> int:
    return _attack_option(game, decision, *front_of(game))


def declare_attack(game: Game) -> None:
    """Take `choose_attack`'s option for each creature, from one look at the board."""
    ready, front = front_of(game)
    turn = game.turn
    while (decision := game.decision) and decision.kind == ATTACK and game.turn == turn:
        game.choose(_attack_option(game, decision, ready, front))


def _attack_option(game: Game, decision: Decision, ready: list[GameObject], front: Front) -> int:
    plan, creature = plan_attack(front), game.live.get(decision.source)
    place = ready.index(creature) if creature in ready else -1
    if place not in plan or decision.options[0].object != NOBODY:  # or it has to attack
        return 0
    if len(decision.options) == 2:
        return 1
    walker = _walkers_to_attack(game, front, plan).get(place)
    return (
        (_option_for(decision, walker) if walker else 0)
        or _option_for(decision, rival(game, game.active))
        or 1
    )


def _walkers_to_attack(game: Game, front: Front, plan: Sequence[int]) -> dict[int, int]:
    """The planeswalker for each attacker that does more good there than against the player."""
    damage = {place: hit(front.ready[place]) for place in plan}
    if sum(damage.values()) >= front.enemy_life:
        return {}
    walkers = [
        permanent
        for permanent in game.players[rival(game, game.active)].battlefield
        if permanent.types & IS_PLANESWALKER
    ]
    aims = {}
    for walker in sorted(walkers, key=worth, reverse=True):
        left = walker.loyalty
        while left > 0 and damage:
            place = min(damage, key=lambda one: _misfit(front, one, left))
            gain = worth(walker) if damage[place] >= left else damage[place] * LOYALTY_POINT
            if gain < life_worth(front.enemy_life) - life_worth(front.enemy_life - damage[place]):
                break
            aims[place] = walker.id
            left -= damage.pop(place)
    return aims


def _misfit(front: Front, place: int, loyalty: int) -> tuple[bool, bool, int]:
    attacker = front.ready[place]
    blockable = any(can_stop(blocker, attacker) for blocker in front.blockers)
    return hit(attacker) < loyalty, blockable, abs(hit(attacker) - loyalty)


def choose_block(game: Game, decision: Decision) -> int:
    own = {decision.seat, *(permanent.id for permanent in game.players[decision.seat].battlefield)}
    attackers = [each for each in attackers_of(game) if each.attacking in own or len(game.seats) == 2]
    blockers = [permanent for permanent in creatures_of(game, decision.seat) if not permanent.tapped]
    at_walkers = sum(
        1 << place for place, permanent in enumerate(attackers) if permanent.attacking not in game.seats
    )
    life = game.players[decision.seat].life
    fighters = with_evasion(game, attackers, list(map(fighter, attackers)), decision.seat)
    plan = plan_blocks(fighters, team(game, blockers, BLOCKING), life, at_walkers)
    aims = {place: attacker.id for attacker, chosen in zip(attackers, plan, strict=True) for place in chosen}
    for place, blocker in enumerate(blockers):
        wanted, taken = aims.get(place, NOBODY), blocker.blocking
        if blocker.id == decision.source:
            return _option_for(decision, wanted)
        # The game offers alike attackers as one, so an earlier blocker may have gone to the twin of its own.
        if NOBODY not in (wanted, taken) and game.live[wanted].face is game.live[taken].face:
            swap = {wanted: taken, taken: wanted}
            aims = {other: swap.get(one, one) for other, one in aims.items()}
    return 0

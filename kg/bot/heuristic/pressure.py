"""What a creature means to the race just now, beyond what it is worth."""

from collections.abc import Sequence
from functools import cache

from kg.bot.heuristic.combat import (
    DEATH,
    Fighter,
    Front,
    Team,
    attack_worth,
    fight,
    hit,
    life_worth,
    plan_attack,
)
from kg.bot.heuristic.worth import fighter, worth
from kg.duel.abilities import Triggered
from kg.duel.events import ATTACKING, BLOCKING, Event
from kg.duel.game import Game
from kg.duel.language import Ref, value_of
from kg.duel.objects import BLOCKED, GameObject, Item
from kg.duel.places import ATTACKERS, BLOCKERS
from kg.duel.rules.blocks import evades_all
from kg.duel.rules.combat import can_attack
from kg.duel.traits import CANT_ATTACK, DEFENDER, IS_CREATURE, STAYS_TAPPED, UNBLOCKABLE
from kg.duel.vocabulary.boosts import Give
from kg.duel.vocabulary.changes import Boost
from kg.duel.vocabulary.refs import SELF, Subjects

_IDLE = STAYS_TAPPED | DEFENDER | CANT_ATTACK
_NEXT_HIT = 0.3  # how much of a creature's next hit is put down to it
_WORST_HIT = 6.0


def creatures_of(game: Game, seat: int) -> list[GameObject]:
    return [permanent for permanent in game.players[seat].battlefield if permanent.types & IS_CREATURE]


def rival(game: Game, seat: int) -> int:
    """The opponent that a seat plays against: in a pod, the one whom its creatures would finish soonest."""
    others = game.seating.opponents[seat]
    if len(others) == 1:
        return others[0]
    return min(
        others, key=lambda other: game.players[other].life + 3 * len(creatures_of(game, other)), default=seat
    )


def _defender(game: Game, attacker: GameObject) -> int:
    attacked = game.live.get(attacker.attacking)
    return (
        attacked.controller
        if attacked
        else attacker.attacking
        if attacker.attacking in game.seats
        else rival(game, game.active)
    )


def team(game: Game, creatures: Sequence[GameObject], event: Event) -> Team:
    """Creatures as they will fight, with what abilities add to each as it attacks or blocks."""
    if event in game.listeners:
        fighters = [_boosted(game, creature, event) for creature in creatures]
    else:
        fighters = list(map(fighter, creatures))
    if creatures and event is ATTACKING:
        return with_evasion(game, creatures, fighters, rival(game, creatures[0].controller))
    return tuple(fighters)


def with_evasion(game: Game, attackers: Sequence[GameObject], fighters: list[Fighter], seat: int) -> Team:
    """Their fighters, of which any that the seat has no creature to block is unblockable."""
    for place, attacker in enumerate(attackers):
        if evades_all(game, attacker, seat):
            fighters[place] = fighters[place]._replace(keywords=fighters[place].keywords | UNBLOCKABLE)
    return tuple(fighters)


def _boosted(game: Game, creature: GameObject, event: Event) -> Fighter:
    power, toughness, keywords, value = fighter(creature)
    for one, trigger, ability, _ in game.listeners[event]:
        source = game.live.get(one)
        if not (
            source and _boosts(ability) and trigger.what and trigger.what.includes(game, source, creature.id)
        ):
            continue
        item = Item(source.controller, one, source.face, ability)
        item.subjects = (creature.id,)
        for what, boost in _boosts(ability):
            if creature.id in what.ids(game, item):
                power += value_of(boost.power, game, item)
                toughness += value_of(boost.toughness, game, item)
    return Fighter(max(power, 0), toughness, keywords, value)


@cache
def _boosts(ability: Triggered) -> tuple[tuple[Ref, Boost], ...]:
    """What an ability is sure to add to its source, or to the creature that it triggered on."""
    if ability.only_if or ability.provided or len(ability.modes) > 1:
        return ()
    gifts = (step for step, _ in ability.modes[0].steps if isinstance(step, Give))
    return tuple(
        (gift.what, part)
        for gift in gifts
        if gift.what is SELF or isinstance(gift.what, Subjects)
        for part in gift.change.parts
        if isinstance(part, Boost)
    )


def threats_to(game: Game, obj: GameObject) -> list[Item]:
    """The opponents' spells and abilities on the stack that are aimed at a permanent, to its harm."""
    return [
        item
        for item in game.stack
        for chosen, lean in zip(item.targets, item.mode.leans, strict=False)
        if item.controller != obj.controller and obj.id in chosen and lean < 0
    ]


def is_under_fire(game: Game, obj: GameObject) -> bool:
    return bool(game.stack and threats_to(game, obj))


def front_of(game: Game) -> tuple[list[GameObject], Front]:
    """The creatures that could attack this turn, and the board as their controller sees it."""
    seat = game.active
    enemy = rival(game, seat)
    own, enemies = creatures_of(game, seat), creatures_of(game, enemy)
    ready = [permanent for permanent in own if can_attack(permanent)]
    return ready, Front(
        team(game, ready, ATTACKING),
        team(game, [one for one in own if not one.tapped and one not in ready], BLOCKING),
        team(game, [one for one in enemies if not one.tapped], BLOCKING),
        team(game, [one for one in enemies if one.tapped and not one.keywords & _IDLE], ATTACKING),
        game.players[seat].life,
        game.players[enemy].life,
        sum([permanent.loyalty for permanent in game.players[seat].battlefield if permanent.counters]),
    )


def loss(game: Game, permanent: GameObject) -> float:
    """What its controller loses if a permanent goes now."""
    return worth(permanent) + urgency(game, permanent)


def urgency(game: Game, permanent: GameObject) -> float:
    """What it costs its controller to be without a creature for a turn: its hit, or its saving block."""
    if not permanent.types & IS_CREATURE:
        return 0.0
    life = game.players[rival(game, permanent.controller)].life
    if game.step == BLOCKERS and permanent.attacking in game.seats and not permanent.status & BLOCKED:
        left = game.players[permanent.attacking].life - unblocked_damage(game, permanent.attacking)
        return life_worth(left + max(permanent.power, 0)) - life_worth(left)
    if game.step < ATTACKERS and permanent.controller != game.active and _holds_off_defeat(game, permanent):
        return DEATH / 2
    if permanent.keywords & _IDLE or permanent.power <= 0:
        return 0.0
    return _NEXT_HIT * min(life_worth(life) - life_worth(life - permanent.power), _WORST_HIT)


def _holds_off_defeat(game: Game, blocker: GameObject) -> bool:
    """Whether this turn's attack wins without this blocker, and not with it."""
    attackers = game.players[game.active].battlefield
    if blocker.tapped or sum([one.power for one in attackers]) < game.players[blocker.controller].life:
        return False
    _, front = front_of(game)
    if sum(map(hit, front.ready)) < front.enemy_life or fighter(blocker) not in front.blockers:
        return False
    others = list(front.blockers)
    others.remove(fighter(blocker))
    return attack_worth(front) < DEATH <= attack_worth(front._replace(blockers=tuple(others)))


def attack_gain(game: Game, attacker: GameObject, then: Fighter) -> float:
    """What this turn's attack gains if a creature that is ready for it is `then`."""
    ready, front = front_of(game)
    changed = tuple(
        [then if permanent is attacker else now for permanent, now in zip(ready, front.ready, strict=True)]
    )
    return attack_worth(front._replace(ready=changed)) - attack_worth(front)


def recruit_gain(game: Game, recruit: Fighter) -> float:
    """What this turn's attack gains from one more creature."""
    _, front = front_of(game)
    larger = front._replace(ready=(*front.ready, recruit))
    return attack_worth(larger) - attack_worth(front) if len(front.ready) in plan_attack(larger) else 0.0


def combat_gain(game: Game, permanent: GameObject, now: Fighter, then: Fighter) -> float:
    """What a creature in combat gains its controller by being `then` in place of `now`."""
    attacker = game.live.get(permanent.blocking, permanent)
    seat = _defender(game, attacker)
    defender = game.players[seat]
    blockers = [one for one in defender.battlefield if one.blocking == attacker.id]
    outcomes = []
    for version in (now, then):
        striker, *wall = (version if one is permanent else fighter(one) for one in (attacker, *blockers))
        dies, killed, through = fight(striker, tuple(wall))
        outcomes.append((sum(wall[place].worth for place in killed) - striker.worth * dies, through))
    (before, through_before), (after, through_after) = outcomes
    left = defender.life - unblocked_damage(game, seat)
    harm = (
        life_worth(left) - life_worth(left + through_before - through_after)
        if attacker.attacking == seat
        else 0.0
    )
    return (after - before + harm) * (1 if permanent.controller == game.active else -1)


def unblocked_damage(game: Game, seat: int) -> int:
    blocked = {permanent.blocking for permanent in game.players[seat].battlefield}
    attackers = game.players[game.active].battlefield
    return sum(max(one.power, 0) for one in attackers if one.attacking == seat and one.id not in blocked)

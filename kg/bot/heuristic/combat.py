"""Attacks and blocks with the trades worked out, on creatures cut down to what matters in a fight.

Values are in the units of `worth`. Plans are cached, since a search meets the same boards again and again.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import inf, log
from typing import NamedTuple

from kg.duel.traits import (
    CANT_BLOCK,
    DEATHTOUCH,
    DOUBLE_STRIKE,
    FIRST_STRIKE,
    FLYING,
    INDESTRUCTIBLE,
    LIFELINK,
    MENACE,
    ONE_BLOCKER_ONLY,
    REACH,
    TRAMPLE,
    UNBLOCKABLE,
    UNBLOCKABLE_BY_SMALL,
    VIGILANCE,
)

DEATH = 60.0
_STRIKES_FIRST = FIRST_STRIKE | DOUBLE_STRIKE
_LIFE = [5.5 * log(life + 1.5) for life in range(61)]
_CHUMP_LATER = 0.55  # a chump block that can wait is worth less than the life it saves
_CRACK_BACK = 0.75  # how much next turn's damage counts against this turn's
_DESPERATE = 100  # the worth of a point of damage stopped, when the usual blocks would lose the game
_EAGERNESS = 1.3
_LOYALTY = 0.6
_LOYALTY_OVER_LIFE = 0.4


class Fighter(NamedTuple):
    power: int
    toughness: int  # less the damage that it has taken
    keywords: int
    worth: float


Team = tuple[Fighter, ...]
_Block = tuple[int, tuple[int, ...], float, int, bool]  # an attacker, its blockers, and their `trade`


def life_worth(life: int) -> float:
    """What it is worth to be on this life total. Each point counts for more as they run out."""
    return _LIFE[min(life, 60)] if life > 0 else 2.0 * life - DEATH


def can_stop(blocker: Fighter, attacker: Fighter) -> bool:
    if attacker.keywords & UNBLOCKABLE or blocker.keywords & CANT_BLOCK:
        return False
    if attacker.keywords & UNBLOCKABLE_BY_SMALL and blocker.power <= 2:
        return False
    return not attacker.keywords & FLYING or bool(blocker.keywords & (FLYING | REACH))


def hit(fighter: Fighter) -> int:
    """The damage that it deals if nothing stops it."""
    return fighter.power * 2 if fighter.keywords & DOUBLE_STRIKE else fighter.power


@lru_cache(maxsize=1 << 15)
def fight(attacker: Fighter, blockers: Team) -> tuple[bool, tuple[int, ...], int]:
    """Whether the attacker dies, which of its blockers do, and how much damage gets past them."""
    if not blockers:
        return False, (), hit(attacker)
    alive = sorted(range(len(blockers)), key=lambda place: -blockers[place].worth)
    left = [blocker.toughness for blocker in blockers]
    taken, through, dies = 0, 0, False
    for first in (True, False):
        strikers = [blockers[place] for place in alive if _strikes(blockers[place], first)]
        if _strikes(attacker, first):
            through += _assign(attacker, blockers, alive, left)
        taken += sum(99 if one.keywords & DEATHTOUCH and one.power else one.power for one in strikers)
        if taken >= attacker.toughness and not attacker.keywords & INDESTRUCTIBLE:
            dies = True
            break
    return dies, tuple(place for place in range(len(blockers)) if place not in alive), through


def _strikes(fighter: Fighter, first: bool) -> bool:
    if first:
        return bool(fighter.keywords & _STRIKES_FIRST)
    return fighter.keywords & _STRIKES_FIRST != FIRST_STRIKE


def _assign(attacker: Fighter, blockers: Team, alive: list[int], left: list[int]) -> int:
    """Deal one strike to the blockers, the dearest first. Gives what tramples over."""
    power, spared = attacker.power, []
    for place in alive[:]:
        lethal = 1 if attacker.keywords & DEATHTOUCH else left[place]
        if power < lethal:
            spared.append(place)
            continue
        power -= lethal
        if not blockers[place].keywords & INDESTRUCTIBLE:
            alive.remove(place)
    if spared:
        left[spared[0]] -= power
    return power if attacker.keywords & TRAMPLE and not spared else 0


@lru_cache(maxsize=1 << 15)
def trade(attacker: Fighter, blockers: Team) -> tuple[float, int, bool]:
    """The worth that a block wins the defender, the damage it stops, and whether it is a chump block."""
    dies, killed, through = fight(attacker, blockers)
    gain = attacker.worth * dies - sum(blockers[place].worth for place in killed)
    return gain, hit(attacker) - through, bool(killed) and not dies


def _possible_blocks(attackers: Team, blockers: Team) -> list[_Block]:
    """Each single block, and each double block where no single one wins, with its `trade`."""
    blocks: list[_Block] = []
    for target, attacker in enumerate(attackers):
        able = [place for place, blocker in enumerate(blockers) if can_stop(blocker, attacker)]
        menace, one_will_do = attacker.keywords & MENACE, bool(attacker.keywords & ONE_BLOCKER_ONLY)
        for place in () if menace else able:
            outcome = trade(attacker, (blockers[place],))
            one_will_do = one_will_do or outcome[0] > 0
            blocks.append((target, (place,), *outcome))
        for one, other in () if one_will_do else combinations(able[:6], 2):
            if menace or blockers[one].power + blockers[other].power >= attacker.toughness:
                gain, stopped, chump = trade(attacker, (blockers[one], blockers[other]))
                blocks.append((target, (one, other), gain - 0.4, stopped, chump))
    return blocks


@lru_cache(maxsize=1 << 13)
def plan_blocks(
    attackers: Team, blockers: Team, life: int, at_walkers: int = 0
) -> tuple[tuple[int, ...], ...]:
    """The blockers for each attacker, by place. `at_walkers` has a bit for each at a planeswalker."""
    life -= sum(hit(attacker) for place, attacker in enumerate(attackers) if not at_walkers >> place & 1)
    blocks = _possible_blocks(attackers, blockers)
    plan, left = _best_blocks(blocks, len(attackers), life, at_walkers)
    if left > 0 or life + sum(sorted(map(hit, attackers), reverse=True)[: len(blockers)]) <= 0:
        return plan
    # A blocker that can stop few attackers is used first, so that the others are left for the rest.
    uses = Counter(place for block in blocks if len(block[1]) == 1 for place in block[1])
    desperate = [
        (target, chosen, _DESPERATE * stopped / len(chosen) - uses[chosen[0]] + gain / 10, stopped, False)
        for target, chosen, gain, stopped, _ in blocks
        if not at_walkers >> target & 1
    ]
    last_hope, left = _best_blocks(desperate, len(attackers), life, at_walkers, enough=1)
    return last_hope if left > 0 else plan


def _best_blocks(
    blocks: list[_Block], attackers: int, life: int, at_walkers: int, enough: float = inf
) -> tuple[tuple[tuple[int, ...], ...], int]:
    """The best block again and again, until there is `enough` life, and the life that they leave."""
    plan: list[tuple[int, ...]] = [()] * attackers
    while blocks and life < enough:
        best, best_gain, now = None, 0.0, life_worth(life)
        for block in blocks:
            target, _, gain, stopped, chump = block
            saved = stopped * _LOYALTY if at_walkers >> target & 1 else life_worth(life + stopped) - now
            if enough == inf:
                gain += saved * _CHUMP_LATER if chump and life > 0 else saved
            if gain > best_gain:
                best, best_gain = block, gain
        if best is None:
            break
        target, chosen = best[:2]
        plan[target] = chosen
        life += 0 if at_walkers >> target & 1 else best[3]
        blocks = [
            one for one in blocks if one[0] != target and chosen[0] not in one[1] and chosen[-1] not in one[1]
        ]
    return tuple(plan), life


class Front(NamedTuple):
    """A board as the attacking player sees it."""

    ready: Team  # theirs to attack with
    guards: Team  # their other untapped creatures
    blockers: Team
    resting: Team  # the defender's tapped creatures, which can attack next turn
    life: int
    enemy_life: int
    loyalty: int  # of the attacking player's planeswalkers, which the reply could go for


@lru_cache(maxsize=1 << 13)
def plan_attack(front: Front) -> tuple[int, ...]:
    """Which ready creatures attack, by place: the safe ones or all, then one change at a time."""
    everyone = tuple(place for place, fighter in enumerate(front.ready) if fighter.power > 0)
    plan = tuple(place for place in everyone if _is_safe(front.ready[place], front.blockers))
    scores = {plan: _score_attack(front, plan)}
    if everyone != plan:
        scores[everyone] = _score_attack(front, everyone)
        plan = max(scores, key=scores.__getitem__)
    for changed in everyone:
        if scores[plan] > DEATH / 2:
            break
        other = tuple(place for place in everyone if (place in plan) != (place == changed))
        if other not in scores:
            scores[other] = _score_attack(front, other)
        if scores[other] > scores[plan]:
            plan = other
    return plan if not plan or scores[plan] > _score_attack(front, ()) else ()


@lru_cache(maxsize=1 << 13)
def attack_worth(front: Front) -> float:
    """What the planned attack scores. It is DEATH or more if it wins."""
    return _score_attack(front, plan_attack(front))


def _is_safe(attacker: Fighter, blockers: Team) -> bool:
    return not any(can_stop(blocker, attacker) and trade(attacker, (blocker,))[0] > 0 for blocker in blockers)


def _score_attack(front: Front, plan: Sequence[int]) -> float:
    """What an attack gains against the likely blocks, less what the reply will cost."""
    attackers, blockers = tuple([front.ready[place] for place in plan]), front.blockers
    blocks = (
        plan_blocks(attackers, blockers, front.enemy_life) if attackers and blockers else ((),) * len(plan)
    )
    guards = [*front.guards, *(fighter for place, fighter in enumerate(front.ready) if place not in plan)]
    score, damage, life, dead = 0.0, 0, front.life, []
    for attacker, chosen in zip(attackers, blocks, strict=True):
        dies, killed, through = fight(attacker, tuple([blockers[place] for place in chosen]))
        damage += through
        for place in killed:
            dead.append(chosen[place])
            score += blockers[chosen[place]].worth
        if dies:
            score -= attacker.worth
        elif attacker.keywords & VIGILANCE:
            guards.append(attacker)
        if attacker.keywords & LIFELINK:
            life += attacker.power
    if damage >= front.enemy_life:
        return DEATH + damage
    score += _EAGERNESS * (life_worth(front.enemy_life) - life_worth(front.enemy_life - damage))
    enemies = (*front.resting, *(blocker for place, blocker in enumerate(blockers) if place not in dead))
    reply = _reply(enemies, tuple(guards), life)
    score += _CRACK_BACK * (max(life_worth(life - reply), -DEATH / 2) - life_worth(front.life))
    return score - _LOYALTY_OVER_LIFE * min(reply, front.loyalty)


@lru_cache(maxsize=1 << 13)
def _reply(enemies: Team, guards: Team, life: int) -> int:
    """The damage to expect from an attack on these guards, who chump block only to stay alive."""
    free, unblocked = list(guards), []
    for enemy in sorted(enemies, reverse=True):
        for guard in () if enemy.keywords & MENACE else free:
            if can_stop(guard, enemy) and not trade(enemy, (guard,))[2]:
                free.remove(guard)
                break
        else:
            unblocked.append(enemy)
    damage = sum(map(hit, unblocked))
    for enemy in unblocked:
        if damage < life:
            break
        chump = next((guard for guard in free if can_stop(guard, enemy)), None)
        if chump and not enemy.keywords & MENACE:
            free.remove(chump)
            damage -= trade(enemy, (chump,))[1]
    return damage

"""What one side's next attack could do: a quick estimate from bodies alone."""

from functools import lru_cache
from typing import NamedTuple

from kg.duel.traits import (
    DEATHTOUCH,
    DOUBLE_STRIKE,
    FIRST_STRIKE,
    FLYING,
    INDESTRUCTIBLE,
    MENACE,
    REACH,
    TRAMPLE,
    UNBLOCKABLE,
)

Body = tuple[int, int, int]  # the combat damage it deals in all, its toughness and its keywords

_STRIKES_FIRST = FIRST_STRIKE | DOUBLE_STRIKE


class Attack(NamedTuple):
    """Amounts of damage."""

    full: int  # if nothing blocks
    evasive: int  # from attackers that nothing can block
    safe: int  # from attackers that no single blocker would kill
    forced: int  # what gets through when the biggest attackers are blocked


@lru_cache(maxsize=8192)
def best_attack(attackers: tuple[Body, ...], blockers: tuple[Body, ...]) -> Attack:
    """The damage of an attack with everything."""
    full = evasive = safe = forced = 0
    high = [body for body in blockers if body[2] & (FLYING | REACH)]
    spare = sorted(blockers, key=_blocks_fliers)
    for attacker in sorted(attackers, reverse=True):
        damage, _, keywords = attacker
        able = high if keywords & FLYING else blockers
        needed = 2 if keywords & MENACE else 1
        full += damage
        if keywords & UNBLOCKABLE or len(able) < needed:
            evasive += damage
            safe += damage
            forced += damage
            continue
        for blocker in able:
            if _kills(blocker, attacker):
                break
        else:
            safe += damage
        chosen = ([body for body in spare if body in high] if keywords & FLYING else spare)[:needed]
        if len(chosen) < needed:
            forced += damage
            continue
        for blocker in chosen:
            spare.remove(blocker)
            damage -= blocker[1]
        if keywords & TRAMPLE and damage > 0:
            forced += damage
    return Attack(full, evasive, safe, forced)


def _blocks_fliers(body: Body) -> int:
    return body[2] & (FLYING | REACH)


def _kills(blocker: Body, attacker: Body) -> bool:
    if not _is_lethal(blocker, attacker):
        return False
    return not (
        attacker[2] & _STRIKES_FIRST and not blocker[2] & _STRIKES_FIRST and _is_lethal(attacker, blocker)
    )


def _is_lethal(dealer: Body, victim: Body) -> bool:
    damage = dealer[0]
    return not victim[2] & INDESTRUCTIBLE and (damage >= victim[1] or bool(damage and dealer[2] & DEATHTOUCH))

"""Assigning and dealing combat damage (510)."""

from kg.duel.decision import ASSIGN_DAMAGE, DIVIDE_DAMAGE, WAY, Decision, Option
from kg.duel.objects import BLOCKED, STRUCK_FIRST, GameObject, Item
from kg.duel.places import FIRST_STRIKE_DAMAGE, NOBODY
from kg.duel.rules.choices import pick, put
from kg.duel.rules.damage import Hit, deal_damage, lethal_damage
from kg.duel.state import State
from kg.duel.traits import (
    ASSIGNS_NO_DAMAGE,
    DOUBLE_STRIKE,
    FIRST_STRIKE,
    HITS_WITH_NEGATIVE_POWER,
    HITS_WITH_TOUGHNESS,
    IS_CREATURE,
    ONLY_TOUGHNESS,
    TRAMPLE,
)

_STRIKES_FIRST = FIRST_STRIKE | DOUBLE_STRIKE
_WAYS_TO_DIVIDE = (Option(WAY, "Lethal damage to each in turn"), Option(WAY, "Divide it myself", index=1))


def combat_power(permanent: GameObject) -> int:
    """How much combat damage a creature assigns."""
    if permanent.keywords & ASSIGNS_NO_DAMAGE:
        return 0
    if permanent.keywords & ONLY_TOUGHNESS or (
        permanent.keywords & HITS_WITH_TOUGHNESS and permanent.toughness > permanent.power
    ):
        return max(permanent.toughness, 0)
    return abs(permanent.power) if permanent.keywords & HITS_WITH_NEGATIVE_POWER else max(permanent.power, 0)


def _in_combat(game: State) -> list[GameObject]:
    return [
        permanent
        for permanent in game.permanents
        if (permanent.attacking != NOBODY or permanent.blocking != NOBODY) and permanent.types & IS_CREATURE
    ]


def has_first_strike(game: State) -> bool:
    return any(permanent.keywords & _STRIKES_FIRST for permanent in _in_combat(game))


def deal_combat_damage(game: State, _: None) -> None:
    fighters = _in_combat(game)
    first = game.step == FIRST_STRIKE_DAMAGE
    if first:
        strikers = [permanent for permanent in fighters if permanent.keywords & _STRIKES_FIRST]
    else:
        strikers = [
            permanent
            for permanent in fighters
            if not permanent.status & STRUCK_FIRST or permanent.keywords & DOUBLE_STRIKE
        ]
    hits: list[Hit] = []
    for permanent in strikers:
        if permanent.blocking != NOBODY:
            hits.append((permanent, permanent.blocking, combat_power(permanent)))
        elif permanent.status & BLOCKED:
            hits += _assign(game, permanent, [other for other in fighters if other.blocking == permanent.id])
        else:
            hits.append((permanent, permanent.attacking, combat_power(permanent)))
    for permanent in strikers if first else ():
        permanent.status |= STRUCK_FIRST
    deal_damage(game, hits, combat=True)


def _assign(game: State, attacker: GameObject, blockers: list[GameObject]) -> list[Hit]:
    """Lethal damage to one blocker after another. What is over tramples, or else goes to the last."""
    left = combat_power(attacker)
    if _divides_by_hand(game, attacker, blockers):
        return _divide(game, attacker, blockers)
    hits: list[Hit] = []
    while blockers and left:
        blocker = blockers[0]
        if len(blockers) > 1 and left < sum(lethal_damage(attacker, other) for other in blockers):
            item = Item(attacker.controller, attacker.id, attacker.face)
            ids = [other.id for other in blockers]
            blocker = game.live[pick(game, attacker.controller, ASSIGN_DAMAGE, ids, item=item, lean=-1)[0]]
        blockers.remove(blocker)
        amount = (
            min(left, lethal_damage(attacker, blocker)) if blockers or attacker.keywords & TRAMPLE else left
        )
        hits.append((attacker, blocker.id, amount))
        left -= amount
    if attacker.keywords & TRAMPLE:
        hits.append((attacker, attacker.attacking, left))
    return hits


def _divides_by_hand(game: State, attacker: GameObject, blockers: list[GameObject]) -> bool:
    """The question is routine, so only a player in full control is asked."""
    power = combat_power(attacker)
    spills = attacker.keywords & TRAMPLE and blockers and power > lethal_damage(attacker, blockers[0])
    if game.legacy or not power or not (len(blockers) > 1 or spills):
        return False
    question = Decision(
        attacker.controller, DIVIDE_DAMAGE, _WAYS_TO_DIVIDE, attacker.id, attacker.name, routine=True
    )
    return (game.answered() or put(game, question)).index == 1


def _divide(game: State, attacker: GameObject, blockers: list[GameObject]) -> list[Hit]:
    """Any division (510.1c). Damage tramples over only if each blocker gets what is lethal (702.19b)."""
    left, tramples = combat_power(attacker), bool(attacker.keywords & TRAMPLE)
    hits: list[Hit] = []
    for blocker in blockers:
        lethal = lethal_damage(attacker, blocker)
        least = 0 if blocker is not blockers[-1] else min(lethal, left) if tramples else left
        options = tuple(
            Option(WAY, f"{amount} to {blocker.name}", index=amount) for amount in range(least, left + 1)
        )
        question = Decision(attacker.controller, DIVIDE_DAMAGE, options, attacker.id, attacker.name)
        amount = (game.answered() or put(game, question)).index
        hits.append((attacker, blocker.id, amount))
        left, tramples = left - amount, tramples and amount >= lethal
    return [*hits, (attacker, attacker.attacking, left)]

"""Assigning and dealing combat damage (510)."""

from kg.duel.decision import ASSIGN_DAMAGE
from kg.duel.objects import BLOCKED, STRUCK_FIRST, Item, Thing
from kg.duel.places import FIRST_STRIKE_DAMAGE, NOBODY
from kg.duel.rules.choices import pick
from kg.duel.rules.damage import Hit, deal_damage, lethal_damage
from kg.duel.state import State
from kg.duel.traits import (
    DOUBLE_STRIKE,
    FIRST_STRIKE,
    HITS_WITH_NEGATIVE_POWER,
    HITS_WITH_TOUGHNESS,
    IS_CREATURE,
    TRAMPLE,
)

_STRIKES_FIRST = FIRST_STRIKE | DOUBLE_STRIKE


def combat_power(thing: Thing) -> int:
    """How much combat damage a creature assigns."""
    if thing.keywords & HITS_WITH_TOUGHNESS and thing.toughness > thing.power:
        return max(thing.toughness, 0)
    return abs(thing.power) if thing.keywords & HITS_WITH_NEGATIVE_POWER else max(thing.power, 0)


def _in_combat(game: State) -> list[Thing]:
    return [
        thing
        for thing in game.permanents
        if (thing.attacking != NOBODY or thing.blocking != NOBODY) and thing.types & IS_CREATURE
    ]


def has_first_strike(game: State) -> bool:
    return any(thing.keywords & _STRIKES_FIRST for thing in _in_combat(game))


def deal_combat_damage(game: State, _: None) -> None:
    fighters = _in_combat(game)
    first = game.step == FIRST_STRIKE_DAMAGE
    if first:
        strikers = [thing for thing in fighters if thing.keywords & _STRIKES_FIRST]
    else:
        strikers = [
            thing for thing in fighters if not thing.status & STRUCK_FIRST or thing.keywords & DOUBLE_STRIKE
        ]
    hits: list[Hit] = []
    for thing in strikers:
        if thing.blocking != NOBODY:
            hits.append((thing, thing.blocking, combat_power(thing)))
        elif thing.status & BLOCKED:
            hits += _assign(game, thing, [other for other in fighters if other.blocking == thing.id])
        else:
            hits.append((thing, thing.attacking, combat_power(thing)))
    for thing in strikers if first else ():
        thing.status |= STRUCK_FIRST
    deal_damage(game, hits, combat=True)


def _assign(game: State, attacker: Thing, blockers: list[Thing]) -> list[Hit]:
    """Lethal damage to one blocker after another. What is over tramples, or else goes to the last."""
    left = combat_power(attacker)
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

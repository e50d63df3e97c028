"""What a seat could make mana with, for one cost."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from kg.duel.abilities import Mana
from kg.duel.ability_set import AbilitySet
from kg.duel.language import value_of
from kg.duel.objects import Floating, GameObject
from kg.duel.places import BATTLEFIELD
from kg.duel.state import State
from kg.duel.supply import GENERIC, supply_of
from kg.duel.traits import CONVOKE, IS_CREATURE
from kg.duel.ways import PlayRule
from kg.mana.colours import bits
from kg.mana.cost import Cost

# How dear a way to make mana is. The cheapest are used first.
FLOATING, RESTRICTED, PLAIN, USEFUL, CREATURE, PAINFUL, SACRIFICED, FROM_HAND = range(8)

Rules = Sequence[tuple[GameObject, PlayRule]]


class Yield(NamedTuple):
    """One way to use a source."""

    supply: int
    mana: tuple[int, ...]  # the kinds that each mana can be
    ability: Mana | None  # which floating mana and convoke don't have
    dearness: int
    more: int = 0  # how many of the mana, at the end, come from other cards' abilities


class Source(NamedTuple):
    giver: GameObject | Floating
    ways: Sequence[Yield]  # the cheapest first


def sources_of(
    game: State, seat: int, cost: Cost, spell: GameObject | None, without: Sequence[int], rules: Rules
) -> tuple[list[Source], list[Source]]:
    """The sources that need nothing else, and those whose one way needs mana or another permanent."""
    player = game.players[seat]
    sources = [
        Source(mana, [Yield(supply_of(mana.kinds), (mana.kinds,), None, FLOATING)])
        for mana in player.pool
        if not mana.restriction or mana.restriction.allows(game, spell)
    ]
    dependent: list[Source] = []
    convoke = spell is not None and spell.keywords & CONVOKE
    in_hand = [card for card in player.hand if card.ability_set.mana_from_hand]
    for obj in player.battlefield + in_hand:
        if not (obj.ability_set.mana or convoke or in_hand):
            continue
        can_tap = not obj.tapped and obj.id not in without
        if obj.ability_set.supply and not (rules or obj.types & IS_CREATURE or obj.zone != BATTLEFIELD):
            if can_tap:
                sources.append(Source(obj, _plain_ways(obj.ability_set)))
            continue
        if obj.zone != BATTLEFIELD and (not can_tap or (spell and spell.id == obj.id)):
            continue
        ways = []
        for ability in obj.ability_set.mana if obj.zone == BATTLEFIELD else obj.ability_set.mana_from_hand:
            if ability.tap and (not can_tap or obj.is_sick):
                continue
            if (ability.uses_up and obj.id in without) or not _is_usable(game, obj, ability, spell, rules):
                continue
            yields = _yields(game, obj, ability, cost, rules)
            if ability.cost or ability.helper:
                dependent += (Source(obj, [way]) for way in yields)
            else:
                ways += yields
        if len(ways) > 1:
            ways.sort(key=lambda way: (way.dearness, not (way.ability and way.ability.restriction)))
        if convoke and can_tap and obj.types & IS_CREATURE and obj.zone == BATTLEFIELD:
            kinds = obj.colours | GENERIC
            ways.insert(0, Yield(supply_of(kinds), (kinds,), None, CREATURE))
        if ways:
            sources.append(Source(obj, ways))
    return sources, dependent


@lru_cache(maxsize=1024)
def _plain_ways(abilities: AbilitySet) -> Sequence[Yield]:
    """Of a noncreature permanent that just taps for one mana."""
    mana = abilities.mana[0]
    return (Yield(abilities.supply, (mana.mask,), mana, USEFUL if abilities.activated else PLAIN),)


def _is_usable(game: State, obj: GameObject, ability: Mana, spell: GameObject | None, rules: Rules) -> bool:
    if ability.restriction and not ability.restriction.bound(game, obj).allows(game, spell):
        return False
    if ability in obj.used or (ability.only_if and not ability.only_if.holds(game, obj)):
        return False
    if ability.life_lost and ability.life_lost >= game.players[obj.controller].life:
        return False
    if ability.payments and not all(part.possible(game, obj, bool) for part in ability.payments):
        return False
    return not (rules and any(r.stops_mana and r.forbids(game, source, obj, ability) for source, r in rules))


def _yields(game: State, obj: GameObject, ability: Mana, cost: Cost, rules: Rules) -> list[Yield]:
    kinds, amount = ability.kinds_for(game, obj), value_of(ability.amount, game, obj)
    if not kinds or amount <= 0:
        return []
    adding = [(source, rule) for source, rule in rules if rule.adds_mana] if ability.tap else []

    def more(made: int) -> tuple[int, ...]:
        return tuple(one for by, rule in adding for one in rule.more_mana(game, by, obj, made))

    choices = [kinds]
    if (amount > 1 and not ability.mixed) or (adding and len(set(map(more, bits(kinds)))) > 1):
        # All are of one kind, and only the kinds in the cost are worth telling apart.
        choices = [kind for kind in bits(kinds) if any(kind & pip for pip in cost.pips + cost.twobrid)]
    ways, dearness = [], _dearness(obj, ability)
    for kind in choices or bits(kinds)[:1]:
        extra = more(bits(kind)[0]) if adding else ()
        mana = (kind,) * amount + ability.others + extra
        ways.append(Yield(sum(map(supply_of, mana)), mana, ability, dearness, len(extra)))
    return ways


def _dearness(obj: GameObject, ability: Mana) -> int:
    if obj.zone != BATTLEFIELD:
        return FROM_HAND
    if ability.sacrifice:
        return SACRIFICED
    if ability.life or ability.payments or (ability.rider and ability.drawback):
        return PAINFUL
    if (obj.types & IS_CREATURE and ability.tap) or ability.helper:
        return CREATURE
    if ability.restriction:
        return RESTRICTED
    return USEFUL if obj.ability_set.activated or len(obj.ability_set.mana) > 1 else PLAIN

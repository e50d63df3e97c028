"""Damage and life (119, 120)."""

from collections.abc import Iterable

from kg.duel.events import (
    BEING_DAMAGED,
    GAINING_LIFE,
    HITTING_A_PLAYER,
    TAKING_COMBAT_DAMAGE,
    TAKING_NONCOMBAT_DAMAGE,
)
from kg.duel.objects import DEATHTOUCHED, HAS_HIT, GameObject
from kg.duel.places import NOBODY
from kg.duel.rules.layers import refresh
from kg.duel.rules.permanents import remove_counters
from kg.duel.rules.triggers import emit
from kg.duel.state import State
from kg.duel.tallies import LIFE_GAINED, NONCOMBAT_DAMAGE_TAKEN
from kg.duel.traits import DEATHTOUCH, IS_CREATURE, IS_PLANESWALKER, LIFELINK, LOYALTY

# The source, the player or permanent that it damages, and how much.
Hit = tuple[GameObject, int, int]


def gain_life(game: State, seat: int, amount: int) -> None:
    if amount > 0:
        game.players[seat].life += amount
        game.count(seat, LIFE_GAINED, amount)
        game.note("life", seat, f"gain {amount} life")
        emit(game, GAINING_LIFE, (), seat, amount)


def lose_life(game: State, seat: int, amount: int) -> None:
    if amount > 0:
        game.players[seat].life -= amount
        game.note("life", seat, f"lose {amount} life")


def lethal_damage(source: GameObject, creature: GameObject) -> int:
    """How much more damage from `source` would be lethal to a creature (702.2c)."""
    left = max(creature.toughness - creature.damage, 0)
    return min(left, 1) if source.keywords & DEATHTOUCH else left


def deal_damage(game: State, hits: Iterable[Hit], *, combat: bool = False) -> int:
    """Deal all this damage at once. Gives how much was dealt in all."""
    if game.dirty:
        refresh(game)
    taken: dict[int, int] = {}
    lifelinks: dict[GameObject, int] = {}
    on_players: list[Hit] = []
    for source, victim, amount in hits:
        for holder, rule in game.rules:
            if amount > 0:
                amount = rule.damage(game, game.live[holder], source, victim, amount, combat)
        if amount <= 0 or not _mark(game, source, victim, amount):
            continue
        taken[victim] = taken.get(victim, 0) + amount
        if source.keywords & LIFELINK:
            lifelinks[source] = lifelinks.get(source, 0) + amount
        if combat:
            source.status |= HAS_HIT
            if victim in game.seats:
                on_players.append((source, victim, amount))
    if game.watchful:
        game.dirty = True
    for source, amount in lifelinks.items():
        gain_life(game, source.controller, amount)
    for source, victim, amount in on_players:
        emit(game, HITTING_A_PLAYER, (source.id,), victim, amount)
    for victim, amount in taken.items():
        if victim not in game.seats:
            emit(game, BEING_DAMAGED, (victim,), game.live[victim].controller, amount)
        elif combat:
            emit(game, TAKING_COMBAT_DAMAGE, (), victim, amount)
        else:
            game.count(victim, NONCOMBAT_DAMAGE_TAKEN, amount)
            emit(game, TAKING_NONCOMBAT_DAMAGE, (), victim, amount)
    return sum(taken.values())


def _mark(game: State, source: GameObject, victim: int, amount: int) -> bool:
    """Give one hit its results (120.3). False if the victim is nothing that can be damaged."""
    if victim in game.seats:
        if victim not in game.seating.playing:  # 800.4e
            return False
        game.players[victim].life -= amount
    else:
        obj = game.live.get(victim)
        if obj is None or not obj.types & (IS_CREATURE | IS_PLANESWALKER):
            return False
        if obj.types & IS_PLANESWALKER:
            remove_counters(game, obj, LOYALTY, amount)
        if obj.types & IS_CREATURE:
            obj.damage += amount
            if source.keywords & DEATHTOUCH:
                obj.status |= DEATHTOUCHED
    if game.log is not None:
        game.note(
            "damage",
            NOBODY,
            f"{source.name} deals {amount} damage to {game.name_of(victim)}",
            source.id,
            victim,
        )
    return True

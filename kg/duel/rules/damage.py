"""Damage, life and the counters of players (119, 120, 122)."""

from collections.abc import Iterable

from kg.duel.english import counted
from kg.duel.events import (
    BEING_DAMAGED,
    BY_DAMAGE,
    COMBAT,
    DAMAGING,
    GAINING_LIFE,
    HITTING_A_PLAYER,
    LOSING_LIFE,
    NONCOMBAT,
    PUTTING_COUNTERS,
    TAKING_COMBAT_DAMAGE,
    TAKING_NONCOMBAT_DAMAGE,
    Happening,
)
from kg.duel.objects import DEATHTOUCHED, HAS_HIT, GameObject
from kg.duel.permissions import CANT_GAIN_LIFE, holds_for
from kg.duel.places import BATTLEFIELD, NOBODY
from kg.duel.protection import is_protected
from kg.duel.rules.layers import refresh
from kg.duel.rules.permanents import add_counters, remove_counters, shifted
from kg.duel.rules.replacing import is_preventable, replaced
from kg.duel.rules.triggers import emit
from kg.duel.state import State
from kg.duel.tallies import LIFE_GAINED, NONCOMBAT_DAMAGE_TAKEN
from kg.duel.traits import (
    DEATHTOUCH,
    DEFENCE,
    INFECT,
    IS_BATTLE,
    IS_CREATURE,
    IS_PLANESWALKER,
    LIFELINK,
    LOYALTY,
    MINUS,
    POISON,
    SHIELD,
    WITHER,
)

# The source, the player or permanent that it damages, and how much.
Hit = tuple[GameObject, int, int]
_DAMAGEABLE = IS_CREATURE | IS_PLANESWALKER | IS_BATTLE


def gain_life(game: State, seat: int, amount: int) -> None:
    if game.standing and amount > 0:
        would = Happening(GAINING_LIFE, player=seat, amount=amount)
        amount = 0 if holds_for(game, seat, CANT_GAIN_LIFE) else replaced(game, would).amount
    if amount > 0:
        game.players[seat].life += amount
        game.count(seat, LIFE_GAINED, amount)
        game.note("life", seat, f"gain {amount} life")
        emit(game, GAINING_LIFE, (), seat, amount)


def lose_life(game: State, seat: int, amount: int) -> None:
    if amount := _lower_life(game, seat, amount):
        game.note("life", seat, f"lose {amount} life")
        emit(game, LOSING_LIFE, (), seat, amount)


def _lower_life(game: State, seat: int, amount: int, kind: str = "") -> int:
    if LOSING_LIFE in game.standing:
        amount = replaced(game, Happening(LOSING_LIFE, player=seat, amount=amount, kind=kind)).amount
    amount = max(amount, 0)
    game.players[seat].life -= amount
    game.touch()
    return amount


def give_counters(game: State, giver: int, seat: int, kind: str, amount: int) -> None:
    """Have one player give another, or themselves, counters such as POISON or ENERGY."""
    if PUTTING_COUNTERS in game.standing:
        amount = replaced(game, Happening(PUTTING_COUNTERS, (), None, giver, amount, seat, kind=kind)).amount
    if amount > 0:
        game.players[seat].counters = shifted(game.players[seat].counters, kind, amount)
        game.touch()
        game.note("counters", seat, f"get {counted(amount, kind + ' counter')}")
        emit(game, PUTTING_COUNTERS, (), giver, amount, seat, kind=kind)


def take_counters(game: State, seat: int, kind: str, amount: int) -> None:
    """Take so many counters from a player, or all that they have."""
    game.players[seat].counters = shifted(game.players[seat].counters, kind, -amount)
    game.touch()


def lethal_damage(source: GameObject, creature: GameObject) -> int:
    """How much more damage from `source` would be lethal to a creature (702.2c)."""
    left = max(creature.toughness - creature.damage, 0)
    return min(left, 1) if source.keywords & DEATHTOUCH else left


def deal_damage(game: State, hits: Iterable[Hit], *, combat: bool = False) -> int:
    """Deal all this damage at once. Gives how much was dealt in all."""
    if game.dirty:
        refresh(game)
    kind = COMBAT if combat else NONCOMBAT
    dealt = _after_replacement(game, hits, kind)
    taken: dict[int, int] = {}
    lifelinks: dict[GameObject, int] = {}
    life_lost: dict[int, int] = {}
    for source, victim, amount in dealt:
        if game.log is not None:
            game.note(
                "damage",
                NOBODY,
                f"{source.name} deals {amount} damage to {game.name_of(victim)}",
                source.id,
                victim,
            )
        if victim in game.seats:
            life_lost[victim] = life_lost.get(victim, 0) + _hurt_player(game, source, victim, amount, combat)
        else:
            _hurt_permanent(game, source, game.live[victim], amount, combat)
        taken[victim] = taken.get(victim, 0) + amount
        if source.keywords & LIFELINK:
            lifelinks[source] = lifelinks.get(source, 0) + amount
        if combat:
            source.status |= HAS_HIT
    game.touch()
    for source, amount in lifelinks.items():
        gain_life(game, source.controller, amount)
    _announce(game, dealt, taken, kind)
    for seat, amount in life_lost.items():
        if amount:
            emit(game, LOSING_LIFE, (), seat, amount)
    return sum(taken.values())


def _player_of(game: State, victim: int) -> int:
    return game.live[victim].controller if victim in game.live else victim


def _can_be_damaged(game: State, victim: int) -> bool:
    obj = game.live.get(victim)
    return (
        bool(obj.types & _DAMAGEABLE and obj.zone == BATTLEFIELD) if obj else victim in game.seating.playing
    )


def _after_replacement(game: State, hits: Iterable[Hit], kind: str) -> list[Hit]:
    """The damage that is really dealt. Protection applies first, and a shield counter last (122.1c)."""
    dealt: list[Hit] = []
    shielded: dict[GameObject, None] = {}
    for source, victim, amount in hits:
        if amount <= 0 or not _can_be_damaged(game, victim):
            continue
        obj = game.live.get(victim)
        if game.standing or (obj and (obj.ability_set.guards or SHIELD in obj.counters)):
            damage = Happening(
                DAMAGING, (source.id,), source, _player_of(game, victim), amount, victim, kind=kind
            )
            if not _is_warded_off(game, source, damage):
                damage = replaced(game, damage)
            victim, amount, obj = damage.other, damage.amount, game.live.get(damage.other)
            if amount <= 0 or _is_warded_off(game, source, damage) or not _can_be_damaged(game, victim):
                continue
            if obj and SHIELD in obj.counters:
                shielded[obj] = None
                if is_preventable(game, damage):
                    continue
        dealt.append((source, victim, amount))
    for obj in shielded:
        remove_counters(game, obj, SHIELD, 1)
    return dealt


def _is_warded_off(game: State, source: GameObject, damage: Happening) -> bool:
    return is_protected(game, damage.other, source) and is_preventable(game, damage)


def _hurt_player(game: State, source: GameObject, seat: int, amount: int, combat: bool) -> int:
    """Give damage to a player its results (120.3). Gives the life that they lost."""
    player = game.players[seat]
    poison = amount if source.keywords & INFECT else 0
    if combat:
        poison += source.ability_set.toxic
        if game.players[source.owner].commanders and game.is_commander(source):
            key = source.owner, source.card.name
            player.commander_damage = {
                **player.commander_damage,
                key: player.commander_damage.get(key, 0) + amount,
            }
    if poison:
        give_counters(game, source.controller, seat, POISON, poison)
    return 0 if source.keywords & INFECT else _lower_life(game, seat, amount, BY_DAMAGE)


def _hurt_permanent(game: State, source: GameObject, obj: GameObject, amount: int, combat: bool) -> None:
    if obj.types & IS_PLANESWALKER:
        remove_counters(game, obj, LOYALTY, amount)
    if obj.types & IS_BATTLE:
        remove_counters(game, obj, DEFENCE, amount)
    if obj.types & IS_CREATURE:
        if source.keywords & (INFECT | WITHER):
            add_counters(game, source.controller, obj, MINUS, amount, by_effect=not combat)
        else:
            obj.damage += amount
        if source.keywords & DEATHTOUCH:
            obj.status |= DEATHTOUCHED


def _announce(game: State, dealt: list[Hit], taken: dict[int, int], kind: str) -> None:
    if game.dirty:
        refresh(game)
    listeners = game.listeners
    for source, victim, amount in dealt:
        if kind == COMBAT and HITTING_A_PLAYER in listeners and victim in game.seats:
            emit(game, HITTING_A_PLAYER, (source.id,), victim, amount)
        emit(game, DAMAGING, (source.id,), _player_of(game, victim), amount, victim, "", "", kind)
    for victim, amount in taken.items():
        if victim not in game.seats:
            event, subjects = BEING_DAMAGED, [victim]
        elif kind == COMBAT:
            event, subjects = TAKING_COMBAT_DAMAGE, []
        else:
            event, subjects = TAKING_NONCOMBAT_DAMAGE, []
            game.count(victim, NONCOMBAT_DAMAGE_TAKEN, amount)
        if event in listeners:
            emit(game, event, tuple(subjects), _player_of(game, victim), amount)

"""State-based actions (704)."""

from kg.duel.abilities import Triggered
from kg.duel.decision import KEEP_LEGEND
from kg.duel.events import BEING_SO
from kg.duel.objects import DEATHTOUCHED, GameObject
from kg.duel.permissions import CANT_LOSE, IGNORES_LEGEND_RULE, SURVIVES_NO_LIFE, holds_for
from kg.duel.places import GRAVEYARD, NOBODY
from kg.duel.protection import is_protected
from kg.duel.rules.choices import pick
from kg.duel.rules.faces import turn_to
from kg.duel.rules.losing import lose
from kg.duel.rules.permanents import attach, remove_counters
from kg.duel.rules.speed import StartsEngines, start_engines
from kg.duel.rules.triggers import check_state_triggers
from kg.duel.rules.zones import is_destroyed, sacrifice, send
from kg.duel.state import State
from kg.duel.tallies import NO_LEGEND_RULE
from kg.duel.traits import (
    DEFENCE,
    INDESTRUCTIBLE,
    IS_ARTIFACT,
    IS_BATTLE,
    IS_CREATURE,
    IS_ENCHANTMENT,
    IS_LEGENDARY,
    IS_PLANESWALKER,
    LORE,
    MINUS,
    PLUS,
    POISON,
    SURVIVES_NO_LOYALTY,
)

_CHECKED_TYPES = IS_CREATURE | IS_PLANESWALKER | IS_LEGENDARY | IS_ARTIFACT | IS_ENCHANTMENT | IS_BATTLE
_NEEDS_A_LOOK = IS_CREATURE | IS_PLANESWALKER | IS_ENCHANTMENT | IS_BATTLE
LETHAL_POISON, LETHAL_COMMANDER_DAMAGE = 10, 21


def check_state(game: State) -> bool:
    """Do all the state-based actions that apply, at once. False if there were none."""
    for player in game.players:
        if (
            player.life <= 0 or player.decked or player.counters or player.commander_damage
        ) and _check_losers(game):
            return True
    doomed: list[GameObject] = []
    acted = StartsEngines in game.standing and start_engines(game)
    for seat, player in enumerate(game.players):
        legends: list[GameObject] = []
        for permanent in player.battlefield:
            types = permanent.types
            if not types & _CHECKED_TYPES:
                continue
            if (
                types & _NEEDS_A_LOOK == IS_CREATURE
                and permanent.damage < permanent.toughness
                and not (MINUS in permanent.counters or permanent.status & DEATHTOUCHED)
                and permanent.attached == NOBODY
            ):
                if types & IS_LEGENDARY:
                    legends.append(permanent)
                continue
            if types & IS_LEGENDARY:
                legends.append(permanent)
            if types & IS_CREATURE:
                if permanent.toughness <= 0:
                    doomed.append(permanent)
                elif permanent.damage >= permanent.toughness or permanent.status & DEATHTOUCHED:
                    acted |= _check_lethal_damage(game, permanent, doomed)
                if MINUS in permanent.counters and PLUS in permanent.counters and permanent not in doomed:
                    _cancel_counters(game, permanent)
                    acted = True
            if types & IS_PLANESWALKER and not (
                permanent.loyalty or permanent.keywords & SURVIVES_NO_LOYALTY
            ):
                doomed.append(permanent)
            if types & IS_BATTLE and DEFENCE not in permanent.counters and not _has_pending(game, permanent):
                doomed.append(permanent)
            if permanent.attached != NOBODY or (types & IS_ENCHANTMENT and permanent.face.enchants):
                acted |= _check_attachment(game, permanent, doomed)
            elif permanent.counters and permanent.ability_set.last_chapter:
                acted |= _check_saga(game, permanent)
        if (
            len(legends) > 1
            and NO_LEGEND_RULE not in player.tally
            and not holds_for(game, seat, IGNORES_LEGEND_RULE)
        ):
            acted |= _check_legends(game, legends)
    if doomed:
        send(game, list(dict.fromkeys(doomed)), GRAVEYARD)
    elif not acted and BEING_SO in game.listeners:
        check_state_triggers(game)
    return acted or bool(doomed)


def _check_losers(game: State) -> bool:
    reasons = {seat: reason for seat in game.seating.playing if (reason := _why_lost(game, seat))}
    for player in game.players:
        player.decked &= bool(reasons)  # 704.5b looks back only to the last check
    if reasons:
        loser = next(iter(reasons))
        lose(game, list(reasons), f"@{loser} {reasons[loser]}")
    return bool(reasons)


def _why_lost(game: State, seat: int) -> str:
    player = game.players[seat]
    if holds_for(game, seat, CANT_LOSE):
        return ""
    if player.life <= 0 and not holds_for(game, seat, SURVIVES_NO_LIFE):
        return "ran out of life"
    if player.decked:
        return "ran out of cards"
    if player.counters.get(POISON, 0) >= LETHAL_POISON:
        return f"got {LETHAL_POISON} poison counters"
    if max(player.commander_damage.values(), default=0) >= LETHAL_COMMANDER_DAMAGE:
        return f"took {LETHAL_COMMANDER_DAMAGE} damage from a commander"
    return ""


def _check_lethal_damage(game: State, creature: GameObject, doomed: list[GameObject]) -> bool:
    """Destroy it, or have that replaced. False if it is indestructible."""
    if is_destroyed(game, creature):
        doomed.append(creature)
        return True
    creature.status &= ~DEATHTOUCHED
    return not creature.keywords & INDESTRUCTIBLE


def _has_pending(game: State, source: GameObject) -> bool:
    return any(item.source == source.id for item in (*game.stack, *game.triggered))


def _cancel_counters(game: State, permanent: GameObject) -> None:
    pairs = min(permanent.counters[PLUS], permanent.counters[MINUS])
    remove_counters(game, permanent, PLUS, pairs)
    remove_counters(game, permanent, MINUS, pairs)


def _check_attachment(game: State, permanent: GameObject, doomed: list[GameObject]) -> bool:
    one = permanent.attached
    host = game.live.get(one)
    repelled = (host.ability_set.guards if host else game.standing) and is_protected(game, one, permanent)
    if enchants := permanent.face.enchants:
        if (
            repelled
            or not (host or one in game.seating.playing)
            or not enchants.includes(game, permanent, one)
        ):
            if reverted := permanent.side.unattached:  # 702.103f
                attach(game, permanent, NOBODY)
                turn_to(game, permanent, reverted)
                return True
            doomed.append(permanent)
        elif "Role" in permanent.subtypes and any(  # 704.5y
            other.attached == one and other.stamp > permanent.stamp and "Role" in other.subtypes
            for other in game.players[permanent.controller].battlefield
        ):
            doomed.append(permanent)
    elif repelled or host is None or not host.types & IS_CREATURE or permanent.types & IS_CREATURE:
        attach(game, permanent, NOBODY)
        return True
    return False


def _check_saga(game: State, saga: GameObject) -> bool:
    """714.4"""
    if saga.counters.get(LORE, 0) < saga.ability_set.last_chapter:
        return False
    for item in (*game.stack, *game.triggered):
        if item.source == saga.id and isinstance(item.ability, Triggered) and item.ability.chapter:
            return False
    game.then(_end_saga, saga.id)
    return True


def _end_saga(game: State, one: int) -> None:
    if saga := game.live.get(one):
        sacrifice(game, [saga])


def _check_legends(game: State, legends: list[GameObject]) -> bool:
    names = [permanent.face.name for permanent in legends]
    for name in names if len(set(names)) < len(names) else ():
        if names.count(name) > 1:
            game.then(
                _keep_one_legend, tuple(permanent.id for permanent in legends if permanent.name == name)
            )
            return True
    return False


def _keep_one_legend(game: State, ids: tuple[int, ...]) -> None:
    if namesakes := [game.live[one] for one in ids if one in game.live]:
        kept = pick(
            game, namesakes[0].controller, KEEP_LEGEND, [permanent.id for permanent in namesakes], lean=1
        )
        send(game, [permanent for permanent in namesakes if permanent.id not in kept], GRAVEYARD)

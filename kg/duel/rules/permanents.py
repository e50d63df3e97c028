"""Small things done to a permanent: tapping, counters, attaching, preparing."""

from collections.abc import Mapping

from kg.duel.english import counted
from kg.duel.events import (
    ADDING_LOYALTY,
    ATTACHING,
    BY_EFFECT,
    EXERTING,
    PUTTING_COUNTERS,
    REMOVING_COUNTERS,
    TAPPING,
    UNTAPPING,
    Event,
    Happening,
)
from kg.duel.language import TRAITS
from kg.duel.objects import ALTERED, BLOCKED, PREPARED, SKIPS_UNTAP, STRUCK_FIRST, GameObject
from kg.duel.places import BATTLEFIELD, NOBODY
from kg.duel.protection import is_protected
from kg.duel.rules.replacing import replaced
from kg.duel.rules.triggers import emit
from kg.duel.state import State
from kg.duel.tallies import COUNTERS_PUT
from kg.duel.traits import IS_CREATURE, IS_PLANESWALKER, LOYALTY, STUN, counter_effect


def tap(game: State, permanent: GameObject) -> None:
    if not permanent.tapped:
        permanent.tapped = True
        if game.watchful:
            game.dirty = True
        if TAPPING in game.listeners:
            emit(game, TAPPING, (permanent.id,), permanent.controller)


def untap(game: State, permanent: GameObject) -> None:
    if permanent.tapped:
        if STUN in permanent.counters:  # 122.1d
            remove_counters(game, permanent, STUN, 1)
        elif UNTAPPING not in game.standing or replaced(game, would(UNTAPPING, permanent)).amount:
            permanent.tapped = False
            if game.watchful:
                game.dirty = True
            if UNTAPPING in game.listeners:
                emit(game, UNTAPPING, (permanent.id,), permanent.controller)


def exert(game: State, permanent: GameObject) -> None:
    """701.43"""
    permanent.status |= SKIPS_UNTAP
    game.note("exert", permanent.controller, f"exert {permanent.name}", permanent.id)
    emit(game, EXERTING, (permanent.id,), permanent.controller)


def would(event: Event, obj: GameObject, kind: str = "") -> Happening:
    """Something that is about to happen to an object."""
    return Happening(event, (obj.id,), obj, obj.controller, 1, kind=kind)


def counters_after_replacement(
    game: State, seat: int, permanent: GameObject, kind: str, amount: int, by_effect: bool = True
) -> int:
    if PUTTING_COUNTERS not in game.standing:
        return amount
    one = permanent.id
    return replaced(
        game,
        Happening(PUTTING_COUNTERS, (one,), permanent, seat, amount, one, BY_EFFECT * by_effect, kind=kind),
    ).amount


def add_counters(
    game: State, seat: int, permanent: GameObject, kind: str, amount: int, *, by_effect: bool = True
) -> None:
    """Have `seat` put counters on a permanent."""
    amount = counters_after_replacement(game, seat, permanent, kind, amount, by_effect)
    if amount > 0:
        shift_counters(game, permanent, kind, amount)
        if permanent.types & IS_CREATURE:
            game.count(seat, COUNTERS_PUT, amount)
        if game.log is not None:
            game.note(
                "counters",
                NOBODY,
                f"{permanent.name} gets {counted(amount, kind + ' counter')}",
                permanent.id,
            )
        announce_counters(game, seat, permanent, kind, amount)


def announce_counters(game: State, seat: int, permanent: GameObject, kind: str, amount: int) -> None:
    if kind == LOYALTY and permanent.types & IS_PLANESWALKER:
        emit(game, ADDING_LOYALTY, (permanent.id,), seat, amount)
    emit(game, PUTTING_COUNTERS, (permanent.id,), seat, amount, permanent.id, kind=kind)


def remove_counters(game: State, permanent: GameObject, kind: str, amount: int) -> None:
    """Take off so many counters, or all that it has."""
    amount = min(amount, permanent.counters.get(kind, 0))
    if amount > 0:
        shift_counters(game, permanent, kind, -amount)
        if REMOVING_COUNTERS in game.listeners:
            emit(game, REMOVING_COUNTERS, (permanent.id,), permanent.controller, amount, kind=kind)


def shifted(counters: Mapping[str, int], kind: str, by: int) -> dict[str, int]:
    """These counters with more of a kind, or fewer."""
    changed = {**counters, kind: counters.get(kind, 0) + by}
    if changed[kind] <= 0:
        del changed[kind]
    return changed


def shift_counters(game: State, permanent: GameObject, kind: str, by: int) -> None:
    """Change the number of counters, with nothing replaced or triggered."""
    permanent.counters = shifted(permanent.counters, kind, by)
    power, toughness, keywords = counter_effect(kind)
    permanent.power += power * by
    permanent.toughness += toughness * by
    if keywords:
        permanent.status |= ALTERED
    if keywords or game.watchful or TRAITS in game.watched:
        game.dirty = True


def can_hold(game: State, host: int, attachment: GameObject) -> bool:
    """Whether an Aura or Equipment could be attached to a permanent or player (701.3a)."""
    obj = game.live.get(host)
    if not (obj.zone == BATTLEFIELD if obj else host in game.seating.playing) or host == attachment.id:
        return False
    if attachment.face.enchants:
        fits = attachment.face.enchants.includes(game, attachment, host)
    else:
        fits = bool(obj and obj.types & IS_CREATURE) and "Equipment" in attachment.subtypes
    if attachment.types & IS_CREATURE:  # 301.5c
        fits &= any(each.keyword == "reconfigure" for each in attachment.ability_set.activated)
    return fits and not is_protected(game, host, attachment)


def attach(game: State, permanent: GameObject, host: int) -> None:
    """Attach an Aura or Equipment, unless the host is protected from it. With NOBODY, take it off."""
    if host != NOBODY and is_protected(game, host, permanent):
        return
    permanent.attached, permanent.stamp, game.dirty = host, game.new_id(), True
    if host != NOBODY:
        game.note(
            "attach", NOBODY, f"{permanent.name} is attached to {game.name_of(host)}", permanent.id, host
        )
        if ATTACHING in game.listeners:
            emit(game, ATTACHING, (permanent.id,), permanent.controller, other=host)


def remove_from_combat(game: State, permanent: GameObject) -> None:
    permanent.attacking = permanent.blocking = NOBODY
    permanent.status &= ~(BLOCKED | STRUCK_FIRST)
    game.touch()


def prepare(game: State, permanent: GameObject) -> None:
    if permanent.face.prepare_spell and not permanent.status & PREPARED:
        permanent.status |= PREPARED
        game.note("prepare", NOBODY, f"{permanent.name} becomes prepared", permanent.id)

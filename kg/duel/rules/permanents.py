"""Small things done to a permanent: tapping, counters, attaching, preparing."""

from kg.duel.english import counted
from kg.duel.events import ADDING_LOYALTY, TAPPING
from kg.duel.language import TRAITS
from kg.duel.objects import PREPARED, GameObject
from kg.duel.places import NOBODY
from kg.duel.rules.triggers import emit
from kg.duel.state import State
from kg.duel.tallies import COUNTERS_PUT
from kg.duel.traits import IS_CREATURE, IS_PLANESWALKER, LOYALTY, MINUS, PLUS, STUN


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
        else:
            permanent.tapped = False
            if game.watchful:
                game.dirty = True


def counters_after_replacement(game: State, permanent: GameObject, kind: str, amount: int) -> int:
    for source, rule in game.rules:
        if amount > 0 and source in game.live:
            amount = rule.counters(game, game.live[source], permanent, kind, amount)
    return amount


def add_counters(game: State, seat: int, permanent: GameObject, kind: str, amount: int) -> None:
    """Have `seat` put counters on a permanent."""
    amount = counters_after_replacement(game, permanent, kind, amount)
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
        if kind == LOYALTY and permanent.types & IS_PLANESWALKER:
            emit(game, ADDING_LOYALTY, (permanent.id,), seat, amount)


def remove_counters(game: State, permanent: GameObject, kind: str, amount: int) -> None:
    """Take off so many counters, or all that it has."""
    amount = min(amount, permanent.counters.get(kind, 0))
    if amount > 0:
        shift_counters(game, permanent, kind, -amount)


def shift_counters(game: State, permanent: GameObject, kind: str, by: int) -> None:
    """Change the number of counters, with nothing replaced or triggered."""
    counters = dict(permanent.counters)
    counters[kind] = counters.get(kind, 0) + by
    if not counters[kind]:
        del counters[kind]
    permanent.counters = counters
    if kind in (PLUS, MINUS):
        bonus = by if kind == PLUS else -by
        permanent.power += bonus
        permanent.toughness += bonus
    if game.watchful or TRAITS in game.watched:
        game.dirty = True


def attach(game: State, permanent: GameObject, host: int) -> None:
    """Attach an Aura or Equipment, or with NOBODY take it off."""
    permanent.attached, permanent.stamp, game.dirty = host, game.new_id(), True
    if host != NOBODY:
        game.note(
            "attach", NOBODY, f"{permanent.name} is attached to {game.name_of(host)}", permanent.id, host
        )


def prepare(game: State, permanent: GameObject) -> None:
    if permanent.face.prepare_spell and not permanent.status & PREPARED:
        permanent.status |= PREPARED
        game.note("prepare", NOBODY, f"{permanent.name} becomes prepared", permanent.id)

"""Small things done to a permanent: tapping, counters, attaching, preparing."""

from kg.duel.english import counted
from kg.duel.events import ADDING_LOYALTY, TAPPING
from kg.duel.language import TRAITS
from kg.duel.objects import PREPARED, Thing
from kg.duel.places import NOBODY
from kg.duel.rules.triggers import emit
from kg.duel.state import State
from kg.duel.tallies import COUNTERS_PUT
from kg.duel.traits import IS_CREATURE, IS_PLANESWALKER, LOYALTY, MINUS, PLUS, STUN


def tap(game: State, thing: Thing) -> None:
    if not thing.tapped:
        thing.tapped = True
        if game.watchful:
            game.dirty = True
        if TAPPING in game.listeners:
            emit(game, TAPPING, (thing.id,), thing.controller)


def untap(game: State, thing: Thing) -> None:
    if thing.tapped:
        if STUN in thing.counters:  # 122.1d
            remove_counters(game, thing, STUN, 1)
        else:
            thing.tapped = False
            if game.watchful:
                game.dirty = True


def counters_after_replacement(game: State, thing: Thing, kind: str, amount: int) -> int:
    for source, rule in game.rules:
        if amount > 0 and source in game.live:
            amount = rule.counters(game, game.live[source], thing, kind, amount)
    return amount


def add_counters(game: State, seat: int, thing: Thing, kind: str, amount: int) -> None:
    """Have `seat` put counters on a permanent."""
    amount = counters_after_replacement(game, thing, kind, amount)
    if amount > 0:
        shift_counters(game, thing, kind, amount)
        if thing.types & IS_CREATURE:
            game.count(seat, COUNTERS_PUT, amount)
        if game.log is not None:
            game.note("counters", NOBODY, f"{thing.name} gets {counted(amount, kind + ' counter')}", thing.id)
        if kind == LOYALTY and thing.types & IS_PLANESWALKER:
            emit(game, ADDING_LOYALTY, (thing.id,), seat, amount)


def remove_counters(game: State, thing: Thing, kind: str, amount: int) -> None:
    """Take off so many counters, or all that it has."""
    amount = min(amount, thing.counters.get(kind, 0))
    if amount > 0:
        shift_counters(game, thing, kind, -amount)


def shift_counters(game: State, thing: Thing, kind: str, by: int) -> None:
    """Change the number of counters, with nothing replaced or triggered."""
    counters = dict(thing.counters)
    counters[kind] = counters.get(kind, 0) + by
    if not counters[kind]:
        del counters[kind]
    thing.counters = counters
    if kind in (PLUS, MINUS):
        bonus = by if kind == PLUS else -by
        thing.power += bonus
        thing.toughness += bonus
    if game.watchful or TRAITS in game.watched:
        game.dirty = True


def attach(game: State, thing: Thing, host: int) -> None:
    """Attach an Aura or Equipment, or with NOBODY take it off."""
    thing.attached, thing.stamp, game.dirty = host, game.new_id(), True
    if host != NOBODY:
        game.note("attach", NOBODY, f"{thing.name} is attached to {game.name_of(host)}", thing.id, host)


def prepare(game: State, thing: Thing) -> None:
    if thing.face.prepare_spell and not thing.status & PREPARED:
        thing.status |= PREPARED
        game.note("prepare", NOBODY, f"{thing.name} becomes prepared", thing.id)

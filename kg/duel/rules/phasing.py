"""Phasing (702.26)."""

from collections.abc import Sequence

from kg.duel.objects import THIS_TURN_ONLY, GameObject, PhasedOut
from kg.duel.places import NOBODY
from kg.duel.rules.permanents import remove_from_combat
from kg.duel.state import State


def phase_out(game: State, permanents: Sequence[GameObject]) -> None:
    """Phase out permanents, and all that is attached to them, which comes back with them (702.26g)."""
    seats = {obj: obj.controller for obj in permanents}
    hosts = list(permanents)
    for host in hosts:
        for obj in game.permanents:
            if obj.attached == host.id:
                hosts += [obj] * (obj not in seats)
                seats[obj] = seats[host]
    for obj, seat in seats.items():
        remove_from_combat(game, obj)
        game.players[obj.controller].battlefield.remove(obj)
        game.gone[obj.id] = game.live.pop(obj.id)
        game.phased += (PhasedOut(obj, seat),)
        game.note("phase", NOBODY, f"{obj.name} phases out", obj.id)
        game.dirty = True


def phase_in(game: State, returning: Sequence[PhasedOut]) -> None:
    game.phased = tuple(each for each in game.phased if each not in returning)
    for each in returning:
        obj = game.live[each.permanent.id] = each.permanent.clone()
        obj.damage, obj.status = 0, obj.status & ~THIS_TURN_ONLY
        obj.used = tuple(ability for ability in obj.used if not ability.once_a_turn)
        game.players[obj.controller].battlefield.append(obj)
        game.note("phase", NOBODY, f"{obj.name} phases in", obj.id)
        game.dirty = True

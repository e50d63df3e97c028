"""What a board doesn't show, from what happened before it: tallies for the turn, and who exiled what."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from kg.arena.board import SEATS, GameObject
from kg.arena.log.happenings import Happening

_NONCOMBAT = 2  # DamageDealt's type
_MOVES = {"PlayLand": "LANDS_PLAYED", "Draw": "CARDS_DRAWN", "Discard": "CARDS_DISCARDED", "Scry": "SURVEILS"}
_MOVES |= {"CastSpell": "SPELLS_CAST"}


def tally(told: Sequence[Happening], turn: int, seat: int, looks: Mapping[int, GameObject]) -> Counter[str]:
    """A seat's counts for a turn, by the names of `kg.duel.tallies`."""
    counts: Counter[str] = Counter()
    for each in told:
        if each.turn == turn > 0:
            look = looks.get(each.grp_id)
            for whose, name, amount in _counts(each, look.types if look else ()):
                counts[name] += amount * (whose == seat)
    return +counts


def _counts(each: Happening, types: tuple[str, ...]) -> Iterator[tuple[int, str, int]]:
    seat, kind = each.seat, each.kind
    if kind in _MOVES:
        yield seat, _MOVES[kind], 1
    if kind == "CastSpell" and "Creature" not in types:
        yield seat, "NONCREATURE_SPELLS_CAST", 1
    elif kind == "Life" and each.amounts[0] > 0:
        yield seat, "LIFE_GAINED", each.amounts[0]
    elif kind == "Damage" and each.other_id in SEATS and each.amounts[1] == _NONCOMBAT:
        yield each.other_id, "NONCOMBAT_DAMAGE_TAKEN", each.amounts[0]
    elif kind == "Activate" and "Planeswalker" in types:
        yield seat, "LOYALTY_ACTIVATIONS", 1
    elif kind == "Counter" and "Creature" in types:
        yield each.amounts[2], "COUNTERS_PUT", each.amounts[1]
    elif each.destination == "graveyard" and each.origin == "library":
        yield seat, "CARDS_MILLED", 1
    elif each.destination == "graveyard" and each.origin == "battlefield" and "Creature" in types:
        yield seat, "CREATURES_DIED", 1


def exiling(told: Sequence[Happening], card: int) -> tuple[Happening, int] | None:
    """The move that put a card in exile, and the id of the permanent or spell whose doing that was."""
    move = next(
        (each for each in reversed(told) if each.object_id == card and each.destination == "exile"), None
    )
    if move is None:
        return None
    cause = (each for each in reversed(told) if each.kind == "Resolving" and each.object_id == move.other_id)
    return move, next((each.other_id for each in cause if each.other_id), move.other_id)

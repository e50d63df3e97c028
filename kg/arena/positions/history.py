"""What a board doesn't show, from what came before it: the turn's events and tallies, and who exiled what."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from kg.arena.board import SEATS, GameObject, Json, other
from kg.arena.log.happenings import Happening

_NONCOMBAT = 2  # DamageDealt's type
_MOVES = {"PlayLand": "LANDS_PLAYED", "Draw": "CARDS_DRAWN", "Discard": "CARDS_DISCARDED", "Scry": "SURVEILS"}
_MOVES |= {"CastSpell": "SPELLS_CAST"}
_CAUSES = {"Destroy": "destroyed", "Sacrifice": "sacrificed", "Discard": "discarded", "Mill": "milled"}
_DEEDS = {"PlayLand": "PLAYING_LAND", "CastSpell": "CASTING", "Draw": "DRAWING", "Mill": "MILLING"}
_DEEDS |= {"Discard": "BEING_DISCARDED", "Attack": "ATTACKING", "Block": "BLOCKING", "Token": "CREATING"}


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
    elif kind == "Activate":
        yield seat, "ACTIVATIONS", 1
        yield seat, "LOYALTY_ACTIVATIONS", int("Planeswalker" in types)
    elif kind == "Counter" and "Creature" in types:
        yield each.amounts[2], "COUNTERS_PUT", each.amounts[1]
    elif each.destination == "graveyard" and each.origin == "library":
        yield seat, "CARDS_MILLED", 1
    elif each.destination == "graveyard" and each.origin == "battlefield" and "Creature" in types:
        yield seat, "CREATURES_DIED", 1


def events_of(each: Happening, opposed: bool) -> Iterator[Json]:
    """A happening as the duel's events, by their names in `kg.duel.events`. Seats and ids are Arena's.

    `key` is the object that it happened to, in `zone`. `opposed` says that the happening's other object was
    an opponent's, or the opponent.
    """
    kind, one = each.kind, each.object_id
    now: Json = {"player": each.seat, "key": one, "zone": each.destination or "battlefield"}
    if kind in _DEEDS:
        yield now | {
            "event": _DEEDS[kind],
            "origin": each.origin,
            "other": None if each.origin else each.other_id or None,
        }
    if kind == "Attack":
        yield now | {"event": "DECLARING_ATTACK"}
    elif kind == "Discard":
        yield now | {"event": "DISCARDING"}
    elif kind == "Scry":
        yield {"event": "SURVEILLING", "player": each.seat}
    elif kind == "Life":
        event = "GAINING_LIFE" if each.amounts[0] > 0 else "LOSING_LIFE"
        yield {"event": event, "player": each.seat, "amount": abs(each.amounts[0])}
    elif kind == "Damage":
        how = "noncombat" if each.amounts[1] == _NONCOMBAT else "combat"
        victim = other(each.seat) if opposed else each.seat
        yield now | {
            "event": "DAMAGING",
            "player": victim,
            "amount": each.amounts[0],
            "other": each.other_id,
            "kind": how,
        }
    elif kind == "Target" and opposed:
        yield {"event": "COMMITTING_CRIME", "player": each.seat}
    if kind == "Token" or each.destination == "battlefield":
        yield now | {"event": "ENTERING", "origin": each.origin, "goal": "battlefield"}
    if each.origin and kind != "Draw" and (each.origin, each.destination) != ("hand", "stack"):
        move = now | {
            "key": each.amounts[0] if each.amounts[0] != one else -one,
            "zone": each.origin,
            "other": one,
        }
        move |= {"origin": each.origin, "goal": each.destination, "kind": _CAUSES.get(kind, "")}
        left = each.origin == "battlefield"
        happened = {"DYING": left and each.destination == "graveyard", "LEAVING": left}
        happened |= {"SACRIFICING": kind == "Sacrifice", "MOVING": True}
        yield from (move | {"event": event} for event, did in happened.items() if did)


def exiling(told: Sequence[Happening], card: int) -> tuple[Happening, int] | None:
    """The move that put a card in exile, and the id of the permanent or spell whose doing that was."""
    move = next(
        (each for each in reversed(told) if each.object_id == card and each.destination == "exile"), None
    )
    if move is None:
        return None
    cause = (each for each in reversed(told) if each.kind == "Resolving" and each.object_id == move.other_id)
    return move, next((each.other_id for each in cause if each.other_id), move.other_id)

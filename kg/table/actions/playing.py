"""Playing cards and making mana. Each action carries its outcome, so no rules text is read here."""

from kg.errors import RefusedError
from kg.table.actions.arguments import FREE, MAX_MANA, Find, Payment
from kg.table.actions.board import choice_words
from kg.table.actions.change import Change, Found, located, names
from kg.table.actions.zones import destination, send, shuffle_library, zone_words
from kg.table.log import Name, Words, counted, symbols
from kg.table.marks import Marks, are_among, left_after
from kg.table.pieces import EVERYONE, POOL_ORDER, Counters, add_counters


def _mine(change: Change, ids: tuple[int, ...]) -> list[Found]:
    found = change.permanents(ids) if ids else []
    if any(each.seat != change.actor for each in found):
        raise RefusedError("You can pay only with permanents that you control.")
    return found


def settle(change: Change, pay: Payment) -> list[list[Words]]:
    """Make a payment, and return a clause for each part of it."""
    tapping = _mine(change, pay.tap)
    if any(each.piece.tapped for each in tapping):
        raise RefusedError("A permanent that is already tapped can’t be tapped to pay.")
    change.update(
        tapping, lambda piece: piece._replace(tapped=True, exerted=piece.exerted or piece.id in pay.exert)
    )
    removals = [_remove_counters(change, *removal) for removal in pay.remove]
    discarding = change.find(pay.discard)
    if any((each.seat, each.zone) != (change.actor, "hand") for each in discarding):
        raise RefusedError("You can discard only from your own hand.")
    discarded = send(change, discarding, "graveyard")
    exiling = change.find(pay.exile)
    if any(each.seat != change.actor or each.zone not in ("hand", "graveyard") for each in exiling):
        raise RefusedError("You can pay only by exiling cards from your own hand or graveyard.")
    exiled = send(change, exiling, "exile")
    sacrificed = send(change, _mine(change, pay.sacrifice), "graveyard")
    pool = change.me.pool
    if any(pay.spend.count(kind) > pool.count(kind) for kind in POOL_ORDER):
        raise RefusedError(f"The mana pool doesn’t hold {symbols(pay.spend)}.")
    if not (are_among(pay.spend_as, pay.spend) and are_among(pay.add_as, pay.add)):
        raise RefusedError("Snow or restricted mana must be among the mana that is spent or added.")
    left = "".join(kind * (pool.count(kind) - pay.spend.count(kind)) for kind in POOL_ORDER)
    marks = tuple(sorted(left_after(change.me.marks, pay.spend_as, left) + pay.add_as))
    pool = "".join(sorted(left + pay.add, key=POOL_ORDER.index))
    if len(pool) > MAX_MANA:
        raise RefusedError(f"The mana pool holds at most {MAX_MANA} mana.")
    change.set_seat(change.actor, pool=pool, marks=marks, life=change.me.life - pay.life)
    only_tapped = [each for each in tapping if each.piece.id not in pay.sacrifice]
    clauses: list[tuple[object, list[Words]]] = [
        (only_tapped, ["tapped ", names(only_tapped)]),
        *((words, words) for words in removals),
        (discarded, ["discarded ", names(discarded)]),
        (exiled, ["exiled ", names(exiled)]),
        (sacrificed, ["sacrificed ", names(sacrificed)]),
        (pay.spend, [f"spent {symbols(pay.spend)}"]),
        (pay.life, [f"{'paid' if pay.life > 0 else 'gained'} {abs(pay.life)} life"]),
        (pay.add, [f"added {symbols(pay.add)}"]),
    ]
    return [words for present, words in clauses if present]


def _remove_counters(change: Change, id: int, kind: str, count: int) -> list[Words]:
    (found,) = _mine(change, (id,))
    if dict(found.piece.counters).get(kind, 0) < count:
        raise RefusedError(f"That permanent has too few {kind} counters.")
    change.update([found], lambda piece: piece._replace(counters=add_counters(piece.counters, kind, -count)))
    return [f"removed {counted(count, f'{kind} counter')} from ", [found.name]]


def say_clauses(change: Change, clauses: list[list[Words]]) -> None:
    for words in clauses:
        change.say("; " if change.words else " ", *words)


def mana(
    change: Change,
    *,
    add: str = "",
    spend: str = "",
    tap: tuple[int, ...] = (),
    sacrifice: tuple[int, ...] = (),
    life: int = 0,
    remove: tuple[tuple[int, str, int], ...] = (),
    spend_as: Marks = (),
    add_as: Marks = (),
    exert: tuple[int, ...] = (),
) -> None:
    """Raise or lower the mana pool, by itself or by using permanents."""
    pay = Payment(tap, sacrifice, spend, add, life, (), remove, spend_as, add_as, exert)
    if not (clauses := settle(change, pay)):
        raise RefusedError("Say which mana to add or spend.")
    say_clauses(change, clauses)


def _enter(change: Change, arrived: Found, chosen: str, counters: Counters) -> None:
    total = arrived.piece.counters
    for kind, count in counters:
        total = add_counters(total, kind, count)
    change.update([arrived], lambda piece: piece._replace(chosen=chosen, counters=total))
    change.say(" tapped" * arrived.piece.tapped, f", choosing {choice_words(chosen)}" if chosen else "")


def play(
    change: Change,
    *,
    id: int,
    face: int = 0,
    to: str | None = None,
    pay: Payment = FREE,
    x: int | None = None,
    tapped: bool = False,
    face_down: bool = False,
    chosen: str = "",
    counters: Counters = (),
    bounce: tuple[int, ...] = (),
    shuffle: bool = False,
    name: str = "",
) -> None:
    """Play a land or cast a spell from any zone. Without `pay` it is free.

    It resolves at once: a permanent to the battlefield, anything else to the graveyard, or to `to`.
    `bounce` lists permanents that return to hand as it enters; its own id there returns the card itself.
    `name` is the keyword that it is cast by.
    """
    (found,) = change.some([id])
    piece = found.piece
    if found.zone == "battlefield":
        raise RefusedError("That card is already on the battlefield.")
    if not found.readers >> change.actor & 1:
        raise RefusedError("Look at that card, or turn it face up, before you play it.")
    if face >= len(piece.card.faces) or (face and face_down):
        raise RefusedError("That card has no such face.")
    played = piece.card.faces[face]
    to = to or ("battlefield" if played.is_permanent or face_down else "graveyard")
    if id in pay.discard + pay.exile:
        raise RefusedError("A card can’t pay for itself.")
    paid = settle(change, pay)
    (arrived,) = send(
        change, [found], to, tapped=tapped, face_down=face_down, face=face * (to == "battlefield")
    )
    is_land = played.is_land and not face_down
    _count_play(change, found, is_land)
    shown = Name(played.name, arrived.readers if face_down else EVERYONE)
    change.say(" played " if is_land else " cast ", [shown], f" by {name}" * bool(name))
    change.say(" face down" * face_down, "" if x is None else f" with X = {x}")
    if found.zone != "hand":
        change.say(f" from {zone_words(change, {found.seat}, found.zone)}")
    if to == "battlefield":
        _enter(change, arrived, chosen, counters)
    say_clauses(change, paid)
    if shuffle:
        shuffle_library(change, piece.owner)
        change.say(f"; shuffled {change.whose(piece.owner)} library")
    if bounce:
        returning = _mine(change, tuple(arrived.piece.id if each == id else each for each in bounce))
        change.say("; returned ", names(send(change, returning, "hand")), " to hand")


def _count_play(change: Change, found: Found, is_land: bool) -> None:
    me, commander = change.me, found.piece.commander
    if is_land:
        change.set_seat(change.actor, lands_played=me.lands_played + 1)
        return
    change.set_seat(change.actor, spells_cast=me.spells_cast + 1)
    if found.zone == "command" and commander is not None and found.seat == change.actor:
        change.set_seat(change.actor, casts=tuple(n + (i == commander) for i, n in enumerate(me.casts)))


def fetch(change: Change, *, found: tuple[Find, ...] = (), pay: Payment = FREE) -> None:
    """Pay, which is where a fetchland is sacrificed; find and reveal cards by name, or none; shuffle."""
    say_clauses(change, settle(change, pay))
    taken = [_take(change, find.name) for find in found]
    shuffle_library(change, change.actor)
    if not found:
        say_clauses(change, [["shuffled, having found nothing"]])
    for find, card in zip(found, taken, strict=True):
        arrived = send(change, [card], find.to, tapped=find.tapped)
        say_clauses(change, [["fetched ", names(arrived)]])
        if find.to == "battlefield":
            _enter(change, arrived[0], find.chosen, find.counters)
        else:
            change.say(destination(change, arrived, find.to))


def _take(change: Change, name: str) -> Found:
    library = list(change.me.library)
    index = next((i for i, piece in enumerate(library) if piece.card.name == name), None)
    if index is None:
        raise RefusedError(f"The library has no “{name}”.")
    piece = library.pop(index)._replace(id=change.new_ids(1)[0], known=EVERYONE)
    change.set_zone(change.actor, "library", library)
    return located(piece, change.actor, "library")


def companion(change: Change, *, id: int, pay: Payment = FREE) -> None:
    """Put a companion into its owner's hand (116.2g)."""
    (found,) = change.some([id])
    if not found.piece.companion or found.seat != change.actor:
        raise RefusedError("That card isn’t your companion.")
    paid = settle(change, pay)
    change.say(f" took {change.whose(change.actor)} companion ", names(send(change, [found], "hand")))
    say_clauses(change, paid)

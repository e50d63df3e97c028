"""Permanents: tapping, tokens, counters, faces, attaching and control."""

from kg.cards.card import Card
from kg.errors import RefusedError
from kg.table.actions.change import Change, located, names
from kg.table.actions.zones import printed_counters
from kg.table.log import Name, counted
from kg.table.pieces import EVERYONE, FACE_DOWN, Counters, Piece, add_counters


def tap(change: Change, *, ids: tuple[int, ...]) -> None:
    found = change.permanents(ids)
    change.update(found, lambda piece: piece._replace(tapped=True))
    change.say(" tapped ", names(found))


def untap(change: Change, *, ids: tuple[int, ...]) -> None:
    found = change.permanents(ids)
    change.update(found, lambda piece: piece._replace(tapped=False))
    change.say(" untapped ", names(found))


def untapped(piece: Piece, stay: tuple[int, ...]) -> Piece:
    """A permanent after untapping, unless it is held or to `stay`. A stun counter goes first (122.1d)."""
    if not piece.tapped or piece.held or piece.exerted or piece.id in stay:
        return piece
    if any(kind == "stun" for kind, _ in piece.counters):
        return piece._replace(counters=add_counters(piece.counters, "stun", -1))
    return piece._replace(tapped=False)


def say_what_stays(change: Change, stay: tuple[int, ...]) -> None:
    if stay:
        change.say("; ", names(change.permanents(stay)), " didn’t untap")


def untap_all(change: Change, *, stay: tuple[int, ...] = ()) -> None:
    """Untap your permanents, but for those in `stay`."""
    change.set_zone(change.actor, "battlefield", [untapped(piece, stay) for piece in change.me.battlefield])
    change.say(f" untapped {change.whose(change.actor)} permanents")
    say_what_stays(change, stay)


def hold(change: Change, *, ids: tuple[int, ...], held: bool = True) -> None:
    """Mark permanents as not untapping with the rest, or lift the mark."""
    found = change.permanents(ids)
    change.update(found, lambda piece: piece._replace(held=held))
    change.say(" set ", names(found), " not to untap" if held else " to untap as usual")


def _create(change: Change, model: Piece, count: int, noun: str) -> None:
    change.make_room(count)
    model = model._replace(token=True, new=True, counters=printed_counters(model.shown))
    tokens = (model._replace(id=id) for id in change.new_ids(count))
    change.set_zone(model.owner, "battlefield", (*change.zone(model.owner, "battlefield"), *tokens))
    words = counted(count, "tapped " * model.tapped + noun)
    change.say(" created ", f"an {words[2:]}" if count == 1 and words[2] in "AEIOU8" else words)


def token(change: Change, *, card: Card, count: int = 1, tapped: bool = False, of: int | None = None) -> None:
    """Create tokens of any card, under any player's control."""
    seat = change.target(of)
    model = Piece(card, owner=seat, tapped=tapped)
    size = f"{'/'.join(model.size)} " if model.size else ""
    _create(change, model, count, f"{size}{card.front.name} token")
    if seat != change.actor:
        change.say(f" for {change.state.seats[seat].name}")


def copy(change: Change, *, id: int, count: int = 1, tapped: bool = False) -> None:
    """Create token copies of a card, without its counters or state (707.2). A face-down card gives a 2/2."""
    (found,) = change.some([id])
    if found.zone in ("hand", "library", "sideboard"):
        raise RefusedError("Only a card that is out on the table can be copied.")
    piece = found.piece
    card = (
        Card("Nameless", (FACE_DOWN._replace(name="Nameless"),), "token") if piece.face_down else piece.card
    )
    model = Piece(card, owner=change.actor, face=0 if piece.face_down else piece.face, tapped=tapped)
    _create(change, model, count, "token")
    change.say(f" copying {model.shown.name}")


def counter(change: Change, *, ids: tuple[int, ...], kind: str = "+1/+1", by: int = 1) -> None:
    """Put counters on cards in any zone but a library, or with a negative number take them off."""
    found = change.some(ids)
    if any(each.zone == "library" for each in found):
        raise RefusedError("A card in a library can’t have counters.")
    most = max(dict(each.piece.counters).get(kind, 0) for each in found)
    if not (by := max(by, -most)):
        raise RefusedError(f"There is no {kind} counter to add or remove.")
    change.update(found, lambda piece: piece._replace(counters=add_counters(piece.counters, kind, by)))
    amount = counted(abs(by), f"{kind} counter")
    change.say(f" put {amount} on " if by > 0 else f" removed {amount} from ", names(found))


def transform(change: Change, *, id: int, counters: Counters | None = None) -> None:
    """Turn a two-faced permanent to its other face. `counters` replace those that it has."""
    (found,) = change.permanents([id])
    if found.piece.face_down or not found.piece.card.is_two_sided:
        raise RefusedError("That permanent has no other face to turn to.")
    turned = found.piece._replace(face=0 if found.piece.face else 1)
    if counters is not None:
        turned = turned._replace(counters=counters)
    change.update([found], lambda _: turned)
    change.say(" turned ", [found.name], f" over to {turned.shown.name}")


def turn_down(change: Change, *, ids: tuple[int, ...]) -> None:
    """Turn permanents or exiled cards face down. Only you and their controller may still look."""
    found = change.some(ids)
    if any(each.zone not in ("battlefield", "exile") or each.piece.face_down for each in found):
        raise RefusedError("Only a face-up card on the battlefield or in exile can be turned face down.")
    known = {each.piece.id: 1 << each.seat | 1 << change.actor for each in found}
    change.update(found, lambda piece: piece._replace(face_down=True, face=0, known=known[piece.id]))
    change.say(" turned ", names(found), " face down")


def turn_up(change: Change, *, ids: tuple[int, ...]) -> None:
    found = change.some(ids)
    if not all(each.piece.face_down for each in found):
        raise RefusedError("That card is already face up.")
    change.update(found, lambda piece: piece._replace(face_down=False, known=0))
    change.say(" turned ", [Name(each.name.text, EVERYONE) for each in found], " face up")


def peek(change: Change, *, id: int) -> None:
    """Look at a face-down card, as an effect may allow. The log tells everyone that you did."""
    (found,) = change.some([id])
    if not found.piece.face_down:
        raise RefusedError("That card is already face up.")
    known = found.piece.known | 1 << change.actor
    change.update([found], lambda piece: piece._replace(known=known))
    change.say(" looked at ", [Name(found.name.text, known)], ", which is face down")


def attach(change: Change, *, id: int, host: int = 0) -> None:
    """Attach a permanent to another, or with no host take it off."""
    (found,) = change.permanents([id])
    if host:
        hosts = {piece.id: piece.host for side in change.state.seats for piece in side.battlefield}
        link = host
        while link and link != id:
            link = hosts.pop(link, 0)
        if link:
            raise RefusedError("A permanent can’t be attached to itself, or to something that is on it.")
        change.say(" attached ", [found.name], " to ", names(change.permanents([host])))
    elif found.piece.host:
        change.say(" unattached ", [found.name])
    else:
        raise RefusedError("That permanent isn’t attached to anything.")
    change.update([found], lambda piece: piece._replace(host=host))


def control(change: Change, *, ids: tuple[int, ...], of: int | None = None) -> None:
    """Take control of permanents, or give it. Their new controller may look at face-down ones (708.5)."""
    seat, found = change.target(of), change.permanents(ids)
    if any(each.seat == seat for each in found):
        raise RefusedError("That player already controls it.")
    change.lift(found)
    pieces = [
        piece._replace(new=True, known=piece.known | 1 << seat if piece.face_down else 0)
        for piece, *_ in found
    ]
    change.set_zone(seat, "battlefield", (*change.zone(seat, "battlefield"), *pieces))
    verb = (
        " took control of " if seat == change.actor else f" gave {change.state.seats[seat].name} control of "
    )
    change.say(verb, names(located(piece, seat, "battlefield") for piece in pieces))


def choose(change: Change, *, id: int, chosen: str) -> None:
    """Note a choice on a permanent, such as a colour's letter or a creature type. No text clears it."""
    (found,) = change.permanents([id])
    change.update([found], lambda piece: piece._replace(chosen=chosen))
    change.say(f" chose {choice_words(chosen) or 'nothing'} for ", [found.name])


def choice_words(chosen: str) -> str:
    return f"{{{chosen}}}" if chosen in tuple("WUBRG") else chosen

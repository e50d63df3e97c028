"""Moving cards between zones, and who knows what afterwards."""

from collections.abc import Sequence

from kg.cards.card import Card, Face
from kg.errors import RefusedError
from kg.rng import Rng
from kg.table.actions.change import Change, Found, located, names
from kg.table.log import Name, Words, ordinal
from kg.table.pieces import EVERYONE, Counters, Piece

_OPEN = ("battlefield", "graveyard", "exile", "command")
_ZONE_WORDS = {"battlefield": "the battlefield", "exile": "exile", "command": "the command zone"}


def printed_counters(face: Face) -> Counters:
    """The loyalty or defence that a permanent enters with (306.5b, 310.4b)."""
    if not (
        face.loyalty.isascii() and face.loyalty.isdigit() and len(face.loyalty) < 7 and int(face.loyalty)
    ):
        return ()
    return (("defense" if face.has_type("Battle") else "loyalty", int(face.loyalty)),)


def send(
    change: Change,
    found: Sequence[Found],
    to: str,
    *,
    tapped: bool = False,
    face_down: bool = False,
    face: int = 0,
    position: int = 1,
    random: bool = False,
) -> list[Found]:
    """Move pieces, and return them as they arrive: new objects, with nothing kept (400.7).

    Cards enter the actor's battlefield, and their owner's other zones. The first is uppermost in a library.
    A token that leaves the battlefield is gone (111.7), though it is returned for the log.
    """
    if face_down and to not in ("battlefield", "exile"):
        raise RefusedError("A card can be face down only on the battlefield or in exile.")
    if random and to != "bottom":
        raise RefusedError("Cards can go in a random order only to the bottom of a library.")
    change.lift(found)
    zone = "library" if to in ("top", "bottom") else to
    arrived = []
    for each, id in zip(found, change.new_ids(len(found)), strict=True):
        old = each.piece
        piece = Piece(
            old.card, id, old.owner, face, face_down=face_down, token=old.token, commander=old.commander
        )
        seat = change.actor if zone == "battlefield" else old.owner
        # A face-down permanent is revealed as it leaves (708.9).
        readers = (
            EVERYONE if each.zone == "battlefield" or (zone in _OPEN and not face_down) else each.readers
        )
        if zone in ("battlefield", "hand", "sideboard"):
            readers |= 1 << seat
        if zone == "battlefield":
            piece = piece._replace(tapped=tapped, new=True, counters=printed_counters(piece.shown))
        if zone == "library" or face_down:
            piece = piece._replace(known=readers, jumbled=random and len(found) > 1)
        arrived.append(Found(piece, seat, zone, readers))
    for seat in sorted({each.seat for each in arrived}):
        pieces = [each.piece for each in arrived if each.seat == seat and not each.piece.token]
        if zone == "library":
            _into_library(change, seat, pieces, position if to == "top" else None, random)
        else:
            change.set_zone(seat, zone, (*change.zone(seat, zone), *pieces))
    if any(each.zone == "hand" and each.readers == 1 << change.actor for each in found) and (
        face_down or zone not in _OPEN
    ):
        stop_showing(change, change.actor)  # or the gap in what is shown would tell which card left
    return arrived


def _into_library(change: Change, seat: int, pieces: list[Piece], position: int | None, random: bool) -> None:
    if random:
        _shuffle(change, seat, pieces)
    library = change.zone(seat, "library")
    at = 0 if position is None else max(0, len(library) - position + 1)
    change.set_zone(seat, "library", (*library[:at], *reversed(pieces), *library[at:]))


def _shuffle(change: Change, seat: int, pieces: list[Piece]) -> None:
    rng = Rng(change.state.seats[seat].rng)
    rng.shuffle(pieces)
    change.set_seat(seat, rng=rng.state)


def shuffle_library(change: Change, seat: int) -> None:
    """Shuffle, so that nobody knows where any card is."""
    library = [
        piece._replace(id=0, known=0, jumbled=False) if piece.id else piece
        for piece in change.zone(seat, "library")
    ]
    _shuffle(change, seat, library)
    change.set_zone(seat, "library", library)


def stop_showing(change: Change, seat: int) -> None:
    """Hide again whatever was revealed from a hand."""
    if any(piece.known for piece in change.zone(seat, "hand")):
        change.set_zone(seat, "hand", [piece._replace(known=0) for piece in change.zone(seat, "hand")])


def drop_attachments(change: Change) -> None:
    """Once a host has left, its Auras go to the graveyard (704.5m) and the rest come off (704.5n)."""
    seats = list(enumerate(change.state.seats))
    attached = [(seat, piece) for seat, side in seats for piece in side.battlefield if piece.host]
    hosts = {piece.id for _, side in seats for piece in side.battlefield} if attached else set()
    loose = [located(piece, seat, "battlefield") for seat, piece in attached if piece.host not in hosts]
    change.update(loose, lambda piece: piece._replace(host=0))
    if auras := [each for each in loose if each.piece.shown.has_type("Aura")]:
        change.say("; ", names(send(change, auras, "graveyard")), " went to the graveyard")
        drop_attachments(change)


def zone_words(change: Change, seats: set[int], zone: str) -> str:
    if zone in _ZONE_WORDS:
        return _ZONE_WORDS[zone]
    return f"{change.whose(*seats)} {zone}" if len(seats) == 1 else f"each owner’s {zone}"


def destination(change: Change, arrived: Sequence[Found], to: str, position: int = 1) -> str:
    """Where cards went, in words: ` onto the battlefield tapped`."""
    piece = arrived[0].piece
    place = zone_words(change, {each.seat for each in arrived}, arrived[0].zone)
    top = "on top of" if position == 1 else f"{ordinal(position)} from the top of"
    way = {"top": top, "bottom": "on the bottom of", "battlefield": "onto"}.get(to, "into")
    manner = " tapped" * piece.tapped + " face down" * piece.face_down + " in a random order" * piece.jumbled
    return f" {way} {place}{manner}"


def move(
    change: Change,
    *,
    ids: tuple[int, ...],
    to: str,
    position: int = 1,
    tapped: bool = False,
    face_down: bool = False,
    random: bool = False,
    shuffle: bool = False,
    counters: Counters = (),
) -> None:
    """Put cards anywhere. `position` counts from the top; `shuffle` shuffles them into the library."""
    found = change.some(ids)
    if any(each.zone == to and (to != "exile" or each.piece.face_down == face_down) for each in found):
        raise RefusedError("That card is already there.")
    arrived = send(change, found, to, tapped=tapped, face_down=face_down, position=position, random=random)
    if counters and to in _OPEN:
        change.update(arrived, lambda piece: piece._replace(counters=counters))
    zones = {each.zone for each in found}
    origin = f" from {zone_words(change, {each.seat for each in found}, *zones)}" if len(zones) == 1 else ""
    moved: Words = names(arrived)
    if shuffle:
        if to not in ("top", "bottom"):
            raise RefusedError("Cards can be shuffled only into a library.")
        for seat in sorted({each.seat for each in arrived}):
            shuffle_library(change, seat)
        change.say(" shuffled ", moved, origin, destination(change, arrived, "library"))
    else:
        change.say(" put ", moved, origin, destination(change, arrived, to, position))


def discard_random(change: Change, *, count: int = 1, of: int | None = None) -> None:
    """Discard at random, as many as the hand has."""
    seat = change.target(of)
    hand = [located(piece, seat, "hand") for piece in change.zone(seat, "hand")]
    if not hand:
        raise RefusedError("There is no card in that hand to discard.")
    rng = Rng(change.state.dice)
    rng.shuffle(hand)
    change.set(dice=rng.state)
    verb = " discarded " if seat == change.actor else f" made {change.state.seats[seat].name} discard "
    change.say(verb, names(send(change, hand[:count], "graveyard")), " at random")


def add(change: Change, *, card: Card, to: str = "hand", count: int = 1) -> None:
    """Bring any card into the game from outside the deck."""
    change.make_room(count)
    outside = [
        located(Piece(card, id, change.actor), change.actor, "sideboard") for id in change.new_ids(count)
    ]
    arrived = send(change, outside, to)
    change.say(" put ", names(arrived), " from outside the game", destination(change, arrived, to))


def reveal(change: Change, *, ids: tuple[int, ...] | None = None) -> None:
    """Show cards, or the whole hand. The other sees those in hand until they pass the device back."""
    found = change.find([piece.id for piece in change.me.hand]) if ids is None else change.some(ids)
    if any(not each.readers >> change.actor & 1 for each in found):
        raise RefusedError("You can reveal only a card that you may look at.")
    # A card found by a search is named in the log alone, since its place in the library is still unknown.
    secret = [each for each in found if each.zone == "hand" or each.piece.known]
    change.update(secret, lambda piece: piece._replace(known=EVERYONE))
    what = f"{change.whose(change.actor)} hand: " if ids is None else ""
    change.say(" revealed ", what, [Name(each.name.text, EVERYONE) for each in found])


def dismiss(change: Change) -> None:
    """Finish looking at what the other player revealed."""
    others = [seat for seat in range(len(change.state.seats)) if seat != change.actor]
    if not any(piece.known for seat in others for piece in change.zone(seat, "hand")):
        raise RefusedError("Nothing is being shown to you.")
    for seat in others:
        stop_showing(change, seat)
    change.say(" finished looking at the revealed cards")

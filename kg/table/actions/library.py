"""Drawing, milling, shuffling, and looking through a library."""

from kg.errors import RefusedError
from kg.table.actions.change import Change, Found, located, names
from kg.table.actions.zones import destination, send, shuffle_library
from kg.table.log import Name
from kg.table.pieces import EVERYONE, add_counters
from kg.table.state import Look


def top_cards(change: Change, seat: int, count: int) -> list[Found]:
    """The top cards, uppermost first and as many as there are, each with an id."""
    library = change.zone(seat, "library")
    split = max(0, len(library) - count)
    # New ids for all, in place order: an old one could tell apart cards that went in at random.
    ids = change.new_ids(len(library) - split)
    top = [
        piece._replace(id=id, known=0, jumbled=False) if piece.jumbled else piece._replace(id=piece.id or id)
        for piece, id in zip(reversed(library[split:]), ids, strict=True)
    ]
    change.set_zone(seat, "library", (*library[:split], *reversed(top)))
    return [located(piece, seat, "library") for piece in top]


def _some_top_cards(change: Change, seat: int, count: int) -> list[Found]:
    if not (top := top_cards(change, seat, count)):
        raise RefusedError("That library is empty.")
    return top


def draw_cards(change: Change, seat: int, count: int) -> None:
    """Draw, and say so. Drawing from an empty library is noted, and loses nothing by itself."""
    drawn = send(change, top_cards(change, seat, count), "hand")
    change.say(" drew ", names(drawn))
    if len(drawn) < count:
        change.set_seat(seat, decked=True)
        change.say(": the library is empty")


def draw(change: Change, *, count: int = 1) -> None:
    draw_cards(change, change.actor, count)


def mill(change: Change, *, count: int = 1, of: int | None = None) -> None:
    """Mill as many as the library has (701.17b)."""
    seat = change.target(of)
    change.say(" milled ", names(send(change, _some_top_cards(change, seat, count), "graveyard")))
    if seat != change.actor:
        change.say(f" from {change.whose(seat)} library")


def move_top(
    change: Change, *, to: str, count: int = 1, face_down: bool = False, of: int | None = None
) -> None:
    """Move the top cards without looking first: exile them, manifest them, put them on the bottom."""
    seat = change.target(of)
    arrived = send(change, _some_top_cards(change, seat, count), to, face_down=face_down)
    origin = f" from the top of {change.whose(seat)} library"
    change.say(" put ", names(arrived), origin, destination(change, arrived, to))


def shuffle(change: Change, *, of: int | None = None) -> None:
    seat = change.target(of)
    shuffle_library(change, seat)
    change.say(f" shuffled {change.whose(seat)} library")


def look(change: Change, *, how: str = "look", count: int = 1, of: int | None = None) -> None:
    """Pick up the top cards, or with `how="search"` the whole library in name order, until `arrange`."""
    seat = change.target(of)
    end_look(change)
    if how == "search":
        _search(change, seat)
        return
    top = _some_top_cards(change, seat, count)
    readers = EVERYONE if how == "reveal" else 1 << change.actor
    change.update(top, lambda piece: piece._replace(known=piece.known | readers))
    change.set(look=Look(how, seat, tuple(each.piece.id for each in top)))
    verb = {"look": "looked at", "reveal": "revealed", "scry": "scried", "surveil": "surveilled"}[how]
    seen = [Name(each.piece.card.name, readers) for each in top]
    change.say(f" {verb} ", seen, f" from the top of {change.whose(seat)} library")


def explore(change: Change, *, id: int) -> None:
    """A land on top goes to the hand; any other card grows the creature, and is surveilled (701.44)."""
    (explorer,) = change.permanents([id])
    end_look(change)
    top = [each._replace(readers=EVERYONE) for each in top_cards(change, change.actor, 1)]
    change.say(" explored with ", [explorer.name], " and revealed ", names(top))
    if top and top[0].piece.card.front.is_land:
        change.say(", which went", destination(change, send(change, top, "hand"), "hand"))
        return
    change.update([explorer], lambda piece: piece._replace(counters=add_counters(piece.counters, "+1/+1", 1)))
    change.update(top, lambda piece: piece._replace(known=EVERYONE))
    change.set(look=Look("surveil", change.actor, tuple(each.piece.id for each in top)))
    change.say(", for a +1/+1 counter")


def _search(change: Change, seat: int) -> None:
    library = list(change.zone(seat, "library"))
    if not library:
        raise RefusedError("That library is empty.")
    by_name = sorted(range(len(library)), key=lambda index: (library[index].card.name, library[index].id))
    for index, id in zip(by_name, change.new_ids(len(library)), strict=True):
        library[index] = library[index]._replace(id=library[index].id or id)
    change.set_zone(seat, "library", library)
    change.set(look=Look("search", seat, tuple(library[index].id for index in by_name)))
    change.say(f" searched {change.whose(seat)} library")


def end_look(change: Change) -> None:
    """Put down the cards that are being looked at. A search's ids are in name order, so they go too."""
    if open_look := change.state.look:
        library = change.zone(open_look.of, "library")
        change.set_zone(open_look.of, "library", [p if p.known else p._replace(id=0) for p in library])
        change.set(look=None)


def end_empty_look(change: Change) -> None:
    """Stop looking once none of the cards is left to look at."""
    if open_look := change.state.look:
        ids = set(open_look.ids)
        if not any(piece.id in ids for piece in change.zone(open_look.of, "library")):
            change.set(look=None)


def arrange(
    change: Change,
    *,
    top: tuple[int, ...] = (),
    bottom: tuple[int, ...] = (),
    hand: tuple[int, ...] = (),
    battlefield: tuple[int, ...] = (),
    graveyard: tuple[int, ...] = (),
    exile: tuple[int, ...] = (),
    tapped: bool = False,
    reveal: bool = False,
    random: bool = False,
    shuffle: bool = False,
) -> None:
    """Finish a look. Cards that aren't listed stay put; a shuffle comes before any go on top or below.

    `reveal` shows those that go to the hand or the top, and `random` is the order of those on the bottom.
    """
    if not (open_look := change.state.look):
        raise RefusedError("You aren’t looking at a library.")
    piles = {"hand": hand, "battlefield": battlefield, "graveyard": graveyard, "exile": exile}
    piles |= {"top": top, "bottom": bottom}
    chosen = [id for ids in piles.values() for id in ids]
    if len(set(chosen)) < len(chosen) or not set(chosen) <= set(open_look.ids):
        raise RefusedError("Each card must be one that you are looking at, and can go to only one place.")
    if chosen and open_look.kind in ("look", "scry", "surveil") and len(open_look.ids) > 1:
        _keep_order_secret(change, open_look)
    found = {to: change.find(ids) for to, ids in piles.items() if ids}
    change.lift(each for pile in found.values() for each in pile)
    end_look(change)
    if shuffle:
        shuffle_library(change, open_look.of)
        change.say(f" shuffled {change.whose(open_look.of)} library")
    for to, pile in found.items():
        if reveal and to in ("hand", "top"):
            pile = [each._replace(readers=EVERYONE) for each in pile]
        arrived = send(change, pile, to, tapped=tapped, random=random and to == "bottom")
        change.say(
            ", and put " if change.words else " put ", names(arrived), destination(change, arrived, to)
        )
    if not change.words:
        change.say(f" left {change.whose(open_look.of)} library as it was")


def _keep_order_secret(change: Change, open_look: Look) -> None:
    """Whoever else knew one of these cards loses track of it when they are rearranged out of sight."""
    ids, me = set(open_look.ids), 1 << change.actor
    library = change.zone(open_look.of, "library")
    change.set_zone(open_look.of, "library", [p._replace(known=me) if p.id in ids else p for p in library])

"""The choices that a permanent asks for as it enters: life for a shock, a colour, a land to return."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Any, NamedTuple

from kg.cards.card import Face
from kg.cards.mana.costs import fits_toll, worth_buried
from kg.cards.mana.sources import Entering
from kg.cards.reading.reader import read_costs, read_face
from kg.cards.reading.wording import toll_text
from kg.mana.colours import letters
from kg.mana.cost import Cost
from kg.mana.reading import Toll
from kg.table.actions.arguments import MAX_TEXT, Payment
from kg.table.log import counted
from kg.table.pieces import Piece
from kg.table.proposals.proposal import Bill, Payer, copies_listed
from kg.table.view import View, stacks

MAX_TOLL_CHOICES = 24
_GIVING = {
    "return": "returning",
    "sacrifice": "sacrificing",
    "discard": "discarding",
    "tap": "tapping",
    "exile": "exiling",
}


class Way(NamedTuple):
    """One set of answers: words for the label, arguments for the action, and what it costs."""

    words: str
    arguments: dict[str, Any]
    bill: Bill = Bill()


def ways_to_enter(arrival: Entering, face: Face, life: int) -> list[Way]:
    """Each way to enter, tolls apart, for a player with so much life."""
    fixed = {"lore": 1} if face.has_type("Saga") else {}  # 714.3a
    fixed |= {arrival.counter: arrival.counters} if arrival.counters else {}
    notes = ("Note its creature type from its menu.",) if arrival.chooses == "creature type" else ()
    states = [
        Way(" tapped" * arrival.tapped, {"tapped": arrival.tapped, "counters": fixed}, Bill(notes=notes))
    ]
    if arrival.tapped and 0 < arrival.life <= life:  # 119.4
        paid = Bill(Payment(life=arrival.life), notes)
        states.insert(0, Way(f" untapped, paying {arrival.life} life", {"counters": fixed}, paid))
    colours = [Way(f", choosing {{{letter}}}", {"chosen": letter}) for letter in letters(arrival.colours)]
    if arrival.adds:
        adding = [Way(f", adding {{{kind}}}", {}, Bill(Payment(add=kind))) for kind in letters(arrival.adds)]
        states = combined(states, adding)
    return combined(states, colours) if colours else states


def combined(first: list[Way], second: list[Way]) -> list[Way]:
    return [
        Way(a.words + b.words, a.arguments | b.arguments, a.bill.plus(b.bill))
        for a, b in product(first, second)
    ]


def ways_to_pay_toll(toll: Toll | None, view: View, entering: Piece) -> list[Way]:
    """Each way to give up what a permanent takes as it enters, or one that leaves that to the player."""
    if toll is None:
        return [Way("", {})]
    if toll.action == "pay":
        bill = Payer(view, entering.id).bill(Cost(toll.number))
        ways = [Way(f", paying {{{toll.number}}}", {}, bill)] if bill else []
    else:
        own = [entering] * (toll.action == "return")
        ways = [
            _giving_up(toll, chosen, entering.id) for chosen in _toll_choices(toll, view, entering.id, own)
        ]
    return ways or [Way("", {}, Bill(notes=(toll_note(toll),)))]


def ways_to_give(tolls: Sequence[Toll], view: View, id: int) -> list[Way]:
    """Each way to give up the cards that a cost takes, which the card `id` is none of."""
    ways = [Way("", {})]
    for toll in tolls:
        ways = combined(ways, [_giving_up(toll, chosen, id) for chosen in _toll_choices(toll, view, id, [])])
    return ways[:MAX_TOLL_CHOICES]


def ways_to_imprint(view: View, piece: Piece) -> list[Way]:
    """With each card that it may exile for its mana, noted on it by name or by colour; and last with none."""
    toll, ways = read_costs(piece.shown).imprint, []
    by_colour = any(each.palette for each in read_face(piece.shown).abilities)
    for (card,) in _toll_choices(toll, view, piece.id, []) if toll else ():
        bill, words = Bill(Payment(exile=(card.id,))), f", exiling {card.shown.name}"
        for chosen in card.shown.colours if by_colour else [card.shown.name[:MAX_TEXT]]:
            ways.append(Way(words + f" for {{{chosen}}}" * by_colour, {"chosen": chosen}, bill))
    return [*ways, Way("", {})]


def toll_note(toll: Toll) -> str:
    return f"It asks you to {toll_text(toll)}: settle that by hand."


def _toll_choices(toll: Toll, view: View, id: int, also: list[Piece]) -> Iterator[list[Piece]]:
    pieces = sorted(
        (piece for piece in getattr(view.me, toll.zone) if piece.id != id), key=lambda p: not p.tapped
    )
    ready_only = toll.untapped or toll.action == "tap"
    pieces = [piece for piece in pieces if fits_toll(toll, piece.shown) and not (ready_only and piece.tapped)]
    if toll.buried:  # there are too many ways to list
        pieces.sort(key=lambda piece: worth_buried(piece.shown))
        yield from [pieces[: toll.number]] * (len(pieces) >= toll.number)
        return
    if toll.zone == "hand":
        groups = [
            tuple(p for p in pieces if p.card == card) for card in dict.fromkeys(p.card for p in pieces)
        ]
    else:
        groups = stacks(pieces)
    groups += [(each,) for each in also if fits_toll(toll, each.shown) and not (ready_only and each.tapped)]
    yield from islice(_picks(groups, toll.number), MAX_TOLL_CHOICES)


def _picks(groups: Sequence[Sequence[Piece]], number: int) -> Iterator[list[Piece]]:
    """Each way to take so many cards, where those of one group are alike."""
    if not number:
        yield []
    for at, group in enumerate(groups if 0 < number <= sum(map(len, groups)) else ()):
        for taken in range(min(number, len(group)), 0, -1):
            yield from ([*group[:taken], *rest] for rest in _picks(groups[at + 1 :], number - taken))


def _giving_up(toll: Toll, chosen: list[Piece], id: int) -> Way:
    names = ("itself" if p.id == id else p.shown.name + " (tapped)" * p.tapped for p in chosen)
    cards = counted(len(chosen), "card") if toll.buried else copies_listed(names)
    words, ids = f", {_GIVING[toll.action]} {cards}", tuple(piece.id for piece in chosen)
    if toll.action == "return":
        return Way(words, {"bounce": list(ids)})
    part: dict[str, Any] = {toll.action: ids}
    return Way(words, {}, Bill(Payment(**part)))

"""The choices that a permanent asks for as it enters: life for a shock, a colour, a land to return."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, islice, product
from typing import Any, NamedTuple

from kg.cards.card import Face
from kg.cards.mana.sources import Entering
from kg.cards.reading.wording import toll_text
from kg.cards.reading.words import words_of
from kg.mana.colours import letters
from kg.mana.cost import Cost
from kg.mana.reading import Toll
from kg.table.actions.arguments import Payment
from kg.table.pieces import Piece
from kg.table.proposals.proposal import Bill, Payer, copies_listed
from kg.table.view import View, stacks

MAX_TOLL_CHOICES = 24
_GIVING = {"return": "returning", "sacrifice": "sacrificing", "discard": "discarding", "tap": "tapping"}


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
        ways = [_giving_up(toll, chosen, entering) for chosen in _toll_choices(toll, view, entering)]
    return ways or [Way("", {}, Bill(notes=(toll_note(toll),)))]


def toll_note(toll: Toll) -> str:
    return f"It asks you to {toll_text(toll)}: settle that by hand."


def _toll_choices(toll: Toll, view: View, entering: Piece) -> Iterator[list[Piece]]:
    zone = view.me.hand if toll.action == "discard" else view.me.battlefield
    pieces = sorted((piece for piece in zone if piece.id != entering.id), key=lambda piece: not piece.tapped)
    ready_only = toll.untapped or toll.action == "tap"
    groups = stacks(pieces) + [(entering,)] * (toll.action == "return")
    groups = [
        group
        for group in groups
        if (not toll.of or toll.of.fits(words_of(group[0].shown))) and not (ready_only and group[0].tapped)
    ]
    picks = (
        picked
        for picked in combinations_with_replacement(range(len(groups)), toll.number)
        if all(picked.count(index) <= len(groups[index]) for index in picked)
    )
    for picked in islice(picks, MAX_TOLL_CHOICES):
        yield [piece for index in dict.fromkeys(picked) for piece in groups[index][: picked.count(index)]]


def _giving_up(toll: Toll, chosen: list[Piece], entering: Piece) -> Way:
    names = ("itself" if p.id == entering.id else p.shown.name + " (tapped)" * p.tapped for p in chosen)
    words, ids = f", {_GIVING[toll.action]} {copies_listed(names)}", tuple(piece.id for piece in chosen)
    if toll.action == "return":
        return Way(words, {"bounce": list(ids)})
    part: dict[str, Any] = {toll.action: ids}
    return Way(words, {}, Bill(Payment(**part)))

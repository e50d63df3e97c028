"""The ways to play a card: each face, what it asks as it enters, and how auto-tap would pay."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from kg.cards.card import Face
from kg.cards.mana.costs import Casting, castings
from kg.cards.mana.scene import Survey
from kg.cards.mana.sources import arrival, taps_by_hand
from kg.cards.reading.reader import read_costs, read_effects, read_face
from kg.cards.reading.text import named
from kg.cards.reading.words import words_of
from kg.mana.casting import CostParts
from kg.mana.cost import Cost, cost_text, parse_cost
from kg.table.actions.arguments import MAX_TEXT, Payment
from kg.table.log import listed
from kg.table.pieces import Piece
from kg.table.proposals.entering import (
    Way,
    combined,
    ways_to_enter,
    ways_to_give,
    ways_to_imprint,
    ways_to_pay_toll,
)
from kg.table.proposals.proposal import (
    Bill,
    Payer,
    Proposal,
    action_of,
    has_keyword,
    located,
    mana_letters,
    permanent_of,
    scene_of,
)
from kg.table.view import View

MOST_X = 255
_THREE = Cost(3)  # for a companion (702.139a)


def ways_to_play(view: View, id: int, x: int = 0) -> list[Proposal]:
    """Every way to play a card from where it is, in printed order.

    With one proposal that has an `action` and no `most_x`, there is nothing to ask.
    """
    piece, _, zone = located(view, id)
    if zone == "battlefield" or piece.is_hidden or view.opening:
        return []
    if piece.companion:
        return [_companion(view, piece)]
    proposals = []
    for index, face in enumerate(piece.card.faces):
        if face in piece.card.playable_faces or (zone == "graveyard" and has_keyword(face, "Aftermath")):
            played = piece._replace(face=index, face_down=False)
            proposals += _head_starts(view, played) * (zone == "hand")
            proposals += (_land(view, played) if face.is_land else []) + _spell(view, played, zone, x)
    return proposals


def _head_starts(view: View, piece: Piece) -> list[Proposal]:
    """Until the first land or spell, a card such as a Leyline can still begin the game on the battlefield."""
    start, me, name = read_costs(piece.shown).head_start, view.me, piece.shown.name
    if (
        not start
        or me.turn > 1
        or me.lands_played
        or me.spells_cast
        or (start.second and not view.draws_first)
    ):
        return []
    move = action_of("move", Bill(), ids=[piece.id], to="battlefield", counters=dict(start.counters))
    return [
        Proposal(
            f"Begin the game with it{way.words}",
            action_of("sequence", way.bill, name=f"began the game with {name}"[:MAX_TEXT], steps=[move]),
            notes=("You can begin the game with it only if it was in your opening hand.",),
        )
        for way in ways_to_give([start.toll] if start.toll else [], view, piece.id)
    ]


def _ways_in(view: View, piece: Piece) -> list[Way]:
    base, face = [Way("", {"id": piece.id, "face": piece.face})], piece.shown
    if not face.is_permanent:
        return base
    arrives = arrival(face, scene_of(view, without=piece.id))
    tolls = ways_to_pay_toll(arrives.toll, view, piece._replace(tapped=arrives.tapped))
    ways = combined(combined(base, ways_to_enter(arrives, face, view.me.life)), tolls)
    return combined(ways, ways_to_imprint(view, piece))


def _land(view: View, piece: Piece) -> list[Proposal]:
    notes = ("You have already played a land this turn.",) * (view.me.lands_played > 0)
    notes += ("It isn’t your turn.",) * (view.active != view.seat)
    reading, name = read_face(piece.shown), piece.shown.name
    notes += tuple(f"By hand: {named(line, piece.shown)}" for line in reading.by_hand)
    notes += tuple(f"Not understood: {named(line, piece.shown)}" for line in reading.unread)
    return [
        Proposal(
            f"Play {name}{way.words}",
            action_of("play", way.bill, **way.arguments),
            uses=way.bill.uses,
            preview=way.bill.preview(view),
            notes=notes + way.bill.notes,
        )
        for way in (_after_leaving(view, way) for way in _ways_in(view, piece))
    ]


def _after_leaving(view: View, way: Way) -> Way:
    """Sacrifice each land that leaves when another is played, tapping it for its mana first."""
    bill, taken = way.bill, (*way.bill.uses, *way.arguments.get("bounce", ()))
    for piece in view.me.battlefield:
        if read_face(piece.shown).fickle and piece.id not in taken:
            uses = [
                use for use in taps_by_hand(permanent_of(piece), scene_of(view)) if not use.pay.mana_value
            ]
            made = mana_letters(uses[0].makes) if uses else ""
            bill = bill.plus(Bill(Payment((piece.id,) * bool(made), (piece.id,), add=made)))
    return way._replace(bill=bill)


def _spell(view: View, piece: Piece, zone: str, x: int) -> list[Proposal]:
    face, tax = piece.shown, 0
    if zone == "command" and piece.commander is not None and piece.owner == view.seat:
        tax = view.me.commanders[piece.commander].tax
    every = castings(face, Survey(scene_of(view, without=piece.id)), tax, zone)
    others = [each for each in every if each.alternative and each.is_open]
    proposals = [proposal for each in others for proposal in _otherwise(view, piece, each, x)]
    if face.is_land or (others and zone == "graveyard"):
        return proposals
    printed = every[0] if face.cost is not None else None
    ways = combined(_ways_in(view, piece), [Way("", _resolves_to(piece, zone))])
    plain = _cast(view, piece, f"Cast {face.name}", printed, ways, x)
    plain = [each._replace(notes=_cautions(view, piece, zone, tax) + each.notes) for each in plain]
    return proposals + plain if zone == "exile" else plain + proposals


def _otherwise(view: View, piece: Piece, casting: Casting, x: int) -> list[Proposal]:
    """The ways to cast it for one alternative cost."""
    other = casting.alternative
    assert other is not None
    if other.ends == "face down":
        way = Way("", {"id": piece.id, "face_down": True})
        return _cast(view, piece._replace(face_down=True), "Cast face down", casting, [way], 0)
    title = other.name.capitalize() or "Its other cost"
    notes = (
        other.only_if and f"only if {other.only_if}.",
        other.parts.by_hand and f"{other.parts.by_hand}, by hand.",
    )
    own = Bill(
        Payment(life=other.parts.life), tuple(f"{title}: {note}" for note in (*notes, other.note) if note)
    )
    paying = combined(ways_to_give(other.parts.tolls, view, piece.id), [Way("", {"name": other.name}, own)])
    ways = (
        [Way("", {"id": piece.id, "face": piece.face, "to": other.ends})]
        if other.ends
        else _ways_in(view, piece)
    )
    ways = [
        way._replace(
            arguments=way.arguments | {"counters": way.arguments.get("counters", {}) | dict(other.counters)}
        )
        for way in combined(ways, paying)
    ]
    free_words = " for free" * (other.parts == CostParts() and not other.name)
    life_words = f", paying {other.parts.life} life" * bool(other.parts.life)
    label = f"Cast {piece.shown.name}" + f" by {other.name}" * bool(other.name) + free_words + life_words
    return _cast(view, piece, label, casting, ways, x)


def _cast(
    view: View, piece: Piece, label: str, casting: Casting | None, ways: list[Way], x: int
) -> list[Proposal]:
    """With no `casting`, it has no cost that can be paid."""
    face = piece.shown
    if casting is None:
        return [_paid(view, label, face.mana_cost, "play", way, None) for way in ways]

    @cache
    def paying(busy: tuple[int, ...]) -> tuple[Bill | None, int | None]:
        payer = Payer(view, piece.id, *busy, casting=face)
        most_x = _most_x(payer, casting, face) if casting.cost.xs else None
        return payer.bill(casting.total(x), words_of(face)), most_x

    printed = casting.alternative.parts.mana if casting.alternative else face.mana_cost
    changes = casting.changes if casting.cost.xs or casting.total() != casting.cost else ()
    notes = tuple(f"It costs {cost_text(one.amount)} {'more' if one.more else 'less'}." for one in changes)
    proposals = []
    for way in ways:
        bill, most_x = paying(())
        if bill and set(bill.uses) & set(way.bill.uses):
            bill, most_x = paying(way.bill.uses)
        way = way._replace(arguments=way.arguments | {"x": x * (most_x is not None)})
        proposal = _paid(view, label, _cost_now(printed, casting.total()), "play", way, bill)
        free = proposal.free if proposal.cost else None
        proposals.append(proposal._replace(notes=notes + proposal.notes, most_x=most_x, free=free))
    return proposals


def _paid(view: View, label: str, cost: str, name: str, way: Way, mana: Bill | None) -> Proposal:
    free = action_of(name, way.bill, **way.arguments)
    if mana is None or set(mana.uses) & set(way.bill.uses):
        return Proposal(label + way.words, None, free, cost, notes=way.bill.notes)
    bill = mana.plus(way.bill)
    action = action_of(name, bill, **way.arguments)
    return Proposal(label + way.words, action, free, cost, bill.uses, bill.preview(view), bill.notes)


def _companion(view: View, piece: Piece) -> Proposal:
    label, bill = f"Put {piece.card.front.name} into your hand", Payer(view, piece.id).bill(_THREE)
    return _paid(view, label, "{3}", "companion", Way("", {"id": piece.id}), bill)


def _resolves_to(piece: Piece, zone: str) -> dict[str, Any]:
    """Where an instant or sorcery ends up, if not in the graveyard."""
    face = piece.shown
    if face.is_permanent:
        return {}
    if piece.commander is not None and not piece.card.front.is_permanent:
        return {"to": "command"}  # Oathbreaker's signature spell
    if face.has_type("Omen"):
        return {"to": "top", "shuffle": True}  # 720.3d
    from_graveyard = zone == "graveyard" and has_keyword(
        face, "Aftermath", "Flashback", "Jump-start", "Harmonize"
    )
    return {"to": "exile"} if from_graveyard or face.has_type("Adventure") else {}


def _cautions(view: View, piece: Piece, zone: str, tax: int) -> tuple[str, ...]:
    card, face = piece.card, piece.shown
    is_signature = zone == "command" and piece.commander is not None and not card.front.is_permanent
    leads = any(other.commander is not None and other.owner == view.seat for other in view.me.battlefield)
    cautions = (
        (card.is_unknown, "This card isn’t known, so neither is its cost."),
        (not card.is_unknown and face.cost is None, "It has no mana cost that can be paid."),
        (card.incomplete, "The card pool has only this face of the card."),
        (tax, f"The cost includes {{{tax}}} of commander tax."),
        (is_signature and not leads, "A signature spell needs its Oathbreaker on the battlefield."),
        (
            zone in ("graveyard", "exile"),
            "This is the printed cost. For another, pay by hand and play it free.",
        ),
    )
    costs = read_costs(face)
    by_hand = (f"By hand: {line}" for line in costs.added if "•" not in line and " + " not in line)
    return (*(words for applies, words in cautions if applies), *by_hand, *_not_followed(view, face))


def _not_followed(view: View, face: Face) -> Iterator[str]:
    """What its own text, and that of the permanents, may do to its cost."""
    offered = {each.name.lower() for each in read_effects(face).all}
    for line in read_costs(face).unread:
        if line.split()[0].lower() not in offered:
            yield f"Not counted in the cost: {line}"
    in_play = (piece.shown for side in view.sides for piece in side.battlefield)
    if names := dict.fromkeys(each.name for each in in_play if read_costs(each).unread_for_others):
        yield f"Not counted in the cost: {listed(list(names))}."


def _cost_now(printed: str, total: Cost) -> str:
    """The printed symbols in their order, with the generic mana as it now is."""
    was = parse_cost(printed)
    if total.pips != was.pips:
        return "{X}" * was.xs + cost_text(total) or "{0}"
    if total.generic == was.generic:
        return printed
    rest = re.sub(r"\{(?:\d+|X)\}", "", printed)
    return "{X}" * was.xs + cost_text(Cost(total.generic)) + rest or "{0}"


def _most_x(payer: Payer, casting: Casting, face: Face) -> int:
    low, high = 0, MOST_X
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (
            (middle, high) if payer.can_pay(casting.total(middle), words_of(face)) else (low, middle - 1)
        )
    return low

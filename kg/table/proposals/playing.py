"""The ways to play a card: each face, what it asks as it enters, and how auto-tap would pay."""

import re
from typing import Any

from kg.cards.card import Face
from kg.cards.mana.sources import arrival, taps_by_hand
from kg.cards.reading.reader import read_face
from kg.cards.reading.text import named
from kg.cards.reading.words import words_of
from kg.mana.cost import Cost
from kg.table.actions.arguments import Payment
from kg.table.pieces import FACE_DOWN, Piece
from kg.table.proposals.entering import Way, combined, ways_to_enter, ways_to_pay_toll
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
_THREE = Cost(3)  # for a companion (702.139a), and for a face-down spell (702.37a)


def ways_to_play(view: View, id: int, x: int = 0) -> list[Proposal]:
    """Every way to play a card from where it is, in printed order. Only printed costs are known.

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
            proposals += _land(view, played) if face.is_land else _spell(view, played, zone, x)
    if has_keyword(piece.card.front, "Morph", "Megamorph", "Disguise"):
        bill = Payer(view, id).bill(_THREE, words_of(FACE_DOWN))
        proposals.append(
            _paid(view, "Cast face down", "{3}", "play", Way("", {"id": id, "face_down": True}), bill)
        )
    return proposals


def _ways_in(view: View, piece: Piece) -> list[Way]:
    base, face = [Way("", {"id": piece.id, "face": piece.face})], piece.shown
    if not face.is_permanent:
        return base
    arrives = arrival(face, scene_of(view, without=piece.id))
    tolls = ways_to_pay_toll(arrives.toll, view, piece._replace(tapped=arrives.tapped))
    return combined(combined(base, ways_to_enter(arrives, face, view.me.life)), tolls)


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
    extra, bill, most_x = _resolves_to(piece, zone), None, None
    if (cost := face.cost) is not None:
        payer, cost = Payer(view, piece.id), cost.plus(tax)
        bill = payer.bill(cost.with_x(x), words_of(face))
        most_x = _most_x(payer, cost, face) if cost.xs else None
    proposals = []
    for way in _ways_in(view, piece):
        way = way._replace(arguments=way.arguments | extra | {"x": x * (most_x is not None)})
        proposal = _paid(view, f"Cast {face.name}", _with_tax(face.mana_cost, tax), "play", way, bill)
        proposals.append(
            proposal._replace(notes=_cautions(view, piece, zone, tax) + proposal.notes, most_x=most_x)
        )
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
    return tuple(words for applies, words in cautions if applies)


def _with_tax(printed: str, tax: int) -> str:
    if not tax:
        return printed
    taxed, found = re.subn(r"\{(\d{1,7})\}", lambda generic: f"{{{int(generic[1]) + tax}}}", printed, count=1)
    return taxed if found else f"{{{tax}}}{printed}"


def _most_x(payer: Payer, cost: Cost, face: Face) -> int:
    low, high = 0, MOST_X
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (
            (middle, high) if payer.can_pay(cost.with_x(middle), words_of(face)) else (low, middle - 1)
        )
    return low

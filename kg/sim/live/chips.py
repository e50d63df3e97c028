"""Live odds: a chip for each spell in hand and each commander."""

from typing import NamedTuple

import numpy as np

from kg.cards.card import Face
from kg.cards.reading.words import words_of
from kg.mana.cost import Cost
from kg.sim.live.answer import Chip, Odds
from kg.sim.live.known import Known, Spell
from kg.sim.live.now import face_now
from kg.sim.live.orders.bounds import Flags
from kg.sim.live.position import Position
from kg.sim.live.reasons import cut_short, land_notes, spell_notes, why_never, why_no_cost
from kg.sim.live.shuffles import Shuffles


class Prospect(NamedTuple):
    """A spell before any shuffle: its chip, with no chance yet, and the faces that lands might pay for."""

    spell: Spell
    chip: Chip
    faces: list[tuple[Face, Cost]]  # cheapest first
    cause: str = ""  # of `chip.never`


def live_odds(position: Position) -> Odds:
    """Whether each spell can be paid for now, and if not, the chance that the lands pay on its turn."""
    known = Known(position)
    prospects = [prospect(known, spell, face_now(known, spell)) for spell in known.spells]
    turns = [each.chip.turn for each in prospects if each.faces]
    shuffles = Shuffles(known, max([position.turn + 1, *turns]))
    chips = [
        each.chip
        if each.chip.now
        else settled(shuffles, each, float(paying(shuffles, each, each.chip.turn).mean()))
        for each in prospects
    ]
    return Odds(tuple(chips), position.shuffles, position_notes(known))


def settled(shuffles: Shuffles, each: Prospect, chance: float) -> Chip:
    """The spell's chip with its chance."""
    notes = each.chip.notes + cut_short(shuffles.unsettled[each.spell], shuffles.draws.shape[1])
    return each.chip._replace(chance=chance, notes=notes)


def position_notes(known: Known) -> tuple[str, ...]:
    position = known.position
    gone = known.lands.keys() - {card.name for card in (*known.library, *known.hand)}
    gone -= {
        name
        for each in position.battlefield
        if each.shown.is_land
        for name in (each.shown.name, each.card.name)
    }
    lands = {name: land for name, land in known.lands.items() if name not in gone}
    return land_notes(lands, (*position.hand, *position.library))


def prospect(known: Known, spell: Spell, payable: Face | None) -> Prospect:
    """`payable` is the face that can be paid for now, if there is one."""
    card, this_turn = spell.card, known.position.turn
    chip = Chip(card.name, spell.commander, card.front.name, False, this_turn + 1, 0.0, "", spell_notes(card))
    if not (costs := spell.costs):
        return Prospect(spell, chip._replace(never=why_no_cost(card)), [])
    lands = known.in_reach(spell)
    nevers = [why_never(cost, words_of(face), lands) for face, cost in costs]
    faces = [face for face, (cause, _) in zip(costs, nevers, strict=True) if not cause]
    if payable:
        chip = chip._replace(face=payable.name, now=True, turn=this_turn, chance=1.0)
    else:
        face, cost = (faces or costs)[0]
        turn = max(cost.mana_value, this_turn + 1)
        chip = chip._replace(face=face.name, turn=turn, never="" if faces else nevers[0][1])
    return Prospect(spell, chip, faces, "" if faces else nevers[0][0])


def paying(shuffles: Shuffles, each: Prospect, turn: int, untapped: bool = False) -> Flags:
    """The shuffles in which the lands pay for any face of the spell on `turn`."""
    paid = np.zeros(shuffles.draws.shape[1], dtype=np.bool_)
    for face, cost in each.faces:
        paid |= shuffles.pay(each.spell, cost, words_of(face), turn, untapped)
    return paid

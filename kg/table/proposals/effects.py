"""A card's own effects on offer: its abilities, and those that an action has just set off."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kg.cards.card import Face
from kg.cards.effects import Effect, Step
from kg.cards.mana.costs import all_hold
from kg.cards.mana.scene import Permanent, Survey, with_chosen_type
from kg.cards.reading.reader import read_effects
from kg.cards.reading.words import words_of
from kg.mana.cost import parse_cost
from kg.table.actions.apply import Action
from kg.table.actions.arguments import MAX_TEXT, Payment
from kg.table.pieces import Piece
from kg.table.proposals.entering import Way, ways_to_give
from kg.table.proposals.proposal import Bill, Payer, Proposal, action_of, located, permanent_of, scene_of
from kg.table.proposals.scripts import Script, carried_out, script_of, step_text
from kg.table.view import View, stacks

MOST_OFFERS = 24  # for one effect
MOST_LISTED = 8  # cards that a search offers by name; with more, the library is opened
_DONE = {"Cycle": "cycled", "Plot": "plotted", "Suspend": "suspended", "Foretell": "foretold"}


class Due(NamedTuple):
    """An effect that has been set off, and waits for the player."""

    id: int  # of its card, which may have left the table
    face: Face
    effect: Effect


def ways_to_use(view: View, id: int, triggers: bool = False) -> list[Proposal]:
    """A card's activated abilities where it is, and with `triggers` its other effects too."""
    piece, seat, zone = located(view, id)
    if seat != view.seat or piece.face_down:
        return []
    faces = (piece.shown,) if zone == "battlefield" else piece.card.playable_faces
    offers = {
        (offer.label, offer.cost): offer
        for face in faces
        for effect in read_effects(face).all
        if effect.zone == zone and (triggers or effect.event == "activated")
        for offer in ways_to_resolve(view, Due(id, face, effect), named=True)
    }
    return list(offers.values())


def ways_to_resolve(view: View, due: Due, named: bool = False) -> list[Proposal]:
    """One for each target, each thing given up for its cost, and each card that a short search can find."""
    effect, found = due.effect, view.locate(due.id)
    piece = found[0] if found and (found[2] == "battlefield" or effect.event == "activated") else None
    survey, source = Survey(scene_of(view)), permanent_of(piece) if piece else Permanent(due.id, due.face)
    if not all_hold(effect.needs, survey, source) or not _can_afford(effect, piece):
        return []
    steps = [
        step._replace(number=step.number * (survey.count(step.times, source) or 0)) if step.times else step
        for step in effect.steps
    ]
    steps = [step for step in steps if step.number]
    if effect.steps and not steps:
        return []
    done = f"{_DONE.get(effect.name, 'used' if effect.event == 'activated' else 'resolved')} {due.face.name}"
    lead = f"{effect.name}: " if effect.name and (named or effect.event == "activated") else ""
    notes = tuple(f"By hand: {words}." for words in (effect.cost.by_hand, *effect.by_hand) if words)
    offers = []
    for words, script in _scripts(view, survey, due, piece, steps):
        for way in ways_to_give(effect.cost.tolls, view, due.id):
            label = (lead + words).removesuffix(": ") + way.words
            offer = Proposal(label[:1].upper() + label[1:], None, cost=effect.cost.mana, notes=notes)
            offers.append(_priced(view, offer, done[:MAX_TEXT], due, way, script))
    return offers[:MOST_OFFERS]


def _can_afford(effect: Effect, piece: Piece | None) -> bool:
    held = dict(piece.counters) if piece else {}
    has_counters = all(held.get(kind, 0) + by >= 0 for kind, by in effect.cost.counters)
    return has_counters and not (effect.cost.taps and (piece is None or piece.tapped))


def _scripts(
    view: View, survey: Survey, due: Due, piece: Piece | None, steps: list[Step]
) -> Iterator[tuple[str, Script]]:
    def fitting(step: Step) -> list[Piece]:
        pieces = (each for each in view.me.battlefield if not (step.place == "others" and each.id == due.id))
        return [each for each in pieces if step.of and step.of.fits(survey.words(permanent_of(each)))]

    match steps:
        case [Step(verb="search", number=1, place="hand", of=of)] if of and due.effect.event == "activated":
            names = [card.name for card, _ in view.library if of.fits(words_of(card.front))]
            if 0 < len(names) <= MOST_LISTED:
                finds = ({"do": "fetch", "found": [{"name": name, "to": "hand"}]} for name in names)
                yield from ((f"find {name}", [find]) for name, find in zip(names, finds, strict=True))
                return
    aimed = next((step for step in steps if step.whom == "target"), None)
    hosts = [each.host for each in view.me.battlefield]
    targets = [stack[-1] for stack in stacks(fitting(aimed), hosts)] if aimed else []
    if aimed and aimed.verb == "attach":
        targets = [each for each in targets if piece and each.id not in (piece.id, piece.host)]
    choices: Sequence[Piece | None] = targets or (None,)
    for target in choices:
        words, script = [], []
        for step in steps:
            one = {"itself": piece, "target": target}.get(step.whom)
            ids = [each.id for each in fitting(step)] if step.whom == "each" else [one.id] if one else []
            if ids or step.verb not in ("counter", "explore", "attach"):
                whom = target.shown.name if target and step.whom == "target" else "it"
                words.append(step_text(step, "each" if step.whom == "each" else whom))
                script += script_of(step, view, due.id, ids)
        if script or not steps:
            yield ", ".join(words), script


def _priced(view: View, offer: Proposal, done: str, due: Due, way: Way, script: Script) -> Proposal:
    cost, own = due.effect.cost, (due.id,)
    pay = Payment(own * cost.taps, own * (cost.itself == "sacrifice"), life=cost.life)
    bill = way.bill.plus(Bill(pay._replace(discard=own * (cost.itself == "discard"))))
    if cost.itself == "exile":
        first = [action_of("move", Bill(), ids=[due.id], to="exile", counters=dict(cost.counters))]
    else:
        first = [
            {"do": "counter", "ids": [due.id], "kind": kind, "by": by} for kind, by in cost.counters if by
        ]
    if returned := way.arguments.get("bounce"):
        first.append({"do": "move", "ids": returned, "to": "hand"})
    mana: Bill | None = Bill()
    if cost.mana:
        offer = offer._replace(free=carried_out(done, first + script, bill))
        mana = Payer(view, *bill.uses).bill(parse_cost(cost.mana))
    if mana is None:
        return offer
    bill = mana.plus(bill)
    action = carried_out(done, first + script, bill)
    return offer._replace(
        action=action, uses=bill.uses, preview=bill.preview(view), notes=offer.notes + bill.notes
    )


def set_off(before: View, action: Action, after: View) -> list[Due]:
    """The effects that an action leaves to the player who took it. A trigger comes before its spell."""
    me, had = after.me, {piece.id for piece in before.me.battlefield}
    if after.me.turn != before.me.turn or after.seat != before.seat:
        is_new_turn = after.me.turn != before.sides[after.seat].turn
        return _waiting(me.battlefield, "upkeep") * is_new_turn
    due, entered = [], [piece for piece in me.battlefield if piece.id not in had]
    if action["do"] == "play" and not action.get("face_down"):
        card = located(before, action["id"])[0].card
        face = card.faces[action.get("face", 0)]
        if not face.is_land:
            due += _watching(before.me.battlefield, "cast", words_of(face))
            due += [Due(0, face, each) for each in read_effects(face).all if each.event == "resolves"]
        if face.is_permanent and action.get("to") == "graveyard":  # it was evoked
            due += [Due(0, face, each) for each in read_effects(face).all if each.event == "enters"]
    due += _waiting(entered, "enters")
    for piece in entered:
        others = [other for other in me.battlefield if other.id != piece.id]
        due += _watching(others, "another enters", words_of(piece.shown))
    if action["do"] == "attack":
        attackers = {id for id, _ in action["hits"]}
        due += _waiting([piece for piece in me.battlefield if piece.id in attackers], "attacks")
    stayed = {piece.id for piece in me.battlefield}
    buried = {piece.card for piece in me.graveyard[len(before.me.graveyard) :]}
    dead = [piece for piece in before.me.battlefield if piece.id not in stayed and piece.card in buried]
    return due + _waiting(dead, "dies")


def _waiting(pieces: Sequence[Piece], event: str) -> list[Due]:
    effects = ((piece, each) for piece in pieces for each in read_effects(piece.shown).all)
    return [Due(piece.id, piece.shown, each) for piece, each in effects if each.event == event]


def _watching(pieces: Sequence[Piece], event: str, words: frozenset[str]) -> list[Due]:
    return [
        due
        for piece in pieces
        for due in _waiting([piece], event)
        if due.effect.of and with_chosen_type(due.effect.of, permanent_of(piece)).fits(words)
    ]

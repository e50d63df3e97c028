"""A card as a definition that the duel can play, whatever its layout, with how each line was read."""

from functools import lru_cache

from kg.cards.card import Card
from kg.duel.abilities import BACK, INSET, MODAL_BACK, OtherFace, Prepares
from kg.duel.lowering.faces import FULL as FULL
from kg.duel.lowering.faces import NONE as NONE
from kg.duel.lowering.faces import PARTIAL as PARTIAL
from kg.duel.lowering.faces import Compiled as Compiled
from kg.duel.lowering.faces import ReadLine as ReadLine
from kg.duel.lowering.faces import compile_face
from kg.duel.lowering.passes import load_lowerings
from kg.duel.lowering.unread import mark_unread
from kg.duel.vocabulary.sides import fused, room, split
from kg.mana.colours import mask_of

_PLACES = {"transform": BACK, "modal_dfc": MODAL_BACK, "adventure": INSET}


@lru_cache(maxsize=2048)
def compile_card(card: Card) -> Compiled:
    """The same card gives the same definition, for as long as it is in use."""
    load_lowerings()
    compiled = _laid_out(card)
    compiled.definition.identity |= mask_of(card.identity)
    if card.is_unknown:
        compiled = compiled._replace(lines=(ReadLine(card.name, card.name, missing="an unknown card"),))
    elif card.incomplete:
        lacking = ReadLine(card.name, card.name, missing="a face that the card data lacks")
        compiled = compiled._replace(lines=(*compiled.lines, lacking))
    mark_unread(compiled.definition, compiled.unread)
    return compiled


def _laid_out(card: Card) -> Compiled:
    if len(card.faces) == 1:
        return compile_face(card.front)
    if len(card.faces) > 2 or card.layout not in (*_PLACES, "split", "prepare"):
        front = compile_face(card.front)
        others = (
            ReadLine(f.name, f.text or f.name, missing=f"layout: {card.layout}") for f in card.faces[1:]
        )
        return Compiled(front.definition, (*front.lines, *others))
    second = compile_face(card.faces[1])
    other = second.definition
    if card.layout == "split":
        first = compile_face(card.front)
        halves = (first.definition, other)
        if card.front.has_type("Room"):
            whole = room(card.name, halves)
        else:
            whole = split(card.name, halves, *[fused(card.name, halves)] * ("\nFuse" in card.front.text))
    else:
        part = Prepares(other) if card.layout == "prepare" else OtherFace(other, _PLACES[card.layout])
        first = compile_face(card.front, part, back=other)
        whole = first.definition
    return Compiled(whole, first.lines + second.lines)

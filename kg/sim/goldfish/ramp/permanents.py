"""The nonland permanents of a goldfish game, as far as ramp counts them. Imports no numpy."""

from typing import NamedTuple

from kg.cards.card import Face
from kg.cards.reading.text import unquoted
from kg.cards.reading.words import words_of
from kg.cards.tokens import tokens_on_entering
from kg.mana.colours import ANY_TYPE, C, mask_of
from kg.mana.ramp import ONLY_COLOURLESS, SOURCE
from kg.sim.goldfish.mana.lands import Placed
from kg.sim.goldfish.ramp.effects import RampEffect
from kg.sim.goldfish.setup import Setup


class Permanent(NamedTuple):
    """One permanent. Of those that may be sacrificed, the least by `order` goes first."""

    order: tuple[int, str]
    words: frozenset[str]
    power: int = 0
    colours: int = 0
    is_spared: bool = True


def permanents_of(face: Face, effect: RampEffect, is_commander: bool) -> list[Permanent]:
    """What casting a face leaves on the battlefield: itself, and the tokens that it enters with."""
    if not face.is_permanent or effect.leaves or effect.from_hand is not None:
        return []
    tokens = () if effect.treasures else tokens_on_entering(face)
    return [
        permanent_of(face, effect, is_commander),
        *(permanent_of(token, RampEffect(), bool(effect.yields)) for token in tokens),
    ]


def permanent_of(face: Face, effect: RampEffect, is_spared: bool) -> Permanent:
    is_tapped_for_it = "{T}" in unquoted(face.reads_as or face.text)
    made = effect.lasting or [mask for one in effect.yields if is_tapped_for_it for mask in one.mana]
    is_creature = face.has_type("Creature") and face.power.isascii() and face.power.isdigit()
    return Permanent(
        (face.cost.mana_value if face.cost else 0, face.name),
        words_of(face) | _source_words(tuple(made)),
        min(int(face.power), 99) if is_creature else 0,
        mask_of(face.colours),
        is_spared or bool(effect.lasting or effect.lasting_drops or effect.yields),
    )


def land_words(placed: Placed, setup: Setup) -> frozenset[str]:
    """The words of a land in play. One that the library doesn't hold is only a land."""
    card = next((card for card in setup.library if card.name == placed.name), None)
    words = words_of(card.land_faces[0]) if card and card.land_faces else frozenset({"land", "permanent"})
    return words | _source_words(placed.land.mana)


def _source_words(mana: tuple[int, ...]) -> frozenset[str]:
    if not mana:
        return frozenset()
    return frozenset({SOURCE, ONLY_COLOURLESS} if all(mask & ANY_TYPE == C for mask in mana) else {SOURCE})

"""What answers each kind of `Question` about a face."""

from collections.abc import Callable

from kg.cards.lowering.casting import costs_of
from kg.cards.lowering.effects.abilities import effects_of
from kg.cards.lowering.permanents import no_untap_of, reading_of
from kg.cards.lowering.ramp.spell import ramp_of
from kg.cards.lowering.tokens import tokens_of

ANSWERS: dict[str, Callable[..., object]] = {
    "costs": costs_of,
    "effects": effects_of,
    "mana": reading_of,
    "ramp": ramp_of,
    "tokens": tokens_of,
    "untapping": no_untap_of,
}

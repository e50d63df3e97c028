"""Static abilities that are one of a kind."""

from kg.duel.language import Ability
from kg.duel.lowering.context import Context
from kg.duel.lowering.passes import lower_text
from kg.duel.lowering.written.registry import written
from kg.duel.protection import Exposed
from kg.duel.vocabulary.filters import CREATURE


@written("Nowhere to Run", "d267095d")
def _nowhere_to_run(_: Context) -> list[Ability | int]:
    return [Exposed(CREATURE.theirs)]


@written("Scion of Draco", "898df502")
def _scion_of_draco(ctx: Context) -> list[Ability | int]:
    gifts = {
        "White": "vigilance",
        "Blue": "hexproof",
        "Black": "lifelink",
        "Red": "first strike",
        "Green": "trample",
    }
    return lower_text(
        ctx, "\n".join(f"{colour} creatures you control have {gift}." for colour, gift in gifts.items())
    )

"""The creatures that crew Vehicles and saddle Mounts."""

from kg.duel.events import CREWING, Trigger
from kg.duel.language import Ability, Quality
from kg.duel.lowering.context import Context, lowers
from kg.duel.lowering.happenings import OF_OBJECTS
from kg.duel.vocabulary.history import TookPart
from kg.duel.vocabulary.mechanics.crews import CrewsHarder
from kg.oracle.phrases.mechanics import crews as nodes

OF_OBJECTS["crew"] = CREWING


@lowers
def _crews_harder(node: nodes.CrewsHarder, _: Context) -> list[Ability | int]:
    return [CrewsHarder(("crew", *["saddle"] * node.saddles), node.more, node.by_toughness)]


@lowers
def _that_crewed(node: nodes.ThatCrewed, ctx: Context) -> Quality:
    what = ctx.was(node.what)
    called = f"that {node.keyword.removesuffix('e')}ed {what.words()} this turn"
    return TookPart(Trigger(CREWING, to=what, kind=node.keyword), called)

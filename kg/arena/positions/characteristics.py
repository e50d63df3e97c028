"""Where a permanent as our rules have it isn't as Arena has it, the effects that make it so."""

from collections.abc import Iterator

from kg.arena.board import Board, GameObject, Json
from kg.arena.cards.matching import spelled
from kg.arena.cards.numbers import KEYWORDS
from kg.duel.objects import GameObject as Ours
from kg.duel.traits import CARD_TYPES, CHANGELING, IS_CREATURE, KEYWORD_NAMES, TYPE_NAMES, names_of
from kg.mana.colours import mask_of


def size_of(permanent: Ours) -> tuple[int, int] | None:
    return (permanent.power, permanent.toughness) if permanent.types & IS_CREATURE else None


def other_traits(board: Board, shown: GameObject, ours: Ours) -> Iterator[Json]:
    """All but its size, which may depend on these."""
    notes = [note for note in board.noted("LayeredEffect") if shown.id in note.affected]
    # A Room's locked door is such an effect to Arena, and a side to us.
    changed = {kind for note in notes if "TextChange" not in note.kinds for kind in note.kinds}
    types = set(names_of(ours.types & CARD_TYPES, TYPE_NAMES))
    more = [each for each in names_of(CARD_TYPES, TYPE_NAMES) if each in shown.types and each not in types]
    is_everything = "AllCreatureTypes" in shown.subtypes or ours.keywords & CHANGELING
    subtypes = [] if is_everything else sorted(spelled(shown.subtypes) - spelled(ours.subtypes))
    if more or subtypes:
        yield {"types": more, "subtypes": subtypes}
    if "ModifiedType" in changed and (fewer := sorted(types.difference(shown.types))):
        yield {"not_types": fewer}
    if "ModifiedColor" in changed and mask_of(shown.colours) != ours.colours:
        yield {"colours": shown.colours}
    has = set(names_of(ours.keywords, KEYWORD_NAMES)).intersection(KEYWORDS.values())
    listed = {KEYWORDS[each] for each in shown.abilities if each in KEYWORDS}
    if "RemoveAbility" in changed and not shown.abilities and (has or ours.ability_set.indexed):
        yield {"loses": "all"}
    elif "RemoveAbility" in changed and has - listed:
        yield {"loses": sorted(has - listed)}
    if listed - has:
        yield {"keywords": sorted(listed - has)}

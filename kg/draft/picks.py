"""One pick of a draft, ours or Arena's, by card names."""

from typing import NamedTuple

from kg.codec import as_row

PACKS = 3
PACK_SIZE = 14
DRAFT_SIZE = PACKS * PACK_SIZE
SPELLS = 23  # in an ordinary deck
WHEEL = 8  # cards that leave a pack before it comes back: eight seats take one each, or four take two


@as_row
class Pick(NamedTuple):
    """Packs and picks count from 1."""

    pack: int
    pick: int
    offered: tuple[str, ...] = ()  # empty when the pack is not known
    taken: tuple[str, ...] = ()  # empty while the pack is on offer


def seats_for(per_pick: int) -> int:
    return WHEEL // per_pick

"""Can this mana pay that cost? A bipartite matching, since paying colour by colour is wrong."""

from collections.abc import Sequence

from kg.mana.cost import Cost


def match_pips(pips: Sequence[int], mana: Sequence[int]) -> dict[int, int] | None:
    """Give each pip a mana of its own: index in `mana` to index in `pips`, or None if there is no way."""
    paying: dict[int, int] = {}

    def place(pip: int, tried: set[int]) -> bool:
        for index, kinds in enumerate(mana):
            if kinds & pips[pip] and index not in tried:
                tried.add(index)
                if index not in paying or place(paying[index], tried):
                    paying[index] = pip
                    return True
        return False

    return paying if all(place(pip, set()) for pip in range(len(pips))) else None


def can_pay(cost: Cost, mana: Sequence[int]) -> bool:
    """Whether `mana`, a mask for each single mana, pays `cost`, with life for Phyrexian mana and X as 0."""
    return any(
        plain.least_mana <= len(mana) and match_pips(plain.pips, mana) is not None
        for plain in cost.alternatives()
    )

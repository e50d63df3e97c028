"""Whether some mana pays a cost, as one subtraction of packed counters.

By Hall's theorem it does when, for every set of kinds of mana, the pips that only that set pays are no more
than the mana that can be of that set. A *supply* and a *demand* pack those counts, a field to a set, so both
add up as plain integers and one subtraction compares every field. `kg.mana.payment` gives the same answers.
"""

from collections.abc import Iterable, Sequence

from kg.mana.cost import Cost


class Packing:
    """A field of `width` bits for each of `sets`, the first lowest. A field's top bit is its guard.

    `everything` is the set that holds all the others. The caller keeps each sum at `most` or below.
    """

    def __init__(self, sets: Iterable[int], everything: int, width: int) -> None:
        self._sets, self._all, self._width = tuple(sets), everything, width
        self.most = (1 << width - 1) - 1
        self.guards = sum(self.most + 1 << width * field for field in range(len(self._sets)))

    def supply(self, mana: Sequence[int]) -> int:
        """What some mana offers. Each single mana is the mask of the kinds it could be."""
        return self._packed(sum(1 for one in mana if one & kinds) for kinds in self._sets)

    def demand(self, cost: Cost) -> int:
        """What a plain cost, one of `Cost.alternatives()`, asks for."""
        return self._packed(
            sum(1 for pip in cost.pips if not pip & ~kinds) + cost.generic * (kinds == self._all)
            for kinds in self._sets
        )

    def _packed(self, counts: Iterable[int]) -> int:
        return sum(min(count, self.most) << self._width * field for field, count in enumerate(counts))

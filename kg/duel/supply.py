"""Whether some mana pays a cost, in three operations on integers.

By Hall's theorem it does when, for every set of kinds of mana, the pips that only that set pays are no more
than the mana that can be of that set. A *supply* and a *need* pack those counts, a field to a set, so both
add up as plain ints and one subtraction compares every field. `kg.mana.payment` gives the same answers.
"""

from functools import cache

from kg.mana.colours import ANY_TYPE
from kg.mana.cost import Cost

_FIELD = 12
_SETS = range(1, ANY_TYPE + 1)
_LAST_FIELD = _FIELD * (ANY_TYPE - 1)
_GUARDS = sum(1 << (_FIELD * kinds - 1) for kinds in _SETS)


@cache
def supply_of(mana: int) -> int:
    """The supply of one mana that can be any kind in the mask."""
    return sum(1 << (_FIELD * (kinds - 1)) for kinds in _SETS if kinds & mana)


@cache
def needs_of(cost: Cost) -> tuple[int, ...]:
    """The need of each way to settle a cost, cheapest first. Most costs have one."""
    return tuple(
        sum(map(_need_of_pip, plain.pips)) + plain.generic * _need_of_pip(ANY_TYPE)
        for plain in cost.alternatives()
    )


@cache
def _need_of_pip(pip: int) -> int:
    return sum(1 << (_FIELD * (kinds - 1)) for kinds in _SETS if kinds & pip == pip)


def mana_in(supply: int) -> int:
    """How many mana there are in a supply."""
    return supply >> _LAST_FIELD


def covers(supply: int, need: int) -> bool:
    return (supply + _GUARDS - need) & _GUARDS == _GUARDS

"""The duel's packed payment test (`kg.mana.packing`), with a field for every set of the six types of mana."""

from functools import cache

from kg.mana.colours import ANY_TYPE
from kg.mana.cost import Cost
from kg.mana.packing import Packing

_FIELD = 12
_PACKING = Packing(range(1, ANY_TYPE + 1), ANY_TYPE, _FIELD)
_LAST_FIELD = _FIELD * (ANY_TYPE - 1)
_GUARDS = _PACKING.guards


@cache
def supply_of(mana: int) -> int:
    """The supply of one mana that can be any kind in the mask."""
    return _PACKING.supply([mana])


@cache
def needs_of(cost: Cost) -> tuple[int, ...]:
    """The need of each way to settle a cost, cheapest first. Most costs have one."""
    return tuple(map(_PACKING.demand, cost.alternatives()))


def mana_in(supply: int) -> int:
    """How many mana there are in a supply."""
    return supply >> _LAST_FIELD


def covers(supply: int, need: int) -> bool:
    return (supply + _GUARDS - need) & _GUARDS == _GUARDS

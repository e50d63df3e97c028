"""The duel's packed payment test (`kg.mana.packing`), with a field for every set of the six types of mana."""

from collections.abc import Iterable
from functools import cache

from kg.mana.colours import ANY_TYPE, SNOW
from kg.mana.cost import Cost
from kg.mana.packing import Packing

GENERIC = SNOW << 1  # a kind of mana that pays only generic costs, as a creature's convoking does
ANY_MANA = ANY_TYPE | GENERIC  # a generic mana, as a pip

_FIELD = 12
_PACKING = Packing((*range(1, ANY_TYPE), ANY_MANA | SNOW), ANY_MANA | SNOW, _FIELD)
_LAST_FIELD = _FIELD * (ANY_TYPE - 1)
_GUARDS = _PACKING.guards


@cache
def supply_of(mana: int) -> int:
    """The supply of one mana that can be any kind in the mask."""
    return _PACKING.supply([mana])


@cache
def alternatives_of(cost: Cost) -> list[Cost]:
    return cost.alternatives()


@cache
def needs_of(cost: Cost) -> tuple[int, ...]:
    """The need of each way to settle a cost, cheapest first. Most costs have one. {S} counts as {1}."""
    return tuple(map(_PACKING.demand, alternatives_of(cost)))


def need_of(pips: Iterable[int]) -> int:
    return sum(map(_need_of_pip, pips))


@cache
def _need_of_pip(pip: int) -> int:
    return _PACKING.demand(Cost(pips=(pip,)))


def mana_in(supply: int) -> int:
    """How many mana there are in a supply."""
    return supply >> _LAST_FIELD


def covers(supply: int, need: int) -> bool:
    return (supply + _GUARDS - need) & _GUARDS == _GUARDS

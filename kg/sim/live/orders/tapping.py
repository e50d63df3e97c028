"""Whether a battlefield pays a cost, cutting short what can't. Imports no numpy.

`board_pays` answers as listing every use of the filter lands would, which is too slow where there are
many. The lands here have been through a `Focus`, so no mana is restricted.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kg.mana.board import Board, units
from kg.mana.cost import Cost
from kg.mana.land import Filter, Land
from kg.mana.payment import match_pips

_Filters = tuple[tuple[tuple[int, ...], Filter], ...]


class Hope(NamedTuple):
    """No less than a card could give. A filter land has more masks than mana, as it takes one in."""

    masks: tuple[int, ...] = ()
    mana: int = 0


def hope_of(lands: Iterable[Land], gift: int) -> Hope:
    """For a card with these options, if every condition held and every land had the types of `gift`."""
    masks, mana = {0: gift}, 0
    for land in lands:
        own = [*enumerate(land.mana), *(extra[:2] for extra in land.extras)]
        gives = land.filter.gives if land.filter else ()
        for unit, kinds in (*own, *enumerate(gives)):
            masks[unit] = masks.get(unit, 0) | kinds
        mana = max(mana, len(dict(own)), len(gives) - 1, bool(gift))
    return Hope(tuple(filter(None, masks.values())), mana)


def could_pay(plain_costs: Iterable[Cost], sure: Sequence[int], hopes: Sequence[Hope]) -> bool:
    """Whether some mana and some hopes would pay one of a cost's alternatives."""
    mana = len(sure) + sum(hope.mana for hope in hopes)
    masks = [*sure, *(mask for hope in hopes for mask in hope.masks)]
    return any(
        plain.least_mana <= mana and match_pips(plain.pips, masks) is not None for plain in plain_costs
    )


def board_pays(board: Board, plain_costs: Sequence[Cost], pool: Sequence[int] = ()) -> bool:
    """Whether the ready lands and the pool pay one of a cost's alternatives."""
    lands = board.lands
    sources = [(units(land, lands), land.filter) for land in board.ready + board.leaving]
    plain = [*pool, *(mask for own, fed in sources if not fed for mask in own)]
    waiting = tuple(sorted((own, fed) for own, fed in sources if fed))
    return _feeds(plain_costs, tuple(sorted(plain)), waiting, set())


def _feeds(
    costs: Sequence[Cost],
    mana: tuple[int, ...],
    waiting: _Filters,
    met: set[tuple[tuple[int, ...], _Filters]],
) -> bool:
    if (mana, waiting) in met:
        return False
    met.add((mana, waiting))
    if could_pay(costs, [*mana, *(mask for own, _ in waiting for mask in own)], ()):
        return True
    if not waiting or not could_pay(
        costs, mana, [hope_of([Land(own, filter=fed)], 0) for own, fed in waiting]
    ):
        return False
    for index, (_, fed) in enumerate(waiting):
        rest = waiting[:index] + waiting[index + 1 :]
        # The mana fed in is floating already, or is the plain mana of another filter land.
        starts = [(mana, rest), *((mana + own, rest[:n] + rest[n + 1 :]) for n, (own, _) in enumerate(rest))]
        for place, (floating, left) in enumerate(starts):
            for spent in range(len(mana) if place else 0, len(floating)):
                after = floating[:spent] + floating[spent + 1 :] + fed.gives
                if floating[spent] & fed.takes and _feeds(costs, tuple(sorted(after)), left, met):
                    return True
    return False

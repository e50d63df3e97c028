"""Paying with lands by trying every use of every filter: slow, and what the engines are tested against."""

from collections.abc import Sequence, Set

from kg.mana.board import Board, units
from kg.mana.cost import Cost
from kg.mana.land import Filter
from kg.mana.payment import can_pay


def supplies(board: Board, spell: Set[str] = frozenset(), pool: Sequence[int] = ()) -> set[tuple[int, ...]]:
    """Every list of mana, as sorted masks, that the board and the pool can give: one, without filters.

    A filter's input comes from another land, a filter that was already fed, or the pool.
    """
    sources = [(units(land, board.lands, spell), land.filter) for land in board.ready + board.leaving]
    plain = [*pool, *(mask for own, fed in sources if not fed for mask in own)]
    found: set[tuple[int, ...]] = set()
    _use_filters(tuple(sorted(plain)), tuple(sorted((own, fed) for own, fed in sources if fed)), found, set())
    return found


_Filters = tuple[tuple[tuple[int, ...], Filter], ...]


def _use_filters(
    mana: tuple[int, ...],
    waiting: _Filters,
    found: set[tuple[int, ...]],
    seen: set[tuple[tuple[int, ...], _Filters]],
) -> None:
    if (mana, waiting) in seen:
        return
    seen.add((mana, waiting))
    if not waiting:
        found.add(mana)
    for index, (own, fed) in enumerate(waiting):
        rest = waiting[:index] + waiting[index + 1 :]
        _use_filters(tuple(sorted(mana + own)), rest, found, seen)
        for spent, mask in enumerate(mana):
            if mask & fed.takes:
                _use_filters(tuple(sorted(mana[:spent] + mana[spent + 1 :] + fed.gives)), rest, found, seen)


def pays(board: Board, cost: Cost, spell: Set[str] = frozenset(), pool: Sequence[int] = ()) -> bool:
    """Whether the board's ready lands and the mana pool pay `cost` for a spell with these words."""
    return any(can_pay(cost, mana) for mana in supplies(board, spell, pool))

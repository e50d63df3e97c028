"""What the other lands still owe once some filter lands are fed. Imports no numpy."""

from functools import lru_cache

from kg.mana.cost import Cost
from kg.mana.land import Filter
from kg.sim.live.orders.focus import takes_any

Debt = tuple[int, tuple[int, ...]]  # generic mana, and sorted pips


def input_of(fed: Filter) -> Debt:
    return (1, ()) if takes_any(fed) else (0, (fed.takes,))


class Feeding:
    """Works backwards from one cost, so a filter is fed only by mana that was made before its own."""

    def __init__(self, cost: Cost) -> None:
        self._debts: dict[tuple[Filter, ...], set[Debt]] = {(): {plain[:2] for plain in cost.alternatives()}}

    def debts(self, filters: tuple[Filter, ...]) -> set[Debt]:
        """With these filters fed, in sorted order, the cost is paid exactly when one of these is."""
        if filters not in self._debts:
            found: set[Debt] = set()
            for fed in dict.fromkeys(filters):
                at = filters.index(fed)
                left = self.debts(filters[:at] + filters[at + 1 :])
                for unit in fed.gives:
                    left = {after for debt in left for after in _paid_with(unit, debt)}
                more, asked = input_of(fed)
                found |= {(generic + more, tuple(sorted(pips + asked))) for generic, pips in left}
            self._debts[filters] = found
        return self._debts[filters]


@lru_cache(maxsize=4096)
def _paid_with(unit: int, debt: Debt) -> list[Debt]:
    """A mana pays a pip before generic mana, and {W} before {W/U}, since that leaves the easier debt."""
    generic, pips = debt
    payable = {pip for pip in pips if pip & unit}
    places = [pips.index(pip) for pip in payable if not any(other != pip == other | pip for other in payable)]
    return [(generic, pips[:at] + pips[at + 1 :]) for at in places] or [(max(0, generic - 1), pips)]

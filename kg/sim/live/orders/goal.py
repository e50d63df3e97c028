"""One cost on one turn, and the least and the most that each land can bring to it."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from kg.mana.board import granted, holds, units
from kg.mana.cost import Cost
from kg.mana.land import LAND, NO_LIMIT, Condition, Land
from kg.sim.lanes import Lanes
from kg.sim.live.orders.focus import Kind

# A count for each of Hall's conditions: all mana first, then the mana in each union of the cost's pips.
Supply = tuple[int, ...]


class Fixture(NamedTuple):
    """A land on the battlefield, by its places in `Goal.kinds`."""

    now: int
    in_hand: int


class Goal:
    """Pay `cost` on `turn`, with `drops` land drops before that turn's own. `kinds[0]` is no land."""

    def __init__(
        self, cost: Cost, turn: int, drops: int, kinds: Sequence[Kind], battlefield: Sequence[Fixture]
    ) -> None:
        self.cost, self.turn, self.drops = cost, turn, drops
        self.kinds, self.battlefield = kinds, battlefield
        self._sets = Lanes(cost.pips + cost.twobrid).sets
        self.demands = [
            (plain.least_mana, *(sum(not pip & ~union for pip in plain.pips) for union in self._sets))
            for plain in cost.alternatives()
        ]
        self._supplies: dict[tuple[int, ...], Supply] = {}
        self.nothing = self.supply(())
        self.lands = list(dict.fromkeys(land for kind in kinds for land in kind.options))
        standing = [kinds[fixture.now].options for fixture in battlefield]
        self._settled = [options[0] for options in standing if len(options) == 1]
        self._gift = granted(self.lands)
        self._sure = {land: self._sure_units(land) for land in self.lands}
        self.sure_board = [
            unit for fixture in battlefield for unit in self._sure_standing(kinds[fixture.now])
        ]

    @cached_property
    def _best(self) -> dict[Land, tuple[Supply, Supply]]:
        return {land: (self._best_of(land, False), self._best_of(land, True)) for land in self.lands}

    @cached_property
    def _all_make_mana(self) -> bool:
        return all(best[0] for best, _ in self._best.values())

    def supply(self, mana: Sequence[int]) -> Supply:
        if (key := tuple(mana)) not in self._supplies:
            self._supplies[key] = (
                len(key),
                *[sum(bool(unit & union) for unit in key) for union in self._sets],
            )
        return self._supplies[key]

    def sure(self, kind: Kind, last: bool) -> Supply:
        """One mana that the card gives whatever else is played, as an earlier land drop or as the last."""
        mask = 0
        for land in kind.options:
            if not gives_up(land) and not (last and land.tapped and not self._surely(land.unless)):
                for unit in self._sure[land]:
                    mask |= unit
        return self.supply([mask] if mask else [])

    def best(self, lands: Iterable[Land], helped: bool, last: bool = False) -> Supply:
        """The most that any of the lands could give. `helped` is whether a trait it wants is to be had."""
        supplies = [
            self._gift_of(land)
            if last and land.tapped and not self._possibly(land.unless, helped, entering=True)
            else self._best[land][helped]
            for land in lands
        ]
        return supplies[0] if len(supplies) == 1 else tuple(map(max, self.nothing, self.nothing, *supplies))

    def lost_to(self, kind: Kind) -> int:
        """The least mana that leaves the battlefield as the card is played."""
        return min(map(gives_up, kind.options), default=0) if self._all_make_mana else 0

    def _sure_units(self, land: Land) -> tuple[int, ...]:
        if land.is_simple and not self._gift:
            return land.mana
        lasting = tuple(extra for extra in land.extras if all(need.most == NO_LIMIT for need in extra.needs))
        return units(land._replace(extras=lasting), self._settled)

    def _sure_standing(self, kind: Kind) -> Sequence[int]:
        if len(kind.options) == 1:
            return self._sure[kind.options[0]]
        mask = 0
        for unit in (unit for land in kind.options for unit in self._sure[land]):
            mask |= unit
        return [mask] if mask else []

    def _surely(self, unless: Condition | None) -> bool:
        """Whether the last land enters untapped in every payment by sure mana."""
        if unless is None or unless.where == "hand":
            return False
        if unless.where == "turn":
            return holds(unless, (), turn=self.turn)
        if unless.traits & LAND:
            needed = max(0, self.cost.least_mana - len(self.sure_board) - 1)
            return unless.least - needed <= len(self.battlefield) <= unless.most - self.drops
        return unless.most == NO_LIMIT and holds(unless, self._settled)

    def _possibly(self, condition: Condition | None, helped: bool, entering: bool = False) -> bool:
        if condition is None:
            return False
        if condition.where == "turn":
            return holds(condition, (), turn=self.turn)
        if condition.where == "battlefield":
            if condition.least > len(self.battlefield) + self.drops + (not entering):
                return False
            if condition.traits & LAND:
                return not entering or self._fewest_lands <= condition.most
        return helped or condition.least == 0

    def _best_of(self, land: Land, helped: bool) -> Supply:
        if land.is_simple and land.mana:
            return self.supply(land.mana)
        masks = dict(enumerate(land.mana or ([self._gift] if self._gift else [])))
        for extra in land.extras:
            if all(self._possibly(need, helped) for need in extra.needs):
                masks[extra.unit] = masks.get(extra.unit, 0) | extra.kinds
        best = tuple(map(max, self.supply(list(masks.values())), self._gift_of(land)))
        if land.filter:
            count, *kinds = self.supply(land.filter.gives)
            best = tuple(map(max, best, (count - 1, *kinds)))
        return best

    def _gift_of(self, land: Land) -> Supply:
        """A land that gives every land a type can pay any number of such pips, even while tapped."""
        if not land.grants:
            return self.nothing
        return (0, *self.supply([land.grants] * len(self.cost.pips + self.cost.twobrid))[1:])

    @cached_property
    def _fewest_lands(self) -> int:
        """The fewest lands that the last land drop can find on the battlefield, in any payment."""
        standing = [self.kinds[fixture.now].options for fixture in self.battlefield]
        most = max([1, *(best[0] for _, best in self._best.values())])
        if any(map(gives_up, self.lands)):
            return -(-self.cost.least_mana // most) - 1
        short = self.cost.least_mana - sum(self.best(options, True)[0] for options in standing)
        return len(standing) + max(0, -(-short // most) - 1)


def gives_up(land: Land) -> int:
    """How many other lands leave the battlefield as it enters."""
    return land.returns + land.sacrifices


def wants(lands: Iterable[Land]) -> int:
    """The traits of other lands that could make one of these do more."""
    traits = 0
    for land in lands:
        for condition in land.conditions:
            traits |= condition.traits
    return traits


def offers(kind: Kind) -> int:
    """The traits that the card could have, in the hand or on the battlefield."""
    traits = kind.traits
    for land in kind.options:
        traits |= land.traits | land.grants
    return traits

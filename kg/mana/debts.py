"""The search behind auto-tap: the cheapest way for some priced sources to settle a debt.

It runs backwards from the cost. Its state is what is still owed: a source pays some of it, and a filter
also adds its own input to it. Part of the debt can be for later: it must be payable, and isn't paid now.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from kg.mana.colours import ANY_TYPE
from kg.mana.source import Use

FEW_FILTERS = 2  # with more kinds than this, a payment without them is tried first
MOST_FILTER_STATES = 120  # partial plans kept for each number of filters; more only with many unlike filters
SACRIFICE, LIFE, DRAWBACK, FLOATING, _LATER_LOSS = (10**power for power in (16, 13, 11, 8, 5))
_FEEDS = 1 << 7  # marks a debt as a filter's input, which restricted mana can't pay
LATER = 1 << 8  # marks a debt as another spell's, which restricted mana can't pay either

Owed = tuple[tuple[int, int], ...]  # (mask, how many), sorted


class Group(NamedTuple):
    """Sources that are interchangeable, and the price of each use of one."""

    ids: list[int]
    uses: list[tuple[Use, int]]
    from_pool: bool = False


class Trail(NamedTuple):
    """A partial plan, as a chain back to the bare cost."""

    price: int
    before: "Trail | None" = None
    group: int = 0
    use: Use = Use(())
    paid: tuple[int, ...] = ()  # the debt that each mana settled, or 0 for one that floats

    @property
    def is_later(self) -> bool:
        """Whether its last use is only for a later debt, so that the source stays untapped."""
        return _is_later(self.paid)


_States = dict[tuple[Owed, tuple[int, ...]], Trail]  # by the debt, and how many of each filter were fed


class Search:
    """The cheapest way to settle a debt: filters first, in any order, and then the rest group by group."""

    def __init__(self, groups: list[Group]) -> None:
        self.groups = groups
        self.fed = [[way for way in group.uses if way[0].pay.mana_value] for group in groups]
        self.unfed = [[way for way in group.uses if not way[0].pay.mana_value] for group in groups]
        self.filters = [index for index, uses in enumerate(self.fed) if uses]
        restricted = any(use.only for group in groups for use, _ in group.uses)
        self.feeds = _FEEDS if restricted else 0
        self.payments: dict[tuple[Owed, int], list[tuple[Owed, tuple[int, ...]]]] = {}

    def settle(self, owed: Owed) -> Trail | None:
        if sum(count for _, count in owed) > sum(map(_most_gained, self.groups)):
            return None
        if len(self.filters) > FEW_FILTERS:
            everything = [index for index, uses in enumerate(self.unfed) if uses]
            unfiltered = self._through_groups({owed: Trail(0)}, everything)
            if unfiltered and unfiltered.price < _LATER_LOSS:  # it gives up nothing that a filter could save
                return unfiltered
        states = self._through_filters(owed)
        for position in range(len(self.filters)):
            states = self._unfed_filters(states, position)
        trails = {owed: trail for (owed, _), trail in states.items()}
        return self._through_groups(trails, [index for index, uses in enumerate(self.fed) if not uses])

    def _through_groups(self, trails: dict[Owed, Trail], indices: list[int]) -> Trail | None:
        for index in sorted(indices, key=lambda index: min(price for _, price in self.unfed[index])):
            trails = self._through_group(trails, index, len(self.groups[index].ids))
            if settled := trails.get(()):
                trails = {owed: trail for owed, trail in trails.items() if trail.price <= settled.price}
        return trails.get(())

    def _through_filters(self, owed: Owed) -> _States:
        """Every debt that feeding some filters can turn `owed` into, with how many of each group it took."""
        layer = {(owed, (0,) * len(self.filters)): Trail(0)}
        states = dict(layer)
        for _ in range(sum(count for _, count in owed) + 2):
            deeper: _States = {}
            for (debt, used), trail in layer.items():
                for position, index in enumerate(self.filters):
                    if used[position] < len(self.groups[index].ids):
                        more = (*used[:position], used[position] + 1, *used[position + 1 :])
                        for after, longer in self._extended(debt, trail, index, self.fed[index]):
                            _keep_cheaper(deeper, (after, more), longer)
            if not (layer := _promising(deeper)):
                break
            states |= layer
        return states

    def _unfed_filters(self, states: _States, position: int) -> _States:
        """Let the filters of one group that weren't fed give their own mana, and forget how many were."""
        index = self.filters[position]
        by_use: dict[tuple[int, ...], dict[Owed, Trail]] = {}
        for (owed, used), trail in states.items():
            by_use.setdefault(used, {})[owed] = trail
        merged: _States = {}
        for used, trails in by_use.items():
            left = len(self.groups[index].ids) - used[position] if self.unfed[index] else 0
            forgotten = (*used[:position], 0, *used[position + 1 :])
            for owed, trail in self._through_group(trails, index, left).items():
                _keep_cheaper(merged, (owed, forgotten), trail)
        return merged

    def _through_group(self, trails: dict[Owed, Trail], index: int, copies: int) -> dict[Owed, Trail]:
        best, fresh = dict(trails), trails
        for _ in range(copies):
            improved: dict[Owed, Trail] = {}
            for owed, trail in fresh.items():
                for after, longer in self._extended(owed, trail, index, self.unfed[index]):
                    if _keep_cheaper(best, after, longer):
                        improved[after] = longer
            if not (fresh := improved):
                break
        return best

    def _extended(
        self, owed: Owed, trail: Trail, index: int, uses: list[tuple[Use, int]]
    ) -> Iterator[tuple[Owed, Trail]]:
        for use, price in uses:
            if (ways := self.payments.get((owed, id(use)))) is None:
                ways = self.payments[owed, id(use)] = self._payments(owed, use)
            for after, paid in ways:
                if _is_later(paid):
                    more = _LATER_LOSS * (price >= DRAWBACK)
                else:
                    more = price + FLOATING * sum(not 0 < debt < LATER for debt in paid)
                yield after, Trail(trail.price + more, trail, index, use, paid)

    def _payments(self, owed: Owed, use: Use) -> list[tuple[Owed, tuple[int, ...]]]:
        """What can be left of a debt after one use that pays some of it."""
        ways: dict[Owed, tuple[int, ...]] = {owed: ()}
        for mask in use.makes:
            following: dict[Owed, tuple[int, ...]] = {}
            for debt, paid in ways.items():
                payable = [kinds for kinds, _ in debt if kinds & mask and not (use.only and kinds >= _FEEDS)]
                for generic in (ANY_TYPE, ANY_TYPE | LATER):
                    if generic in payable and any(
                        kinds ^ generic < _FEEDS for kinds in payable if kinds != generic
                    ):
                        payable.remove(generic)  # paying a pip leaves the easier debt
                for kinds in payable or [0]:
                    following.setdefault(_changed(debt, kinds, -1) if kinds else debt, (*paid, kinds))
            ways = following
        inputs = (*use.pay.pips, *[ANY_TYPE] * use.pay.generic)
        results = []
        for debt, paid in ways.items():
            for kinds in inputs:
                debt = _changed(debt, kinds | (LATER if _is_later(paid) else self.feeds), 1)
            if any(paid) and debt != owed:
                results.append((debt, paid))
        return results


def _is_later(paid: tuple[int, ...]) -> bool:
    return max(paid) >= LATER and not any(0 < debt < LATER for debt in paid)


def _most_gained(group: Group) -> int:
    return len(group.ids) * max(0, *(len(use.makes) - use.pay.mana_value for use, _ in group.uses))


def _changed(owed: Owed, kinds: int, change: int) -> Owed:
    counts = dict(owed)
    counts[kinds] = counts.get(kinds, 0) + change
    return tuple(sorted(item for item in counts.items() if item[1]))


_Key = TypeVar("_Key")


def _keep_cheaper(trails: dict[_Key, Trail], key: _Key, trail: Trail) -> bool:
    known = trails.get(key)
    if known is not None and known.price <= trail.price:
        return False
    trails[key] = trail
    return True


def _promising(states: _States) -> _States:
    """The states that owe least, and least in colour, when there are too many to follow."""

    def burden(state: tuple[Owed, tuple[int, ...]]) -> tuple[int, int]:
        owed = sum(count * (2 + (kinds & ANY_TYPE != ANY_TYPE)) for kinds, count in state[0])
        return owed, states[state].price

    if len(states) <= MOST_FILTER_STATES:
        return states
    return {state: states[state] for state in sorted(states, key=burden)[:MOST_FILTER_STATES]}

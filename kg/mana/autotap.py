"""Chooses which sources pay a cost.

Of all the payments, it takes the one that sacrifices least; then loses least life; then has the fewest
drawbacks; then leaves least mana floating; then spares what the rest of the hand needs; then spares
creatures and flexible sources. The pool is spent first.

The search runs backwards from the cost. Its state is what is still owed: a source pays some of it,
and a filter also adds its own input to it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from itertools import product
from typing import NamedTuple, TypeVar

from kg.mana.colours import ANY_TYPE, SNOW, bits
from kg.mana.cost import Cost
from kg.mana.payment import match_pips
from kg.mana.source import Source, Use

PHYREXIAN_LIFE = 2
FEW_FILTERS = 2  # with more kinds than this, a payment without them is tried first
MOST_FILTER_STATES = 120  # partial plans kept for each number of filters; more only with many unlike filters
_SACRIFICE, _LIFE, _DRAWBACK, _FLOATING, _RESERVED = (10**power for power in (16, 13, 11, 8, 5))
_CREATURE, _MANA, _COLOUR, _WANTED = 600, 40, 3, 10
_FEEDS = 1 << 7  # marks a debt as a filter's input, which restricted mana can't pay
_POOL = -1


class Step(NamedTuple):
    """One source used. `made` has a single kind for each mana, with SNOW if the source is snow."""

    id: int
    use: Use
    made: tuple[int, ...]
    floats: tuple[int, ...] = ()  # the part of `made` that isn't spent


class Plan(NamedTuple):
    """How a cost is paid."""

    steps: tuple[Step, ...]  # in an order that can be carried out
    life: int  # for the sources and for Phyrexian symbols
    pool: tuple[int, ...]  # the mana pool afterwards: what was not spent, and what floats
    floating: tuple[int, ...]  # the part of `pool` that these steps made


_Owed = tuple[tuple[int, int], ...]  # (mask, how many), sorted


class _Group(NamedTuple):
    """Sources that are interchangeable, and the price of each use of one."""

    ids: list[int]
    uses: list[tuple[Use, int]]
    from_pool: bool = False


class _Trail(NamedTuple):
    """A partial plan, as a chain back to the bare cost."""

    price: int
    before: "_Trail | None" = None
    group: int = 0
    use: Use = Use(())
    paid: tuple[int, ...] = ()  # the debt that each mana settled, or 0 for one that floats


_States = dict[tuple[_Owed, tuple[int, ...]], _Trail]  # by the debt, and how many of each filter were fed


def plan_payment(
    cost: Cost,
    sources: Sequence[Source],
    pool: Sequence[int] = (),
    *,
    spell: Set[str] = frozenset(),
    hand: Sequence[Cost] = (),
    life: int = 20,
) -> Plan | None:
    """The best way to pay `cost`, or None if there is none. X is 0 unless the cost has it filled in.

    `pool` has a mask for each mana in it, `spell` is the spell's words, and `hand` the other spells' costs.
    """
    usable = [
        source._replace(uses=uses)
        for source in sources
        if (uses := tuple(use for use in source.uses if _may_use(use, spell)))
    ]
    reserved, wanted = _reserve(cost, usable, pool, hand), _wanted(hand)
    best = None
    for life_price in (_LIFE, _SACRIFICE * 1000):  # the second time, life is all that matters
        groups = _groups(usable, pool, reserved, wanted, life_price)
        search = _Search(groups)
        found = [
            (trail.price + lost * life_price, lost, trail)
            for owed, lost in _debts(cost)
            if (trail := search.settle(owed))
        ]
        if not found:
            return None
        _, lost, trail = min(found, key=lambda way: way[0])
        best = _plan(trail, groups, pool, lost, wanted)
        if best.life < life or not best.life:
            return best
    return best if best and best.life <= life else None  # 119.4


def _may_use(use: Use, spell: Set[str]) -> bool:
    return bool(use.makes) and not use.by_hand and (not use.only or use.only.fits(spell))


def _debts(cost: Cost) -> Iterator[tuple[_Owed, int]]:
    """Each way to settle the {2/W} and Phyrexian symbols: the mana owed, and the life."""
    twobrid, phyrexian = Counter(cost.twobrid), Counter(cost.phyrexian)
    symbols = [*twobrid.items(), *phyrexian.items()]
    for in_colour in product(*(range(count, -1, -1) for _, count in symbols)):
        owed = Counter(cost.pips)
        for (mask, _), paid in zip(symbols, in_colour, strict=True):
            owed[mask] += paid
        owed[ANY_TYPE] += cost.generic + 2 * (len(cost.twobrid) - sum(in_colour[: len(twobrid)]))
        by_life = len(cost.phyrexian) - sum(in_colour[len(twobrid) :])
        yield tuple(sorted((+owed).items())), PHYREXIAN_LIFE * by_life


def _wanted(hand: Sequence[Cost]) -> int:
    wanted = 0
    for cost in hand:
        for pip in cost.pips:
            wanted |= pip
    return wanted


def _reserve(cost: Cost, sources: Sequence[Source], pool: Sequence[int], hand: Sequence[Cost]) -> set[int]:
    """The sources to spare so that the dearest spells in hand that could follow this one still can."""
    mana = [(_POOL, mask) for mask in pool]
    for source in sources:
        free = [use for use in source.uses if not (use.sacrifices or use.only or use.pay.mana_value)]
        most = max((len(use.makes) for use in free), default=0)
        for index in range(most):
            kinds = 0
            for use in free:
                kinds |= use.makes[index] if len(use.makes) == most else 0
            mana.append((source.id, kinds))
    mana.sort(key=lambda unit: (unit[0] != _POOL, unit[1].bit_count()))
    gained = sum(max(len(use.makes) - use.pay.mana_value for use in source.uses) for source in sources)
    room, pips = len(pool) + gained - cost.least_mana, cost.pips
    reserved: set[int] = set()
    for other in sorted(hand, key=lambda other: -other.least_mana):
        if other.least_mana <= room and (paying := match_pips(pips + other.pips, [mask for _, mask in mana])):
            room, pips = room - other.least_mana, pips + other.pips
            reserved = {mana[index][0] for index, pip in paying.items() if pip >= len(cost.pips)}
    return reserved


def _groups(
    sources: Sequence[Source], pool: Sequence[int], reserved: set[int], wanted: int, life_price: int
) -> list[_Group]:
    alike: dict[tuple[Source, bool], list[int]] = {}
    for source in sources:
        alike.setdefault((source._replace(id=0), source.id in reserved), []).append(source.id)
    groups = [
        _Group([_POOL] * count, [(Use((mask,)), bool(mask & wanted) + bool(mask & SNOW))], from_pool=True)
        for mask, count in Counter(pool).items()
    ]
    for (source, spared), ids in alike.items():
        keep = _worth_keeping(source, wanted) + spared * _RESERVED
        groups.append(_Group(ids, [(use, keep + _price(use, source, life_price)) for use in source.uses]))
    return groups


def _worth_keeping(source: Source, wanted: int) -> int:
    """What it is worth to leave a source untapped. One that needs feeding is worth little alone."""
    kinds = 0
    for use in source.uses:
        for mask in () if use.only or use.pay.mana_value else use.makes:
            kinds |= mask
    gain = max(len(use.makes) - use.pay.mana_value for use in source.uses)
    flexibility = _COLOUR * kinds.bit_count() + _WANTED * (kinds & wanted).bit_count()
    return _MANA * max(min(gain, 20), 1) + flexibility + _CREATURE * source.is_creature


def _price(use: Use, source: Source, life_price: int) -> int:
    sacrifice = _SACRIFICE * (1 + source.is_creature + 2 * source.is_land) * use.sacrifices
    return sacrifice + use.life * life_price + _DRAWBACK * bool(use.drawback or use.counters)


class _Search:
    """The cheapest way to settle a debt: filters first, in any order, and then the rest group by group."""

    def __init__(self, groups: list[_Group]) -> None:
        self.groups = groups
        self.fed = [[way for way in group.uses if way[0].pay.mana_value] for group in groups]
        self.unfed = [[way for way in group.uses if not way[0].pay.mana_value] for group in groups]
        self.filters = [index for index, uses in enumerate(self.fed) if uses]
        restricted = any(use.only for group in groups for use, _ in group.uses)
        self.feeds = _FEEDS if restricted else 0
        self.payments: dict[tuple[_Owed, int], list[tuple[_Owed, tuple[int, ...]]]] = {}

    def settle(self, owed: _Owed) -> _Trail | None:
        if sum(count for _, count in owed) > sum(map(_most_gained, self.groups)):
            return None
        if len(self.filters) > FEW_FILTERS:
            everything = [index for index, uses in enumerate(self.unfed) if uses]
            unfiltered = self._through_groups({owed: _Trail(0)}, everything)
            if unfiltered and unfiltered.price < _RESERVED:  # it gives up nothing that a filter could save
                return unfiltered
        states = self._through_filters(owed)
        for position in range(len(self.filters)):
            states = self._unfed_filters(states, position)
        trails = {owed: trail for (owed, _), trail in states.items()}
        return self._through_groups(trails, [index for index, uses in enumerate(self.fed) if not uses])

    def _through_groups(self, trails: dict[_Owed, _Trail], indices: list[int]) -> _Trail | None:
        for index in sorted(indices, key=lambda index: min(price for _, price in self.unfed[index])):
            trails = self._through_group(trails, index, len(self.groups[index].ids))
            if settled := trails.get(()):
                trails = {owed: trail for owed, trail in trails.items() if trail.price <= settled.price}
        return trails.get(())

    def _through_filters(self, owed: _Owed) -> _States:
        """Every debt that feeding some filters can turn `owed` into, with how many of each group it took."""
        layer = {(owed, (0,) * len(self.filters)): _Trail(0)}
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
        by_use: dict[tuple[int, ...], dict[_Owed, _Trail]] = {}
        for (owed, used), trail in states.items():
            by_use.setdefault(used, {})[owed] = trail
        merged: _States = {}
        for used, trails in by_use.items():
            left = len(self.groups[index].ids) - used[position] if self.unfed[index] else 0
            forgotten = (*used[:position], 0, *used[position + 1 :])
            for owed, trail in self._through_group(trails, index, left).items():
                _keep_cheaper(merged, (owed, forgotten), trail)
        return merged

    def _through_group(self, trails: dict[_Owed, _Trail], index: int, copies: int) -> dict[_Owed, _Trail]:
        best, fresh = dict(trails), trails
        for _ in range(copies):
            improved: dict[_Owed, _Trail] = {}
            for owed, trail in fresh.items():
                for after, longer in self._extended(owed, trail, index, self.unfed[index]):
                    if _keep_cheaper(best, after, longer):
                        improved[after] = longer
            if not (fresh := improved):
                break
        return best

    def _extended(
        self, owed: _Owed, trail: _Trail, index: int, uses: list[tuple[Use, int]]
    ) -> Iterator[tuple[_Owed, _Trail]]:
        for use, price in uses:
            if (ways := self.payments.get((owed, id(use)))) is None:
                ways = self.payments[owed, id(use)] = self._payments(owed, use)
            for after, paid in ways:
                yield after, _Trail(trail.price + price + _FLOATING * paid.count(0), trail, index, use, paid)

    def _payments(self, owed: _Owed, use: Use) -> list[tuple[_Owed, tuple[int, ...]]]:
        """What can be left of a debt after one use that pays some of it."""
        ways: dict[_Owed, tuple[int, ...]] = {owed: ()}
        for mask in use.makes:
            following: dict[_Owed, tuple[int, ...]] = {}
            for debt, paid in ways.items():
                payable = [kinds for kinds, _ in debt if kinds & mask and not (use.only and kinds & _FEEDS)]
                if ANY_TYPE in payable and any(kinds < _FEEDS and kinds != ANY_TYPE for kinds in payable):
                    payable.remove(ANY_TYPE)  # paying a pip leaves the easier debt
                for kinds in payable or [0]:
                    following.setdefault(_changed(debt, kinds, -1) if kinds else debt, (*paid, kinds))
            ways = following
        inputs = (*use.pay.pips, *[ANY_TYPE] * use.pay.generic)
        results = []
        for debt, paid in ways.items():
            for kinds in inputs:
                debt = _changed(debt, kinds | self.feeds, 1)
            if any(paid) and debt != owed:
                results.append((debt, paid))
        return results


def _most_gained(group: _Group) -> int:
    return len(group.ids) * max(0, *(len(use.makes) - use.pay.mana_value for use, _ in group.uses))


def _changed(owed: _Owed, kinds: int, change: int) -> _Owed:
    counts = dict(owed)
    counts[kinds] = counts.get(kinds, 0) + change
    return tuple(sorted(item for item in counts.items() if item[1]))


_Key = TypeVar("_Key")


def _keep_cheaper(trails: dict[_Key, _Trail], key: _Key, trail: _Trail) -> bool:
    known = trails.get(key)
    if known is not None and known.price <= trail.price:
        return False
    trails[key] = trail
    return True


def _promising(states: _States) -> _States:
    """The states that owe least, and least in colour, when there are too many to follow."""

    def burden(state: tuple[_Owed, tuple[int, ...]]) -> tuple[int, int]:
        owed = sum(count * (2 + (kinds & ANY_TYPE != ANY_TYPE)) for kinds, count in state[0])
        return owed, states[state].price

    if len(states) <= MOST_FILTER_STATES:
        return states
    return {state: states[state] for state in sorted(states, key=burden)[:MOST_FILTER_STATES]}


def _plan(trail: _Trail, groups: list[_Group], pool: Sequence[int], life: int, wanted: int) -> Plan:
    steps: list[Step] = []
    left = list(pool)
    floating: list[int] = []
    unused = [iter(group.ids) for group in groups]
    while trail.before is not None:
        use = trail.use
        if groups[trail.group].from_pool:
            left.remove(use.makes[0])
        else:
            made = tuple(_kind(mask, debt, wanted) for mask, debt in zip(use.makes, trail.paid, strict=True))
            floats = tuple(kind for kind, debt in zip(made, trail.paid, strict=True) if not debt)
            steps.append(Step(next(unused[trail.group]), use, made, floats))
            floating += floats
            life += use.life
        trail = trail.before
    return Plan(tuple(steps), life, tuple(sorted(left + floating)), tuple(sorted(floating)))


def _kind(mask: int, debt: int, wanted: int) -> int:
    """The one kind that a flexible mana is made as: what its debt takes, or what the hand wants."""
    kinds = mask & debt & ANY_TYPE or mask & ANY_TYPE
    return bits(kinds & wanted or kinds)[0] | mask & SNOW

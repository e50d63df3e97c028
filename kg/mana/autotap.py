"""Chooses which sources pay a cost.

Of all the payments, it takes the one that sacrifices least; then loses least life; then has the fewest
drawbacks; then leaves what casts the most expensive spells in hand; then leaves least mana floating; then
spares creatures and flexible sources. The pool is spent first.
"""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from functools import reduce
from itertools import product
from operator import or_
from typing import NamedTuple

from kg.mana.colours import ANY_TYPE, SNOW, bits
from kg.mana.cost import Cost
from kg.mana.debts import DRAWBACK, FEW_FILTERS, LATER, LIFE, SACRIFICE, Group, Owed, Search, Trail
from kg.mana.payment import can_pay, match_pips
from kg.mana.source import Source, Use

PHYREXIAN_LIFE = 2
MOST_KEPT = 2  # spells in hand that a payment leaves mana for
_CREATURE, _MANA, _COLOUR, _WANTED = 600, 40, 3, 10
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
    if not _could_pay(cost, usable, pool):
        return None
    wanted = _wanted(hand)
    best = None
    for life_price in (LIFE, SACRIFICE * 1000):  # the second time, life is all that matters
        groups = _groups(usable, pool, wanted, life_price)
        search = Search(groups)
        found = [
            (trail.price + lost * life_price, owed, lost, trail)
            for owed, lost in _debts(cost)
            if (trail := search.settle(owed))
        ]
        if not found:
            return None
        _, owed, lost, trail = min(found, key=lambda way: way[0])
        best = _plan(trail, groups, pool, lost, wanted)
        if best.life < life or not best.life:
            return _sparing(best, trail, owed, lost, groups, usable, pool, hand)
    return best if best and best.life <= life else None  # 119.4


def _sparing(
    plan: Plan,
    trail: Trail,
    owed: Owed,
    lost: int,
    groups: list[Group],
    sources: Sequence[Source],
    pool: Sequence[int],
    hand: Sequence[Cost],
) -> Plan:
    """The plan, or one that gives up no more and leaves what casts the most expensive spells in hand."""
    cost = Cost(0, tuple(kinds for kinds, count in owed for _ in range(count)))
    filters = [group for group in groups if any(use.pay.mana_value for use, _ in group.uses)]
    groups = [group for group in groups if group not in filters[FEW_FILTERS:]]
    search, searches = Search(groups), 0
    kept: list[Cost] = []
    for other in sorted(set(hand), key=lambda other: (-other.least_mana, other)):
        others = [*kept, other]
        if len(kept) == MOST_KEPT or searches == MOST_KEPT or not other.least_mana:
            break
        if not _could_pay(_together([cost, *others]), sources, pool):
            continue
        if _keeping(plan, sources, others):
            kept = others
            continue
        searches += 1
        both = search.settle(_with_later(owed, others))
        if both and both.price // DRAWBACK == trail.price // DRAWBACK:
            plan, kept = _plan(both, groups, pool, lost, _wanted(hand)), others
    return plan


def _with_later(owed: Owed, others: Sequence[Cost]) -> Owed:
    """There is enough mana in all, so one generic mana, which can start the filters, stands for the rest."""
    later = _together(others)
    debt, _ = next(_debts(later._replace(generic=min(later.generic, 1))))
    return (*owed, *((kinds | LATER, count) for kinds, count in debt))


def _may_use(use: Use, spell: Set[str]) -> bool:
    return bool(use.makes) and not use.by_hand and (not use.only or use.only.fits(spell))


def _debts(cost: Cost) -> Iterator[tuple[Owed, int]]:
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


def _keeping(plan: Plan, sources: Sequence[Source], others: Sequence[Cost]) -> bool:
    """Whether what a plan leaves plainly pays for some other spells too."""
    used = {step.id for step in plan.steps}
    mana, from_filters = list(plan.pool), 0
    for source in (one for one in sources if one.id not in used):
        uses = [use for use in source.uses if not (use.sacrifices or use.only)]
        if free := [use.makes for use in uses if not use.pay.mana_value]:
            most: tuple[int, ...] = max(free, key=len)
            mana += most if len(most) > 1 else [reduce(or_, (makes[0] for makes in free))]
        else:
            from_filters += max((len(use.makes) - 1 for use in uses if use.pay == Cost(1)), default=0)
    cost = _together(others)
    # Filters add to the generic mana, once one mana that pays no pip starts them.
    return can_pay(cost._replace(generic=max(min(cost.generic, 1), cost.generic - from_filters)), mana)


def _could_pay(cost: Cost, sources: Sequence[Source], pool: Sequence[int]) -> bool:
    """False only if no payment exists."""
    gained = sum(max(0, *(len(use.makes) - use.pay.mana_value for use in one.uses)) for one in sources)
    mana = list(pool)
    for source in sources:
        kinds = reduce(or_, (mask for use in source.uses for mask in use.makes))
        mana += [kinds] * max(len(use.makes) for use in source.uses)
    return cost.least_mana <= len(pool) + gained and match_pips(cost.pips, mana) is not None


def _together(costs: Sequence[Cost]) -> Cost:
    """The costs as one, each in its cheapest plain form."""
    plain = [cost.alternatives()[0] for cost in costs]
    return Cost(sum(cost.generic for cost in plain), tuple(pip for cost in plain for pip in cost.pips))


def _groups(sources: Sequence[Source], pool: Sequence[int], wanted: int, life_price: int) -> list[Group]:
    alike: dict[Source, list[int]] = {}
    for source in sources:
        alike.setdefault(source._replace(id=0), []).append(source.id)
    groups = [
        Group([_POOL] * count, [(Use((mask,)), bool(mask & wanted) + bool(mask & SNOW))], from_pool=True)
        for mask, count in Counter(pool).items()
    ]
    for source, ids in alike.items():
        keep = _worth_keeping(source, wanted)
        groups.append(Group(ids, [(use, keep + _price(use, source, life_price)) for use in source.uses]))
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
    sacrifice = SACRIFICE * (1 + source.is_creature + 2 * source.is_land) * use.sacrifices
    return sacrifice + use.life * life_price + DRAWBACK * bool(use.drawback or use.counters)


def _plan(trail: Trail, groups: list[Group], pool: Sequence[int], life: int, wanted: int) -> Plan:
    steps: list[Step] = []
    left = list(pool)
    floating: list[int] = []
    unused = [iter(group.ids) for group in groups]
    while trail.before is not None:
        use = trail.use
        if trail.is_later:
            pass
        elif groups[trail.group].from_pool:
            left.remove(use.makes[0])
        else:
            made = tuple(_kind(mask, debt, wanted) for mask, debt in zip(use.makes, trail.paid, strict=True))
            floats = tuple(kind for kind, debt in zip(made, trail.paid, strict=True) if not 0 < debt < LATER)
            steps.append(Step(next(unused[trail.group]), use, made, floats))
            floating += floats
            life += use.life
        trail = trail.before
    return Plan(tuple(steps), life, tuple(sorted(left + floating)), tuple(sorted(floating)))


def _kind(mask: int, debt: int, wanted: int) -> int:
    """The one kind that a flexible mana is made as: what its debt takes, or what the hand wants."""
    kinds = mask & debt & ANY_TYPE or mask & ANY_TYPE
    return bits(kinds & wanted or kinds)[0] | mask & SNOW

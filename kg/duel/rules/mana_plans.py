"""Choosing which sources pay a cost, so as to keep back what is most worth keeping.

A source that needs mana itself, such as a Signet, is planned backwards: what it makes comes off the cost,
and what it needs goes on. The sources that need nothing then pay all that is left, by Hall's theorem.
"""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import itemgetter, or_
from typing import NamedTuple

from kg.duel.objects import Floating, GameObject
from kg.duel.rules.mana_sources import PAINFUL, PLAIN, USEFUL, Source, Yield
from kg.duel.state import State
from kg.duel.supply import ANY_MANA, GENERIC, covers, mana_in, need_of, supply_of
from kg.duel.traits import IS_SNOW
from kg.mana.colours import SNOW, bits
from kg.mana.cost import Cost

_MOST_DRAFTS = 400  # orders of dependent sources that are looked at. A cost that needs more isn't offered
_MOST_COMPARED = 8
_BURDEN = (0, 8, 10, 10, 14, 25, 60, 90)  # of each dearness, to compare whole plans
_FIRST = itemgetter(0)


class Use(NamedTuple):
    """One source, used in one way."""

    giver: GameObject | Floating
    way: Yield
    floats: tuple[int, ...] = ()  # the places of the mana that is left over
    helper: GameObject | None = None  # what is tapped with it


class Plan(NamedTuple):
    uses: Sequence[Use]
    spent: Sequence[int]  # the kind of each mana that pays the cost itself, where that was asked for
    amount: int


class _Draft(NamedTuple):
    """What is still to pay, once some dependent sources have been counted on."""

    own: tuple[int, ...]  # the pips of the cost, with ANY_MANA for each generic one
    inputs: tuple[int, ...] = ()  # and of those sources' costs
    uses: tuple[Use, ...] = ()
    spent: tuple[int, ...] = ()

    @property
    def taken(self) -> list[GameObject | Floating]:
        givers = [use.giver for use in self.uses if _is_exclusive(use.way)]
        return givers + [use.helper for use in self.uses if use.helper]


def _is_exclusive(way: Yield) -> bool:
    return not way.ability or way.ability.tap or way.ability.uses_up


def pips_of(cost: Cost) -> tuple[int, ...]:
    return cost.pips + (ANY_MANA,) * cost.generic


def supplies_of(sources: Iterable[Source]) -> set[int]:
    """Every supply that these sources can add up to."""
    fixed, supplies = 0, {0}
    for _, ways in sources:
        if len(ways) == 1:
            fixed += ways[0].supply
            continue
        singles = reduce(or_, (way.mana[0] for way in ways if len(way.mana) == 1), 0)
        each = {way.supply for way in ways if len(way.mana) > 1} | (
            {supply_of(singles)} if singles else set()
        )
        supplies = {supply + more for supply in supplies for more in each}
    return {fixed + supply for supply in supplies}


def can_cover(sources: Iterable[Source], need: int) -> bool:
    for supply in supplies_of(sources):  # noqa: SIM110 (a generator costs more)
        if covers(supply, need):
            return True
    return False


def worth_of(dearness: int, kinds: int, place: int, wanted: int) -> int:
    """How much it is worth to keep the source that is `place`-th among those with its kinds of mana.

    Among lands, first come the first two of each wanted colour, then those with abilities, then those of
    more colours, and then the scarcest.
    """
    if dearness not in (PLAIN, USEFUL):
        return dearness << 20
    need = 3 - place if place < 3 and kinds & wanted else 0
    return (USEFUL << 20) + (need << 16) + (dearness << 12) + (kinds.bit_count() << 8) - place


class Planner:
    """Plans for one seat's sources. `wanted` are the colours to keep back."""

    def __init__(self, game: State, seat: int, sources: list[Source], dependent: list[Source]) -> None:
        self._game, self._life = game, game.players[seat].life
        self.sources, self._dependent = sources, dependent

    def could_pay(self, cost: Cost, need: int) -> bool:
        """False only if no plan pays a plain cost, whose need this is."""
        for _, ways in self._dependent:
            need -= ways[0].supply * _repeats(ways[0], cost)
        return can_cover(self.sources, need)

    def is_simple(self, cost: Cost) -> bool:
        """Whether `could_pay` is never wrong."""
        pain = 0
        for _, ways in self.sources:
            for way in ways:
                pain += way.ability.life_lost if way.ability else 0
        return not self._dependent and SNOW not in cost.pips and (not pain or pain < self._life)

    def plans(self, cost: Cost, wanted: int, coloured: bool) -> Iterator[Plan]:
        """Some ways to pay a plain cost, those with the fewest dependent sources first."""
        for draft in islice(self._drafts(cost), _MOST_DRAFTS):
            if SNOW not in draft.own and (plan := self._finished(draft, wanted, coloured)):
                yield plan

    def best(self, cost: Cost, wanted: int, coloured: bool) -> Plan | None:
        if not self._dependent and SNOW not in cost.pips:
            return self._finished(_Draft(pips_of(cost)), wanted, coloured)
        return min(islice(self.plans(cost, wanted, coloured), _MOST_COMPARED), key=_burden, default=None)

    def _drafts(self, cost: Cost) -> Iterator[_Draft]:
        queue, seen = deque([_Draft(pips_of(cost))]), set()
        while queue:
            yield (draft := queue.popleft())
            for after in self._with_snow(draft) if SNOW in draft.own else self._with_one_more(draft):
                key = (*map(tuple, map(sorted, after[:2])), frozenset(map(id, after.taken)), len(after.uses))
                if key not in seen:
                    seen.add(key)
                    queue.append(after)

    def _with_snow(self, draft: _Draft) -> Iterator[_Draft]:
        taken, tried = draft.taken, set()
        for giver, ways in self.sources:
            if isinstance(giver, GameObject) and giver.types & IS_SNOW and giver not in taken:
                for way in ways:
                    if way.ability and way.mana not in tried:
                        tried.add(way.mana)
                        use = Use(giver, way, tuple(range(1, len(way.mana))))
                        spent = (*draft.spent, bits(way.mana[0])[0])
                        yield _Draft(_less(draft.own, SNOW), draft.inputs, (*draft.uses, use), spent)

    def _with_one_more(self, draft: _Draft) -> Iterator[_Draft]:
        taken, tried = draft.taken, set()
        for giver, (way,) in self._dependent:
            ability = way.ability
            if not ability or (ability, way.mana) in tried or (giver in taken and _is_exclusive(way)):
                continue
            if ability.once_a_turn and any(use.giver is giver for use in draft.uses):
                continue
            tried.add((ability, way.mana))
            needs = pips_of(ability.price)
            for helper in self._helpers(giver, way, taken):
                for after, floats in _spending(draft, way, 0):
                    paid = len(way.mana) - len(floats)
                    use = Use(giver, way, floats, helper)
                    owed = after._replace(inputs=after.inputs + needs, uses=(*draft.uses, use))
                    if paid > len(needs) or _colours_in(draft) - _colours_in(owed):
                        yield owed

    def _helpers(
        self, giver: GameObject | Floating, way: Yield, taken: Sequence[object]
    ) -> list[GameObject | None]:
        """What could be tapped with a source: the least useful thing, or else each kind of mana source."""
        if not (way.ability and way.ability.helper and isinstance(giver, GameObject)):
            return [None]
        objects = way.ability.helper.objects(self._game, giver)
        free = [obj for obj in objects if not obj.tapped and obj not in taken and obj is not giver]
        free.sort(key=lambda obj: (not obj.is_sick, obj.power))
        givers = [source.giver for source in (*self.sources, *self._dependent)]
        idle: list[GameObject | None] = [obj for obj in free if obj not in givers]
        return idle[:1] or list({obj.face: obj for obj in reversed(free)}.values())

    def _finished(self, draft: _Draft, wanted: int, coloured: bool) -> Plan | None:
        taken, need = draft.taken, need_of(draft.own + draft.inputs)
        sources = [source for source in self.sources if source.giver not in taken] if taken else self.sources
        if not can_cover(sources, need):
            return None
        uses = _used(_fewest(sources, need, wanted), need)
        spent = list(draft.spent)
        if draft.inputs or coloured:
            kinds = _matched(uses, draft)
            if kinds is None:
                return None
            spent += kinds
        uses += reversed(draft.uses)
        pain = sum(use.way.ability.life_lost for use in uses if use.way.ability)
        if pain and pain >= self._life:
            return None
        convoked = sum(1 for use in uses if use.way.mana[0] & GENERIC)
        return Plan(uses, spent if coloured else (), len(draft.own) + len(draft.spent) - convoked)


def _repeats(way: Yield, cost: Cost) -> int:
    once = _is_exclusive(way) or (way.ability and way.ability.once_a_turn)
    return 1 if once else max(cost.mana_value, 1)


def _colours_in(draft: _Draft) -> Counter[int]:
    return Counter([pip for pip in draft.own + draft.inputs if pip != ANY_MANA])


def _less(pips: tuple[int, ...], pip: int) -> tuple[int, ...]:
    place = pips.index(pip)
    return pips[:place] + pips[place + 1 :]


def _spending(draft: _Draft, way: Yield, place: int) -> Iterator[tuple[_Draft, tuple[int, ...]]]:
    """Each way worth trying to spend a yield's mana from `place` on, with the places of what floats."""
    if place == len(way.mana):
        yield draft, ()
        return
    kinds = way.mana[place]
    inputs = () if way.ability and way.ability.restriction else draft.inputs
    fitting = [(False, pip) for pip in inputs if pip & kinds] + [(True, p) for p in draft.own if p & kinds]
    for is_own, pip in dict.fromkeys([each for each in fitting if each[1] != ANY_MANA] or fitting[:1]):
        if is_own:
            after = draft._replace(own=_less(draft.own, pip), spent=(*draft.spent, bits(kinds & pip)[0]))
        else:
            after = draft._replace(inputs=_less(draft.inputs, pip))
        yield from _spending(after, way, place + 1)
    if not fitting:
        yield from ((after, (place, *floats)) for after, floats in _spending(draft, way, place + 1))


def _burden(plan: Plan) -> int:
    total = 0
    for _, way, floats, _ in plan.uses:
        needs_mana = way.ability and way.ability.cost and way.dearness <= USEFUL
        total += _BURDEN[way.dearness] // (2 if needs_mana else 1) + len(floats)
    return total


def _fewest(sources: list[Source], need: int, wanted: int) -> list[Source]:
    """Keep back each source in turn, or its dearer ways, if the rest still pay. Gives what must be spent."""
    ranked: list[tuple[int, int, int]] = []
    earlier: dict[int, int] = {}
    for at, (_, ways) in enumerate(sources):
        first = ways[0]
        kinds = first.mana[0]
        place = earlier[kinds] = earlier.get(kinds, 0) + 1
        if len(ways) > 1 and first.ability:
            kinds = reduce(or_, (way.mana[0] for way in ways if way.dearness == first.dearness))
            dearer = {
                way.dearness for way in ways if way.dearness > first.dearness and way.dearness >= PAINFUL
            }
            ranked += ((dearness << 20, at, dearness) for dearness in dearer)
        ranked.append((worth_of(first.dearness, kinds, place, wanted), at, 0))
    ranked.sort(key=_FIRST, reverse=True)
    if all(len(ways) == 1 for _, ways in sources):
        supply, spent = sum(ways[0].supply for _, ways in sources), []
        for _, at, _ in ranked:
            if covers(supply - sources[at].ways[0].supply, need):
                supply -= sources[at].ways[0].supply
            else:
                spent.append(sources[at])
        return spent
    left, order = dict(enumerate(sources)), []
    for _, at, limit in ranked:
        source = left.pop(at)
        if limit:
            left[at] = Source(source.giver, [way for way in source.ways if way.dearness < limit])
        if not can_cover(left.values(), need):
            left[at] = source
            order += [] if limit else [at]
    return [left[at] for at in order]


def _used(sources: list[Source], need: int) -> list[Use]:
    """The cheapest way of each source in turn with which the rest still pay, and what then floats."""
    for at, (giver, ways) in enumerate(sources):
        for way in ways if len(ways) > 1 else ():
            sources[at] = Source(giver, [way])
            if can_cover(sources, need):
                break
    supply, uses = sum(ways[0].supply for _, ways in sources), []
    for giver, (way,) in sources:
        floats = []
        for place, kinds in enumerate(way.mana):
            if mana_in(supply) > mana_in(need) and covers(supply - supply_of(kinds), need):
                supply -= supply_of(kinds)
                floats.append(place)
        uses.append(Use(giver, way, tuple(floats)))
    return uses


def _matched(uses: Sequence[Use], draft: _Draft) -> list[int] | None:
    """The kind of each mana that pays the cost itself. None if only restricted mana could pay a source."""
    mana = [
        (kinds, _is_restricted(use))
        for use in uses
        for place, kinds in enumerate(use.way.mana)
        if place not in use.floats
    ]
    pips = draft.own + draft.inputs
    pays: dict[int, int] = {}

    def seat(pip: int, tried: set[int]) -> bool:
        for one, (kinds, restricted) in enumerate(mana):
            if one not in tried and kinds & pips[pip] and not (restricted and pip >= len(draft.own)):
                tried.add(one)
                if one not in pays or seat(pays[one], tried):
                    pays[one] = pip
                    return True
        return False

    if not all(seat(pip, set()) for pip in range(len(pips))):
        return None
    own = [(mana[one][0], pips[pip]) for one, pip in pays.items() if pip < len(draft.own)]
    return [bits(kinds & pip)[0] for kinds, pip in own if not kinds & GENERIC]


def _is_restricted(use: Use) -> bool:
    if isinstance(use.giver, Floating):
        return use.giver.restriction is not None
    return not use.way.ability or use.way.ability.restriction is not None

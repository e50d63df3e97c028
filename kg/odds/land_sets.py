"""Count the sets of lands that cover some pips, without listing a hand.

One pass over the kinds of land serves every cost with those pips, on every turn. A state says which
sub-multisets of the pips the lands chosen so far can pay, and carries the number of sets of each size that
reach it, packed in one integer so that a product adds a kind of land to all sizes at once.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from math import comb
from typing import NamedTuple

from kg.mana.cost import Cost


class Source(NamedTuple):
    """A land that makes one mana, as masks of `kg.mana.colours`."""

    mana: int
    at_once: int  # what it can make on the turn it is played: 0 for a tapland, a part for some fetchlands


class Cover(NamedTuple):
    """How a set of lands pays the pips."""

    extra: int  # the {2/W} symbols that it must pay with two mana
    last_pays_pip: bool  # a land can be played last and pay a pip at once
    last_is_spare: bool  # a land that the pips don't need can be played last and pay generic mana


class Tally(NamedTuple):
    """Counts for one `Cover`, each by the number of lands that help to pay."""

    sets: list[int]
    slowed: list[int]  # pairs of a set and a member that would not make all its mana if drawn last
    hurried: list[int]  # pairs of a set and a last-drawn member that helps with part of its mana
    idle: list[int]  # pairs of a set and a last-drawn tapland outside it


class _Kind(NamedTuple):
    """Lands that are alike for these pips. `pays` and `at_once` have a bit for each distinct symbol."""

    pays: int
    at_once: int
    untapped: bool

    @property
    def hurried(self) -> "_Kind":
        """The land as it is when drawn on the turn itself."""
        return _Kind(self.at_once, self.at_once, self.untapped)


class _Pips:
    """Sets of sub-multisets of a cost's pips, as bitsets.

    A state is three of them side by side: what the lands can pay; what they can pay with one of them played
    last; and what they can pay with one more, untapped, to spare.
    """

    def __init__(self, pips: tuple[int, ...], twobrid: tuple[int, ...]) -> None:
        required = Counter(pips)
        symbols = [*required.items(), *Counter(twobrid).items()]
        self.masks = [mask for mask, _ in symbols]
        self.required = len(required)
        # A sub-multiset is written as what it leaves unpaid; bit 0 leaves everything.
        self.unpaid = list(product(*(range(count, -1, -1) for _, count in symbols)))
        self.size = size = len(self.unpaid)
        self.first = (1 << size) - 1
        self.thrice = 1 | 1 << size | 1 << 2 * size
        # For each set of symbols, how to pay one more of any of them: the bits with room, and the shift.
        self.moves: list[list[tuple[int, int]]] = [[]]
        stride = size
        for symbol, (_, count) in enumerate(symbols):
            stride //= count + 1
            room = sum(1 << bit for bit, unpaid in enumerate(self.unpaid) if unpaid[symbol])
            self.moves += [[*moves, (room * self.thrice, stride)] for moves in self.moves]
        self.goals = [0] * (len(twobrid) + 1)
        for bit, unpaid in enumerate(self.unpaid):
            if not any(unpaid[: self.required]):
                self.goals[sum(unpaid)] |= 1 << bit

    def kind(self, source: Source) -> _Kind:
        pays = at_once = 0
        for symbol, pip in enumerate(self.masks):
            pays |= bool(pip & source.mana) << symbol
            at_once |= bool(pip & source.at_once) << symbol
        return _Kind(pays, at_once, source.at_once != 0)

    def add(self, state: int, kind: _Kind) -> int:
        """The state with one more land."""
        pays, at_once, untapped = kind
        after = state
        for room, stride in self.moves[pays]:
            after |= (state & room) << stride
        if not untapped:
            return after
        if pays and pays == at_once:
            # It can take over its pip in any payment, so it can always be the last land.
            return (after & self.first) * self.thrice
        before = state & self.first
        for room, stride in self.moves[at_once]:
            after |= (before & room) << stride + self.size
        return after | before << 2 * self.size

    def hopeful(self, payable: int, slack: int) -> int:
        """The bits that can still end in a payment, with lands for the `payable` symbols and `slack` more."""
        closed = [symbol for symbol in range(self.required) if not payable >> symbol & 1]
        bits = (bit for bit, unpaid in enumerate(self.unpaid) if sum([unpaid[n] for n in closed]) <= slack)
        return sum(1 << bit for bit in bits) * self.thrice

    def cover(self, state: int) -> Cover | None:
        for extra, goal in enumerate(self.goals):
            if state & goal:
                return Cover(extra, bool(state >> self.size & goal), bool(state >> 2 * self.size & goal))
        return None


class _Counts:
    """Counts by set size in one integer. Each size has a lane for the sets, and one for each class of slow
    land, which holds the total of such lands over those sets."""

    def __init__(self, lands: int, depth: int, classes: int) -> None:
        self.sizes = min(depth, lands) + 1
        self.width = (comb(lands, min(self.sizes, lands // 2)) * self.sizes).bit_length()
        self.slot = self.width * (1 + classes)
        self.all = (1 << self.slot * self.sizes) - 1
        self.sets = self.all // ((1 << self.slot) - 1) * ((1 << self.width) - 1)

    def factors(self, ways: list[int]) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
        """For taking exactly k lands of a kind, and k or more: the ways and their lands, from size k."""
        exact = [(way, way * k) for k, way in enumerate(ways[: self.sizes])]
        tails = exact.copy()
        for k in range(len(tails) - 2, -1, -1):
            tails[k] = (
                tails[k][0] + (tails[k + 1][0] << self.slot),
                tails[k][1] + (tails[k + 1][1] << self.slot),
            )
        return exact, tails

    def lane(self, counts: int, lane: int) -> list[int]:
        mask = (1 << self.width) - 1
        return [counts >> size * self.slot + lane * self.width & mask for size in range(self.sizes)]


def count_sets(
    cost: Cost, sources: Mapping[Source, int], depth: int, own: tuple[Source, int] | None = None
) -> dict[Cover, Tally]:
    """Tally the sets of at most `depth` lands that pay the cost's pips.

    `own` gives the copies of a spell that are also lands. Each set then comes with one more copy, to be cast.
    """
    pips = _pips(cost.pips, cost.twobrid)
    own_kind = None if own is None else (pips.kind(own[0]), own[1])
    return _count(pips, _kinds(pips, tuple(sources.items())), depth, own_kind)


_pips = lru_cache(maxsize=256)(_Pips)


@lru_cache(maxsize=256)
def _kinds(pips: _Pips, sources: tuple[tuple[Source, int], ...]) -> tuple[tuple[_Kind, int], ...]:
    kinds: dict[_Kind, int] = defaultdict(int)
    for source, copies in sources:
        kinds[pips.kind(source)] += copies
    return tuple(sorted(kinds.items()))


@lru_cache(maxsize=256)
def _count(
    pips: _Pips, kinds: tuple[tuple[_Kind, int], ...], depth: int, own: tuple[_Kind, int] | None
) -> dict[Cover, Tally]:
    slow: Counter[_Kind] = Counter()
    for kind, copies in kinds:
        if _is_slow(kind):
            slow[kind.hurried] += copies
    lanes = {kind: lane for lane, kind in enumerate(slow, 1)}
    groups = [
        (kind, [comb(copies, k) for k in range(copies + 1)], lanes[kind.hurried] if _is_slow(kind) else 0)
        for kind, copies in kinds
    ]
    if own:
        # If a copy is drawn last, that one is cast, so the others are never slowed.
        groups.append((own[0], [comb(own[1], k + 1) for k in range(own[1])], 0))
    counts = _Counts(sum(copies for _, copies in kinds) + (own[1] if own else 0), depth, len(slow))
    states = _states(pips, groups, counts, slack=any(kind.pays for kind in slow))
    return _tallies(pips, states, counts, slow)


def _is_slow(kind: _Kind) -> bool:
    return not kind.untapped or kind.at_once != kind.pays


def _states(
    pips: _Pips, groups: list[tuple[_Kind, list[int], int]], counts: _Counts, slack: int
) -> dict[int, int]:
    # Finishing one symbol before the next lets most states be dropped or merged early.
    groups.sort(key=lambda group: group[0].pays & -group[0].pays or 1 << len(pips.masks))
    states = {1: 1}
    add, payable, hopeful = pips.add, -1, -1
    for index, (kind, ways, lane) in enumerate(groups):
        later = 0
        for group in groups[index + 1 :]:
            later |= group[0].pays
        if later != payable:
            payable, hopeful = later, pips.hopeful(later, slack)
        exact, tails = counts.factors(ways)
        last = len(exact) - 1
        grown: dict[int, int] = defaultdict(int)
        for state, reached in states.items():
            sets = (reached & counts.sets) << lane * counts.width if lane else 0
            for k in range(last + 1):
                after = state if k == last else add(state, kind)
                if kept := state & hopeful:
                    every, slowed = tails[k] if after == state else exact[k]
                    grown[kept] += reached * every + sets * slowed << k * counts.slot
                if after == state:
                    break
                state = after
        states = {state: reached & counts.all for state, reached in grown.items()}
    return states


def _tallies(
    pips: _Pips, states: dict[int, int], counts: _Counts, slow: Mapping[_Kind, int]
) -> dict[Cover, Tally]:
    tallies: dict[Cover, Tally] = defaultdict(lambda: Tally(*([0] * counts.sizes for _ in Tally._fields)))
    for cover, reached in _by_cover(pips, states, None):
        tally = tallies[cover]
        tally.sets[:] = counts.lane(reached, 0)
        for lane in range(1, len(slow) + 1):
            for size, total in enumerate(counts.lane(reached, lane)):
                tally.slowed[size] += total
    for lane, (last, copies) in enumerate(slow.items(), 1):
        for cover, reached in _by_cover(pips, states, last):
            pairs = tallies[cover].hurried if last.untapped else tallies[cover].idle
            sets, inside = counts.lane(reached, 0), counts.lane(reached, lane)
            for size in range(counts.sizes - last.untapped):
                pairs[size + last.untapped] += copies * sets[size] - inside[size]
    return dict(tallies)


def _by_cover(pips: _Pips, states: dict[int, int], last: _Kind | None) -> Iterator[tuple[Cover, int]]:
    merged: dict[Cover, int] = defaultdict(int)
    for state, reached in states.items():
        if cover := pips.cover(state if last is None else pips.add(state, last)):
            merged[cover] += reached
    yield from merged.items()

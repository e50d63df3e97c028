"""The exact chance that a library's lands pay a cost on a turn, by the best order of land drops."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import comb
from operator import mul
from typing import NamedTuple

from kg.mana.cost import Cost
from kg.odds.hypergeometric import at_least, choose
from kg.odds.land_sets import Cover, Source, Tally, count_sets


class Start(NamedTuple):
    """How the game begins."""

    draw: bool = False  # whether turn 1 has a draw
    hand: int = 7

    def seen(self, turn: int) -> int:
        """The cards seen by a turn's main phase."""
        return self.hand + turn - 1 + self.draw


class Chances(NamedTuple):
    """One figure for each turn asked for."""

    conditional: list[float]  # the lands pay, given that a copy has been seen
    joint: list[float]  # a copy has been seen and the lands pay
    lands_only: list[float]  # the lands pay


class Library(NamedTuple):
    """A library's size, and how many of its cards are each kind of land that makes mana."""

    size: int
    sources: Mapping[Source, int]

    def untapped(self) -> "Library":
        """The same library with no land entering tapped."""
        sources: Counter[Source] = Counter()
        for source, copies in self.sources.items():
            sources[Source(source.mana, source.mana)] += copies
        return Library(self.size, sources)


def castability(
    library: Library, cost: Cost, copies: int, turns: Sequence[int], start: Start, own: Source | None = None
) -> Chances:
    """The chances for a spell with `copies` in the library, or with none for a commander.

    `own` is the spell's land face. One copy is then the spell, and the others count as lands.
    """
    depth = start.seen(max(turns))
    spare = library.size - sum(library.sources.values())
    if own is None:
        tallies = count_sets(cost, library.sources, depth)
        lands_only, joint = _chances(tallies, cost, turns, start, library.size, (spare, 0), (spare, copies))
    else:
        others = Counter(library.sources) - Counter({own: copies})
        tallies = count_sets(cost, others + Counter({own: copies - 1}), depth)
        (lands_only,) = _chances(tallies, cost, turns, start, library.size, (spare + 1, 0))
        tallies = count_sets(cost, others, depth, (own, copies))
        (joint,) = _chances(tallies, cost, turns, start, library.size, (spare, 0, 1))
    held = [_held(copies, library.size, min(start.seen(turn), library.size)) for turn in turns]
    conditional = [min(1.0, both / has) if has else 0.0 for both, has in zip(joint, held, strict=True)]
    return Chances(conditional, joint, lands_only)


@lru_cache(maxsize=512)
def _held(copies: int, size: int, seen: int) -> float:
    return at_least(1, copies, size, seen) if copies else 1.0


def _chances(
    tallies: Mapping[Cover, Tally],
    cost: Cost,
    turns: Iterable[int],
    start: Start,
    size: int,
    *fills: tuple[int, ...],
) -> list[list[float]]:
    """For each way to fill the hand with nonlands, as arguments of `_fills`, the chance on each turn.

    Each hand is counted once for each of its cards that could have been drawn last.
    """
    rows: list[list[float]] = [[] for _ in fills]
    for turn in turns:
        seen = min(start.seen(turn), size)
        hands = [0] * (seen + 1)
        for cover, tally in tallies.items():
            if _in_time(cover, cost, turn):
                _add_hands(hands, tally, cost.least_mana + cover.extra, seen, start.seen(turn) <= size)
        for row, fill in zip(rows, fills, strict=True):
            row.append(sum(map(mul, hands, _fills(seen, *fill))) / (max(seen, 1) * comb(size, seen)))
    return rows


def _in_time(cover: Cover, cost: Cost, turn: int) -> bool:
    """A payment that takes every land drop needs the last of them to make mana at once."""
    mana = cost.least_mana + cover.extra
    if mana != turn:
        return mana < turn
    return cover.last_pays_pip or (cover.last_is_spare and cost.generic + cover.extra > 0)


def _add_hands(hands: list[int], tally: Tally, mana: int, seen: int, drew: bool) -> None:
    sets, slowed, hurried, idle = tally
    for lands in range(mana, min(seen + 1, len(sets))):
        hands[lands] += max(seen, 1) * sets[lands]
        if drew:
            hands[lands] += hurried[lands] - slowed[lands]
            if lands < seen:
                hands[lands + 1] += idle[lands]


@lru_cache(maxsize=1024)
def _fills(seen: int, nonlands: int, copies: int, set_aside: int = 0) -> list[int]:
    """By land count, the ways to fill `seen` cards with nonlands, one of `copies` among them if any."""
    places = range(seen - set_aside, -1 - set_aside, -1)
    return [choose(nonlands, n) - (choose(nonlands - copies, n) if copies else 0) for n in places]

"""The exact chance that a library's lands pay a cost on a turn, by the best order of land drops."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial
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


def castability(
    library: Library,
    cost: Cost,
    copies: int,
    turns: Sequence[int],
    start: Start,
    own: Source | None = None,
    *,
    untapped: bool = False,
    reach: int = 0,
) -> Chances:
    """The chances for a spell with `copies` in the library, or with none for a commander.

    `own` is the spell's land face: one copy is then the spell, and the others count as lands. With
    `untapped`, no land enters tapped. Calls with the same pips and last turn, or `reach`, share their work.
    """
    depth = start.seen(max(reach, *turns))
    spare = library.size - sum(library.sources.values())
    chances = partial(_chances, cost, turns, start, library.size, untapped)
    if own is None:
        tallies = count_sets(cost, library.sources, depth)
        lands_only, joint = chances(tallies, (spare, 0), (spare, copies))
    else:
        others = Counter(library.sources) - Counter({own: copies})
        tallies = count_sets(cost, others + Counter({own: copies - 1}), depth)
        (lands_only,) = chances(tallies, (spare + 1, 0))
        tallies = count_sets(cost, others, depth, (own, copies))
        (joint,) = chances(tallies, (spare, 0, 1))
    holds = [held(copies, library.size, start.seen(turn)) for turn in turns]
    conditional = [min(1.0, both / has) if has else 0.0 for both, has in zip(joint, holds, strict=True)]
    return Chances(conditional, joint, lands_only)


@lru_cache(maxsize=512)
def held(copies: int, size: int, seen: int) -> float:
    """The chance of having seen a copy. A commander, with none in the library, is always held."""
    return at_least(1, copies, size, min(seen, size)) if copies else 1.0


def _chances(
    cost: Cost,
    turns: Iterable[int],
    start: Start,
    size: int,
    untapped: bool,
    tallies: Mapping[Cover, Tally],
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
            mana = cost.least_mana + cover.extra
            if mana < turn or (mana == turn and (untapped or _last_land_helps(cover, cost))):
                _add_hands(hands, tally, mana, seen, not untapped and start.seen(turn) <= size)
        for row, fill in zip(rows, fills, strict=True):
            row.append(sum(map(mul, hands, _fills(seen, *fill))) / (max(seen, 1) * comb(size, seen)))
    return rows


def _last_land_helps(cover: Cover, cost: Cost) -> bool:
    """A payment that takes every land drop needs the last of them to make mana at once."""
    return cover.last_pays_pip or (cover.last_is_spare and cost.generic + cover.extra > 0)


def _add_hands(hands: list[int], tally: Tally, mana: int, seen: int, drew: bool) -> None:
    sets, slowed, hurried, idle = tally
    marks = max(seen, 1)
    for lands in range(mana, min(seen + 1, len(sets))):
        hands[lands] += marks * sets[lands] + (hurried[lands] - slowed[lands] if drew else 0)
        if drew and lands < seen:
            hands[lands + 1] += idle[lands]


@lru_cache(maxsize=1024)
def _fills(seen: int, nonlands: int, copies: int, set_aside: int = 0) -> list[int]:
    """By land count, the ways to fill `seen` cards with nonlands, one of `copies` among them if any."""
    places = range(seen - set_aside, -1 - set_aside, -1)
    return [choose(nonlands, n) - (choose(nonlands - copies, n) if copies else 0) for n in places]

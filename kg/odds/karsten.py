"""Frank Karsten's 2022 method for the sources of a colour, as exact sums for any deck size and land count."""

from bisect import bisect_left
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from kg.odds.hypergeometric import at_least, exactly

_LOOK = 7
_LANDS_KEPT = 3  # lands beyond these are the first cards to go to the bottom
_HIGHEST_TARGET = 0.99


class Base(NamedTuple):
    """A library and its land count. `commander` adds a free mulligan and a draw on turn one."""

    cards: int
    lands: int
    commander: bool = False


class _Keep(NamedTuple):
    bottomed: int
    fewest_lands: int
    most_lands: int


_FREE_KEEP = _Keep(0, 3, 5)
_KEEPS = (_Keep(0, 2, 5), _Keep(1, 2, 4), _Keep(2, 2, 4), _Keep(3, 0, _LOOK))


def target(mana_value: int) -> float:
    """The consistency that the method asks for: (89 + mana value)%, and at most 99%."""
    return min((89 + mana_value) / 100, _HIGHEST_TARGET)


def consistency(base: Base, sources: int, mana_value: int, pips: int) -> float:
    """The chance of `pips` sources on turn `mana_value`, given that many lands, on the play after mulligans.

    It is 0 where the deck can't have that many lands.
    """
    games = _games(base, mana_value)
    total = sum(games.values())
    paid = sum(weight * _has_sources(base.lands, sources, pips, *game) for game, weight in games.items())
    return paid / total if total else 0.0


@lru_cache(maxsize=1024)
def sources_needed(base: Base, mana_value: int, pips: int) -> int | None:
    """The fewest sources that reach the target, or None when the deck has too few lands for the spell."""
    counts = range(base.lands + 1)
    fewest = bisect_left(counts, target(mana_value), key=lambda n: consistency(base, n, mana_value, pips))
    return fewest if fewest in counts else None


def suggested_lands(
    cards: int, average_mana_value: float, cheap: int, *, commander: bool = False, companion: bool = False
) -> float:
    """His land count, with `cheap` draw or ramp spells. Other sizes scale from 60 or 99 cards."""
    if commander:
        return cards / 99 * (31.42 + 3.13 * average_mana_value) - 0.28 * cheap
    return cards / 60 * (19.59 + 1.90 * average_mana_value + 0.27 * companion) - 0.28 * cheap


@lru_cache(maxsize=64)
def _games(base: Base, turn: int) -> dict[tuple[int, int, int], float]:
    """The chance of each (lands looked at, lands kept, lands drawn) that has `turn` lands by that turn."""
    games: dict[tuple[int, int, int], float] = defaultdict(float)
    if base.cards < _LOOK:
        return games
    draws = min(turn - 1 + base.commander, base.cards - _LOOK)
    for (seen, kept), weight in _kept_hands(base).items():
        for drawn in range(max(0, turn - kept), min(draws, base.lands - seen) + 1):
            game = (seen, kept, drawn) if kept < seen else (seen + drawn, seen + drawn, 0)
            games[game] += weight * exactly(drawn, base.lands - seen, base.cards - _LOOK, draws)
    return games


def _kept_hands(base: Base) -> dict[tuple[int, int], float]:
    hands: dict[tuple[int, int], float] = defaultdict(float)
    reached = 1.0
    for keep in (_FREE_KEEP, *_KEEPS) if base.commander else _KEEPS:
        stays = 0.0
        for seen in range(min(_LOOK, base.lands) + 1):
            kept = seen - min(keep.bottomed, max(0, seen - _LANDS_KEPT))
            if keep.fewest_lands <= kept <= keep.most_lands:
                chance = exactly(seen, base.lands, base.cards, _LOOK)
                hands[seen, kept] += reached * chance
                stays += chance
        reached *= 1 - stays
    return hands


def _has_sources(lands: int, sources: int, pips: int, seen: int, kept: int, drawn: int) -> float:
    """Off-colour lands go to the bottom first, so a source is lost only from a hand of nothing else."""
    if kept >= pips or kept == seen:
        return _at_least(pips, sources, lands, seen + drawn)
    return sum(
        exactly(late, sources, lands, drawn) * _at_least(pips - late, sources - late, lands - drawn, seen)
        for late in range(pips - kept, min(drawn, sources) + 1)
    )


_at_least = lru_cache(maxsize=4096)(at_least)

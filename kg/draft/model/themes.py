"""Which cards of a set crowd or help each other."""

from collections.abc import Iterator, Mapping
from statistics import fmean

from kg.draft.facts import PAIRS, Facts
from kg.draft.model.weights import Reading
from kg.draft.picks import SPELLS
from kg.draft.table import Link

CREATURE_TYPE = "creature type"  # all creature types share one weight


def kind_of(theme: str) -> str:
    return theme if theme.islower() else CREATURE_TYPE


def links_of(
    readings: Mapping[str, Reading], facts: Mapping[str, Facts], weights: Mapping[str, float]
) -> Iterator[Link]:
    """The parts of the curve and the themes that have a weight, and both givers and takers among these.

    A card's usual partners are those of an ordinary deck of its colours.
    """
    spells = {name: reading for name, reading in readings.items() if not facts[name].is_land}
    by_pair = [{name for name in spells if pair in facts[name].pairs} for pair in range(len(PAIRS))]
    for theme in sorted({theme for reading in spells.values() for theme in reading.takes}):
        givers = frozenset(name for name, reading in spells.items() if theme in reading.gives)
        takers = frozenset(name for name, reading in spells.items() if theme in reading.takes)
        given, taken = (
            [SPELLS * len(side & cards) / max(SPELLS, len(cards)) for cards in by_pair]
            for side in (givers, takers)
        )
        if kind_of(theme) in weights and any(given) and any(taken):
            usual = round(fmean(given, taken), 2), round(fmean(taken, given), 2)
            yield Link(theme, weights[kind_of(theme)], givers, takers, *usual)

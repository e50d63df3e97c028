"""The suggested 40 of a pool: a pair's best spells, a splash where that pays, and as many lands as suit."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from kg.draft.building import (
    CANDIDATES,
    DECK_SIZE,
    Build,
    basics_for,
    builds,
    finished,
    sources_of,
    spells_of,
    strength_of,
    strongest_first,
)
from kg.draft.facts import SPLASHED, Facts
from kg.draft.guide import Guide
from kg.draft.picks import SPELLS
from kg.draft.pod import without
from kg.mana.colours import BASIC_TYPE, letters, mask_of
from kg.odds.karsten import suggested_lands

FEWEST_LANDS, MOST_LANDS = 15, 18
SPLASH_SOURCES = 3
_MOST_SPLASHED = 3
_LEAST_SHARE = 0.25  # of a splash's cost, which lands of two colours don't take away


class Suggestion(NamedTuple):
    pair: str
    splash: str  # the letter of its third colour, if it has one
    names: tuple[str, ...]
    worth: float


def suggest(guide: Guide, pool: Iterable[str]) -> list[str]:
    """The 40 names of the pool's best deck. Unknown cards stay out, and unrated ones only fill it up."""
    return list(suggestions(guide, tuple(pool), CANDIDATES)[0].names)


def suggestions(guide: Guide, pool: Sequence[str], count: int = 5) -> list[Suggestion]:
    """A deck for each of the pool's best `count` pairs, the best first."""
    found = (_suggestion(guide, build, pool) for build in builds(guide, pool, count))
    return sorted(found, key=lambda suggestion: -suggestion.worth)


def land_count(guide: Guide, cards: Iterable[Facts]) -> int:
    """Frank Karsten's count for a deck of these spells, kept within what Limited decks play."""
    spells = spells_of(cards)
    helps = [card for card in spells if guide.table.roles.get(card.name) in ("ramp", "card draw")]
    average = fmean([card.mana_value for card in spells] or [3])
    count = suggested_lands(DECK_SIZE, average, sum(card.mana_value <= 2 for card in helps))
    return max(FEWEST_LANDS, min(round(count), MOST_LANDS))


def lands_for(guide: Guide, cards: Sequence[Facts], count: int) -> list[str]:
    """`basics_for`, with enough sources of a splashed colour, as far as the others can spare them."""
    basics = Counter(basics_for(cards, count))
    for name, colour in BASIC_TYPE.items():
        if any(need == colour for card in spells_of(cards) for need in card.needs):
            for _ in range(SPLASH_SOURCES - _sources(guide, colour, cards) - basics[name]):
                if max(basics.values(), default=0) > SPLASH_SOURCES + 1:
                    basics.subtract([max(basics, key=basics.__getitem__)])
                    basics[name] += 1
    return sorted(basics.elements(), key=BASIC_TYPE.__getitem__)


def _suggestion(guide: Guide, build: Build, pool: Sequence[str]) -> Suggestion:
    rest = strongest_first(guide, without(pool, build.names))
    best = max([build, *_splashes(guide, build, rest)], key=lambda one: one.worth)
    if len(best.spells) < SPELLS - 1:
        names = finished(guide, build, pool)
        cards = [guide.facts[name] for name in names if name not in BASIC_TYPE]
    else:
        cards = [*_sized(guide, best, strongest_first(guide, without(pool, best.names))), *best.lands]
    basics = lands_for(guide, cards, DECK_SIZE - len(cards))
    pair = mask_of(build.pair)
    third = {need & -need for card in spells_of(cards) for need in card.needs if not need & pair}
    names = [card.name for card in cards] + basics
    return Suggestion(build.pair, letters(sum(third)), tuple(names), best.worth)


def _sized(guide: Guide, build: Build, rest: Sequence[Facts]) -> list[Facts]:
    """Its spells, with one or two more or fewer to leave room for the lands that they need."""
    pair, wanted = mask_of(build.pair), DECK_SIZE - land_count(guide, build.spells)
    spells = sorted(build.spells, key=lambda card: -strength_of(guide.table, card))
    if not all(card.fits(pair) for card in spells):
        wanted = min(wanted, SPELLS)
    spare = [card for card in spells_of(rest) if card.fits(pair)]
    spare = [card for card in spare if strength_of(guide.table, card) >= guide.table.supply.strengths[0]]
    return (spells + spare)[:wanted]


def _splashes(guide: Guide, build: Build, rest: Sequence[Facts]) -> Iterator[Build]:
    """The build with the best one, two or three cards of each other colour in place of its weakest."""
    table, pair = guide.table, mask_of(build.pair)
    kept = sorted(build.spells, key=lambda card: -strength_of(table, card))
    strengths = [strength_of(table, card) for card in kept] + [table.supply.strengths[0] - 0.005] * SPELLS
    for colour in (colour for colour in BASIC_TYPE.values() if not colour & pair):
        cards = [card for card in rest if card.is_splashable(pair) and card.fits(pair | colour)]
        fixers = [card for card in rest if _fixes(guide, card, colour, pair)][:SPLASH_SOURCES]
        free = _sources(guide, colour, [*build.lands, *fixers])
        cost = table.splash * max(_LEAST_SHARE, 1 - free / SPLASH_SOURCES)
        for count in range(1, min(len(cards), _MOST_SPLASHED) + 1):
            added = (strength_of(table, card) for card in cards[:count])
            gain = sum(min(one, one * SPLASHED) for one in added) - sum(strengths[SPELLS - count : SPELLS])
            spells = (*kept[: SPELLS - count], *cards[:count])
            yield Build(build.pair, spells, (*build.lands, *fixers), build.worth + gain - cost)


def _fixes(guide: Guide, card: Facts, colour: int, pair: int) -> bool:
    """Whether it is a land that makes a third colour, and one of the pair's."""
    return card.is_land and (_makes_any(guide, card) or bool(card.colours & colour and card.colours & pair))


def _makes_any(guide: Guide, card: Facts) -> bool:
    return card.is_land and not card.needs and guide.table.roles.get(card.name) == "dual land"


def _sources(guide: Guide, colour: int, cards: Sequence[Facts]) -> int:
    return sources_of(colour, cards) + sum(_makes_any(guide, card) for card in cards)

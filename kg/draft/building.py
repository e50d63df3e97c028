"""The best two colours of a pool: their best spells, and basic lands by a count of pips."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import comb
from typing import NamedTuple

from kg.draft.facts import PAIR_MASKS, PAIRS, Facts
from kg.draft.guide import Guide
from kg.draft.picks import SPELLS
from kg.draft.table import Table
from kg.draft.worth import link_bonus
from kg.mana.colours import BASIC_TYPE, bits

DECK_SIZE = 40
_MOST_NONBASICS = 5
_FEWEST_SPELLS = 22  # with fewer in its two colours, a deck takes some of a third
CANDIDATES = 3  # pairs that are built in full, with their curve and synergy


class Build(NamedTuple):
    """A pair's cards without the basic lands. `worth` is the sum of what the table gives them."""

    pair: str
    spells: tuple[Facts, ...]
    lands: tuple[Facts, ...]
    worth: float

    @property
    def names(self) -> list[str]:
        return [card.name for card in self.spells + self.lands]


def builds(guide: Guide, pool: Iterable[str], count: int = len(PAIRS)) -> list[Build]:
    """The pool's best `count` pairs, the best first."""
    table, cards = guide.table, strongest_first(guide, pool)
    own: list[list[Facts]] = [[] for _ in PAIRS]
    for card in cards:
        for pair in card.pairs:
            own[pair].append(card)
    rough = sorted(range(len(PAIRS)), key=lambda pair: -_sum(table, spells_of(own[pair])[:SPELLS]))
    built = (_build(table, PAIRS[pair], own[pair]) for pair in rough[:count])
    return sorted(built, key=lambda build: -build.worth)


def finished(guide: Guide, build: Build, pool: Iterable[str]) -> list[str]:
    """A build as 40 names, with basic lands, and a third colour if its own two fall short."""
    cards = [*build.spells, *build.lands]
    if (short := _FEWEST_SPELLS - len(build.spells)) > 0:
        colours = PAIR_MASKS[PAIRS.index(build.pair)]
        others = [card for card in spells_of(strongest_first(guide, pool)) if not card.fits(colours)]
        splashes = (
            [card for card in others if card.fits(colours | bit)][:short] for bit in BASIC_TYPE.values()
        )
        cards += max(splashes, key=lambda splash: (len(splash), _sum(guide.table, splash)))
    return [card.name for card in cards] + basics_for(cards, DECK_SIZE - len(cards))


def basics_for(cards: Sequence[Facts], count: int) -> list[str]:
    """So many basic lands for a deck's other cards, each colour's sources as the root of its pips."""
    needs = [need for card in spells_of(cards) for need in card.needs]
    pips = Counter(need for need in needs if need.bit_count() == 1)
    for need in needs:
        if not any(need & colour for colour in pips):
            pips[bits(need)[0]] += 1
    wanted = {name: pips[bit] ** 0.6 for name, bit in BASIC_TYPE.items() if pips[bit]} or {"Plains": 1.0}
    sources = {name: sources_of(BASIC_TYPE[name], cards) for name in wanted}
    basics = []
    for _ in range(count):
        name = max(wanted, key=lambda name: wanted[name] / (sources[name] + 0.5))
        sources[name] += 1
        basics.append(name)
    return sorted(basics, key=BASIC_TYPE.__getitem__)


def sources_of(colour: int, cards: Iterable[Facts]) -> int:
    return sum(card.is_land and bool(card.colours & colour) for card in cards)


def deck_worth(table: Table, cards: Sequence[Facts]) -> float:
    """The strengths of a deck's cards, and what its curve and synergies add to them."""
    worth, names = _sum(table, cards), [card.name for card in cards]
    legends = Counter(card.name for card in cards if card.is_legendary)
    worth += table.twins * sum(comb(copies, 2) for copies in legends.values())
    for link in table.links:
        givers = sum(name in link.givers for name in names) - link.usual_givers
        takers = sum(name in link.takers for name in names) - link.usual_takers
        worth += link.weight * givers * takers
    return worth


def _build(table: Table, pair: str, cards: list[Facts]) -> Build:
    spells = spells_of(cards)
    chosen = _improved(table, spells[:SPELLS], spells[SPELLS : SPELLS + 8])
    helps = (
        card for card in cards if card.is_land and (len(card.needs) >= 2 or strength_of(table, card) > 0)
    )
    lands = list(helps)[:_MOST_NONBASICS]
    return Build(pair, tuple(chosen), tuple(lands), deck_worth(table, chosen + lands))


def _improved(table: Table, deck: list[Facts], spare: list[Facts]) -> list[Facts]:
    """Swap the card that adds least for the spare that adds most, for as long as the deck gains."""
    worth = deck_worth(table, deck)
    while spare and (table.links or table.twins):
        adds = _additions(table, deck, spare)
        out, into = min(deck, key=adds.__getitem__), max(spare, key=adds.__getitem__)
        swapped = [*deck, into]
        swapped.remove(out)
        if (better := deck_worth(table, swapped)) <= worth + 1e-9:
            break
        deck, worth = swapped, better
        spare.remove(into)
    return deck


def _additions(table: Table, deck: list[Facts], spare: list[Facts]) -> dict[Facts, float]:
    """About what each card adds to the deck, whether it is in it or spare."""
    names = [card.name for card in deck]
    adds = {
        card: strength_of(table, card) + table.twins * card.is_legendary * (names.count(card.name) - is_in)
        for is_in, cards in enumerate((spare, deck))
        for card in cards
    }
    for link in table.links:
        givers, takers = (sum(name in side for name in names) for side in (link.givers, link.takers))
        for card in adds:
            adds[card] += link_bonus(link, card.name, givers, takers)
    return adds


def strongest_first(guide: Guide, pool: Iterable[str]) -> list[Facts]:
    cards = (guide.facts[name] for name in pool if name in guide.facts and name not in BASIC_TYPE)
    return sorted(cards, key=lambda card: (-strength_of(guide.table, card), card.mana_value, card.name))


def spells_of(cards: Iterable[Facts]) -> list[Facts]:
    return [card for card in cards if not card.is_land]


def strength_of(table: Table, card: Facts) -> float:
    return table.strength.get(card.name, table.supply.strengths[0])


def _sum(table: Table, cards: Sequence[Facts]) -> float:
    """The cards' strengths. Each spell short of a deck counts as a little worse than the weakest."""
    missing = max(0, SPELLS - len(spells_of(cards)))
    return sum(strength_of(table, card) for card in cards) + missing * (table.supply.strengths[0] - 0.005)

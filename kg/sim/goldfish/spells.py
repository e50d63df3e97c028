"""A deck's spells as tables: each way to cast each card, what it costs and what it is worth."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kg.cards.reading.words import words_of
from kg.mana.cost import Cost
from kg.sim.goldfish.arrays import counts, index
from kg.sim.goldfish.boosts import Boost
from kg.sim.goldfish.currency import Currency
from kg.sim.goldfish.rules import MOST_MANA
from kg.sim.goldfish.setup import DeckCard, Setup

NEVER = 255
# A set of spells scores, from the highest bits down: the goal, mana spent, lasting ramp, Treasures left.
GOAL, MANA, RAMP, TREASURE = 1 << 22, 1 << 14, 1 << 7, 1


class Way(NamedTuple):
    """One face of a card with one plain cost."""

    second: bool  # whether it is the second of the card's uses
    cost: Cost
    words: frozenset[str]
    boost: Boost
    score: int


def ways_of(entry: DeckCard, setup: Setup) -> list[Way]:
    """Every way to cast a card that the goldfish would consider."""
    ways = []
    for place, (face, printed, boost) in enumerate(setup.uses(entry)):
        if boost.pitch:
            continue
        is_cast = boost.from_hand is None
        is_goal = entry == setup.goal
        for cost in printed.plus(entry.tax + boost.activation).alternatives():
            mana = 0 if boost.is_ritual or setup.goal or not is_cast else cost.least_mana - boost.activation
            score = GOAL * is_goal + MANA * mana + RAMP * boost.growth + TREASURE * boost.treasures
            if cost.least_mana <= MOST_MANA and (score or boost.mana):
                ways.append(Way(place > 0, cost, words_of(face) if is_cast else frozenset(), boost, score))
    return ways


def is_free(entry: DeckCard, setup: Setup) -> bool:
    """Whether a card costs nothing and does nothing, so that it is cast on sight, outside the search."""
    card = entry.card
    costs_nothing = all(not cost.plus(entry.tax).least_mana for _, cost in card.spells)
    if any(boost.pitch for _, _, boost in setup.uses(entry)):
        return False
    return bool(card.spells) and costs_nothing and not card.is_land and not ways_of(entry, setup)


class Menu:
    """Some ways to cast cards. Way i is card i's first, and `more` leads from a way to its card's next."""

    def __init__(self, ways: Sequence[Sequence[Way]], currency: Currency) -> None:
        payable = [
            [(way, demand) for way in own if (demand := currency.demand(way.cost, way.words)) is not None]
            for own in ways
        ]
        self.cheapest = counts(min((way.cost.least_mana for way, _ in own), default=NEVER) for own in payable)
        listed = [own[0] if own else (Way(False, Cost(), frozenset(), Boost(), 0), 0) for own in payable]
        more, owners = [0] * len(listed), list(range(len(listed)))
        for card, own in enumerate(payable):
            last = card
            for entry in own[1:]:
                more[last] = len(listed)
                last = len(listed)
                listed.append(entry)
                more.append(0)
                owners.append(card)
        self.more = index(more)
        self.has_more = any(more)
        self.demand = currency.pack([demand for _, demand in listed])
        self.gives = currency.pack([currency.mana(way.boost.at_once) for way, _ in listed])
        self.score = np.array([way.score for way, _ in listed], dtype=np.int32)
        self.second = np.array([way.second for way, _ in listed], dtype=np.uint64)
        self.has_second = bool(self.second.any())
        by_cost = sorted(
            range(len(listed)), key=lambda way: (listed[way][0].cost.least_mana, owners[way], way)
        )
        self.rank = index(by_cost).argsort().astype(np.int64)

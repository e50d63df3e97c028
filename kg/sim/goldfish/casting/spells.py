"""A deck's spells as tables: each way to cast each card, what it costs and what it is worth."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kg.cards.reading.words import words_of
from kg.mana.cost import Cost
from kg.sim.goldfish.arrays import counts, index
from kg.sim.goldfish.mana.encoding import ManaEncoding
from kg.sim.goldfish.ramp.effects import RampEffect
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
    effect: RampEffect
    score: int


def ways_of(entry: DeckCard, setup: Setup) -> list[Way]:
    """Every way to cast a card that the goldfish would consider."""
    ways = []
    for place, (face, printed, effect) in enumerate(setup.uses(entry)):
        if effect.pitch:
            continue
        is_cast = effect.from_hand is None
        is_goal = entry == setup.goal
        for cost in printed.plus(entry.tax + effect.activation).alternatives():
            mana = 0 if effect.is_ritual or setup.goal or not is_cast else cost.least_mana - effect.activation
            score = GOAL * is_goal + MANA * mana + RAMP * effect.growth + TREASURE * effect.treasures
            if cost.least_mana <= MOST_MANA and (score or effect.mana):
                ways.append(Way(place > 0, cost, words_of(face) if is_cast else frozenset(), effect, score))
    return ways


def is_free(entry: DeckCard, setup: Setup) -> bool:
    """Whether a card costs nothing and does nothing, so that it is cast on sight, outside the search."""
    card = entry.card
    costs_nothing = all(not cost.plus(entry.tax).least_mana for _, cost in card.spells)
    if any(effect.pitch for _, _, effect in setup.uses(entry)):
        return False
    return bool(card.spells) and costs_nothing and not card.is_land and not ways_of(entry, setup)


class SpellTable:
    """Some ways to cast cards. Way i is card i's first, and `more` leads from a way to its card's next."""

    def __init__(self, ways: Sequence[Sequence[Way]], encoding: ManaEncoding) -> None:
        payable = [
            [(way, demand) for way in own if (demand := encoding.demand(way.cost, way.words)) is not None]
            for own in ways
        ]
        self.cheapest = counts(min((way.cost.least_mana for way, _ in own), default=NEVER) for own in payable)
        listed = [own[0] if own else (Way(False, Cost(), frozenset(), RampEffect(), 0), 0) for own in payable]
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
        self.demand = encoding.pack([demand for _, demand in listed])
        self.gives = encoding.pack([encoding.mana(way.effect.at_once) for way, _ in listed])
        self.score = np.array([way.score for way, _ in listed], dtype=np.int32)
        self.second = np.array([way.second for way, _ in listed], dtype=np.uint64)
        self.has_second = bool(self.second.any())
        by_cost = sorted(
            range(len(listed)), key=lambda way: (listed[way][0].cost.least_mana, owners[way], way)
        )
        self.rank = index(by_cost).argsort().astype(np.int64)

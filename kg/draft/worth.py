"""What one more card is worth to the cards already taken.

Each colour pair has a prospect: the deck that it would end with, from the cards held and the usual run of
picks to come. A card improves the prospects that can play it. A pool is worth a soft maximum of the ten,
which hardens as the picks run out, and a card is worth what it adds to that.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import exp, log, log1p, sqrt
from typing import NamedTuple

from kg.draft.facts import PAIRS, Facts
from kg.draft.guide import Guide
from kg.draft.picks import DRAFT_SIZE
from kg.draft.table import Link, Supply

SPELLS = 23
# How unsure the last playable's strength is: a card just below it may yet make the deck.
_DOUBT = 0.004
_LEAST_PATIENCE = 0.002


class Parts(NamedTuple):
    """A card's worth, term by term. They add up to it."""

    strength: float
    curve: float
    synergy: float
    colour: float  # what is lost because the card may not make the final deck


class Outlook:
    """A pool part-way through a draft. `leanings` are a drafter's own tastes, one for each pair."""

    def __init__(self, guide: Guide, pool: Iterable[str] = (), leanings: Sequence[float] = ()) -> None:
        self._guide, self._table = guide, guide.table
        self._leanings = leanings or [0.0] * len(PAIRS)
        self._taken = 0
        self._legends: Counter[str] = Counter()
        self._spells: list[list[float]] = [[] for _ in PAIRS]
        self._extras = [0.0] * len(PAIRS)
        self._givers = [[0] * len(PAIRS) for _ in self._table.links]
        self._takers = [[0] * len(PAIRS) for _ in self._table.links]
        self._odds: list[float] = []
        self._cuts: list[float] = []
        self._patience = 0.0
        for name in pool:
            self.take(name)

    def take(self, name: str) -> None:
        """Add a card. One that the table doesn't know uses up a pick, and adds nothing."""
        self._taken += 1
        self._odds = []
        for card in self._guide.rated([name]):
            strength = self._strength(name)
            self._legends[name] += card.is_legendary
            for pair in card.pairs:
                if card.is_land:
                    self._extras[pair] += max(0.0, strength)
                else:
                    self._spells[pair].append(strength)
            if strength > -_DOUBT:
                self._link(card)

    @property
    def odds(self) -> list[float]:
        """How likely the draft is to end in each of `PAIRS`."""
        if not self._odds:
            self._look_ahead()
        return self._odds

    def worth(self, name: str) -> float:
        """What a card of the table adds to the pool's win chance."""
        card, odds = self._guide.facts[name], self.odds
        if card.is_basic:
            return 0.0
        strength, links = self._strength(name), self._links_of(name)
        growth = 0.0
        for pair in card.pairs:
            lead = strength if card.is_land else strength - self._cuts[pair]
            for index in links:
                lead += self._bonus(index, name, pair)
            growth += odds[pair] * (exp(_DOUBT * log1p(exp(lead / _DOUBT)) / self._patience) - 1)
        return self._patience * log1p(growth)

    def parts(self, name: str) -> Parts:
        """`worth` taken apart. Curve and synergy are as in the likeliest pair that can play the card."""
        strength = self._table.strength[name]
        bonuses = [self._strength(name) - strength, 0.0]
        if pairs := self._guide.facts[name].pairs:
            pair = max(pairs, key=self.odds.__getitem__)
            for index in self._links_of(name):
                bonuses[self._table.links[index].is_curve] += self._bonus(index, name, pair)
        synergy, curve = bonuses
        return Parts(strength, curve, synergy, self.worth(name) - strength - curve - synergy)

    def ranked(self, names: Iterable[str]) -> list[tuple[str, float]]:
        """The cards that the table knows, the best first, each with its worth."""
        strength = self._table.strength
        worths = [(card.name, self.worth(card.name)) for card in self._guide.rated(names)]
        return sorted(worths, key=lambda entry: (-entry[1], -strength[entry[0]], entry[0]))

    def _strength(self, name: str) -> float:
        """The strength of one more copy."""
        return self._table.strength[name] + self._table.twins * self._legends[name]

    def _links_of(self, name: str) -> list[int]:
        links = enumerate(self._table.links)
        return [index for index, link in links if name in link.givers or name in link.takers]

    def _link(self, card: Facts) -> None:
        for index in self._links_of(card.name):
            link = self._table.links[index]
            for pair in card.pairs:
                self._extras[pair] += self._bonus(index, card.name, pair)
                self._givers[index][pair] += card.name in link.givers
                self._takers[index][pair] += card.name in link.takers

    def _bonus(self, index: int, name: str, pair: int) -> float:
        link, done = self._table.links[index], min(1.0, len(self._spells[pair]) / SPELLS)
        return link_bonus(link, name, self._givers[index][pair], self._takers[index][pair], done)

    def _look_ahead(self) -> None:
        left = max(0, DRAFT_SIZE - self._taken - 1)
        coming = _coming(self._table.supply, left)
        decks = [sorted(held + coming, reverse=True)[:SPELLS] for held in self._spells]
        scores = [
            sum(deck) + extra + own
            for deck, extra, own in zip(decks, self._extras, self._leanings, strict=True)
        ]
        self._cuts = [deck[-1] for deck in decks]
        self._patience = patience = _LEAST_PATIENCE + self._table.patience * sqrt(left / DRAFT_SIZE)
        best = max(scores)
        total = log(sum(exp((score - best) / patience) for score in scores))
        self._odds = [exp((score - best) / patience - total) for score in scores]


def link_bonus(link: Link, name: str, givers: int, takers: int, done: float = 1.0) -> float:
    """What a card gains from having more partners than is usual for a deck that is `done` so far."""
    from_givers = givers - done * link.usual_givers if name in link.takers else 0.0
    from_takers = takers - done * link.usual_takers if name in link.givers else 0.0
    return link.weight * (from_givers + from_takers)


@lru_cache(maxsize=256)
def _coming(supply: Supply, picks: int) -> list[float]:
    """The strengths that so many more picks bring, and then enough of the weakest to fill a deck."""
    count, strengths = round(picks * supply.share), supply.strengths
    steps = ((index + 0.5) / count * (len(strengths) - 1) for index in range(count))
    coming = [strengths[int(at)] + at % 1 * (strengths[int(at) + 1] - strengths[int(at)]) for at in steps]
    return coming + [strengths[0]] * (SPELLS - count)

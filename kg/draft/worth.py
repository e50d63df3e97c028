"""What one more card is worth to the cards already taken.

Each colour pair has a prospect: the deck that it would end with, from the cards held and the usual run of
picks to come. A card improves the prospects that can play it. A pool is worth a soft maximum of the ten,
which hardens as the picks run out, and a card is worth what it adds to that. Bots take the most worth.

Worth is near 0 for every weak card, and at a first pick it is small for all. So a player is shown a card's
value: the strength that a card in their best colour would need, to be worth as much.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import exp, expm1, log, log1p, sqrt
from typing import NamedTuple

from kg.draft.facts import COLOURS, PAIRS, SPLASHED, Facts
from kg.draft.guide import Guide
from kg.draft.picks import DRAFT_SIZE, PACK_SIZE, SPELLS
from kg.draft.table import Link, Supply

# How unsure the last playable's strength is: a card just below it may yet make the deck.
_DOUBT = 0.004
_LEAST_PATIENCE = 0.002
# How much of the gap between gold, one-colour and colourless cards is forgiven at the first pick. A player
# can still choose their pair around a card, and the prospects take each pair's picks to come as fixed.
_OPENNESS = 0.85
_UNPLAYED = 0.02  # how far below the last playable a card falls for being outside a deck's colours
_ONE_COLOUR = 4  # pairs that can play a card of one colour
_PAIRS_OF = [[index for index, pair in enumerate(PAIRS) if colour in pair] for colour in COLOURS]


class Parts(NamedTuple):
    """A card's value, term by term. They add up to it."""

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

    @property
    def likeliest(self) -> int:
        return max(range(len(PAIRS)), key=self.odds.__getitem__)

    def fits(self, name: str) -> bool:
        """Whether a card is more likely than not to be in the deck's colours."""
        return sum(self.odds[pair] for pair in self._guide.facts[name].pairs) > 0.5

    def worth(self, name: str) -> float:
        """What a card of the table adds to the pool's win chance.

        Only a card of three colours is splashed here, and only in a set with more than one of them.
        """
        card = self._guide.facts[name]
        is_splashed = not card.pairs and sum(not other.pairs for other in self._guide.facts.values()) > 1
        growth = 0.0 if card.is_basic else self._splash_growth(name) if is_splashed else self._growth(name)
        return self._patience * log1p(growth)

    def value(self, name: str) -> float:
        """Its strength, curve and synergy, less what its colours cost. A basic land is below any card."""
        card, odds = self._guide.facts[name], self.odds
        if card.is_basic:
            return min(self._table.strength.values()) - 2 * _UNPLAYED
        best_colour = max(sum(odds[pair] for pair in pairs) for pairs in _PAIRS_OF)
        eased = (_ONE_COLOUR / max(1, len(card.pairs or card.splashes))) ** self._openness
        growth = max(self._growth(name), self._splash_growth(name) if self._taken or not card.pairs else 0.0)
        worth = self._patience * log1p(growth * eased / best_colour)
        lead = _DOUBT * log(max(expm1(worth / _DOUBT), 1e-12))
        least = min(self._strength(name), 0.0) - _UNPLAYED
        return max(least, lead + (0.0 if card.is_land else self._cuts[self.likeliest]))

    def is_splash(self, name: str) -> bool:
        """Whether a card is more likely to be played as a splash than in the deck's own colours."""
        return self._splash_growth(name) > self._growth(name)

    def theme(self, name: str) -> str:
        """The theme that helps a card most with this pool, as a player would say it, if any does."""
        links, pair = self._table.links, self._own_pair(name)
        index = max(self._links_of(name), key=lambda index: self._bonus(index, name, pair), default=None)
        if index is None or links[index].is_curve or self._bonus(index, name, pair) <= 0:
            return ""
        theme = links[index].name
        return theme if theme.endswith("s") and theme.islower() else f"{theme} cards"

    def parts(self, name: str) -> Parts:
        """`value` taken apart. Curve and synergy are as in the likeliest pair that can play the card."""
        strength, pair = self._table.strength[name], self._own_pair(name)
        bonuses = [self._strength(name) - strength, 0.0]
        for index in self._links_of(name):
            bonuses[self._table.links[index].is_curve] += self._bonus(index, name, pair)
        synergy, curve = bonuses
        return Parts(strength, curve, synergy, self.value(name) - strength - curve - synergy)

    def ranked(self, names: Iterable[str]) -> list[tuple[str, float]]:
        """The cards that the table knows, the best first, each with its worth."""
        return self._sorted(names, self.worth)

    def advised(self, names: Iterable[str]) -> list[tuple[str, float]]:
        """The same by value."""
        return self._sorted(names, self.value)

    def _sorted(self, names: Iterable[str], measure: Callable[[str], float]) -> list[tuple[str, float]]:
        strength = self._table.strength
        measured = [(card.name, measure(card.name)) for card in self._guide.rated(names)]
        return sorted(measured, key=lambda entry: (-entry[1], -strength[entry[0]], entry[0]))

    def _own_pair(self, name: str) -> int:
        return max(self._guide.facts[name].pairs, key=self.odds.__getitem__, default=self.likeliest)

    @property
    def _openness(self) -> float:
        return _OPENNESS * max(0.0, 1 - self._taken / PACK_SIZE)

    def _growth(self, name: str) -> float:
        card, odds = self._guide.facts[name], self.odds
        strength, links = self._strength(name), self._links_of(name)
        growth = 0.0
        for pair in card.pairs:
            lead = strength if card.is_land else strength - self._cuts[pair]
            for index in links:
                lead += self._bonus(index, name, pair)
            growth += odds[pair] * self._gain(lead)
        return growth

    def _splash_growth(self, name: str) -> float:
        """A deck can still be built around a card of three colours that is taken early."""
        card, odds, strength = self._guide.facts[name], self.odds, self._strength(name)
        loss = (1 - SPLASHED) * max(0.0, strength) + self._table.splash
        strength -= loss * (1 if card.pairs else 1 - self._openness)
        return sum(odds[pair] * self._gain(strength - self._cuts[pair]) for pair in card.splashes)

    def _gain(self, lead: float) -> float:
        return exp(_DOUBT * log1p(exp(lead / _DOUBT)) / self._patience) - 1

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

"""Opening hands for a batch of games: the deal, mulligans and bottoming."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from kg.cards.card import Card
from kg.errors import RefusedError
from kg.sim.dealing import Seeds, deal_seeds, top_cards
from kg.sim.goldfish.arrays import Counts, Index, counts, index, where
from kg.sim.goldfish.rules import HAND, GivenHand, KeepRule, Mulligans, Opening, RandomHand
from kg.sim.goldfish.setup import Setup, bottom_order
from kg.sim.goldfish.zones.library import Deal

_WANTED = np.uint16(1 << 15)
_SLOT_BITS = 3


class Dealt(NamedTuple):
    """Cards are places in the sorted library. One past its end is no card."""

    hand: Index  # in the order drawn, with no card for one that was bottomed
    order: Index  # the draws to come
    deal: Deal  # for deeper draws
    mulligans: Counts
    bottomed: Counts  # a bit for each of the cards drawn, the first lowest


class Dealer:
    def __init__(self, setup: Setup) -> None:
        self._library = setup.library
        self._size = len(setup.library)
        self.is_land = counts([*(card.is_land for card in setup.library), False])
        keys = [bottom_order(card, setup.lands) for card in setup.library]
        rank = {key: place for place, key in enumerate(sorted(set(keys)), 1)}
        self._bottom_rank = np.array([*(rank[key] << _SLOT_BITS for key in keys), 0], dtype=np.uint16)

    def deal(self, opening: Opening, seeds: Seeds, draws: int) -> Dealt:
        """Each game's kept hand and its next `draws` cards."""
        if isinstance(opening, GivenHand):
            return self._given(opening, seeds, draws)
        drawn = opening.drawn if isinstance(opening, RandomHand) else HAND
        top = self._top(seeds, self._size, drawn + draws)
        taken = np.zeros(len(seeds), dtype=np.uint8)
        if isinstance(opening, RandomHand):
            bottomed = self._bottom(top[:drawn], opening.kept, opening.rule)
        else:
            seeds, bottomed = seeds.copy(), taken.copy()
            self._take_mulligans(opening, seeds, top, taken, bottomed)

        def deal(games: Index, depth: int) -> Index:
            return self._top(seeds[games], self._size, drawn + depth)[drawn:]

        return Dealt(top[:drawn], top[drawn:], deal, taken, bottomed)

    def _take_mulligans(
        self, opening: Mulligans, seeds: Seeds, top: Index, taken: Counts, bottomed: Counts
    ) -> None:
        games = self._rejected(top[:HAND], HAND, opening.rule)
        count = 0
        while len(games):
            count += 1
            size = opening.size(count)
            seeds[games] = again = deal_seeds(seeds[games], 1)
            cards = self._top(again, self._size, len(top))
            bottomed[games] = self._bottom(cards[:HAND], size, opening.rule)
            top[:, games] = cards
            taken[games] = count
            games = games[self._rejected(cards[:HAND], size, opening.rule)]

    def _rejected(self, hand: Index, size: int, rule: KeepRule) -> Index:
        lands = self.is_land[hand].sum(axis=0, dtype=np.uint8)
        fewest, most = rule.lands(size)
        return where((lands < fewest) | (lands > most))

    def _bottom(self, hand: Index, size: int, rule: KeepRule) -> Counts:
        """Take cards out until `size` are left: a land while there are too many, and else a spell."""
        games = np.arange(hand.shape[1], dtype=np.intp)
        slots = np.arange(len(hand), dtype=np.uint16)[:, None]
        bottomed = np.zeros(len(games), dtype=np.uint8)
        for _ in range(min(len(hand), self._size) - size):
            is_land = self.is_land[hand]
            too_many = is_land.sum(axis=0, dtype=np.uint8) > rule.wanted(size)
            wanted = (is_land == too_many) & (hand != self._size)
            worst = (self._bottom_rank[hand] + slots + wanted * _WANTED).max(axis=0)
            slot = (worst % (1 << _SLOT_BITS)).astype(np.uint8)
            hand[slot, games] = self._size
            bottomed |= np.uint8(1) << slot
        return bottomed

    def _given(self, opening: GivenHand, seeds: Seeds, draws: int) -> Dealt:
        rest = list(range(self._size))
        hand = index(_take(self._library, rest, opening.hand))
        known = iter(_take(self._library, rest, filter(None, opening.top)))
        top = [next(known) if card else None for card in opening.top]
        _take(self._library, rest, opening.bottom)
        places = index([*rest, self._size])

        def deal(games: Index, depth: int) -> Index:
            shuffled = iter(places[self._top(seeds[games], len(rest), depth)])
            fixed = [*top, *[None] * depth][:depth]
            return np.stack([next(shuffled) if at is None else np.full_like(games, at) for at in fixed])

        games = np.arange(len(seeds), dtype=np.intp)
        none = np.zeros(len(seeds), dtype=np.uint8)
        return Dealt(hand[:, None] + np.zeros_like(games), deal(games, draws), deal, none, none)

    @staticmethod
    def _top(seeds: Seeds, size: int, depth: int) -> Index:
        top = np.full((depth, len(seeds)), size, dtype=np.intp)
        top[:size] = top_cards(seeds, size, depth)
        return top


def _take(library: Sequence[Card], rest: list[int], cards: Iterable[Card]) -> list[int]:
    """Take the first copy of each card out of `rest`, and give their places."""
    taken = []
    for card in cards:
        place = next((at for at in rest if library[at].name == card.name), None)
        if place is None:
            held = sum(other.name == card.name for other in library)
            raise RefusedError(f"The hand has more copies of {card.name} than the library's {held}.")
        rest.remove(place)
        taken.append(place)
    return taken

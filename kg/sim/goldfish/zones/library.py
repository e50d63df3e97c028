"""The libraries of a batch of games: their shuffled order, and what searches have taken out."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from kg.cards.card import Card
from kg.sim.goldfish.arrays import Flags, Index, columns, index, pick, where

# The places in the sorted library of some games' next so many draws, shaped (draws, games).
Deal = Callable[[Index, int], Index]


class Copies:
    """A row for each copy of each land that a search can find, and a last row for every other card."""

    def __init__(self, library: Sequence[Card], targets: Mapping[str, int]) -> None:
        sought = sorted((targets[card.name], at) for at, card in enumerate(library) if card.name in targets)
        self.other = len(sought)
        self.row = np.full(len(library) + 1, self.other, dtype=np.intp)
        self.row[index(at for _, at in sought)] = np.arange(self.other, dtype=np.intp)
        self.first = index(target for target, _ in sought).searchsorted(
            np.arange(len(targets), dtype=np.intp)
        )


class Library:
    """A search takes the copy that is first in the sorted library, wherever the shuffle put it.

    That choice is blind to the order, so what is left is as random as after a shuffle.
    """

    def __init__(self, copies: Copies, order: Index, deal: Deal) -> None:
        self._copies, self._order, self._deal = copies, order, deal
        self._all = np.arange(order.shape[1], dtype=np.intp)
        self._next = np.zeros_like(self._all)
        self._inside = np.ones((copies.other + 1, len(self._all)), dtype=np.bool_)

    def take_out(self, places: Index) -> None:
        """Note cards that are in the hand: any number of rows of places."""
        if self._copies.other:
            self._inside.reshape(-1)[self._copies.row[places] * len(self._all) + self._all] = False
            self._inside[-1] = True

    def draw(self) -> Index:
        """The place of each game's next card, passing over those that a search has taken."""
        games = self._all
        places = drawn = self._peek(games)
        self._next += 1
        while self._copies.other:
            games = games[where(~pick(self._inside, self._copies.row[drawn], games))]
            if not len(games):
                break
            places[games] = drawn = self._peek(games)
            self._next[games] += 1
        self.take_out(places)
        return places

    def stock(self, games: Index) -> Flags:
        """Whether each land that can be sought is still there. The last row, for no search, is true."""
        inside, first = columns(self._inside, games), self._copies.first.tolist()
        stock = np.ones((len(first), len(games)), dtype=np.bool_)
        for target, end in enumerate(first[1:]):
            inside[first[target] : end].any(axis=0, out=stock[target])
        return stock

    def remove(self, targets: Index, games: Index) -> None:
        """Take one copy of a land that is in stock out of each game's library."""
        inside = self._inside.reshape(-1)
        at = self._copies.first[targets] * len(self._all) + games
        while len(at):
            gone = where(~inside[at])
            inside[at] = False
            at = at[gone] + len(self._all)

    def _peek(self, games: Index) -> Index:
        depth, dealt = columns(self._next, games), len(self._order)
        places: Index = pick(self._order, np.minimum(depth, dealt - 1), games)
        if (deepest := int(depth.max())) >= dealt:
            far = where(depth >= dealt)
            more = self._deal(games[far], deepest + 1)
            places[far] = pick(more, depth[far], np.arange(len(far), dtype=np.intp))
        return places

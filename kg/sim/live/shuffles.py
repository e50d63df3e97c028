"""Seeded shuffles of what is left in the library, with the cards that the player knows kept in place."""

from collections import Counter
from collections.abc import Set

import numpy as np

from kg.cards.card import Card
from kg.errors import RefusedError
from kg.mana.cost import Cost
from kg.sim.dealing import game_seeds, top_cards
from kg.sim.live.known import Known, Spell
from kg.sim.live.orders.bounds import Flags, Seen
from kg.sim.live.orders.drops import Drops

MOST_SHUFFLES = 100_000
MOST_CARDS = 5_000


class Shuffles:
    """The draws of every shuffle of a position up to `last_turn`."""

    def __init__(self, known: Known, last_turn: int) -> None:
        position = known.position
        if not 1 <= position.shuffles <= MOST_SHUFFLES:
            raise RefusedError(f"The number of shuffles must be from 1 to {MOST_SHUFFLES:,}.")
        if len(position.library) > MOST_CARDS:
            raise RefusedError(f"Live odds take a library of at most {MOST_CARDS:,} cards.")
        self._known = known
        self._numbers = {name: number for number, name in enumerate(sorted(known.lands), 1)}
        self._cards = [known.lands[name] for name in self._numbers]
        self.unsettled = Counter[Spell]()  # at most so many shuffles were given up, on any turn
        self.draws = self._deal(position.draws_by(last_turn))

    def number(self, card: Card) -> int:
        """How `draws` writes a card: 0 unless it is a land."""
        return self._numbers.get(card.name, 0)

    def pay(self, spell: Spell, cost: Cost, words: Set[str], turn: int, untapped: bool = False) -> Flags:
        """The shuffles in which the lands pay `cost` on `turn`, a later turn than the position's."""
        position = self._known.position
        hand = [self.number(card) for card in self._known.hand_for(spell)]
        count = position.draws_by(turn)
        draws = self.draws[:count]
        seen = np.zeros((len(hand) + len(draws) + (not 0 < count == len(draws)), position.shuffles), np.intp)
        seen[: len(hand)] = np.array(hand, dtype=np.intp)[:, None]
        seen[len(hand) : len(hand) + len(draws)] = draws
        drops = turn - position.turn - 1 + position.has_drop
        # Where the first land drop comes after a draw, that card is as good as in the hand.
        in_hand = len(hand) + position.draws_by(turn - drops)
        lands = Drops(self._cards, self._known.battlefield, cost, words, untapped)
        paid = lands.pay(seen, turn, drops, in_hand)
        self.unsettled[spell] += lands.undecided
        return paid

    def _deal(self, depth: int) -> Seen:
        position = self._known.position
        unknown = np.array(sorted(map(self.number, position.library)), dtype=np.intp)
        seeds = game_seeds(position.seed, 0, position.shuffles)
        shuffled = list(unknown[top_cards(seeds, len(unknown), depth).astype(np.intp)])[::-1]
        order = position.order
        draws = np.zeros((min(depth, len(order)), position.shuffles), dtype=np.intp)
        for row, card in zip(draws, order, strict=False):
            row[:] = shuffled.pop() if card is None else self.number(card)
        return draws

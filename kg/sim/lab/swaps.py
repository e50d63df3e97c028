"""The swaps that lead to fewer lands and to more. Each is one that the format allows. Imports no numpy."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median_low
from typing import NamedTuple

from kg.cards.card import Card, Face
from kg.cards.reading.reader import read_ramp
from kg.decks.deck import Deck
from kg.decks.editing import adjusted, count_of
from kg.decks.legality import can_add, with_copy
from kg.mana.colours import mask_of

STEPS = 3
SIDES = {"fewer": -1, "more": 1}
_STAND_IN = "stand_in"  # as a layout


class Step(NamedTuple):
    """One swap, the cards that could leave or come in instead, and the deck after it."""

    out: Card
    into: Card
    leaving: list[Card]
    coming: list[Card]
    deck: Deck


def is_stand_in(card: Card) -> bool:
    """Whether it is a spell of typical cost that holds the place of one that the player has yet to name."""
    return card.layout == _STAND_IN


def traded(deck: Deck, out: Card, into: Card) -> Deck:
    """The deck after one swap. A stand-in comes from nowhere, and goes nowhere."""
    for card, by in ((out, -1), (into, 1)):
        deck = adjusted(deck, "main", card, by) if is_stand_in(card) else with_copy(deck, card, by)
    return deck


def steps(
    deck: Deck, side: str, others: Sequence[Card], chosen: Mapping[tuple[int, bool], str] | None = None
) -> list[Step]:
    """The steps toward `fewer` lands or `more`, as far as the deck has the cards.

    The cards that come in are the deck's own or `others`. `chosen` has the player's names, by the step and by
    whether the card comes in. Where none is chosen or allowed, the most played basic is traded for a spell
    of typical cost, so that only the number of lands changes. A deck without lands or spells has no steps.
    """
    spells = [card for card in deck.library if card.spells and not card.is_land]
    if not spells or not any(card.is_land for card, _ in deck.main):
        return []
    usual, chosen = _Usual(deck, spells), chosen or {}
    known = {card.name: card for card in (*others, *deck.cards)}
    offered = [known[name] for name in sorted(known) if known[name].is_land == (side == "more")]
    found: list[Step] = []
    for step in range(STEPS):
        leaving = [card for card, _ in deck.main if card.is_land == (side == "fewer")]
        coming = [card for card in offered if can_add(deck, card)] + [usual.stand_in] * (side == "fewer")
        if not leaving or not coming:
            break
        out = _named(leaving, chosen.get((step, False))) or usual.to_leave(deck, leaving)
        into = _named(coming, chosen.get((step, True))) or usual.to_come(deck, coming)
        deck = traded(deck, out, into)
        found.append(Step(out, into, leaving, coming, deck))
    return found


def _named(cards: Sequence[Card], name: str | None) -> Card | None:
    return next((card for card in cards if card.name == name), None)


class _Usual:
    """What is traded unless the player says otherwise."""

    def __init__(self, deck: Deck, spells: Sequence[Card]) -> None:
        self._middle = median_low(card.mana_value for card in spells)
        self._pips = Counter(pip for card in spells for _, cost in card.spells for pip in cost.pips)
        self._colours = set("".join(card.front.colours for card in spells))
        typical = min(spells, key=self._oddness)
        face, cost = min(typical.spells, key=lambda spell: spell[1].mana_value)
        name = f"Any {cost.mana_value}-mana spell"
        self.stand_in = Card(name, (Face(name, face.mana_cost, "Sorcery", colours=face.colours),), _STAND_IN)

    def to_leave(self, deck: Deck, cards: Sequence[Card]) -> Card:
        if cards[0].is_land:
            return self._plainest_land(deck, cards)
        return min(cards, key=lambda card: (self._oddness(card), -count_of(deck, "main", card.name)))

    def to_come(self, deck: Deck, cards: Sequence[Card]) -> Card:
        if cards[0].is_land:
            return self._plainest_land(deck, cards)
        is_limited = deck.format.key == "limited"
        typical = (
            card
            for card in cards
            if not any(self._oddness(card)) and (is_limited or count_of(deck, "main", card.name))
        )
        return next((card for card in typical if not is_stand_in(card)), self.stand_in)

    def _plainest_land(self, deck: Deck, cards: Sequence[Card]) -> Card:
        def plainness(card: Card) -> tuple[bool, int, bool, int]:
            needed = sum(count for pip, count in self._pips.items() if pip & mask_of(card.identity))
            return card.front.has_type("Basic"), count_of(deck, "main", card.name), not card.spells, needed

        return max(cards, key=plainness)

    def _oddness(self, card: Card) -> tuple[bool, bool, int, bool]:
        """All false or 0 for a spell of the deck's colours and median cost that is no ramp and has no X."""
        is_castable = bool(card.spells) and set(card.front.colours) <= self._colours
        is_ramp = any(read_ramp(face) for face, _ in card.spells)
        has_x = any(cost.xs for _, cost in card.spells)
        return not is_castable, is_ramp, abs(card.mana_value - self._middle), has_x

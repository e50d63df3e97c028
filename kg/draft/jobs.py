"""What a worker does for a draft: it reads cards, and splits a deck's basic lands."""

from typing import NamedTuple

from kg.cards.card import Card
from kg.decks.deck import Deck
from kg.draft.model.weights import Reading, fitted_model
from kg.jobs import Work, sliced_job
from kg.sim.lab.answers import Estimates

_READ_AT_A_TIME = 8


class LandSplit(NamedTuple):
    basics: dict[str, int]  # by name
    games: int
    turns: int
    outcomes: Estimates


@sliced_job
def split_lands(deck: Deck, basics: list[Card]) -> Work[LandSplit]:
    from kg.draft.lands import choose_basics

    return choose_basics(deck, basics)


@sliced_job
def read_cards(cards: list[Card]) -> Work[dict[str, Reading]]:
    """What the model makes of each card, by name."""
    from kg.draft.model.reading import definition_for, read

    readings = {}
    for done, card in enumerate(cards, 1):
        readings[card.name] = read(definition_for(card), fitted_model().weights)
        if done % _READ_AT_A_TIME == 0:
            yield done / len(cards)
    return readings

"""The deck builder's simulation as a job."""

from typing import NamedTuple

from kg.cards.card import Card
from kg.decks.deck import Deck
from kg.jobs import Work, sliced_job
from kg.sim.lab.answers import Estimates


class LandSplit(NamedTuple):
    basics: dict[str, int]  # by name
    games: int
    turns: int
    outcomes: Estimates


@sliced_job
def split_lands(deck: Deck, basics: list[Card]) -> Work[LandSplit]:
    from kg.draft.lands import choose_basics

    return choose_basics(deck, basics)

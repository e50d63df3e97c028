"""Casting the commander on time: one question, asked the same way by every study."""

import numpy as np

from kg.decks.deck import Deck
from kg.jobs import Work
from kg.sim.goldfish.arrays import Array
from kg.sim.goldfish.games import Results
from kg.sim.lab.answers import OnTime
from kg.sim.lab.settings import Settings, first_commander
from kg.sim.lab.trial import Sums, Trial, in_slices

MOST_GAMES = 20_000
_LATEST = 12  # a longer game may have more mana than the goldfish can count


def on_time_turn(deck: Deck) -> int | None:
    """The turn of the first commander's mana value. None without a commander that can be cast."""
    commander = first_commander(deck)
    return commander and max(1, commander.mana_value)


def is_cast(games: Results) -> Array:
    """Whether each game of a trial `for_commander` cast it."""
    cast: Array = np.bitwise_or.reduce(games.cast) & 1 != 0
    return cast


def on_time(deck: Deck, settings: Settings) -> Work[OnTime | None]:
    commander, turn = first_commander(deck), on_time_turn(deck)
    if not commander or not turn or turn > _LATEST:
        return None
    trial, sums = Trial(deck, settings._replace(turns=turn), for_commander=True), Sums()
    yield from in_slices(
        range(min(settings.games, MOST_GAMES)), lambda some: sums.add(is_cast(trial.play(some)))
    )
    return OnTime(commander.name, turn, sums.estimate)

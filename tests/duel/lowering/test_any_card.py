"""Seeded samples of the snapshot. `python -m bench.card_trials` checks every card."""

from random import Random

import pytest

from kg.duel.lowering.compiler import FULL, compile_card
from tooling.duels.misreadings import fields_ignored, nonsense_accepted
from tooling.duels.trials import try_cards


@pytest.fixture(scope="module")
def cards(pool):
    """Compiling them also shows that no text raises an exception."""
    sample = Random(1).sample(sorted(pool, key=lambda card: card.name), 900)
    full = [card for card in sample if compile_card(card).status == FULL]
    assert len(full) > 200
    return full


def test_nonsense_anywhere_in_a_line_makes_it_unread(cards):
    rng = Random(2)
    assert [line for card in cards for line in nonsense_accepted(card, rng)] == []


def test_every_field_of_a_tree_is_used(cards):
    assert {card.name: ignored for card in cards[:250] if (ignored := fields_ignored(card))} == {}


def test_cards_are_played_in_random_games_with_no_fault(cards):
    definitions = [compile_card(card).definition for card in cards[:320]]
    trials = [try_cards(definitions[start : start + 8], start) for start in range(0, len(definitions), 8)]
    assert [(trial.fault, trial.suspects) for trial in trials if trial.fault] == []
    assert sum(len(trial.played) for trial in trials) > 0.9 * len(definitions)

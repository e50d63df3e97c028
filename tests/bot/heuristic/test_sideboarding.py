from collections import Counter

import pytest

from kg.bot.heuristic.sideboarding import sideboarded
from kg.cards.card import Card, Face
from kg.duel.sets.registry import suppose


def spell(name, cost, text):
    return Card(name, (Face(name, cost, "Instant", text),))


@pytest.fixture(autouse=True)
def cards():
    suppose(
        [
            spell("Slay", "{1}{B}", "Destroy target creature."),
            spell("Rust", "{B}", "Destroy target artifact."),
            spell("Green Rust", "{G}", "Destroy target artifact."),
            spell("Deny", "{B}{B}", "Counter target spell."),
            spell("Zap", "{B}", "Zap deals 3 damage to any target."),
            Card("Idol", (Face("Idol", "{2}", "Artifact", "{T}: Draw a card."),)),
        ]
    )


DECK = ["Swamp"] * 4 + ["Slay"] * 2 + ["Zap", "Rank Rat"]
SIDEBOARD = ["Green Rust", "Rust", "Rank Rat", "Swamp"]


def test_removal_that_had_nothing_to_hit_goes_out_for_the_best_that_the_deck_can_cast():
    deck, sideboard = sideboarded(DECK, SIDEBOARD, ["Idol"] * 5 + ["Island"])
    assert Counter(deck) == {"Swamp": 4, "Zap": 1, "Rust": 1, "Rank Rat": 2}
    assert sorted(deck + sideboard) == sorted(DECK + SIDEBOARD)


@pytest.mark.parametrize("seen", [["Rank Rat"] * 4 + ["Idol"], ["Idol"] * 4 + ["Island"] * 9])
def test_a_deck_stays_as_it_is_if_its_removal_had_targets_or_little_was_seen(seen):
    assert sideboarded(DECK, SIDEBOARD, seen) == (DECK, SIDEBOARD)


def test_a_counterspell_is_not_taken_for_removal_that_had_nothing_to_hit():
    deck = ["Swamp"] * 4 + ["Deny"] * 2
    assert sideboarded(deck, SIDEBOARD, ["Zap"] * 5) == (deck, SIDEBOARD)

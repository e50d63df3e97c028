import pytest

from kg.app.mulligan.presets import PRESETS
from tests.app.driver import Player

LINK = "#mulligan?deck_size=60&lands=24&min_lands=2&max_lands=4&targets=4&mode=target&mulligans=1&draws=2"


def test_a_link_gives_the_london_reading_with_the_random_hand_beside_it():
    text = Player().open(LINK).text
    assert "Mulligan to 6 32.0% Without bottoming: 24.3%" in text
    assert "After 2 draws 42.8% Without bottoming: 34.7%" in text
    assert "One target more +5.9" in text
    assert "4 in 60 39.9% 35.1% 30.1%" in text


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_is_a_possible_deck(name):
    player = Player().open(LINK).tap(name)
    assert player.app.screen.study.question == PRESETS[name]


@pytest.mark.parametrize(
    ("label", "typed", "field", "words"),
    [
        ("Key cards", "40", "targets", "but the deck has 60"),
        ("Minimum lands", "5", "min_lands", "above the maximum"),
        ("Lands", "", "lands", "Type a number"),
        ("Extra draws", "-1", "draws", "negative"),
        ("Deck size", "6.5", "deck_size", "whole number"),
        ("Deck size", "9" * 5000, "deck_size", "nine digits"),
    ],
    ids=lambda value: value[:20],
)
def test_impossible_input_gets_a_message_at_its_field_and_the_rest_stays(label, typed, field, words):
    player = Player().open(LINK)
    before = dict(player.app.screen.typed)
    player.fill(label, typed)
    assert list(player.app.screen.problems) == [field]
    assert words in player.text
    assert "32.0%" not in player.text
    assert player.reloaded().app.screen.typed == before | {field: typed}
    assert "32.0%" in player.fill(label, before[field]).text


def test_a_link_with_an_unknown_mode_says_so_at_the_field():
    player = Player().open("#mulligan?mode=<b>&free=maybe")
    assert set(player.app.screen.problems) == {"mode", "free"}
    assert "<b>" not in player.html


def test_a_saved_deck_fills_the_groups_card_by_card():
    player = Player().open("#mulligan").tap("Choose a deck").tap("Tatyova").tap("Choose cards")
    asked = player.app.screen.question
    assert (asked.deck_size, asked.free, asked.targets, asked.mode) == (99, True, 0, "lands")
    player.tap("Key").act(lambda: player.app.sheet.put("Command Tower", "support")).tap("Done")
    changed = player.app.screen.question
    assert (changed.lands, changed.targets, changed.support, changed.mode) == (asked.lands - 1, 1, 1, "both")

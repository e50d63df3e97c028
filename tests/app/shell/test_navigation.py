import pytest

from kg.app.shell.routes import ROUTES
from tests.app.driver import Player

RELEASED = "decks deck table two duel cast lab mulligan draft arena review settings cards"


def test_every_released_address_still_opens():
    assert set(RELEASED.split()) <= ROUTES


@pytest.mark.parametrize(
    ("label", "route"),
    [
        ("Goldfish", "table"),
        ("Play a bot", "duel"),
        ("Play a friend", "two"),
        ("Mana", "cast"),
        ("Hands", "mulligan"),
    ],
)
def test_each_use_of_a_deck_is_one_tap_from_its_page(label, route):
    player = Player().open("#deck?deck=skies").open("#deck?deck=izzet").tap(label)
    assert player.app.route == route
    assert "Izzet Tempo" in player.text


def test_the_deck_stays_chosen_from_test_to_play_to_edit_and_over_a_reload():
    player = Player().open("#deck?deck=izzet").open("#cast?deck=skies").tap("Hands").reloaded()
    assert (player.app.screen.question.deck_size, player.app.screen.saved.id) == (40, "skies")
    assert player.tap("Play").tap("Edit").app.screen.id == "skies"


def test_a_new_match_can_be_set_up_while_other_games_are_open_and_loses_none():
    player = Player().open("#table?deck=izzet").open("#deck?deck=skies").tap("Play a friend")
    player.tap("Start the match").tap("I’m").tap("Keep 7").open("#play").tap("Play a friend")
    assert "Player 1 vs Player 2" in player.text
    assert "Pass to" in player.tap("Resume").text

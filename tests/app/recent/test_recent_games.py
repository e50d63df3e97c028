import json
from pathlib import Path

import pytest

from kg.app.recent.games import MOST_KEPT, RecentGames
from kg.app.review.store import Reviews
from tests.app.driver import MemoryShelf, Player
from tests.app.duel.sparring import dealt, seated
from tests.app.table.seating import me


@pytest.fixture
def player():
    return Player().open("#table?deck=izzet&seed=7").tap("Keep").tap("Next turn").tap("Lose a life")


def listed(player):
    return [(game.label.title, game.label.progress) for game in player.app.service(RecentGames).games]


def test_undo_goes_back_through_any_number_of_restarts_to_the_game(player):
    before = me(player)
    assert me(player.press("r").press("r").press("ctrl+z")) == before
    assert me(player.press("ctrl+z")).life == 20
    assert listed(player) == [("Izzet Tempo", "turn 2")]


def test_the_offer_to_undo_a_deal_ends_with_the_first_move_of_the_new_game(player):
    assert "New game dealt" in player.press("r").text
    assert "New game dealt" not in player.tap("Keep").text


def test_a_game_that_was_dealt_over_resumes_after_a_reload_and_the_newer_one_is_kept(player):
    first = me(player)
    second = me(player.open("#decks").tap("Deal Izzet Tempo").tap("Keep"))
    player = player.reloaded().open("#decks")
    assert me(player.tap("Resume Izzet Tempo, Goldfish, turn 2")) == first
    assert me(player.open("#decks").tap("Resume Izzet Tempo, Goldfish, turn 1")) == second
    assert len(listed(player)) == 2


def test_only_the_latest_games_of_a_kind_are_kept_and_unplayed_hands_push_none_out(player):
    for _ in range(MOST_KEPT + 1):
        player.press("r")
    assert listed(player) == [("Izzet Tempo", "opening hand"), ("Izzet Tempo", "turn 2")]
    for _ in range(MOST_KEPT):
        player.tap("Keep").press("r")
    assert listed(player)[1:] == [("Izzet Tempo", "turn 1")] * MOST_KEPT


def test_a_match_that_was_left_resumes_behind_its_cover(player):
    player.open("#deck?deck=skies").open("#two").tap("Start the match").tap("I’m").tap("Keep")
    match = player.app.screen.match
    player = player.tap("Leave the match").reloaded().open("#decks").tap("Resume Player 1 vs Player 2")
    assert player.app.screen.match.state == match.state
    assert "Pass to" in player.text
    assert 'id="hand"' not in player.html


def test_a_conceded_bot_game_resumes_from_before_and_can_earn_its_own_review():
    player = dealt(seated()).tap("Keep")
    before = player.app.screen.view
    player = player.tap("Menu").tap("Concede").reloaded().open("#decks")
    assert listed(player) == [("Test deck", "turn 1")]
    assert player.tap("Resume").app.screen.view == before
    assert len(player.tap("Menu").tap("Concede").app.service(Reviews).all()) == 2


def test_a_bot_game_that_another_replaced_resumes_after_a_reload():
    player = dealt(seated()).tap("Keep")
    before = player.app.screen.view
    player = dealt(player, seed=2).reloaded().open("#decks")
    assert player.tap("Resume Test deck, Bot game, turn 1").app.screen.view == before
    assert len(listed(player)) == 2


def test_a_deleted_game_comes_back_with_undo(player):
    before = listed(player.press("r").open("#decks"))
    assert len(listed(player.tap("Delete this game"))) == 1
    assert listed(player.tap("Undo")) == before


def test_the_games_of_the_first_release_are_listed_and_can_be_put_away():
    records = json.loads((Path(__file__).parents[2] / "fixtures/backup-1.json").read_text())["records"]
    player = Player(MemoryShelf({f"kg:{key}": text for key, text in records.items()})).open("#decks")
    before = me(player.tap("Resume Your last game, Goldfish"))
    assert (
        me(player.press("r").open("#decks").tap("Show all").tap("Resume Azorius Skies, Goldfish, turn 2"))
        == before
    )


def test_a_game_put_away_in_schema_one_still_resumes():
    record = (Path(__file__).parents[2] / "fixtures/recent-1.json").read_text()
    player = Player(MemoryShelf({"kg:recent/1": record})).open("#decks").tap("Resume")
    assert (me(player).turn, me(player).life) == (2, 19)

import json

import pytest

from tests.app.driver import File, Player
from tests.app.table.seating import me, names


@pytest.fixture
def player():
    return Player().open("#table?deck=izzet&seed=7")


def test_the_page_deals_the_hand_that_the_command_line_deals(player, kg):
    dealt = kg("deal", "kg/decks/samples/izzet.txt", "--seed", "7", "--json").json
    assert names(me(player).hand) == sorted(dealt["hand"])


def test_two_mulligans_ask_for_two_cards_once_at_the_keep(player):
    player.tap("Mulligan").tap("Mulligan")
    assert "Bottom 2 to keep" in player.text
    first, second = list(dict.fromkeys(piece.card.front.name for piece in me(player).hand))[:2]
    player.tap(first, "hand").tap(second, "hand").tap("Keep 5")
    assert me(player).hand_size == 5
    assert sorted(piece.card.front.name for _, piece in me(player).known) == sorted([first, second])


def test_a_reload_resumes_the_game_with_its_undo(player):
    player.tap("Keep").tap("Next turn").tap("Lose a life")
    again = player.reloaded()
    assert me(again) == me(player)
    assert me(again.tap("Undo")).life == 20


def test_switching_to_the_draw_keeps_the_hand_and_draws_on_turn_one(player):
    hand = names(me(player).hand)
    assert names(me(player.tap("On the draw")).hand) == hand
    assert me(player.tap("Keep")).hand_size == 8


def test_a_link_deals_the_same_hand_on_a_device_without_the_deck(player):
    link = player.tap("Menu").tap("Copy link").host.clipboard
    assert names(me(Player().open("#" + link.partition("#")[2])).hand) == names(me(player).hand)


def test_a_typed_seed_and_a_forced_card_are_dealt(player):
    wanted = player.app.screen.view.library[-1][0].name
    player.tap("Seed 7").fill("Seed", "99")
    player.submit("Deal", first="0", force=wanted, free="0", opponents="1", life="30")
    assert (player.app.screen.game.seed, me(player).life) == (99, 30)
    assert wanted in names(me(player).hand)


def test_a_seed_that_is_no_number_is_refused_and_stays_as_typed(player):
    player.tap("Seed 7").fill("Seed", "abc").submit("Deal", first="0")
    assert "The seed must be a whole number." in player.text
    assert 'value="abc"' in player.html


def test_sideboarding_changes_the_next_games_library(player):
    deck = player.app.screen.view.deck
    coming = deck.sideboard[0][0]
    player.tap("Seed 7").tap(f"More: {coming.name}")
    player.submit("Deal", first="0", force="", free="0", opponents="1", life="20")
    assert player.app.screen.view.deck.library.count(coming) == deck.library.count(coming) + 1


def test_a_stray_restart_key_is_undone_with_one_tap(player):
    before = me(player.tap("Keep").tap("Next turn"))
    assert me(player.press("r")).turn == 0
    assert me(player.tap("Undo", "toasts")) == before
    assert me(player.reloaded()) == before


def test_an_exported_game_replays_on_another_device(player):
    (file,) = player.tap("Keep").tap("Next turn").tap("Menu").tap("Export game").host.downloads.values()
    assert me(Player().open("#table").fill("Open a game file", [File("game.json", file)])) == me(player)


@pytest.mark.parametrize("record", ["setup", "progress"])
def test_a_damaged_game_is_set_aside_with_both_its_records(player, record):
    player.host.shelf[f"kg:table/{record}"] = '{"schema":1,"revision":9,"data":{"schema":1}}'
    again = player.reloaded().tap("Download it")
    (file,) = again.host.downloads.values()
    assert set(json.loads(file)["records"]) == {"table/setup", "table/progress"}
    assert "The table is empty" in again.text


def test_a_stale_tab_cannot_deal_over_the_other_tabs_game(player):
    other = player.reloaded().tap("Keep")
    assert "Another tab has newer changes" in player.tap("New hand").text
    assert me(other.reloaded()) == me(other)

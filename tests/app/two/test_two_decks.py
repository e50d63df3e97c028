import pytest

from kg.app.decks.store import DeckStore
from tests.app.driver import Player
from tests.app.table.seating import me, names
from tests.decklists import deck_of


@pytest.fixture
def player(pool):
    """Ann, with bears, has kept and so has Bo, with bolts. The cover is up for Ann's first turn."""
    player = Player()
    for name, cards in (("Bolts", "40 Lightning Bolt"), ("Bears", "40 Grizzly Bears")):
        player.app.service(DeckStore).add(deck_of(pool, cards, name=name))
    player.open("#two").fill("Player 1", "Ann").fill("Player 2", "Bo").tap("Ann").tap("Start")
    return player.tap("I’m Ann").tap("Keep").tap("I’m Bo").tap("Keep")


def test_each_player_sees_only_their_own_hand(player):
    assert "Grizzly" not in player.html
    assert "Lightning" not in player.html
    assert "Lightning" not in player.tap("I’m Ann").html
    assert "Grizzly" in player.html
    assert "Grizzly" not in player.tap("End turn").tap("I’m Bo").html


@pytest.mark.parametrize("away", ["reload", "hidden", "other screen"])
def test_coming_back_is_always_to_the_cover_even_with_a_sheet_and_a_toast_up(player, away):
    player.tap("I’m Ann").tap("Draw").tap("Undo").hold("Grizzly Bears", "hand")
    if away == "reload":
        player = player.reloaded()
    elif away == "hidden":
        player.act(player.app.screen.conceal)
    else:
        player.open("#settings").open("#two")
    assert "Pass to Ann" in player.text
    assert "Grizzly" not in player.html


def test_keys_do_nothing_behind_the_cover(player):
    assert me(player.press("d").tap("I’m Ann")).hand_size == 7


def test_the_other_player_chooses_a_card_from_a_revealed_hand(player):
    player.tap("I’m Ann").tap("Menu").tap("Reveal my hand").tap("Pass the device").tap("I’m Bo")
    player.tap("Look").tap("Grizzly Bears").tap("Discard")
    assert names(player.app.screen.view.others[0].graveyard) == ["Grizzly Bears"]
    assert me(player.tap("Hand back").tap("I’m Ann")).hand_size == 6


def test_the_link_waits_for_a_concession_and_the_loser_starts_the_rematch(player):
    assert "wait for the end" in player.tap("I’m Ann").tap("Menu").text
    player.tap("Concede").tap("Menu").tap("Copy link")
    assert "#two?game=" in player.host.clipboard
    assert player.reloaded().app.screen.game.seed is not None
    player.tap("Rematch").submit("Deal", first="0")
    assert "Game 2 · Ann: 0 · Bo: 1" in player.text
    assert "Pass to Ann" in player.text


def test_leaving_has_an_undo_and_lets_the_screen_sleep(player):
    assert player.host.awake
    assert not player.tap("I’m Ann").tap("Menu").tap("Leave the match").host.awake
    assert "Pass to Ann" in player.tap("Undo", "toasts").reloaded().text


def test_a_hand_off_is_saved_and_raises_no_complaint(player):
    assert player.tap("I’m Ann").tap("End turn").app.toast is None
    assert "Pass to Bo" in player.reloaded().text

from pathlib import Path

import pytest

from kg.app.duel.starting import play_bot
from kg.app.shell.store import unwrap, wrap
from tests.app.driver import Player
from tests.app.duel.sparring import DECK, dealt, seated

FIXTURE = Path(__file__).parents[2] / "fixtures" / "duel-1.json"


def test_one_tap_deals_the_suggested_deck_of_a_new_sealed_pool():
    player = seated().open("#duel").tap("Keen").tap("Casual").tap("Play the suggested deck")
    start = player.app.screen.duel.position["start"]
    assert [len(deck) for deck in start["decks"]] == [40, 40]
    assert start["decks"][0] != start["decks"][1]
    assert "Opening hand" in player.text


def test_a_pasted_list_is_played_and_saved():
    player = seated().open("#duel").submit("FRA deck list", list="17 Swamp\n23 Last Gasp")
    assert sorted(player.app.screen.duel.position["start"]["decks"][0]) == sorted(DECK)
    assert player.app.screen.duel.terms.title == "Black deck"
    assert "40 cards" in player.tap("Leave the table").text
    assert [saved.deck.name for saved in player.app.screen.setup.playable] == ["Black deck"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("17 Swamp\n21 Last Gasp\n2 Nonesuch", "know these: Nonesuch."),
        ("17 Swamp", "at least 40 cards, and this has 17"),
    ],
)
def test_a_list_that_cannot_be_played_says_why(text, words):
    player = seated().open("#duel").submit("FRA deck list", list=text)
    assert words in player.text
    assert player.app.screen.duel is None


def test_a_saved_deck_of_other_cards_names_them():
    assert "doesn't know these" in seated().open("#duel?deck=izzet").text


def test_a_new_game_can_be_undone_to_get_the_unfinished_one_back():
    player = dealt(seated()).tap("Keep")
    before = player.app.screen.view
    player.act(lambda: play_bot(player.app, DECK, DECK))
    assert player.app.screen.view.turn == 0
    assert player.tap("Undo").reloaded().app.screen.view == before


def test_a_mulligan_puts_a_tapped_card_on_the_bottom():
    player = dealt(seated()).tap("Mulligan").tap("Keep 6").tap("Last Gasp", within="hand")
    me = player.app.screen.view.players[0]
    assert (me.hand_size, [card.name for _, card in me.library]) == (6, ["Last Gasp"])


def test_a_reload_resumes_the_game():
    player = dealt(seated()).tap("Keep").tap("Swamp", within="hand")
    assert player.reloaded().app.screen.view == player.app.screen.view


def test_a_searching_bot_plays_its_turns():
    player = dealt(seated(), level="keen").tap("Keep").tap("Swamp", within="hand")
    assert "Opponent plays Swamp." in [line.text for line in player.app.screen.lines]


def test_the_first_format_of_a_saved_game_still_opens():
    player = Player()
    player.host.shelf["kg:duel"] = FIXTURE.read_text()
    player.app.set_setting("win_chance", False)
    view = player.open("#duel").app.screen.view
    assert (view.turn, [card.name for card in view.players[0].battlefield]) == (3, ["Swamp"])


@pytest.mark.parametrize("change", [{"taken": [0, 0, 99]}, {"check": 1}])
def test_a_first_format_game_that_replays_differently_opens_and_says_so(change):
    player = seated()
    player.host.shelf["kg:duel"] = wrap(unwrap(FIXTURE.read_text())[1] | change, 1, 1)
    assert "may not be just as you left it" in player.open("#duel").text
    assert player.app.screen.question is not None


@pytest.mark.parametrize("change", [{"taken": None}, {"level": "x"}, {"position": {}}])
def test_a_damaged_game_is_set_aside_whole(change):
    text = wrap(unwrap(FIXTURE.read_text())[1] | change, 1, 1)
    player = Player()
    player.host.shelf["kg:duel"] = text
    assert "It was set aside" in player.open("#duel").text
    assert text in player.host.shelf.values()
    assert "Play the suggested deck" in player.text

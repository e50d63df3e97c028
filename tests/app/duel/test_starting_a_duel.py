from pathlib import Path

import pytest

from kg.app.decks.store import DeckStore
from kg.app.duel.opponents.catalogue import OPPONENTS
from kg.app.duel.starting import play_bot
from kg.app.shell.store import unwrap, wrap
from kg.bot.guessing import OPEN_LISTS
from kg.decks.naming import colours
from kg.decks.reading import read_deck
from kg.duel.sets.registry import unread_of
from tests.app.driver import Player
from tests.app.duel.sparring import DECK, dealt, seated

FIXTURE = Path(__file__).parents[2] / "fixtures" / "duel-1.json"


def test_one_tap_deals_the_suggested_deck_of_a_new_sealed_pool():
    player = seated().open("#duel").tap("Keen").tap("Casual").tap("Play the suggested deck")
    start = player.app.screen.duel.position["start"]
    assert [len(deck) for deck in start["decks"]] == [40, 40]
    assert start["decks"][0] != start["decks"][1]
    assert "Opening hand" in player.text


def pasted(text, player=None, seat="0"):
    return (player or seated().open("#duel")).submit("Deck list", list=text, seat=seat)


def test_a_pasted_list_is_saved_and_plays_a_sealed_deck():
    player = pasted("17 Swamp\n23 Last Gasp")
    assert "Every card works." in player.text
    start = player.tap("Start the game").app.screen.duel.position["start"]
    assert (sorted(start["decks"][0]), len(start["decks"][1])) == (sorted(DECK), 40)
    assert [saved.deck.name for saved in player.app.service(DeckStore).all()] == ["Black deck"]


def test_a_list_that_is_too_short_says_so():
    player = pasted("17 Swamp")
    assert "at least 40 cards, and this has 17" in player.text
    assert player.app.screen.setup.decks[0] is None


def test_any_list_plays_any_other_and_each_says_what_is_not_read():
    player = pasted(
        "24 Forest\n36 Grizzly Bears", pasted("20 Mountain\n38 Lightning Bolt\n2 Nonesuch"), seat="1"
    )
    assert "1 card only partly works" in player.text
    assert "No card has this name, so it plays as a blank." in player.text
    position = player.fill("Open decklists", True).tap("Start the game").app.screen.duel.position
    assert (position["start"]["decks"][1].count("Grizzly Bears"), position["set"]) == (36, OPEN_LISTS)


@pytest.mark.parametrize("ours", OPPONENTS.values(), ids=OPPONENTS)
def test_each_of_our_opponents_is_a_whole_deck_that_is_fully_read(ours, pool):
    deck, problems, _ = read_deck(ours.text, pool, ours.format)
    assert (deck.name, deck.size, problems) == (ours.name, ours.format.size, ())
    assert (colours(deck), bool(deck.commanders)) == (ours.colours, ours.format.has_commander)
    assert [card.name for card in deck.cards if unread_of(card)] == []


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

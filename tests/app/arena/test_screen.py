import json
from pathlib import Path

import pytest

from kg.app.arena.archive import Archive
from kg.app.decks.store import DeckStore
from kg.app.shell.routes import address
from kg.app.table.screen import TableScreen
from tests.app.arena.page import ArenaPlayer
from tests.app.driver import File
from tests.app.shell.test_backups import backup_of, importing
from tests.arena.cards.test_database import database
from tests.arena.script import BEAR, HEAD, NAMES, SWAMP, WILDS, Match, reply

DECK = [SWAMP, BEAR] * 20
NAMES_FILE = File("names.json", json.dumps({"cards": NAMES}))


@pytest.fixture
def player():
    return ArenaPlayer().fill("Choose the card database", [NAMES_FILE])


def played(**options):
    match = Match(DECK, **options)
    match.act("Play")
    match.move("hand1", "battlefield", SWAMP, "PlayLand")
    match.next_turn()
    match.draw(2)
    match.move("hand2", "battlefield", category="CastSpell")
    return match


def test_the_page_says_where_the_log_is_and_how_to_turn_it_on():
    text = ArenaPlayer().text
    assert all(
        each in text for each in ("LocalLow", "Library/Logs", "Detailed Logs (Plugin Support)", "kg follow")
    )


@pytest.mark.parametrize(
    ("data", "message"), [("4 Opt", "isn't an MTG Arena log"), ("DETAILED LOGS: DISABLED\n", "logs were off")]
)
def test_a_file_with_no_games_says_why(player, data, message):
    assert message in player.fill("Choose Player.log", [File("Player.log", data)]).text


def test_following_a_file_that_is_no_log_says_so(player):
    player.access.stages = ["4 Opt\n"]
    player.tap("Follow as you play")
    assert "isn't an MTG Arena log" in player.access.seen[0]


def test_a_log_over_the_limit_is_refused_before_it_is_read(player):
    huge = File("Player.log", HEAD)
    huge.size = 10**9 + 1
    assert "over 1 GB" in player.fill("Choose Player.log", [huge]).text


def test_a_log_loaded_twice_lists_each_game_once_and_a_cut_copy_spoils_nothing(player):
    player.load(played().end(1)).load(played().end(1))
    assert "1 game had been read before" in player.text
    player.load(played())
    assert [game.result for game in ArenaPlayer(player).app.service(Archive).games.values()] == ["won"]


def test_the_panel_follows_the_game_with_public_information_and_the_players_library(player):
    match = played()
    first, over = player.follow(str(match), str(match.end(2)))
    assert all(
        each in first for each in ("Turn 2, theirs", "Opponent 20 life Hand 7 Library 32", "Grizzly Bears")
    )
    assert "16 Any land 48.5%" in first
    assert "You lost" in over and "Next draw" not in over


def test_the_overlay_keeps_up_while_the_page_is_hidden(player):
    player.act(player.app.screen.live.toggle_overlay).follow("", str(played()))
    assert player.access.overlays[0] == "Waiting for a game."
    assert any("Turn 2, theirs" in each and "48.5%" in each for each in player.access.overlays)


@pytest.mark.parametrize(
    ("event", "wanted", "words"),
    [
        ("ArenaOpen_Day1_Bo1_20240622", True, "Off in this event"),
        ("", True, "the match's event isn't known"),
        ("Ladder", False, "Off in settings"),
    ],
)
def test_each_reason_for_no_number_has_its_own_words(player, event, wanted, words):
    player.app.set_setting("win_chance", wanted)
    assert words in player.follow(str(played(event=event)))[0]


def test_a_deck_of_cards_that_the_pool_lacks_has_no_number_and_names_them():
    names = File("names.json", json.dumps({"cards": NAMES | {BEAR: "Alchemical Bears"}}))
    player = ArenaPlayer().fill("Choose the card database", [names])
    assert "cards that we don't know yet: Alchemical Bears" in player.follow(str(played(event="Ladder")))[0]


def test_without_names_it_says_so_and_arenas_database_then_names_the_games_already_read(tmp_path):
    player = ArenaPlayer().load(Match([3] * 40, theirs=[3] * 40))
    assert "The card names couldn't be read" in player.text
    player.fill("Choose the card database", [File("Raw.mtga", database(tmp_path / "db").read_bytes())])
    assert "couldn't be read" not in player.text and "Names missing" not in player.text
    assert "Fire // Ice" in player.text


def test_a_game_of_any_set_has_its_result_review_replay_and_luck_after_a_reload(player):
    player = ArenaPlayer(player.load(played().end(1, lives=(20, -1)))).tap("Premier Draft ECL")
    assert all(
        each in player.text
        for each in ("You won", "20 to −1", "4 in 7", "Open the review", "You play Swamp.")
    )
    assert "Opponent casts Grizzly Bears." in player.tap("Next turn").text
    assert "<img" not in player.html.partition("<main")[2].partition("</main>")[0]


def test_a_games_deck_is_one_tap_from_the_lab(player, monkeypatch):
    player.load(played().end(1)).tap("Premier Draft ECL")
    opened = []
    monkeypatch.setattr(player.app, "go", lambda route, deck: opened.append((route, deck)))
    player.tap("Deck to the lab")
    ((route, deck),) = opened
    main = player.app.service(DeckStore).get(deck).deck.main
    assert (route, [(card.name, count) for card, count in main]) == (
        "lab",
        [("Grizzly Bears", 20), ("Swamp", 20)],
    )


def test_a_position_reopens_on_the_table(player):
    player.load(played().end(1)).tap("Premier Draft ECL").tap("Next turn").tap("Open on the table")
    assert player.app.screen is player.app.service(TableScreen)
    assert "Grizzly Bears" in player.text


def test_nothing_stored_names_a_player_and_a_cards_name_stays_text():
    names = File("n.json", json.dumps({"cards": {BEAR: "<script>x"}}))
    player = ArenaPlayer().fill("Choose the card database", [names]).load(played())
    assert "<script>x" in player.text and "<script>" not in player.html
    assert not any(word in str(player.host.shelf) for word in ("ACCOUNT", "Rival"))


def test_removing_the_games_can_be_undone_and_otherwise_leaves_no_plays_behind(player):
    player.load(played().end(1)).tap("Remove the games").tap("Undo").tap("Premier Draft ECL")
    assert "You won" in player.text
    player.open("#arena").tap("Remove the games")
    assert not [key for key in ArenaPlayer(player).host.bulk if "games" in key]


def test_a_game_whose_plays_the_browser_dropped_says_to_load_its_log_again(player):
    player.load(played().end(1)).host.bulk.clear()
    assert "Load its log again" in player.tap("Premier Draft ECL").text


def test_without_names_a_game_asks_for_the_database_and_then_has_its_deck_and_land_luck():
    player = (
        ArenaPlayer().load(Match([SWAMP] * 17 + [BEAR] * 13 + [WILDS] * 10).end(1)).tap("Premier Draft ECL")
    )
    assert "23 of your cards have no name yet" in player.text
    assert not any(each in player.text for each in ("See the deck", "Lands drawn", "Flooded"))
    player.fill("Choose the card database", [NAMES_FILE])
    assert all(each in player.text for each in ("See the deck", "27 lands in 40 cards"))


def sealed(*cards):
    return reply("EventJoin", Course={"InternalEventName": "Sealed_SOS_20260421", "CardPool": [*cards]})


def test_without_names_a_sealed_pool_asks_for_the_database_before_a_deck_is_built():
    player = ArenaPlayer().load(sealed(*[BEAR] * 83, 999))
    assert "1 Sealed pool." in player.text and "card database to see them and build a deck" in player.text
    assert not player.app.screen.live.draft.can_build
    player.fill("Choose the card database", [NAMES_FILE]).tap("Build a deck")
    assert "Left out 1 card with no name" in player.text and "Unknown card" not in player.text


@pytest.mark.parametrize("name", ["Emeritus of Ideation", "Galathul Galecaller"])
def test_a_sealed_pool_with_a_prepare_card_opens_in_the_builder(name):
    names = File("names.json", json.dumps({"cards": NAMES | {7: name}}))
    player = ArenaPlayer().fill("Choose the card database", [names]).load(sealed(*[BEAR] * 83, 7))
    assert name in player.tap("Build a deck").text and player.app.route == "draft"


def test_a_special_guest_has_its_name():
    assert "Splinter Twin" in ArenaPlayer().load(sealed(*[106574] * 84)).text


def test_kg_follow_goes_on_after_a_reload_on_a_replay():
    first = played().end(1)
    player = ArenaPlayer(None, "#arena?follow=new", [first]).tap("Premier Draft ECL")
    replay = address("arena", **player.app.params)
    reloaded = ArenaPlayer(player, replay, [str(first) + str(played(match="m2").end(2))])
    assert "follow" not in replay and len(reloaded.app.service(Archive).games) == 2


def test_after_kg_follow_restarts_the_old_link_says_that_it_is_old():
    text = ArenaPlayer(None, "#arena?follow=old").text
    assert "This link is out of date." in text and "no games" not in text


def test_win_rates_narrow_to_a_deck_whose_name_stays_text(player):
    summary = {"DeckId": "a", "Name": "<b>Bears"}
    entry = reply("EventSetDeckV3", InternalEventName="Ladder", CourseDeckSummary=summary)
    games = [Match(DECK * 2, "Ladder", "m1").end(1), played(match="m2").end(2)]
    player.load(entry, *games, Match(DECK, "AIBotMatch", "m3").end(1)).tap("Your win rates")
    assert "You won 1 of 2 games: 50%" in player.text and "Left out: Bot match" in player.text
    assert "You won 1 of 1 game" in player.tap("<b>Bears").text and "<b>Bears" not in player.html
    player.open("#arena").tap("Ladder").tap("See the deck")
    assert [saved.deck.name for saved in player.app.service(DeckStore).all()] == ["<b>Bears"]


def test_a_backup_carries_a_games_plays_to_another_device(player):
    backup = backup_of(player.load(played().end(1)))
    new = ArenaPlayer(importing(ArenaPlayer(), backup).tap("Import"))
    assert "You play Swamp." in new.tap("Premier Draft ECL").text


@pytest.mark.parametrize("damage", [lambda text: text[:-40], lambda text: "?" + text])
def test_damaged_plays_are_named_and_never_replace_the_good_ones(player, damage):
    backup = json.loads(backup_of(player.load(played().end(1))))
    backup["files"] = {key: damage(text) for key, text in backup["files"].items()}
    assert "Premier Draft ECL (only its plays)" in importing(player, json.dumps(backup)).text
    assert "You play Swamp." in ArenaPlayer(player.tap("Import")).tap("Premier Draft ECL").text


def test_a_saved_backup_with_plays_opens():
    backup = (Path(__file__).parents[2] / "fixtures/backup-with-plays-1.json").read_text()
    player = ArenaPlayer(importing(ArenaPlayer(), backup).tap("Import"))
    assert "You play Swamp." in player.tap("Premier Draft ECL").text
    assert "You won 1 of 1 game" in player.open("#arena?show=rates").text

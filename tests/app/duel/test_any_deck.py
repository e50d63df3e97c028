"""Pods, matches, two people, unread cards and full control."""

import pytest

from kg.app.duel.duel import Duel
from kg.app.duel.odds import odds_position
from kg.app.duel.screen import DuelScreen
from kg.app.duel.terms import FRIEND, YOURSELF, Terms
from kg.app.review import chance
from kg.app.review.store import Reviews
from kg.bot.positions import opening
from kg.duel.sets.registry import introduce
from kg.duel.state import USUAL
from tests.app.duel.sparring import DECK, at, dealt, seated
from tests.duel.lowering.text_board import text_board
from tests.duel.test_lists import CHIEF, MOUNTAIN, card

RIDDLE = card("Test Omen", "{R} Sorcery: Ask the table a riddle.")


@pytest.fixture(autouse=True)
def no_judging(monkeypatch):
    monkeypatch.setattr(Reviews, "resume", lambda _: None)


def begun(position, player=None, **terms):
    player, duel = player or seated(), Duel(Terms("game", "Test deck", "casual", position, **terms))
    player.act(lambda: player.app.service(DuelScreen).begin(duel))
    return player.open("#duel")


def with_text(line, **cards):
    return dealt(seated(), game=text_board(line, stops=USUAL, **cards).game)


def me(player):
    view = player.app.screen.view
    return view.players[view.seat]


def test_an_unread_spell_is_marked_done_by_hand_and_kept_across_a_reload(monkeypatch):
    monkeypatch.setattr(chance, "SIMULATIONS", 8)
    introduce([RIDDLE, MOUNTAIN])
    player = begun(opening([["Mountain"] * 20 + [RIDDLE.name] * 20, DECK], 1), seated(win_chance=True))
    assert "unread" in player.text
    assert "approximate in this game" in player.tap("Win chance").text
    player.tap("Close").tap("Keep").tap("Mountain", within="hand").tap("Test Omen", within="hand")
    assert "Test Omen has text that wasn't read: “Ask the table a riddle.”" in player.text
    player.tap("Do it by hand").tap("Life").tap("Cancel")
    player = (
        player.tap("Do it by hand").tap("Life").reloaded().tap("You", within="prompt").tap("Gain").tap("3")
    )
    again = player.reloaded()
    assert (me(again).life, again.app.screen.lines[-2].text) == (23, "You act by hand: +3 life for you.")
    text = again.tap("Menu").tap("Concede").tap("Review").text
    assert "Judging decision 1 of 3" in text
    assert "approximate. It plays these cards without their unread text: Test Omen. It can't foresee" in text
    reviews = again.app.service(Reviews)
    waiting = reviews.decision("game", 2)
    again.act(lambda: reviews.record("game"))
    assert reviews.decision("game", 2) == waiting


def test_a_pod_has_a_command_zone_and_an_opponent_to_turn_to_but_no_win_chance():
    introduce([CHIEF, MOUNTAIN])
    position = opening([["Mountain"] * 99] * 4, 1, commanders=[[CHIEF.name]] * 4, format="commander")
    player = begun(position, seated(win_chance=True)).tap("Mulligan").tap("Keep 7")
    player.tap("Mountain", within="hand").tap("Mountain", within="hand").tap("Test Chief", within="hand")
    player.tap("Player 3 ·").tap("All attack").tap("Attack with 1")
    assert player.app.screen.duel.game.players[2].commander_damage[0, "Test Chief"] == 2
    assert "2 damage from Test Chief" in player.tap("Player 3 ·").text
    assert "Win chance" not in player.text
    assert "You lost." in player.tap("Menu").tap("Concede").reloaded().text
    assert not player.app.service(Reviews).all()


def test_a_best_of_three_is_sideboarded_and_the_loser_chooses_who_starts():
    player = begun(opening([DECK, DECK], 1, sideboards=[["Rank Rat"], []]), is_match=True)
    assert "It’s 0–1." in player.tap("Menu").tap("Concede").text
    player = player.reloaded().tap("Next game").tap("Last Gasp").tap("Play with 39")
    assert "at least 40 cards" in player.text
    start = player.tap("Rank Rat").tap("Draw first").tap("Play with 40").app.screen.duel.position["start"]
    assert ("Rank Rat" in start["decks"][0], start["sideboards"][0], start["first"]) == (
        True,
        ["Last Gasp"],
        1,
    )
    assert "Final score: 0–2." in player.tap("Menu").tap("Concede").text


def test_two_people_pass_the_device_under_a_cover_that_shows_no_card():
    player = begun(opening([DECK, ["Island"] * 40], 1), against=FRIEND)
    assert "Swamp" not in player.html
    player.tap("I’m Player 1").tap("Keep")
    for covered in (player, player.reloaded()):
        assert ("Pass to Player 2" in covered.text, "Island" in covered.html) == (True, False)
    player.tap("I’m Player 2")
    assert ("Island" in player.html, "Swamp" in player.html) == (True, False)


def test_one_person_plays_both_sides_with_no_cover():
    player = begun(opening([DECK, ["Island"] * 40], 1), against=YOURSELF).tap("Keep").tap("Keep")
    assert "You are Player 2" in player.tap("Swamp", within="hand").text


def test_a_rewound_game_is_practice():
    player = dealt(seated()).tap("Keep")
    before = player.app.screen.view
    player.tap("Swamp", within="hand").tap("Menu").tap("Rewind").tap("Play Swamp")
    assert (player.reloaded().app.screen.view, player.app.screen.duel.terms.practice) == (before, True)
    player.tap("Menu").tap("Concede")
    assert [kept.review.source for kept in player.app.service(Reviews).all()] == ["replay"]


def test_priority_is_held_once_the_switch_is_on():
    player = at("hand: 2 Last Gasp; mana: BBBB | field: Cadet, Beast")
    player.tap("Menu").tap("Stops and").fill("Hold priority", True).tap("Close").tap("Last Gasp").tap("Cadet")
    assert [item.name for item in player.app.screen.view.stack] == ["Last Gasp"]


def test_a_land_is_tapped_by_hand_and_that_can_be_taken_back():
    player = at("hand: Plains; field: Swamp").tap("Swamp").tap("Add")
    assert me(player).pool == ("B",)
    player.tap("Take back").tap("Menu").tap("Stops and").fill("Tap lands by hand", True).tap("Close")
    assert (me(player).pool, me(player.tap("Swamp")).pool) == ((), ("B",))


def test_a_trigger_that_is_yielded_to_never_stops_the_game_again():
    bell = "{W} Artifact: Whenever a player casts a spell, you gain 1 life."
    player = with_text("hand: 3 Last Gasp; mana: BBBBBB | field: Bell, 3 Cadet", Bell=bell)
    player.tap("Last Gasp").tap("Cast").tap("Always let this resolve").tap("Last Gasp").tap("Cast")
    assert (player.app.screen.view.stack, player.app.screen.view.players[1].life) == ((), 22)


@pytest.mark.parametrize(
    ("times", "life", "words"), [("5", 14, "Repeated five times."), ("50", 4, "couldn't go on")]
)
def test_a_loop_is_repeated_for_as_long_as_it_can_be(times, life, words):
    well = "{B} Artifact: Pay 1 life, Remove a charge counter from ~: Untap ~."
    player = with_text("hand: Plains; field: Well[charge=16]", Well=well)
    player.tap("Well").tap("Pay 1 life").tap("Menu").tap("Repeat a loop").submit(
        "Repeat", at="0", times=times
    )
    assert (me(player).life, words in player.text) == (life, True)


def test_one_of_many_answers_is_found_by_typing():
    surge = "{X}{W} Sorcery: You gain X life."
    player = with_text("hand: Surge, Plains; field: 40 Plains", Surge=surge).tap("Surge")
    assert me(player.fill("Find one of 40", "37").tap("37")).life == 57


def test_the_odds_know_the_commander_its_tax_and_its_colours(pool):
    krenko = pool.find("Krenko, Mob Boss")
    introduce([krenko, pool.find("Command Tower")])
    position = opening([["Command Tower"] * 99] * 2, 1, commanders=[[krenko.name]] * 2, format="commander")
    player = begun(position)
    assert "Odds for Krenko, Mob Boss: T4 100%" in player.html
    screen = player.tap("Keep 7").app.screen
    taxed = me(player)._replace(commander_casts=((krenko.name, 2),))
    view = screen.view._replace(players=(taxed, screen.view.players[1]))
    assert odds_position(view, screen.faces.card).commanders[0].tax == 4
    assert "100% to cast Krenko, Mob Boss by turn 4" in player.tap("Odds for Krenko, Mob Boss").text

import json
import subprocess
import sys

import pytest

from kg.bot.guessing import OPEN_LISTS, guess_unseen
from kg.bot.heuristic import choose
from kg.bot.match import Outcome, outcome_of
from kg.bot.positions import game_at, opening
from kg.bot.recording import Recording
from kg.bot.staples import staples
from kg.cards.card import Card
from kg.decks.deck import Deck, section
from kg.decks.formats import FORMATS
from kg.duel.lists import lists_of
from kg.duel.sets.registry import deck_of, definition_of, introduce, unread_lines
from kg.duel.stored.answers import checksum
from kg.duel.stored.state import freeze, thaw
from kg.mana.colours import BASIC_TYPE
from tests.duel.lowering.text_board import face


def card(name, written, **more):
    return Card(name, (face(name, written),), **more)


MOUNTAIN = card("Mountain", "Basic Land — Mountain")
RAIDER = card("Test Raider", "{R} Creature — Goblin 2/1: When ~ enters, you gain 1 life.")
RIDDLE = card("Test Riddle", "{R} Creature — Sphinx 1/1: Flying | Ask the table a riddle.")
CHIEF = card("Test Chief", "{1}{R} Legendary Creature — Goblin 2/2: Haste")
DECK = Deck("Ours", FORMATS["constructed"], section([MOUNTAIN] * 24 + [RAIDER] * 32 + [RIDDLE] * 4))


def played(position, decisions=40):
    recording = Recording.of(position)
    for _ in range(decisions):
        recording.choose(choose(recording.game))
    return recording.game


def test_a_deck_says_which_of_its_cards_are_not_fully_read():
    assert lists_of([DECK, DECK]).unread(0) == ["Test Riddle"]
    assert unread_lines("Test Riddle") == ("Ask the table a riddle.",)


def test_a_commander_deck_gets_its_commander_and_its_life():
    led = DECK._replace(format=FORMATS["commander"], commanders=section([CHIEF]))
    game = lists_of([DECK, led]).new_game(1)
    assert [(player.life, [one.name for one in player.command]) for player in game.players] == [
        (40, []),
        (40, ["Test Chief"]),
    ]


def test_a_written_card_wins_for_its_name_unless_it_is_corrected_in_this_game():
    written = definition_of("Last Gasp")
    introduce([card("Last Gasp", "{B} Instant: Draw a card.")])
    assert definition_of("Last Gasp") is written
    introduce([card("Last Gasp", "{B} Instant: Draw a card.", corrected=True)])
    assert definition_of("Last Gasp").text == "Draw a card."
    game_at(opening([["Swamp"] * 40] * 2, 1))
    assert definition_of("Last Gasp") is written


def test_a_card_of_an_earlier_game_does_not_take_the_place_of_a_token_with_its_name():
    token = definition_of("Leviathan")
    introduce([card("Leviathan", "{U} Instant: Draw a card.")])
    assert (token.is_token, definition_of("Leviathan").text) == (True, "Draw a card.")
    game_at(opening([["Swamp"] * 40] * 2, 1))
    assert definition_of("Leviathan") is token
    assert deck_of(["Leviathan"])[0].text == "Draw a card."


def test_a_position_opens_in_a_process_that_has_never_met_its_cards():
    position = opening(lists_of([DECK, DECK]).decks, 3)
    game = played(position)
    script = (
        "import json, sys; from kg.bot.positions import game_at; from kg.duel.stored.answers import checksum;"
        "print(checksum(game_at(json.load(sys.stdin))))"
    )
    sent = json.dumps(position | {"history": game.history})
    done = subprocess.run(
        [sys.executable, "-c", script], input=sent, capture_output=True, text=True, check=True
    )
    assert int(done.stdout) == checksum(game)


def test_a_board_of_compiled_cards_is_stored_and_comes_back():
    game = played(opening(lists_of([DECK, DECK]).decks, 3), 20)
    while game.decision.kind != "priority":
        game.choose(choose(game))
    assert checksum(thaw(json.loads(json.dumps(freeze(game))))) == checksum(game)


def test_an_opponent_is_guessed_from_the_cards_seen_or_known_from_an_open_list():
    game = played(opening(lists_of([DECK, DECK]).decks, 3), 12)
    guess = guess_unseen(game, 0, "modern", 1)
    assert len(guess) == game.unseen_count(0)
    assert {*guess} <= {"Mountain", RAIDER.name, RIDDLE.name, *staples(BASIC_TYPE["Mountain"])}
    assert guess.count("Mountain") + game.seen(0).count("Mountain") == 23
    assert game.redeal(0, 1, guess).decision
    assert sorted(guess_unseen(game, 0, OPEN_LISTS, 1) + game.seen(0)) == [one.name for one in DECK.library]


@pytest.mark.parametrize("colour", BASIC_TYPE.values())
def test_the_stand_ins_for_unseen_cards_are_fully_read(colour):
    assert [line for name in staples(colour) for line in unread_lines(name)] == []


def test_a_game_that_ends_in_an_error_is_a_fault_and_a_draw():
    game = lists_of([DECK, DECK]).new_game(1)
    assert outcome_of(game, [lambda _: 9] * 2) == Outcome(
        0.5, "RefusedError on turn 0: There is no option 9 now."
    )

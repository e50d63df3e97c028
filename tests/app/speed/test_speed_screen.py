from collections import Counter

import pytest

from kg.app.decks.store import DeckStore
from kg.app.speed.runs import Runs
from kg.app.table.screen import TableScreen
from kg.cards.card import Card, Face
from kg.decks.deck import section
from kg.goldfish.playing import goldfish_for
from tests.app.driver import Player
from tests.decklists import cards_of, deck_of

BURN = "14 Mountain; 26 Lava Spike"


@pytest.fixture
def speed(pool):
    def opened(query="", main=BURN, **more):
        player = Player()
        player.decks = player.app.service(DeckStore)
        player.id = player.decks.add(deck_of(pool, main, **more))
        return player.open(f"#speed?deck={player.id}&games=24{query}")

    return opened


def test_two_workers_play_each_game_once_and_agree_with_one_process(speed):
    player = speed()
    player.host.cores = 8
    (tally,) = player.fill("Games", "40").app.screen.tallies
    alone = {number: goldfish_for(tally.setup).play(number).turn for number in range(40)}
    assert (tally.turn_of, tally.done.counts) == (alone, Counter(alone.values()))
    assert f"It usually wins by turn {sorted(alone.values())[19]}." in player.text
    assert "a better pilot could do better" in player.text


def test_a_bar_opens_one_of_its_games_and_the_table_takes_it_over_with_the_same_draws(speed):
    player = speed().tap("Turn 5")
    assert "Turn 1 of 5" in player.text
    moments = player.tap("Next turn").app.sheet.moments
    now = moments[player.app.sheet.place]
    following = next(each for each in moments if each.turn == 3)
    game = player.tap("Take over").reloaded().app.service(TableScreen).playing
    assert (game.state.seats[0].turn, game.state.seats[1].life) == (2, now.opponents[0].life)
    assert [piece.card.name for piece in game.state.seats[0].library] == now.library
    assert player.tap("Next turn").app.screen.view.me.hand[-1].card.name == following.hand[-1]


def test_a_goal_is_tapped_together_or_typed_and_stays_with_the_deck(speed):
    player = speed("&tab=goals").tap("New goal").fill("Count", "3").fill("Card or type", "Lava Spike")
    player.fill("Where", "cast").fill("When", "2")
    assert player.app.sheet.typed == '3 "Lava Spike" cast by turn 2'
    assert "no card called “Lava Spoke”" in player.submit("Save", goal='"Lava Spoke" cast').text
    player.submit("Save", goal="3 lava spike CAST by turn 2")
    assert "It gets there by turn 2 in" in player.reloaded().text
    assert player.tap("Delete the goal").tap("Undo").decks.goals(player.id) == (
        '3 "Lava Spike" cast by turn 2',
    )


def test_a_goal_outlasts_an_edit_and_says_when_its_card_is_gone(speed, pool):
    player = speed("&tab=goals").tap("Lava Spike cast")
    player.decks.save(player.id, deck_of(pool, "14 Mountain; 26 Shock"), player.app.screen.setup.deck)
    assert "The deck has no card called “Lava Spike”" in player.reloaded().text


def test_the_drill_hides_its_verdict_until_the_player_calls_and_keeps_score(speed, pool):
    player = speed("&tab=keep")
    drill = player.app.screen.drill
    player.act(lambda: drill._lay(cards_of(pool, "7 Mountain"), 0, ""))
    assert "Mulligan:" not in player.text
    assert "Mulligan: this hand wins" in player.tap("Keep 7").text
    assert "Score: 0 of 1. Your misses cost" in player.tap("Next hand").text


def test_a_chosen_hand_is_told_what_to_bottom(speed):
    player = speed("&tab=keep").fill("This hand", "1").tap("Choose the cards")
    for name in ["Mountain"] * 4 + ["Lava Spike"] * 3:
        player.tap(f"More: {name}")
    assert "bottom Mountain" in player.tap("Keep or mulligan?").text


def test_the_table_gives_a_verdict_when_asked_and_stops_once_the_hand_is_kept(pool):
    player = Player()
    id = player.app.service(DeckStore).add(deck_of(pool, BURN))
    player.open(f"#table?deck={id}&seed=1")
    player.act(
        lambda: player.app.screen.begin(
            type(game := player.app.screen.game)(game.setup._replace(forced=("Mountain",) * 7))
        )
    )
    assert "Mulligan: this hand wins" in player.tap("Is this a good hand?").text
    assert "Mulligan:" not in player.tap("Keep 7").text
    assert player.app.service(Runs).share_done == 1


def test_a_version_without_its_removal_is_faster_and_the_screen_says_why_that_is_no_advice(speed, pool):
    player = speed(main="14 Mountain; 14 Lava Spike; 12 Shatter")
    assert "no reason to cut these: Shatter" in player.tap("Cards").text
    player.decks.save(player.id, deck_of(pool, BURN), player.app.screen.setup.deck)
    assert "turns sooner than the other" in player.tap("Compare").text
    assert "no reason to cut these: Shatter" in player.text


def test_a_flooded_deck_is_told_to_play_fewer_lands(speed):
    assert "With 22 lands it wins" in speed("&tab=lands", "24 Mountain; 16 Lava Spike").text


def test_unread_cards_that_decide_the_answer_are_named_in_place_of_it(speed, pool):
    player = speed()
    odd = Card("Oddity", (Face("Oddity", "{R}", "Sorcery", "Frobnicate the zorp."),))
    deck = player.app.screen.setup.deck
    player.decks.save(player.id, deck._replace(main=section(deck.library[:20] + [odd] * 20)), deck)
    text = player.reloaded().text
    assert "No kill turn for this deck Too many of its spells aren't fully read: Oddity." in text
    assert "It usually wins" not in text

import random

from kg.app.duel.moments import moments_after
from kg.app.duel.odds import odds_position
from kg.app.review.store import Reviews
from kg.draft.sealed import sealed_deck
from kg.duel.places import ATTACKERS, END_STEP
from kg.duel.state import USUAL
from tests.app.duel.sparring import at, dealt, lit, seated, tap_at_random
from tests.duel.board import Board


def names(cards):
    return sorted(card.name for card in cards)


def side(player, seat):
    return player.app.screen.view.players[seat]


def log(player):
    return [line.text for line in player.app.screen.lines]


def test_only_legal_plays_are_lit_and_any_other_card_opens_to_be_read():
    player = at("hand: Swamp, Rank Rat, Unsummon; mana: BB")
    assert sorted(element.text[:5] for element in lit(player)) == ["Rank ", "Swamp"]
    player.tap("Unsummon")
    assert "Return target creature" in player.text
    assert "Cast Unsummon" not in player.text


def test_a_spell_is_aimed_by_tapping_its_target_and_can_be_taken_back_until_then():
    player = at("hand: 2 Last Gasp; mana: BBBB | field: Cadet, Beast")
    player.tap("Last Gasp").tap("Take back")
    assert (len(side(player, 0).hand), log(player)) == (2, [])
    player.tap("Last Gasp").tap("Cadet")
    assert names(side(player, 1).battlefield) == ["Beast"]
    assert not player.app.screen.duel.can_take_back


def test_a_spell_whose_only_target_is_your_own_creature_says_so_before_it_is_cast():
    player = at("hand: Last Gasp; mana: BB; field: Cadet").tap("Last Gasp")
    assert "Cast Last Gasp → Cadet" in player.text
    assert "Cadet" in names(side(player, 0).battlefield)


def test_a_land_can_be_taken_back():
    player = at("hand: Swamp, Rank Rat; mana: B").tap("Swamp", within="hand").tap("Take back")
    assert names(side(player, 0).hand) == ["Rank Rat", "Swamp"]


def test_a_surveil_shows_its_card_and_cannot_be_taken_back():
    player = at("hand: Plains; field: Jace[loyalty=2]; library: Unsummon, 9 Plains").tap("Jace").tap("−1")
    assert not player.app.screen.duel.can_take_back
    player.tap("Unsummon", within="prompt")
    assert names(side(player, 0).graveyard) == ["Unsummon"]


def test_a_player_is_targeted_by_tapping_their_life():
    player = at("hand: No Admittance, Plains; mana: RR").tap("No Admittance").tap("Opponent")
    assert side(player, 1).life == 17


def test_attackers_are_tapped_and_one_is_sent_at_a_planeswalker():
    player = at("hand: Plains; field: Cadet, Beast | field: Jace[loyalty=2]").tap("To combat")
    player.tap("Cadet").tap("Jace").tap("Beast").tap("Attack with 2")
    assert (side(player, 1).life, side(player, 1).battlefield) == (16, ())


def test_a_blocker_is_tapped_and_then_its_attacker():
    line = "field: Beast | field: Cadet[attacking], Campus Crier[attacking]"
    player = at(line, active=1, step=ATTACKERS).tap("Beast").tap("Campus Crier", within="combat")
    assert "Campus Crier attacks you, blocked by Beast" in player.html
    assert "2 power is unblocked" in player.text
    player.tap("Block with 1")
    assert "Campus Crier dies." in log(player)
    assert side(player, 0).life == 18


def test_passing_the_turn_still_stops_for_the_opponents_spell():
    player = at(
        "hand: Unsummon; mana: U; field: Living Library | hand: Rank Rat; mana: BB", step=END_STEP - 1
    )
    player.tap("End turn")
    assert [item.name for item in player.app.screen.view.stack] == ["Rank Rat"]
    player.tap("Pass turn")
    assert "Rank Rat" in names(side(player, 1).battlefield)


def test_the_bots_spell_is_shown_on_the_stack_before_what_it_does():
    game = Board("field: Cadet | hand: Last Gasp; mana: BB", active=1, stops=USUAL).game
    cast, resolved = moments_after(game, 1, seat=0)[:2]
    assert (names(cast.view.stack), names(cast.view.players[0].battlefield)) == (["Last Gasp"], ["Cadet"])
    assert (resolved.view.stack, resolved.view.players[0].battlefield) == ((), ())
    assert game.history == []


def test_the_page_is_the_same_whatever_the_opponent_holds():
    pages = [
        at(f"hand: Swamp, Rank Rat | hand: {held}; library: 20 {held}").tap("Hand").html
        for held in ("Unsummon", "Last Gasp")
    ]
    assert pages[0] == pages[1]


def test_a_chip_counts_your_own_turns_and_opens_its_detail():
    player = at("hand: Swamp, Rank Rat; library: 5 Swamp, 5 Unsummon", turn=3)
    position = odds_position(player.app.screen.view, player.app.screen.faces.card)
    assert (position.turn, position.land_played, len(position.library)) == (2, False, 10)
    assert "T3 " in player.find("Rank Rat: ", "data-do").names[0]
    assert "too few lands" in player.tap("Rank Rat: ").text


def test_a_whole_game_can_be_played_by_tapping_and_ends_in_a_review(monkeypatch):
    monkeypatch.setattr(Reviews, "resume", lambda _: None)
    player, rng = dealt(seated(), (sealed_deck(2), sealed_deck(11)), 2), random.Random(2)
    player.tap("Keep")
    while not player.app.screen.view.over:
        tap_at_random(player, rng)
    assert log(player.reloaded()) == log(player)
    assert "Judging decision 1 of" in player.tap("Review").text

"""Games of three and four players."""

import random

import pytest

from kg.duel.decision import ATTACK, BLOCK, PASSING
from kg.duel.declaring import declare
from kg.duel.game import Game
from kg.duel.places import END_COMBAT, FIRST_MAIN, HAND
from tests.duel.board import Board
from tests.duel.random_games import eager_choice, random_deck


def test_priority_goes_round_the_table_before_a_spell_resolves():
    board = Board("hand: Rank Rat; mana: BB | | |").play("Rank Rat", resolve=False)
    holders = []
    while not board.has("Rank Rat"):
        holders.append(board.game.decision.seat)
        board.game.apply(PASSING)
    assert holders == [0, 1, 2, 3]


def test_each_opponent_means_all_of_them():
    board = Board("hand: Rank Rat; mana: BB | hand: Plains | hand: Island").play("Rank Rat")
    assert board.names(HAND, 1) == board.names(HAND, 2) == []


def test_creatures_attack_different_players_and_each_blocks_only_their_own_attackers():
    board = Board("field: Beast, Cadet | field: Rank Rat | field: Rank Rat")
    game, beast, cadet = board.game, board.card("Beast").id, board.card("Cadet").id
    while game.decision.kind != ATTACK:
        game.choose(0)
    assert board.offered == ["No", "Player 2", "Player 3"]
    declare(game, {beast: 1, cadet: 2})
    while game.decision.kind != BLOCK:
        game.choose(0)
    assert (game.decision.seat, board.offered) == (1, ["No", "Beast"])
    declare(game, {})
    assert (game.decision.seat, board.offered) == (2, ["No", "Cadet"])
    assert board.to(END_COMBAT).life == (20, 16, 18)


def test_a_player_who_loses_leaves_with_their_cards_and_has_no_more_turns():
    board = Board("field: Beast | life: 4; field: Plains; hand: Island | field: Cadet[tapped]")
    game = board.attack("Beast").to(END_COMBAT).game
    assert not game.over and game.view(0).playing == (0, 2)
    assert not [card for card in game.live.values() if card.owner == 1]
    assert board.to(FIRST_MAIN).game.active == 2
    game.concede(2)
    assert (game.over, game.winner) == (True, 0)


def test_the_turn_of_a_player_who_concedes_goes_on_without_them():
    board = Board("field: Beast | |")
    board.game.concede(0)
    assert (board.game.active, board.game.decision.seat) == (0, 1)
    assert board.to(FIRST_MAIN).game.active == 1


@pytest.mark.parametrize("seed", range(6))
def test_a_random_pod_ends_with_one_player_left_and_can_be_redealt(seed):
    rng = random.Random(seed)
    decks = [random_deck(rng) for _ in range(3 + seed % 2)]
    game = Game.new(decks, seed, first=seed % 3)
    while decision := game.decision:
        assert decision.seat in game.seating.playing
        if len(game.history) % 50 == 0:
            world = game.redeal(decision.seat, seed, decks[0] * 3)
            assert world.view(decision.seat) == game.view(decision.seat)
        game.choose(eager_choice(rng, decision))
    assert game.winner in game.seats
    assert all("@" not in line.text for line in game.lines(0))

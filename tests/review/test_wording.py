import random

from kg.bot.heuristic import choose
from kg.bot.moves import candidates, indices_of, move_of, starts_move
from kg.duel.game import Game
from kg.review.wording import describe
from tests.duel.board import Board
from tests.duel.random_games import eager_choice, random_deck


def test_a_surveil_is_worded_with_and_without_a_card():
    game = Board("field: Jace[loyalty=1]; library: Forest").use("Jace", resolve=False).game
    game.replay([0, 0])
    assert {describe(game, move) for move in candidates(game)} == {
        "Surveil Forest into the graveyard",
        "Surveil, keeping everything on top",
    }


def test_every_candidate_of_a_rare_decision_can_be_played_and_worded():
    kinds = set()
    for seed in range(12):
        rng = random.Random(seed)
        game = Game.new([random_deck(rng), random_deck(rng)], seed, log=False)
        while decision := game.decision:
            if decision.kind not in ("priority", "attack") and starts_move(game):
                kinds.add(decision.kind)
                for move in candidates(game):
                    assert move_of(game, indices_of(game, move)) == move
                    assert describe(game, move)[0].isupper()
            game.choose(choose(game) if rng.random() < 0.8 else eager_choice(rng, decision))
    assert len(kinds) >= 8


def test_a_cost_is_told_from_a_target():
    game = Board("field: Wanderbrine Trapper, Cadet, Beast; mana: W | field: Angel, Dragon").game
    assert "Use Wanderbrine Trapper (their Angel; tap your Cadet)" in {
        describe(game, move) for move in candidates(game)
    }


def test_a_long_ability_among_several_goes_by_its_cost():
    game = Board("field: Figure of Fable; mana: GGG").game
    assert "Use Figure of Fable’s {1}{G/W}{G/W} ability" in {
        describe(game, move) for move in candidates(game)
    }

import random

from kg.bot.network.encoding import FEATURES
from kg.bot.players import heuristic_player
from kg.bot.training import selfplay
from kg.bot.training.selfplay import play_and_keep
from kg.duel.game import Game
from tests.duel.random_games import random_deck


def played(seed, lapse_rate):
    rng = random.Random(seed)
    game = Game.new([random_deck(rng), random_deck(rng)], seed, log=False)
    return game, play_and_keep(game, [heuristic_player] * 2, lapse_rate, seed)


def test_a_game_is_kept_from_both_seats_with_each_seats_result():
    game, kept = played(1, 0)
    half = len(kept.results) // 2
    assert kept.results.tolist() == [game.winner == 0] * half + [game.winner == 1] * half
    assert kept.last.nonzero()[0].tolist() == [half - 1, 2 * half - 1]
    my_turn = kept.positions[:, FEATURES.index("my turn")]
    assert (my_turn[:half] + my_turn[half:] == 1).all()
    assert not kept.strayed.any()


def test_lapses_change_the_game_and_are_marked():
    (careful, _), (careless, kept) = played(1, 0), played(1, 0.2)
    assert careful.history != careless.history
    assert 0 < kept.strayed.mean() < 1


def test_a_game_that_is_cut_short_is_kept_without_its_result(monkeypatch):
    monkeypatch.setattr(selfplay, "_MOST_DECISIONS", 30)
    game, kept = played(1, 0)
    assert not game.over
    assert kept.strayed.tolist() == kept.last.tolist()

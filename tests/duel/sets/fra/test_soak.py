"""The first games of `python -m bench.duel_soak`."""

from tooling.duels.soak import Coverage, play_one


def test_random_and_heuristic_games_end_with_no_card_lost_and_use_a_third_of_the_set():
    coverage = Coverage("fra")
    assert all(play_one(coverage, seed).over for seed in range(16))
    assert len(coverage.unused) < coverage.total * 2 / 3

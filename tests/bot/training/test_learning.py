from functools import partial

import numpy as np
import pytest

from kg.bot.training.learning import Experience, Learner, Lesson, fit, mean_errors, targets, values_of


def coin_flips(count, seed):
    """One-position games, won 90% of the time if just one of two features is there, and else 20%."""
    random = np.random.default_rng(seed)
    positions = random.integers(0, 2, (count, 4), dtype=np.uint16)
    truth = np.where(positions[:, 0] != positions[:, 1], 0.9, 0.2)
    results = (random.random(count) < truth).astype(np.float32)
    return Experience(positions, results, np.ones(count, dtype=bool), np.zeros(count, dtype=bool)), truth


def test_returns_match_a_plain_recursion():
    random = np.random.default_rng(1)
    results, values = random.random((2, 300), dtype=np.float32)
    last, strayed = random.random((2, 300)) < 0.1
    last[-1] = True

    def plain(place):
        if strayed[place]:
            return values[place]
        return results[place] if last[place] else 0.3 * values[place + 1] + 0.7 * plain(place + 1)

    found = targets(Experience(None, results, last, strayed), values, 0.7)
    assert found == pytest.approx([plain(place) for place in range(300)], abs=1e-5)


def test_slopes_match_finite_differences_of_the_loss():
    experience, _ = coin_flips(64, 2)
    positions, won = experience.positions, experience.results
    learner = Learner(positions, np.random.default_rng(3), None)
    learner.weights = [weight.astype(np.float64) + 0.01 for weight in learner.weights]

    def loss():
        odds = learner.network().log_odds(positions)
        return np.mean(np.logaddexp(0, odds) - won * odds)

    for weight, slope in zip(
        learner.weights, learner.slopes(positions, partial(mean_errors, won)), strict=True
    ):
        place, before = np.abs(slope).argmax(), loss()
        weight.flat[place] += 1e-6
        assert (loss() - before) / 1e-6 == pytest.approx(slope.flat[place], rel=0.01)


def test_fitting_finds_chances_that_no_weighted_sum_could():
    experience, truth = coin_flips(20_000, 4)
    network = fit(experience, Lesson(epochs=4, rate=0.01, trace=0.7, decay=0.1), seed=5)
    assert np.abs(values_of(network, experience.positions) - truth).max() < 0.05


def test_a_later_fit_starts_from_the_network_it_is_given():
    (early, _), (late, _) = coin_flips(2000, 6), coin_flips(50, 7)
    network = fit(early, Lesson(2, 0.01, 0.7, 0.1), seed=8)
    same = fit(late, Lesson(1, 0.0, 0.7, 0.1), seed=9, start=network)
    assert values_of(same, late.positions) == pytest.approx(values_of(network, late.positions), abs=1e-5)

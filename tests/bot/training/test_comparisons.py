from functools import partial

import numpy as np
import pytest

from kg.bot.findings import PRIOR_GAP
from kg.bot.guessing import quiet_world
from kg.bot.network.encoding import FEATURES
from kg.bot.network.model import as_rows, logistic, trained
from kg.bot.planning.planner import Planner
from kg.bot.policy import TRAITS, ordered
from kg.bot.training import comparisons
from kg.bot.training.branches import TURNS, Branches
from kg.bot.training.comparisons import fit_policy, fit_value, paired_errors, predicts_better, returns_along
from kg.bot.training.learning import Experience, Learner, Lesson, fit, values_of
from kg.duel.places import SECOND_MAIN
from kg.review.wording import describe
from tests.bot.games import game_of

BOARD = "hand: Last Gasp, Rank Rat; mana: BB | field: Angel"
BLANK = trained()._replace(policy=np.zeros_like(trained().policy))


def branches(bonus, seed=1):
    """Pairs of plans that look alike, where one that passes turns out better by `bonus`."""
    random, count = np.random.default_rng(seed), 1200
    ends = as_rows([BLANK.encode(game_of(BOARD, turn=7), 0)] * count)
    ranks, traits = np.arange(count, dtype=np.intp) % 2, np.zeros((count, len(TRAITS)), dtype=np.float32)
    traits[:, TRAITS.index("passes instead")] = passes = random.integers(0, 2, count) * ranks
    scales = BLANK.policy_inputs(ends, ends, traits)[2]
    outcomes = 0.5 + PRIOR_GAP * scales * ranks + bonus * passes + random.normal(0, 0.02, count)
    turns = np.zeros((count, TURNS, len(FEATURES)), dtype=np.uint16)
    return Branches(ends, traits, ranks, turns, np.zeros(count, dtype=np.uint8), outcomes)


def test_a_policy_puts_last_what_turned_out_worse_than_it_looked():
    network = fit_policy(BLANK, branches(-0.4))
    world = quiet_world(game_of(BOARD, turn=7, step=SECOND_MAIN), 0)
    lines = [
        line._replace(chance=0.6 if describe(world, line.move) == "Pass" else 0.5)
        for line in Planner(world, network).lines()
    ]
    assert describe(world, ordered(world, lines, BLANK)[1].move) == "Pass"
    assert describe(world, ordered(world, lines, network)[-1].move) == "Pass"


@pytest.mark.parametrize(
    ("taught", "true", "better"), [(-0.1, -0.1, True), (0, 0, False), (-0.1, 0.1, False)]
)
def test_a_policy_predicts_fresh_games_better_only_if_it_learned_something_true(taught, true, better):
    assert predicts_better(fit_policy(BLANK, branches(taught)), BLANK, branches(true, seed=2)) == better


def test_returns_match_a_plain_recursion():
    values = np.random.default_rng(1).random((3, TURNS))

    def plain(row, turn):
        return row[-1] if turn == TURNS - 2 else 0.3 * row[turn + 1] + 0.7 * plain(row, turn + 1)

    expected = [[plain(row, turn) for turn in range(TURNS - 1)] for row in values]
    assert returns_along(values, 0.7) == pytest.approx(np.array(expected))


def test_slopes_match_finite_differences_of_the_paired_loss():
    random = np.random.default_rng(2)
    positions, wanted = random.integers(0, 3, (60, 4), dtype=np.uint16), random.random(60)
    learner = Learner(positions, random, None)
    learner.weights = [weight.astype(np.float64) + 0.01 for weight in learner.weights]

    def loss():
        odds = learner.network().log_odds(positions)
        own, usual, _ = np.split(logistic(odds) - wanted, 3)
        entropy = (np.logaddexp(0, odds) - wanted * odds)[40:]
        return np.mean(2 * comparisons.PAIR_WEIGHT * (own - usual) ** 2 + entropy)

    slopes = learner.slopes(positions, partial(paired_errors, wanted))
    for weight, slope in zip(learner.weights, slopes, strict=True):
        place, before = np.abs(slope).argmax(), loss()
        weight.flat[place] += 1e-6
        assert (loss() - before) / 1e-6 == pytest.approx(slope.flat[place], rel=0.01)


def test_pairs_unlearn_a_feature_that_only_goes_with_winning():
    """Good decks have the feature, and win more. A plan that gets it wins no more for that."""
    random, count = np.random.default_rng(3), 8000
    is_good = random.integers(0, 2, (count, 1), dtype=np.uint16)
    results = (random.random(count) < 0.3 + 0.4 * is_good[:, 0]).astype(np.float32)
    experience = Experience(is_good, results, np.ones(count, dtype=bool), np.zeros(count, dtype=bool))
    ranks = np.arange(count) % 2
    turns = np.tile(ranks.astype(np.uint16)[:, None, None], (1, TURNS, 1))
    pairs = Branches(None, None, ranks, turns, np.ones(count), results[::2].repeat(2))
    lesson, without_and_with = Lesson(6, 0.01, 0.7, 0.1), np.array([[0], [1]], dtype=np.uint16)
    before = fit(experience, lesson, 4)
    after = fit_value(before, pairs, experience, lesson, 5)
    assert np.diff(values_of(before, without_and_with)) > 0.35
    assert abs(np.diff(values_of(after, without_and_with))) < 0.05
    assert values_of(after, without_and_with).mean() == pytest.approx(0.5, abs=0.03)

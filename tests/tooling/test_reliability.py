from xml.etree import ElementTree

import numpy as np
import pytest

from tooling.reliability import Forecasts, auc, calibration_error, chart, ranged


def honest(count):
    random = np.random.default_rng(1)
    chances = random.integers(0, 21, count) / 20
    return Forecasts(chances, (random.random(count) < chances).astype(float), np.arange(count))


def test_auc_is_the_share_of_won_and_lost_pairs_in_the_right_order():
    forecasts = honest(200)
    won, lost = (forecasts.chances[forecasts.won == result] for result in (1, 0))
    pairs = [(a > b) + (a == b) / 2 for a in won for b in lost]
    assert auc(forecasts, np.ones(200)) == pytest.approx(np.mean(pairs))


def test_calibration_error_weighs_each_bins_gap():
    forecasts = Forecasts(np.array([0.25, 0.25, 0.25, 1.0]), np.array([1.0, 1, 0, 0]), np.arange(4))
    assert calibration_error(forecasts, np.ones(4)) == pytest.approx(0.75 * (2 / 3 - 0.25) + 0.25 * 1)


def test_repeating_a_games_positions_does_not_narrow_a_range():
    forecasts = honest(100)
    repeated = Forecasts(*(np.repeat(column, 5) for column in forecasts))
    assert ranged(auc, repeated) == pytest.approx(ranged(auc, forecasts))


def test_the_chart_has_a_point_for_each_bin():
    drawn = ElementTree.fromstring(chart({"Honest": honest(300)}))
    assert len(drawn.findall("{*}circle")) == 10

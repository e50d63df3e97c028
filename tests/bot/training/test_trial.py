import random

import pytest

from kg.bot.training.trial import verdict


def test_deals_that_each_side_wins_once_settle_nothing():
    assert verdict([1, 0, 0, 1] * 100 + [1, 1] * 4) is None


def test_the_first_clear_lead_decides():
    assert verdict([1, 1] * 5 + [0, 0] * 50) is True
    assert verdict([1, 1] + [0, 0] * 6) is False


@pytest.mark.parametrize(("share", "kept"), [(1 / 3, False), (2 / 3, True)])
def test_it_is_wrong_at_most_one_time_in_twenty(share, kept):
    rng = random.Random(1)
    trials = ([score for _ in range(150) for score in [rng.random() < share] * 2] for _ in range(600))
    assert sum(verdict(scores) is not kept for scores in trials) <= 30

from math import sqrt

from pytest import approx

from kg.stats import difference, from_samples, proportion


def test_a_mean_has_the_normal_range():
    margin = 1.96 * sqrt(2.5 / 5)
    assert from_samples([1, 2, 3, 4, 5]) == approx((3, 3 - margin, 3 + margin))


def test_no_hits_still_leaves_room_for_a_small_chance():
    assert proportion(0, 1000) == approx((0, 0, 0.003827), abs=1e-6)


def test_the_variances_of_independent_samples_add():
    gap = difference(from_samples([1, 3]), from_samples([4, 8]))
    assert (gap.mean, gap.margin) == approx((4, 1.96 * sqrt(2 / 2 + 8 / 2)))

"""Means with their 95% ranges."""

from collections.abc import Sequence
from math import hypot, sqrt
from typing import NamedTuple

Z95 = 1.96


class Estimate(NamedTuple):
    """A sampled figure and its 95% range."""

    mean: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        """Half the width of the range."""
        return (self.high - self.low) / 2


def from_sums(count: int, total: float, squares: float) -> Estimate:
    """The normal interval of a mean, from the sum of `count` samples and the sum of their squares."""
    mean = total / count
    variance = max(0.0, (squares - total * mean) / (count - 1)) if count > 1 else 0.0
    margin = Z95 * sqrt(variance / count)
    return Estimate(mean, mean - margin, mean + margin)


def from_samples(samples: Sequence[float]) -> Estimate:
    """The normal interval of the samples' mean."""
    return from_sums(len(samples), sum(samples), sum(sample * sample for sample in samples))


def proportion(hits: float, count: int) -> Estimate:
    """A share with Wilson's interval, which stays inside 0 to 1 and has a width at both ends."""
    share = hits / count
    pull = Z95 * Z95 / count
    centre = (share + pull / 2) / (1 + pull)
    margin = Z95 * sqrt(share * (1 - share) / count + pull / (4 * count)) / (1 + pull)
    return Estimate(share, max(0.0, min(share, centre - margin)), min(1.0, max(share, centre + margin)))


def difference(before: Estimate, after: Estimate) -> Estimate:
    """`after` minus `before`, for independent samples."""
    gap = after.mean - before.mean
    margin = hypot(before.margin, after.margin)
    return Estimate(gap, gap - margin, gap + margin)

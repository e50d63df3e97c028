"""The trial of a generation: Wald's sequential test, on deals that are played from both seats.

A deal in which each side wins once says nothing. Of the others, a network that wins 55% of its games takes
about two in three, and one that wins 45% takes one in three. The test tells those two apart.
"""

from collections.abc import Sequence
from math import log

_BETTER = 2 / 3
_ERROR = 0.05  # at most, of keeping the worse or dropping the better
_STEP, _BOUND = log(_BETTER / (1 - _BETTER)), log((1 - _ERROR) / _ERROR)


def verdict(scores: Sequence[float]) -> bool | None:
    """Whether the challenger is kept, from its score in each game, two to a deal. None if unclear."""
    evidence = 0.0
    for one, other in zip(scores[::2], scores[1::2], strict=False):
        evidence += _STEP * (one + other - 1)
        if abs(evidence) >= _BOUND:
            return evidence > 0
    return None

"""A player's decisions over time."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kg.review.record import Review

GAMES_SHOWN = 30
MEAN_OF = 5
COMPARED = 10


class Trend(NamedTuple):
    """One figure over the games shown, oldest first."""

    values: tuple[float, ...]
    means: tuple[float, ...]  # at each game, of it and up to four before it
    recent: float | None  # the mean of the last ten, or of as many as there are
    before: float | None  # and of the ten before those


class History(NamedTuple):
    games: tuple[Review, ...]
    same: Trend
    lost: Trend


def history(reviews: Iterable[Review], source: str) -> History:
    """The last 30 games from one source. A game with no decisions says nothing, and is left out.

    Two judges' figures can't be compared, so only those of the latest judge among them count.
    """
    games = [review for review in reviews if review.source == source and review.verdicts]
    latest = max((review.judge for review in games), default=0)
    games = [review for review in games if review.judge == latest]
    games.sort(key=lambda review: (review.when, review.id))
    return History(
        tuple(games[-GAMES_SHOWN:]),
        _trend([review.same_share for review in games]),
        _trend([review.points_lost for review in games]),
    )


def _trend(values: Sequence[float]) -> Trend:
    windows = [values[max(0, end - MEAN_OF) : end] for end in range(1, len(values) + 1)][-GAMES_SHOWN:]
    recent, before = values[-COMPARED:], values[-2 * COMPARED : -COMPARED]
    means = tuple(map(_mean, windows))
    return Trend(
        tuple(values[-GAMES_SHOWN:]),
        means,
        _mean(recent) if recent else None,
        _mean(before) if before else None,
    )


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)

"""How well stated chances match results: calibration error, AUC, their ranges by game, and the chart."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kg.stats import Estimate

BINS = 10
RESAMPLES = 400

Numbers = NDArray[np.float64]


class Forecasts(NamedTuple):
    """Chances, each with whether it came true (1 or 0) and the number of its game."""

    chances: Numbers
    won: Numbers
    games: NDArray[np.int64]

    def where(self, wanted: NDArray[np.bool_]) -> "Forecasts":
        return Forecasts(self.chances[wanted], self.won[wanted], self.games[wanted])


def binned(forecasts: Forecasts, weights: Numbers) -> tuple[Numbers, Numbers, Numbers]:
    """For each tenth of the scale: its weight, and the weighted sums of its chances and of its wins."""
    bins = np.minimum((forecasts.chances * BINS).astype(np.int64), BINS - 1)
    total, said, won = (
        np.bincount(bins, weights * column, BINS).astype(np.float64)
        for column in (1.0, forecasts.chances, forecasts.won)
    )
    return total, said, won


def calibration_error(forecasts: Forecasts, weights: Numbers) -> float:
    """The mean gap between what a bin said and what happened, by the bins' weights."""
    total, said, won = binned(forecasts, weights)
    return float(np.abs(said - won).sum() / total.sum())


def auc(forecasts: Forecasts, weights: Numbers) -> float:
    """How often a won position is rated above a lost one, a tie counting a half."""
    _, ranks = np.unique(forecasts.chances, return_inverse=True)
    wins = np.bincount(ranks, weights * forecasts.won)
    losses = np.bincount(ranks, weights * (1 - forecasts.won))
    return float(wins @ (np.cumsum(losses) - losses / 2) / (wins.sum() * losses.sum()))


def brier(forecasts: Forecasts, weights: Numbers) -> float:
    """The mean squared error."""
    return float(np.average((forecasts.chances - forecasts.won) ** 2, weights=weights))


def ranged(measure: Callable[[Forecasts, Numbers], float], forecasts: Forecasts) -> Estimate:
    """A measure with its 95% range from resampling whole games, since a game's positions share one result."""
    random = np.random.default_rng(0)
    games, places = np.unique(forecasts.games, return_inverse=True)
    draws = random.multinomial(len(games), np.full(len(games), 1 / len(games)), RESAMPLES).astype(np.float64)
    with np.errstate(invalid="ignore"):  # a draw with no win, or no loss, has no AUC
        low, high = np.nanquantile([measure(forecasts, draw[places]) for draw in draws], (0.025, 0.975))
    return Estimate(measure(forecasts, np.ones(len(places), dtype=np.float64)), float(low), float(high))


_LEFT, _TOP, _SIDE = 60, 20, 320
_INKS = ("#b45309", "#475569")


def _at(said: float, won: float) -> tuple[str, str]:
    return f"{_LEFT + said * _SIDE:.1f}", f"{_TOP + (1 - won) * _SIDE:.1f}"


def _line(start: tuple[str, str], end: tuple[str, str], style: str) -> str:
    return f'<path d="M{",".join(start)} {",".join(end)}" {style}/>'


def _axes() -> list[str]:
    parts = []
    for share in (0, 0.25, 0.5, 0.75, 1):
        x, y = _at(share, share)
        parts += [
            _line(_at(share, 0), _at(share, 1), 'stroke="#e2e8f0"'),
            _line(_at(0, share), _at(1, share), 'stroke="#e2e8f0"'),
            f'<text x="{x}" y="{_TOP + _SIDE + 18}" text-anchor="middle">{share:.0%}</text>',
            f'<text x="{_LEFT - 6}" y="{y}" dy="4" text-anchor="end">{share:.0%}</text>',
        ]
    x, y = _at(0.5, 0.5)
    return [
        *parts,
        _line(_at(0, 0), _at(1, 1), 'stroke="#94a3b8" stroke-dasharray="4 4"'),
        f'<text x="{x}" y="{_TOP + _SIDE + 40}" text-anchor="middle">Win chance stated</text>',
        f'<text transform="translate(16 {y}) rotate(-90)" text-anchor="middle">Games won</text>',
    ]


def _win_rate(forecasts: Forecasts, weights: Numbers) -> float:
    return float(np.average(forecasts.won, weights=weights))


def _curve(forecasts: Forecasts, ink: str) -> list[str]:
    bins = np.minimum((forecasts.chances * BINS).astype(np.int64), BINS - 1)
    parts, points = [], []
    for place in np.unique(bins):
        inside = forecasts.where(bins == place)
        said, won = float(inside.chances.mean()), ranged(_win_rate, inside)
        x, y = _at(said, won.mean)
        points.append(f"{x},{y}")
        parts.append(_line(_at(said, won.low), _at(said, won.high), f'stroke="{ink}"'))
        parts.append(f'<circle cx="{x}" cy="{y}" r="3" fill="{ink}"/>')
    return [f'<polyline points="{" ".join(points)}" fill="none" stroke="{ink}" stroke-width="1.5"/>', *parts]


def chart(curves: Mapping[str, Forecasts]) -> str:
    """A reliability chart of one or two judges as SVG, with a bar for each bin's 95% range."""
    parts = _axes()
    for place, (name, forecasts) in reversed(list(enumerate(curves.items()))):
        y = _TOP + 20 + 20 * place
        parts += _curve(forecasts, _INKS[place])
        parts.append(
            f'<text x="{_LEFT + 10}" y="{y}" fill="{_INKS[place]}" font-weight="600">● {name}</text>'
        )
    opening = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 410 395" width="410" role="img" '
        'font-family="sans-serif" font-size="13" fill="#1e293b">'
    )
    title = "<title>Games won, by the win chance stated</title>"
    return "\n".join([opening, title, '<rect width="410" height="395" fill="#fff"/>', *parts, "</svg>\n"])

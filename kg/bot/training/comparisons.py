"""Fitting the policy head to what searches found."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from kg.bot.findings import PRIOR_GAP, TRUST, Findings
from kg.bot.network.model import Counts, Floats, Network, as_rows
from kg.bot.planning.planner import Line
from kg.bot.policy import TRAITS, traits_of
from kg.duel.game import Game

_PENALTIES = (0.01, 0.03, 0.1, 0.3, 1.0, 3.0)  # of the ridge, for each example
_FOLDS = 4
_FEWEST = 200  # examples


class Comparisons(NamedTuple):
    """Plans that searches simulated, each beside the heuristic's plan in the same deals."""

    usual: Counts  # where the heuristic's plan ends the turn
    ends: Counts
    traits: Floats
    gaps: Floats  # the mean, in win chance
    rounds: Floats

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate(column) for column in zip(*parts, strict=True)))


class Notebook:
    """Keeps the comparisons of the searches that it is shown."""

    def __init__(self) -> None:
        self._rows: list[tuple[bytes, bytes, list[int], float, int]] = []

    def __call__(self, world: Game, lines: Sequence[Line], findings: Findings) -> None:
        usual = lines[0]
        for line, tally in zip(lines[1:], findings.tallies[1:], strict=False):
            if tally.rounds and usual.leaf is not None and line.leaf is not None:
                self._rows.append(
                    (usual.leaf, line.leaf, traits_of(world, usual, line), tally.mean, tally.rounds)
                )

    def comparisons(self) -> Comparisons:
        usual, ends, traits, gaps, rounds = ([row[place] for row in self._rows] for place in range(5))
        numbers = (np.array(column, dtype=np.float32) for column in (gaps, rounds))
        table = np.array(traits, dtype=np.float32).reshape(-1, len(TRAITS))
        return Comparisons(as_rows(usual), as_rows(ends), table, *numbers)  # type: ignore[arg-type]


def fit_policy(network: Network, seen: Comparisons) -> tuple[Network, float]:
    """The network with a new policy head, by ridge regression, and the share of the planner's squared error
    that it removes in games left out of the fit. If it removes none, the head is blank."""
    blank = network._replace(policy=np.zeros_like(network.policy))
    if len(seen.gaps) < _FEWEST:
        return blank, 0.0
    inputs, looks, scales = network.policy_inputs(seen.usual, seen.ends, seen.traits)
    weights = np.sqrt(seen.rounds) / scales
    rows = inputs.astype(np.float64) * weights[:, None]
    misses = (seen.gaps - TRUST * looks - PRIOR_GAP * scales).astype(np.float64) * weights
    sizes = np.sqrt((rows * rows).mean(axis=0))
    sizes = np.maximum(sizes, np.median(sizes) + 1e-9)  # a rare input isn't magnified
    rows /= sizes
    folds = np.array_split(np.arange(len(rows)), _FOLDS)  # in runs, so that a game stays within one
    squares = [rows[fold].T @ rows[fold] for fold in folds]
    products = [rows[fold].T @ misses[fold] for fold in folds]
    all_squares, all_products = np.sum(squares, axis=0), np.sum(products, axis=0)

    def solved(
        square: NDArray[np.float64], product: NDArray[np.float64], penalty: float
    ) -> NDArray[np.float64]:
        ridge = penalty * len(rows) * np.eye(len(square))
        return np.linalg.solve(square + ridge, product).astype(np.float64)

    def left(penalty: float) -> float:
        fits = (
            solved(all_squares - a, all_products - b, penalty) for a, b in zip(squares, products, strict=True)
        )
        return sum(
            float(((misses[fold] - rows[fold] @ fit) ** 2).sum())
            for fold, fit in zip(folds, fits, strict=True)
        )

    error, penalty = min((left(penalty), penalty) for penalty in _PENALTIES)
    if error >= misses @ misses:
        return blank, 0.0
    head = solved(all_squares, all_products, penalty) / sizes / TRUST
    return network._replace(policy=head.astype(np.float32)), 1 - error / float(misses @ misses)

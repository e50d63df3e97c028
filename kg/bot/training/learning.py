"""Fitting the network to played games, by temporal differences."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from kg.bot.network.model import Counts, Floats, Network, blank_policy, logistic

HIDDEN = (64, 32)
BATCH = 512
_CHUNK = 4096
_SAMPLE = 100_000  # positions that set each feature's ceiling and scale
_LEAST_SPREAD = 0.5  # keeps a rare feature from being magnified


class Experience(NamedTuple):
    """Positions in the order they were played: one seat's whole game, then the next."""

    positions: Counts
    results: Floats  # of the position's game, for its seat
    last: NDArray[np.bool_]  # the game ended before another position was kept
    strayed: NDArray[np.bool_]  # a random move was made before the next position, or the end

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate(column) for column in zip(*parts, strict=True)))


class Lesson(NamedTuple):
    """How to fit."""

    epochs: int
    rate: float  # Adam's step at the start. It falls to nothing by the end
    trace: float  # the λ of TD(λ), from one kept position to the next
    decay: float  # of the weights, for each unit of step


def targets(experience: Experience, values: Floats, trace: float) -> Floats:
    """Each position's λ-return, given the `values` that the network has for them now.

    A return stops at a position that a random move left, and takes that position's value. So the network
    learns what a bad position is worth without learning to expect the mistakes that lead to one.
    """
    stops = experience.last | experience.strayed
    returns = np.where(experience.strayed, values, experience.results)
    places = np.flatnonzero(stops)
    while places.size:
        places = places[~stops[places - 1]] - 1  # the very last position is a stop, which guards place 0
        returns[places] = (1 - trace) * values[places + 1] + trace * returns[places + 1]
    return returns


def values_of(network: Network, positions: Counts) -> Floats:
    chunks = range(0, max(len(positions), 1), _CHUNK)
    return logistic(np.concatenate([network.log_odds(positions[start : start + _CHUNK]) for start in chunks]))


def fit(experience: Experience, lesson: Lesson, seed: int, start: Network | None = None) -> Network:
    """A network fitted to `experience`, from the weights of `start` or from random ones."""
    random = np.random.default_rng(seed)
    learner = Learner(experience.positions, random, start)
    usable = np.flatnonzero(~experience.strayed)
    batches = max(1, len(usable) // BATCH)
    for epoch in range(lesson.epochs):
        if start is None and epoch == 0:
            wanted = experience.results
        else:
            wanted = targets(experience, values_of(learner.network(), experience.positions), lesson.trace)
        for step, rows in enumerate(np.array_split(random.permutation(usable), batches), epoch * batches):
            slopes = learner.slopes(experience.positions[rows], partial(mean_errors, wanted[rows]))
            learner.step(slopes, lesson.rate * (1 - step / (lesson.epochs * batches)), lesson.decay)
    return learner.network()


def mean_errors(wanted: Floats, chances: Floats) -> Floats:
    """For `Learner.slopes`: the loss is the mean cross-entropy."""
    return (chances - wanted) / np.float32(len(wanted))


class Learner:
    """A network's weights over centred and scaled features, with Adam's running means."""

    def __init__(self, positions: Counts, random: np.random.Generator, start: Network | None) -> None:
        sample = positions[:: 1 + len(positions) // _SAMPLE]
        most = np.quantile(sample, 0.9999, axis=0).astype(np.uint16)
        self.ceiling = np.maximum(most, start.ceiling) if start else most
        seen = np.minimum(sample, self.ceiling).astype(np.float32)
        self.centre = seen.mean(axis=0, dtype=np.float64).astype(np.float32)
        self.spread = np.maximum(seen.std(axis=0, dtype=np.float64), _LEAST_SPREAD).astype(np.float32)
        self.weights = self._scaled(start) if start else self._random(random)
        self.means = [np.zeros_like(weight) for weight in self.weights]
        self.squares = [np.zeros_like(weight) for weight in self.weights]
        self.steps = 0

    def _random(self, random: np.random.Generator) -> list[Floats]:
        def drawn(gain: float, *shape: int) -> Floats:
            return random.normal(0, gain / shape[0] ** 0.5, shape).astype(np.float32)

        size, (wide, narrow) = len(self.ceiling), HIDDEN
        first = drawn(0.5, size, wide) * (self.ceiling > 0)[:, None]
        hidden = [first, drawn(0, wide), drawn(1, wide, narrow), drawn(0, narrow)]
        return [drawn(0, size), *hidden, drawn(0.3, narrow), drawn(0, 1)]

    def _scaled(self, network: Network) -> list[Floats]:
        return [
            network.direct * self.spread,
            network.first * self.spread[:, None],
            network.first_bias + self.centre @ network.first,
            network.second.copy(),
            network.second_bias.copy(),
            network.last.copy(),
            network.last_bias + self.centre @ network.direct,
        ]

    def network(self) -> Network:
        """The same function over plain features, with no policy."""
        direct, first, first_bias, second, second_bias, last, last_bias = (
            part.copy() for part in self.weights
        )
        direct /= self.spread
        first /= self.spread[:, None]
        first_bias -= self.centre @ first
        last_bias -= self.centre @ direct
        policy = blank_policy(first, second)
        return Network(self.ceiling, direct, first, first_bias, second, second_bias, last, last_bias, policy)

    def slopes(self, positions: Counts, errors: Callable[[Floats], Floats]) -> list[Floats]:
        """A loss's gradient, for each of `weights`. `errors` gives its slope in each row's log-odds."""
        direct, first, first_bias, second, second_bias, last, last_bias = self.weights
        seen = np.minimum(positions, self.ceiling).astype(np.float32)
        seen -= self.centre
        seen /= self.spread
        wide = np.maximum(seen @ first + first_bias, 0)
        narrow = np.maximum(wide @ second + second_bias, 0)
        error = errors(logistic(narrow @ last + seen @ direct + last_bias))
        at_narrow = np.outer(error, last) * (narrow > 0)
        at_wide = (at_narrow @ second.T) * (wide > 0)
        hidden = [seen.T @ at_wide, at_wide.sum(axis=0), wide.T @ at_narrow, at_narrow.sum(axis=0)]
        return [error @ seen, *hidden, error @ narrow, error.sum(keepdims=True)]

    def step(self, slopes: Sequence[Floats], rate: float, decay: float) -> None:
        """One step of AdamW. Only the hidden layers' matrices decay."""
        self.steps += 1
        size = rate * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for weight, slope, mean, square in zip(self.weights, slopes, self.means, self.squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            if weight.ndim > 1:
                weight *= 1 - rate * decay
            weight -= size * mean / (np.sqrt(square) + 1e-8)
            if self.steps % 100 == 0:
                for numbers in (weight, mean, square):  # subnormal floats are many times slower
                    numbers[np.abs(numbers) < 1e-18] = 0

"""Learning from branches: the value from how two plans' positions differ, and the policy from their ends."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from kg.bot.findings import PRIOR_GAP, TRUST
from kg.bot.network.model import Floats, Network
from kg.bot.training.branches import Branches
from kg.bot.training.learning import BATCH, Experience, Learner, Lesson, targets, values_of
from kg.stats import from_samples

PAIR_WEIGHT = 4  # of a pair's error, against one position's
_PENALTIES = (0.03, 0.1, 0.3, 1.0, 3.0, 10.0)  # of the ridge, for each example
_FOLDS = 4
_RUNS = 20  # of neighbouring examples, which are as good as independent
_FEWEST = 200  # examples

Doubles = NDArray[np.float64]


def values_along(network: Network, branches: Branches) -> Floats:
    """The chance at each turn of each branch."""
    count, turns, features = branches.turns.shape
    values = values_of(network, branches.turns.reshape(-1, features)).reshape(count, turns)
    return np.where(np.arange(turns) < branches.lengths[:, None], values, branches.outcomes[:, None])


def returns_along(values: Floats, trace: float) -> Floats:
    """The λ-return from each turn but the last."""
    returns = values[:, 1:].copy()
    for turn in reversed(range(returns.shape[1] - 1)):
        returns[:, turn] += trace * (returns[:, turn + 1] - returns[:, turn])
    return returns


def fit_value(
    network: Network, branches: Branches, experience: Experience, lesson: Lesson, seed: int
) -> Network:
    """Fit the gap between a plan's position and the heuristic's, turn by turn, to the gap in what followed.

    What the two share cancels: the draws, and how good the decks are. Positions from `experience` are fitted
    beside them, since gaps say nothing of the level.
    """
    random = np.random.default_rng(seed)
    learner = Learner(experience.positions, random, network)
    others, usual = branches.pairs
    shared = np.minimum(branches.lengths[others], branches.lengths[usual])
    pairs, turns = np.nonzero(np.arange(branches.turns.shape[1] - 1) < shared[:, None])
    usable, size = np.flatnonzero(~experience.strayed), BATCH // 2
    steps = len(pairs) // size
    for epoch in range(lesson.epochs if steps else 0):
        network = learner.network()
        returns = returns_along(values_along(network, branches), lesson.trace)
        wanted = targets(experience, values_of(network, experience.positions), lesson.trace)
        batches = random.permutation(len(pairs))[: steps * size].reshape(steps, size)
        for step, rows in enumerate(batches, epoch * steps):
            both = np.concatenate([others[pairs[rows]], usual[pairs[rows]]]), np.tile(turns[rows], 2)
            single = random.choice(usable, size)
            positions = np.concatenate([branches.turns[both], experience.positions[single]])
            errors = partial(paired_errors, np.concatenate([returns[both], wanted[single]]))
            rate = lesson.rate * (1 - step / (lesson.epochs * steps))
            learner.step(learner.slopes(positions, errors), rate, lesson.decay)
    return learner.network()


def paired_errors(wanted: Floats, chances: Floats) -> Floats:
    """For `Learner.slopes`, of rows in three equal parts: plans, the heuristic's beside them, and others.

    The loss is twice the square of a gap's error, times `PAIR_WEIGHT`, and the cross-entropy of the others.
    """
    own, usual, single = np.split(chances - wanted, 3)
    steepness = 4 * PAIR_WEIGHT * (chances * (1 - chances))[: 2 * len(single)]
    errors: Floats = np.concatenate([np.concatenate([own - usual, usual - own]) * steepness, single])
    return errors / np.float32(len(single))


def _examples(network: Network, branches: Branches, judge: Network) -> tuple[Doubles, Doubles]:
    """Each plan's inputs to the policy, and how far its gap at the last two turns, as `judge` sees it, is
    from what a search would expect with no policy."""
    others, usual = branches.pairs
    inputs, looks, scales = network.policy_inputs(
        branches.ends[usual], branches.ends[others], branches.traits[others]
    )
    chances = values_along(judge, branches)[:, -2:].mean(axis=1)
    misses = chances[others] - chances[usual] - TRUST * looks - PRIOR_GAP * scales
    return inputs.astype(np.float64), misses.astype(np.float64)


def fit_policy(network: Network, branches: Branches) -> Network:
    """The network with a new policy head, by ridge regression.

    It is blank if it would predict games that are left out of the fit no better than none.
    """
    blank = network._replace(policy=np.zeros_like(network.policy))
    if len(branches.pairs[0]) < _FEWEST:
        return blank
    rows, misses = _examples(network, branches, network)
    sizes = np.sqrt((rows * rows).mean(axis=0))
    sizes = np.maximum(sizes, np.median(sizes) + 1e-9)  # a rare input isn't magnified
    rows /= sizes
    # In runs, so that a game stays within one.
    folds = list(zip(np.array_split(rows, _FOLDS), np.array_split(misses, _FOLDS), strict=True))
    squares, products = [part.T @ part for part, _ in folds], [part.T @ missed for part, missed in folds]
    all_squares, all_products = np.sum(squares, axis=0), np.sum(products, axis=0)

    def solved(square: Doubles, product: Doubles, penalty: float) -> Doubles:
        ridge = penalty * len(rows) * np.eye(len(square))
        return np.linalg.solve(square + ridge, product).astype(np.float64)

    def left(penalty: float) -> float:
        return sum(
            float(((missed - part @ solved(all_squares - a, all_products - b, penalty)) ** 2).sum())
            for (part, missed), a, b in zip(folds, squares, products, strict=True)
        )

    error, penalty = min((left(penalty), penalty) for penalty in _PENALTIES)
    if error >= misses @ misses:
        return blank
    return network._replace(policy=(solved(all_squares, all_products, penalty) / sizes / TRUST).astype("f4"))


def predicts_better(new: Network, old: Network, branches: Branches) -> bool:
    """Whether `new` foresees the gaps between plans better, beyond chance, though `old` is the judge."""
    if len(branches.pairs[0]) < _FEWEST:
        return False

    def errors(network: Network) -> Doubles:
        rows, misses = _examples(network, branches, old)
        return np.square(misses - TRUST * (rows @ network.policy))

    gains = np.array_split(errors(old) - errors(new), _RUNS)
    return from_samples([float(run.mean()) for run in gains]).low > 0

"""The network: a seat's chance to win, from its encoding of a position, and a policy head beside that."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from kg.bot.evaluation import result_of
from kg.bot.findings import LEAST_SCALE
from kg.bot.network.encoding import FEATURES, encode
from kg.bot.policy import TRAITS
from kg.duel.state import State
from kg.errors import RefusedError

Floats = NDArray[np.float32]
Counts = NDArray[np.uint16]

WEIGHTS_FILE = "weights.npz"
_SUREST = np.float32(12)  # in log-odds. An unfinished game is never worth as much as a won one
_ZERO = np.float32(0)


class Network(NamedTuple):
    """Two hidden layers of rectifiers beside a plain weighted sum, giving log-odds.

    Each feature is first held to its `ceiling`, the most that training saw much of, so that a board unlike
    any in training can't push the result far. `policy` weighs the `policy_inputs`.
    """

    ceiling: Counts
    direct: Floats
    first: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    last: Floats
    last_bias: Floats
    policy: Floats

    def log_odds(self, positions: Counts) -> Floats:
        """One for each row of features."""
        return self._layers(positions)[-1]

    def _layers(self, positions: Counts) -> tuple[Floats, Floats, Floats, Floats]:
        seen = np.minimum(positions, self.ceiling).astype(np.float32)
        wide = np.maximum(seen @ self.first + self.first_bias, _ZERO)
        narrow = np.maximum(wide @ self.second + self.second_bias, _ZERO)
        return seen, wide, narrow, narrow @ self.last + seen @ self.direct + self.last_bias

    def policy_inputs(self, usual: Counts, ends: Counts, traits: Floats) -> tuple[Floats, Floats, Floats]:
        """For plans that end a turn in `ends` where the heuristic's ends it in `usual`: how each layer
        differs, and the plans' traits. Also the gap in win chance, and how large gaps run there."""
        (*before, odds_before), (*after, odds_after) = self._layers(usual), self._layers(ends)
        looks = logistic(odds_after) - logistic(odds_before)
        middle = logistic(odds_before) + looks / 2
        scales = np.maximum(np.sqrt(4 * middle * (1 - middle)), np.float32(LEAST_SCALE))
        changes = [(new - old) * scales[:, None] ** 2 for old, new in zip(before, after, strict=True)]
        return np.hstack([*changes, traits * scales[:, None], traits * looks[:, None]]), looks, scales

    def corrections(
        self, usual: bytes, ends: Sequence[bytes], traits: Sequence[Sequence[int]]
    ) -> list[float]:
        """What the policy adds to the chance of each end of a turn."""
        inputs, _, _ = self.policy_inputs(as_rows([usual]), as_rows(ends), np.array(traits, dtype=np.float32))
        corrections: list[float] = (inputs @ self.policy).tolist()
        return corrections

    def encode(self, game: State, seat: int) -> bytes:
        return encode(game, seat)

    def chances(self, encodings: Sequence[bytes]) -> list[float]:
        """The chance to win in each of several encoded positions, which is quicker than one at a time."""
        chances: list[float] = logistic(self.log_odds(as_rows(encodings))).tolist()
        return chances

    def value(self, game: State, seat: int) -> float:
        """The chance that `seat` wins, from what it knows. A finished game is 1, 0, or a half for a draw."""
        if game.over:
            return result_of(game, seat)
        return self.chances([encode(game, seat)])[0]

    def to_bytes(self) -> bytes:
        """An .npz file of the weights and the names of the features."""
        file = BytesIO()
        np.savez(file, features=np.frombuffer(_names(), dtype=np.uint8), **self._asdict())
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Read `to_bytes`. Weights that were trained on other features are refused."""
        with np.load(BytesIO(data), allow_pickle=False) as saved:
            if saved["features"].tobytes() != _names():
                raise RefusedError(
                    "These weights were trained on other features. Train them again: kg train."
                )
            return cls(*(saved[name] for name in cls._fields))

    @classmethod
    def carried_over(cls, data: bytes) -> Self:
        """The value of weights that may have had other features, to train on from. New ones weigh nothing."""
        with np.load(BytesIO(data), allow_pickle=False) as saved:
            places = {
                name: place for place, name in enumerate(saved["features"].tobytes().decode().split("\n"))
            }
            parts = {name: saved[name] for name in cls._fields if name != "policy"}
        rows = [places.get(name, -1) for name in FEATURES]
        for name in ("ceiling", "direct", "first"):
            parts[name] = np.concatenate([parts[name], np.zeros_like(parts[name][:1])])[rows]
        return cls(**parts, policy=blank_policy(parts["first"], parts["second"]))


def blank_policy(first: Floats, second: Floats) -> Floats:
    """One that corrects nothing, for a network with these layers."""
    return np.zeros(len(first) + sum(second.shape) + 2 * len(TRAITS), dtype=np.float32)


@cache
def trained() -> Network:
    """The network that ships with the program."""
    return Network.from_bytes(files("kg.bot.network").joinpath(WEIGHTS_FILE).read_bytes())


def as_rows(encodings: Sequence[bytes]) -> Counts:
    return np.frombuffer(b"".join(encodings), dtype=np.dtype("<u2")).reshape(-1, len(FEATURES))


def logistic(log_odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.minimum(np.maximum(log_odds, -_SUREST), _SUREST)))
    return chances


def _names() -> bytes:
    return "\n".join((*FEATURES, *TRAITS)).encode()

"""The value network: a seat's chance to win, from its encoding of a position."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from kg.bot.network.encoding import FEATURES, encode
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
    any in training can't push the result far.
    """

    ceiling: Counts
    direct: Floats
    first: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    last: Floats
    last_bias: Floats

    def log_odds(self, positions: Counts) -> Floats:
        """One for each row of features."""
        seen = np.minimum(positions, self.ceiling).astype(np.float32)
        hidden = np.maximum(seen @ self.first + self.first_bias, _ZERO)
        hidden = np.maximum(hidden @ self.second + self.second_bias, _ZERO)
        odds: Floats = hidden @ self.last + seen @ self.direct + self.last_bias
        return odds

    def encode(self, game: State, seat: int) -> bytes:
        return encode(game, seat)

    def chances(self, encodings: Sequence[bytes]) -> list[float]:
        """The chance to win in each of several encoded positions, which is quicker than one at a time."""
        chances: list[float] = logistic(self.log_odds(as_rows(encodings))).tolist()
        return chances

    def value(self, game: State, seat: int) -> float:
        """The chance that `seat` wins, from what it knows. A finished game is 1, 0, or a half for a draw."""
        if game.over:
            return result_for(game, seat)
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


@cache
def trained() -> Network:
    """The network that ships with the program."""
    return Network.from_bytes(files("kg.bot.network").joinpath(WEIGHTS_FILE).read_bytes())


def result_for(game: State, seat: int) -> float:
    """What a finished game is worth to `seat`."""
    return 0.5 if game.winner is None else float(game.winner == seat)


def as_rows(encodings: Sequence[bytes]) -> Counts:
    return np.frombuffer(b"".join(encodings), dtype=np.dtype("<u2")).reshape(-1, len(FEATURES))


def logistic(log_odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.minimum(np.maximum(log_odds, -_SUREST), _SUREST)))
    return chances


def _names() -> bytes:
    return "\n".join(FEATURES).encode()

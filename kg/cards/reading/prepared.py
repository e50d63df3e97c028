"""Readings that the build worked out for its pool, so that the page seldom has to load the grammar.

They ship with the code that made them, and are found by a face's whole text, so none is ever stale.
"""

import io
import pickle
import pkgutil
import zlib
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple, TypeVar, cast

from kg.cards.card import Face

_T = TypeVar("_T")
_SHARDS = 16


class Question(NamedTuple):
    about: Literal["mana", "ramp", "untapping", "tokens", "costs", "effects"]
    face: Face
    setting: tuple[int, ...] = ()

    def key(self) -> int:
        data = repr((self.about, *self.face._replace(image=""), *self.setting)).encode(errors="replace")
        return zlib.crc32(data) << 32 | zlib.crc32(data[::-1])

    def file(self) -> str:
        """Those in a folder of their own aren't needed to deal a hand, and reach the page later."""
        folder = "later/" * (self.about in ("costs", "effects"))
        return f"{folder}{self.about}-{self.key() % _SHARDS}.pickle"


def answer(question: Question | None, nothing: _T) -> _T:
    """The prepared answer, or else one from the face's trees. With no question, `nothing`."""
    if question is None:
        return nothing
    stored = _shard(question.file()).get(question.key())
    return cast(_T, _worked_out(question) if stored is None else pickle.loads(stored))


def prepared_files(questions: Iterable[Question]) -> dict[str, bytes]:
    """The files to put beside this module. The same questions always give the same bytes."""
    shards: dict[str, dict[int, bytes]] = {}
    for question in questions:
        shards.setdefault(question.file(), {})[question.key()] = _pickled(_worked_out(question))
    return {name: _pickled(dict(sorted(shard.items()))) for name, shard in shards.items()}


def _pickled(value: object) -> bytes:
    pickler = pickle.Pickler(buffer := io.BytesIO(), protocol=5)
    pickler.fast = True  # without a memo, the bytes don't depend on which equal values are one object
    pickler.dump(value)
    return buffer.getvalue()


def _shard(name: str) -> dict[int, bytes]:
    try:
        return _loaded(name)
    except OSError:  # only a built site has them, and it may not have them all yet
        return {}


@cache
def _loaded(name: str) -> dict[int, bytes]:
    folder, _, file = name.rpartition("/")
    if (data := pkgutil.get_data(f"{__package__}.{folder}".rstrip("."), file)) is None:
        raise FileNotFoundError(name)
    return cast(dict[int, bytes], pickle.loads(data))


@lru_cache(maxsize=8192)
def _worked_out(question: Question) -> Any:
    from kg.cards.lowering.answers import ANSWERS  # with the whole grammar

    return ANSWERS[question.about](question.face, *question.setting)

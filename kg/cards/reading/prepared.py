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
    about: Literal["mana", "ramp", "untapping", "tokens"]
    face: Face
    setting: tuple[int, ...] = ()

    def key(self) -> int:
        data = repr((self.about, *self.face._replace(image=""), *self.setting)).encode(errors="replace")
        return zlib.crc32(data) << 32 | zlib.crc32(data[::-1])

    def file(self) -> str:
        return f"{self.about}-{self.key() % _SHARDS}.pickle"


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


@cache
def _shard(name: str) -> dict[int, bytes]:
    try:
        data = pkgutil.get_data(__package__, name)
    except OSError:  # only a built site has them
        return {}
    return pickle.loads(data) if data else {}


@lru_cache(maxsize=8192)
def _worked_out(question: Question) -> Any:
    from kg.cards.lowering.answers import ANSWERS  # with the whole grammar

    return ANSWERS[question.about](question.face, *question.setting)

"""The castability table and the mulligan study as jobs for the page's worker."""

from collections.abc import Generator
from time import monotonic
from typing import Any, TypeVar

from kg.decks.deck import Deck
from kg.odds.castability import Settings, castability_table
from kg.odds.mulligan import Question
from kg.odds.mulligan_study import Study, study

_SLICE_SECONDS = 0.1
_Result = TypeVar("_Result")


def castability(request: dict[str, Any]) -> Generator[float, None, dict[str, Any]]:
    """From a stored `deck` and the fields of `Settings` to a stored `Report`."""
    report = yield from _sliced(
        castability_table(Deck.from_json(request["deck"]), Settings(**request["settings"]))
    )
    return report.to_json()


def mulligan(fields: dict[str, Any]) -> Generator[float, None, Study]:
    """From the fields of a `Question` to its study."""
    return _sliced(study(Question(**fields)))


def _sliced(work: Generator[float, None, _Result]) -> Generator[float, None, _Result]:
    """Pass on progress only now and then, since each report costs the page a redraw."""
    began = monotonic()
    try:
        while True:
            share = next(work)
            if monotonic() - began > _SLICE_SECONDS:
                yield share
                began = monotonic()
    except StopIteration as end:
        result: _Result = end.value
        return result

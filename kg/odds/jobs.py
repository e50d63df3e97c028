"""The castability table as a job for the page's worker."""

from collections.abc import Generator
from time import monotonic
from typing import Any

from kg.decks.deck import Deck
from kg.odds.castability import Settings, castability_table

_SLICE_SECONDS = 0.15


def castability(request: dict[str, Any]) -> Generator[float, None, dict[str, Any]]:
    """From a stored `deck` and the fields of `Settings` to a stored `Report`."""
    work = castability_table(Deck.from_json(request["deck"]), Settings(**request["settings"]))
    began = monotonic()
    try:
        while True:
            share = next(work)
            if monotonic() - began > _SLICE_SECONDS:
                yield share
                began = monotonic()
    except StopIteration as end:
        stored: dict[str, Any] = end.value.to_json()
        return stored

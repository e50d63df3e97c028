"""The castability table and the mulligan study as jobs for the page's worker."""

from time import monotonic
from typing import TypeVar

from kg.decks.deck import Deck
from kg.jobs import Work, sliced_job
from kg.odds.mulligan import Question
from kg.odds.mulligan_study import Study, study
from kg.odds.report import Help, Report

_SLICE_SECONDS = 0.1
_Result = TypeVar("_Result")


@sliced_job
def castability(deck: Deck, draw: bool, hand: int, rough: bool) -> Work[Report]:
    from kg.odds.castability import Settings, castability_table

    return _sliced(castability_table(deck, Settings(draw, hand, rough=rough)))


@sliced_job
def spells_help(deck: Deck, draw: bool, hand: int) -> Work[list[Help]]:
    from kg.odds.castability import Settings
    from kg.odds.helped import help_from_spells

    return _sliced(help_from_spells(deck, Settings(draw, hand)))


@sliced_job
def mulligan(question: Question) -> Work[Study]:
    return _sliced(study(question))


def _sliced(work: Work[_Result]) -> Work[_Result]:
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

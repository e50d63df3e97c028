"""Goldfish games in a worker."""

import time
from collections.abc import Generator

from kg.goldfish.records import Batch, Moment, Record
from kg.goldfish.setup import Setup
from kg.jobs import job, sliced_job

_SLICE, _WHOLE = 0.1, 1.0  # seconds


@sliced_job
def play(setup: Setup, numbers: list[int]) -> Generator[Batch, None, Batch]:
    """The first of these games, as many as take about a second."""
    from kg.goldfish.playing import goldfish_for

    goldfish = goldfish_for(setup)
    records: list[Record] = []
    began = sliced = time.perf_counter()
    for number in numbers:
        now = time.perf_counter()
        if records and now - began > _WHOLE:
            break
        if records and now - sliced > _SLICE:
            yield Batch(records, goldfish.notes)
            records, sliced = [], time.perf_counter()
        records.append(goldfish.play(number))
    return Batch(records, goldfish.notes)


@job
def watch(setup: Setup, number: int) -> list[Moment]:
    from kg.goldfish.watching import moments_of

    return moments_of(setup, number)

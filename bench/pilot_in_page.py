"""Timed by `bench.pilot_speed`, in CPython and under Pyodide. It loads the engine on the clock."""

from typing import Any

from bench.clock import processor_seconds
from kg.codec import from_json
from kg.goldfish.jobs import play
from kg.goldfish.setup import Setup


def _seconds_for(setup: Setup, numbers: list[int]) -> float:
    began = processor_seconds()
    while numbers:
        work = play(setup, numbers)
        try:
            while True:
                numbers = numbers[len(next(work).records) :]
        except StopIteration as end:
            numbers = numbers[len(end.value.records) :]
    return processor_seconds() - began


def timings(runs: list[tuple[Any, int]]) -> list[tuple[float, float]]:
    """For each setup, the seconds to its first game's end, and then the games a second of so many more."""
    results = []
    for data, games in runs:
        setup = from_json(Setup, data)
        results.append((_seconds_for(setup, [games]), games / _seconds_for(setup, [*range(games)])))
    return results

"""Timed by `bench.pilot_speed`, in CPython and under Pyodide. It loads the engine on the clock."""

import importlib
import sys
import time
from typing import Any

from kg.codec import from_json
from kg.goldfish.jobs import play
from kg.goldfish.setup import Setup


def _processor_seconds() -> float:
    if sys.platform != "emscripten":
        return time.process_time()
    used = importlib.import_module("js").process.cpuUsage()  # Pyodide's own clock is the wall's
    return float(used.user + used.system) / 1e6


def _seconds_for(setup: Setup, numbers: list[int]) -> float:
    began = _processor_seconds()
    while numbers:
        work = play(setup, numbers)
        try:
            while True:
                numbers = numbers[len(next(work).records) :]
        except StopIteration as end:
            numbers = numbers[len(end.value.records) :]
    return _processor_seconds() - began


def timings(runs: list[tuple[Any, int]]) -> list[tuple[float, float]]:
    """For each setup, the seconds to its first game's end, and then the games a second of so many more."""
    results = []
    for data, games in runs:
        setup = from_json(Setup, data)
        results.append((_seconds_for(setup, [games]), games / _seconds_for(setup, [*range(games)])))
    return results

"""Four-turn goldfish games a second, in CPython and Pyodide, as a ratio to landlord's hands a second.

Run as `python -m bench.goldfish`. Every figure is the best of several runs, so that a busy machine costs
both programs alike.
"""

import argparse
import sys
from typing import Any

from bench.landlord import bench_deck, landlord_seconds
from kg.cli.output import table
from kg.cli.pool import open_pool
from kg.codec import from_json, to_json
from kg.decks.deck import Deck
from kg.decks.reading import read_deck
from kg.sim.lab.deck import study
from kg.sim.lab.settings import Settings
from kg.sim.lab.trial import finished
from tooling.pyodide import in_pyodide

GAMES = 50_000
REPEATS = 7
TARGETS = {"deck60.txt": (1.0, 0.25), "deck99.txt": (2.0, 0.6)}  # in CPython and under Pyodide
RAMP_TARGET = 0.2
SCALING_GAMES, SCALING_TARGET, MEMORY_TARGET = 100_000, 11, 300


def seconds(deck: dict[str, Any], games: int, ramp: bool = False) -> float:
    """What `kg sim` reports: the games with their mulligans and their four figures."""
    return finished(study(from_json(Deck, deck), Settings(games, ramp=ramp), brief=True)).seconds


def rates(deck: dict[str, Any]) -> list[float]:
    """Games a second with lands only, and with ramp."""
    runs = [[seconds(deck, GAMES, ramp) for ramp in (False, True)] for _ in range(REPEATS)]
    return [GAMES / min(times) for times in zip(*runs, strict=True)]


def peak_megabytes() -> float:
    import resource  # Pyodide, which imports this module too, has none

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", default="snapshot")
    pool = open_pool(parser.parse_args().cards)
    decks = {name: to_json(read_deck(bench_deck(name).read_bytes(), pool).deck) for name in TARGETS}
    rows = []
    for name, deck in decks.items():
        before = landlord_seconds(bench_deck(name), GAMES, REPEATS)
        measured = {"CPython": rates(deck), "Pyodide": in_pyodide(rates, deck)}
        peer = GAMES / min(before + landlord_seconds(bench_deck(name), GAMES, REPEATS))
        for (runtime, (plain, ramped)), target in zip(measured.items(), TARGETS[name], strict=True):
            ratios = f"{plain / peer:.2f}", target, f"{ramped / plain:.2f}", RAMP_TARGET
            rows.append((name, runtime, f"{plain:,.0f}", f"{peer:,.0f}", *ratios))
    header = ("Deck", "Runtime", "Games/s", "landlord", "Ratio", "Target", "With ramp", "Target")
    print(table(header, rows, left=2))

    deck = decks["deck99.txt"]
    few, before_peak = min(seconds(deck, SCALING_GAMES) for _ in range(3)), peak_megabytes()
    many = min(seconds(deck, 10 * SCALING_GAMES) for _ in range(3))
    print(f"\nTen times the games take {many / few:.1f} times as long (target {SCALING_TARGET}).")
    print(f"Peak memory goes from {before_peak:.0f} to {peak_megabytes():.0f} MB (target {MEMORY_TARGET}).")


if __name__ == "__main__":
    main()

"""Simulations a second on one core in CPython and Pyodide, and a full search in one Chromium worker.

The baseline in each run is the same search with the life-and-board count in place of the network.
"""

import argparse
import json
import time
from importlib import import_module

from kg.bot.evaluation import BoardCount
from kg.bot.heuristic import choose
from kg.bot.jobs import LIVE_PRECISION, evaluator, simulator_for
from kg.bot.moves import starts_move
from kg.bot.positions import Position, game_at, opening
from kg.bot.search import FULL_STRENGTH, search
from kg.bot.simulation import Dealer, Depth, Memory, Simulator
from kg.cli.output import table
from kg.draft.sealed import sealed_deck
from tooling.pyodide import in_pyodide

TURNS = (5, 7, 9, 11, 13, 15)
SIMULATIONS = 200
KINDS = {"Two turns": (25, False), "With the count": (25, True), "Four turns, with replies": (400, False)}

_WORKER_IS_READY = 'Boolean(document.querySelector("script[name=kg0]")?.xworker)'
# Runs a job in the page's first worker, as the page would, and gives its seconds and its result.
_RUN_JOB = """async (order) => {
  const worker = document.querySelector("script[name=kg0]").xworker.sync;
  const began = performance.now();
  let reply = JSON.parse(await worker.handle(order));
  while ("progress" in reply) reply = JSON.parse(await worker.handle(JSON.stringify({id: -1})));
  return [(performance.now() - began) / 1000, reply];
}"""


def position_on(turn: int) -> Position:
    """The first decision with a real choice from this turn on, in a game between two heuristics."""
    for seed in range(100 * turn, 100 * turn + 100):
        position = opening([sealed_deck(seed), sealed_deck(seed + 50)], seed)
        game = game_at(position)
        while decision := game.decision:
            if game.turn >= turn and len(decision.options) > 2 and starts_move(game):
                return {**position, "history": game.history, "seat": decision.seat}
            game.choose(choose(game))
    raise SystemExit(f"No game reached turn {turn}.")


def rates(positions: list[Position]) -> list[float]:
    """Simulations a second of each of KINDS, planning included, after one search to warm up."""
    spent, seconds = [0] * len(KINDS), [0.0] * len(KINDS)
    list(search(simulator_for(game_at(positions[0]), positions[0]), 20))
    for number, position in enumerate(positions):
        for turn in range(len(KINDS)):  # whichever goes later finds the combat plans cached
            kind = (number + turn) % len(KINDS)
            level, is_count = [*KINDS.values()][kind]
            memory = Memory(BoardCount() if is_count else evaluator())
            simulator = Simulator(Dealer(game_at(position), number), memory, Depth.of(level))
            began = time.process_time()
            *_, findings = search(simulator, SIMULATIONS, 0)
            seconds[kind] += time.process_time() - began
            spent[kind] += findings.simulations
    return [count / time_taken for count, time_taken in zip(spent, seconds, strict=True)]


def in_chromium(positions: list[Position]) -> list[tuple[object, ...]]:
    harness = import_module("tests.browser.harness")
    rows: list[tuple[object, ...]] = []
    with harness.visit("desktop") as page:
        harness.start(page)

        browser = page.context.browser.new_browser_cdp_session()

        def cpu_seconds() -> float:
            processes = browser.send("SystemInfo.getProcessInfo")["processInfo"]
            return float(sum(each["cpuTime"] for each in processes if each["type"] == "renderer"))

        def think(position: Position, **settings: float) -> tuple[int, float, float]:
            order = {"id": -1, "function": "kg.bot.jobs:think", "request": {"position": position, **settings}}
            began = cpu_seconds()
            seconds, reply = page.evaluate(_RUN_JOB, json.dumps(order))
            return sum(tally[0] for tally in reply["result"]["tallies"]), seconds, cpu_seconds() - began

        page.wait_for_function(_WORKER_IS_READY, timeout=120_000)
        think(positions[0], simulations=20)
        for name, precision in ((f"all {FULL_STRENGTH:,}", 0), ("until settled", LIVE_PRECISION)):
            runs = [think(position, precision=precision, seconds=120) for position in positions[::2]]
            rows += [(name, count, f"{seconds:.1f}", f"{cpu:.1f}") for count, seconds, cpu in runs]
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--chromium", action="store_true", help="also time full searches in the page's worker"
    )
    positions = [position_on(turn) for turn in TURNS]
    if parser.parse_args().chromium:
        print(
            table(("Chromium, one worker", "Simulations", "Seconds", "CPU seconds"), in_chromium(positions)),
            flush=True,
        )
    found = {"CPython": rates(positions), "Pyodide": in_pyodide(rates, positions)}
    rows = [(name, *(f"{rate:.0f}" for rate in each)) for name, each in found.items()]
    print(table(("Simulations a second", *KINDS), rows))


if __name__ == "__main__":
    main()

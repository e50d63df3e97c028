"""The rules engine's speed in CPython and Pyodide, beside phase-python: `python -m bench.duel`.

All play is uniformly random but for keeping every hand, with the suggested decks of seeded Sealed pools.
"""

import time
from collections.abc import Callable
from random import Random
from typing import Any

from kg.cli.output import table
from kg.draft.sealed import sealed_deck
from kg.duel.decision import MULLIGAN
from kg.duel.game import Game
from kg.rng import Rng
from tooling.duels.phase_peer import phase_engine, why_no_phase
from tooling.duels.random_play import MAX_DECISIONS
from tooling.pyodide import in_pyodide

GAMES = 40
PHASE_GAMES = 2
PHASE_MAX_ACTIONS = 2000
ROLLOUT = 30
REPEATS = 9
Decks = list[list[str]]


def _seconds(work: Callable[[], object], times: int = 1) -> float:
    """The CPU time of `work`, from the quickest of several runs."""

    def once() -> float:
        start = time.process_time()
        for _ in range(times):
            work()
        return (time.process_time() - start) / times

    return min(once() for _ in range(REPEATS))


def _play(game: Game, seed: int, decisions: int = MAX_DECISIONS) -> Game:
    rng = Rng(seed)
    for _ in range(decisions):
        if (decision := game.decision) is None:
            break
        game.choose(0 if decision.kind == MULLIGAN else rng.below(len(decision.options)))
    return game


def _measure_pair(decks: Decks, seed: int) -> dict[str, float]:
    whole = _play(Game.new(decks, seed, log=False), seed)
    # A third of the way in, so that 30 more decisions are in the thick of the game and seldom end it.
    middle = Game.new(decks, seed, log=False).replay(whole.history[: len(whole.history) // 3 + 15])
    return {
        "decisions": len(whole.history),
        "game": _seconds(lambda: _play(Game.new(decks, seed, log=False), seed)),
        "copy": _seconds(middle.copy, 50),
        "redeal": _seconds(lambda: middle.redeal(0, seed, decks[1]), 5),
        "rollout": _seconds(lambda: _play(middle.copy(), seed, ROLLOUT)),
        "rolled": len(_play(middle.copy(), seed, ROLLOUT).history) - len(middle.history),
    }


def measure(pairs: list[Decks]) -> dict[str, float]:
    """The mean seconds of a game, a copy, a redeal and a copy with 30 decisions; and a game's decisions."""
    results = [_measure_pair(decks, seed) for seed, decks in enumerate(pairs)]
    means = {key: sum(result[key] for result in results) / len(results) for key in results[0]}
    return means | {"rollout": means["rollout"] * ROLLOUT / means["rolled"]}


def measure_phase(pairs: list[Decks]) -> dict[str, float]:
    """As `measure`. Its only copy is to export a state and load it."""
    engine, rng = phase_engine(), Random(0)
    seconds = copying = decisions = 0.0
    for seed, decks in enumerate(pairs):
        start = time.process_time()
        game = engine.new_game(*decks, seed=seed, format="Limited", first_player=0)
        for _ in range(PHASE_MAX_ACTIONS):
            if not _phase_step(game, rng):
                break
            decisions += 1
        seconds += time.process_time() - start
        start = time.process_time()
        engine.load_game(game.state())
        copying += time.process_time() - start
    games = len(pairs)
    return {
        "decisions": decisions / games,
        "game": seconds / games,
        "copy": copying / games,
        "rollout": copying / games + ROLLOUT * seconds / decisions,
    }


def _phase_step(game: Any, rng: Random) -> bool:
    waiting = game.waiting_for()
    if waiting["type"] == "GameOver":
        return False
    data, actions = waiting["data"], game.actions()
    if waiting["type"] == "MulliganDecision":
        game.apply(data["pending"][0]["player"], actions[0], fast_forward=True)
    else:
        game.apply(data["player"], rng.choice(actions), fast_forward=True)
    return True


def _row(name: str, result: dict[str, float]) -> list[str]:
    return [
        name,
        f"{1 / result['game']:,.1f}",
        f"{result['decisions'] / result['game']:,.0f}",
        *(f"{1000 * result[key]:.3f} ms" if key in result else "" for key in ("copy", "redeal", "rollout")),
    ]


def main() -> None:
    pairs = [[sealed_deck(2 * game), sealed_deck(2 * game + 1)] for game in range(GAMES)]
    results = {"CPython": measure(pairs), "Pyodide": in_pyodide(measure, pairs)}
    if missing := why_no_phase():
        print(f"No peer: {missing}.")
    else:
        results["phase-python"] = measure_phase(pairs[:PHASE_GAMES])
    header = ("", "Games/s", "Decisions/s", "Copy", "Redeal", f"Copy + {ROLLOUT} decisions")
    print(table(header, [_row(name, result) for name, result in results.items()]))
    if not missing:
        ratio = results["phase-python"]["game"] / results["CPython"]["game"]
        print(f"CPython plays {ratio:.0f}× the peer's games.")


if __name__ == "__main__":
    main()

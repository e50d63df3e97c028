"""Random FRA games a second, as a ratio to the first release: `python -m bench.duel_speed FOLDER`.

Each tree plays in a process of its own, and the two take turns a game at a time, to share any noise.
This file also runs in the release's tree, so it imports only what that has.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path

from kg.draft.sealed import sealed_deck
from kg.duel.decision import MULLIGAN
from kg.duel.game import Game
from kg.rng import Rng

GAMES, REPEATS = 60, 5
_SERVE = "--serve"


def play(decks: list[list[str]], seed: int) -> int:
    """How many decisions a game took."""
    game, rng = Game.new(decks, seed, log=False), Rng(seed)
    while decision := game.decision:
        game.choose(0 if decision.kind == MULLIGAN else rng.below(len(decision.options)))
    return len(game.history)


def _serve() -> None:
    for line in sys.stdin:
        start = time.process_time()
        decisions = play(*json.loads(line))
        print(json.dumps([time.process_time() - start, decisions]), flush=True)


def _player(tree: Path) -> subprocess.Popen[str]:
    command = [sys.executable, "-P", __file__, _SERVE]
    environment = os.environ | {"PYTHONPATH": str(tree)}
    return subprocess.Popen(
        command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def _ask(player: subprocess.Popen[str], game: str) -> tuple[float, int]:
    assert player.stdin and player.stdout
    print(game, file=player.stdin, flush=True)
    seconds, decisions = json.loads(player.stdout.readline())
    return seconds, decisions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("released", type=Path, help="a folder with the first release's files")
    trees = (Path(__file__).parents[1], parser.parse_args().released)
    games = [json.dumps([[sealed_deck(2 * n), sealed_deck(2 * n + 1)], n]) for n in range(GAMES)]
    with _player(trees[0]) as ours, _player(trees[1]) as theirs:
        rounds = [[(_ask(ours, game), _ask(theirs, game)) for game in games] for _ in range(REPEATS)]
    speeds = []
    for side, name in enumerate(("now", "the release")):
        best = [min(each[game][side] for each in rounds) for game in range(GAMES)]
        seconds, decisions = sum(each[0] for each in best), sum(each[1] for each in best)
        speeds.append((GAMES / seconds, decisions / seconds))
        print(f"{name}: {speeds[-1][0]:.0f} games and {speeds[-1][1]:,.0f} decisions a second")
    print(
        f"ratio: {speeds[0][0] / speeds[1][0]:.2f} by games, {speeds[0][1] / speeds[1][1]:.2f} by decisions"
    )


if __name__ == "__main__":
    _serve() if sys.argv[1:] == [_SERVE] else main()

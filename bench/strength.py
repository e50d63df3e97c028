"""Each player against a weaker one, in pairs of games on the same Sealed decks with the seats changed.

`first:100` is the first release's `search:100`, run from a copy of that release (--released) in a process of
its own. With several matches, they take turns a pair at a time.
"""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from bench.journal import Journal
from kg.bot.evaluation import BoardCount
from kg.bot.jobs import evaluator
from kg.bot.moves import pending
from kg.bot.players import Player, SearchPlayer, heuristic_player, random_player
from kg.cli.output import progress, table
from kg.draft.sealed import sealed_deck
from kg.duel.game import Game
from kg.rng import Rng, game_seed
from kg.stats import proportion

SEED = 20_261_225  # neither training nor tuning uses these games
MATCHES = {
    "heuristic": ("heuristic", "random", 1000),
    "search": ("search:25", "heuristic", 400),
    "depth": ("search:400", "search:25", 200),
    "network": ("search:25", "count:25", 200),
    "release": ("search:400", "first:100", 200),
    "pace": ("search:25", "first:100", 200),
}
# It keeps a game of its own, is told each option taken, and answers with its own and its CPU seconds.
_FIRST_RELEASE = """
import json, sys, time
from kg.bot.jobs import evaluator
from kg.bot.players import SearchPlayer
from kg.duel.game import Game
decks, seed, simulations, own_seed = json.loads(input())
game, player = Game.new(decks, seed, log=False), SearchPlayer(simulations, evaluator(), own_seed)
for line in sys.stdin:
    history, names = json.loads(line)
    game.replay(history[len(game.history):])
    assert names == [option.name for option in game.decision.options], "The two games differ."
    began = time.process_time()
    print(json.dumps([player(game), time.process_time() - began]), flush=True)
"""


class FirstRelease:
    def __init__(self, folder: Path, *setup: Any) -> None:
        command = [sys.executable, "-B", "-c", _FIRST_RELEASE]
        self.process = subprocess.Popen(command, cwd=folder, stdin=-1, stdout=-1, text=True)
        self.seconds = 0.0
        print(json.dumps(setup), file=self.process.stdin, flush=True)

    def __call__(self, game: Game) -> int:
        names = [option.name for option in pending(game).options]
        print(json.dumps([game.history, names]), file=self.process.stdin, flush=True)
        assert self.process.stdout
        index, seconds = json.loads(self.process.stdout.readline())
        self.seconds += seconds
        return int(index)


def _player(name: str, seed: int, decks: Sequence[Sequence[str]], deal: int, released: Path) -> Player:
    kind, _, simulations = name.partition(":")
    if kind == "first":
        return FirstRelease(released, decks, deal, int(simulations), seed)
    if simulations:
        return SearchPlayer(int(simulations), BoardCount() if kind == "count" else evaluator(), seed)
    return random_player(seed) if kind == "random" else heuristic_player


def play(names: Sequence[str], seed: int, number: int, released: Path) -> list[float]:
    """The first player's score in one game, and the CPU seconds that each player took."""
    pair, seat = divmod(number, 2)
    rng = Rng(game_seed(seed, pair))
    decks, deal = [sealed_deck(rng.next()), sealed_deck(rng.next())], rng.next()
    game = Game.new(decks, deal, log=False, legacy=True)
    players, seconds = [_player(name, rng.next(), decks, deal, released) for name in names], [0.0, 0.0]
    while game.decision:
        side, began = game.decision.seat ^ seat, time.process_time()
        index = players[side](game)
        seconds[side] += time.process_time() - began
        game.choose(index)
    for side, player in enumerate(players):
        if isinstance(player, FirstRelease):
            player.process.communicate()
            seconds[side] = player.seconds
    return [0.5 if game.winner is None else float(game.winner == seat), *seconds]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--match", choices=MATCHES, nargs="+", help="only these")
    parser.add_argument("--games", type=int, help="in place of each match's own number")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--released", type=Path, help="a folder with the first release's files")
    parser.add_argument("--journal", type=Path, help="a file that keeps each game's result, to go on from")
    parser.add_argument("--so-far", action="store_true", help="play nothing, and sum up the journal")
    args = parser.parse_args()
    usual = [name for name, (_, b, _) in MATCHES.items() if args.released or not b.startswith("first")]
    if not args.so_far and set(args.match or ()) - set(usual):
        parser.error("a match against the first release needs --released")
    journal = Journal(args.journal, args.so_far)
    results: dict[str, list[list[float]]] = {name: [] for name in args.match or usual}
    pairs = {name: (args.games or MATCHES[name][2]) // 2 for name in results}
    for pair in range(max(pairs.values())):
        progress(pair / max(pairs.values()))
        for name in (name for name in results if pair < pairs[name]):
            both = [
                journal.result(
                    f"{name} {args.seed} {game}",
                    partial(play, MATCHES[name][:2], args.seed, game, args.released),
                )
                for game in (2 * pair, 2 * pair + 1)
            ]
            results[name] += both if all(both) else []
    header = ("Player", "Against", "Games", "Won", "95% range", "CPU seconds a game")
    print(table(header, [(*MATCHES[name][:2], *_figures(games)) for name, games in results.items() if games]))


def _figures(games: list[list[float]]) -> tuple[object, ...]:
    score, own, other = map(sum, zip(*games, strict=True))
    wins, seconds = proportion(score, len(games)), f"{own / len(games):.1f} : {other / len(games):.1f}"
    return len(games), f"{wins.mean:.1%}", f"{wins.low:.1%} to {wins.high:.1%}", seconds


if __name__ == "__main__":
    main()

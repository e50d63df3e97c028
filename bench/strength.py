"""Each player against a weaker one, in pairs of games on the same decks with the seats changed.

`first:100` is the first release's `search:100`, run from a copy of that release (--released) in a process of
its own. `other:25` searches with other --weights, such as a run's generation-0.npz. Several matches
take turns a pair at a time.
"""

import argparse
import json
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from bench.journal import Journal
from bench.real_cards import FORMATS, real_decks
from bench.real_duels import lists as real_lists
from kg.bot.evaluation import BoardCount, result_of
from kg.bot.jobs import evaluator
from kg.bot.moves import pending
from kg.bot.network.model import Network
from kg.bot.players import Player, SearchPlayer, heuristic_player, random_player
from kg.cli.output import progress, table
from kg.draft.sealed import sealed_deck
from kg.duel.game import Game
from kg.duel.lists import Lists
from kg.rng import Rng, game_seed
from kg.stats import proportion

SEED = 20_261_225  # neither training nor tuning uses these games
MOST_SECONDS = 90
SEALED, MIRRORS, MIXED = "Sealed", "tournament mirrors", "Sealed and tournament"


class Match(NamedTuple):
    player: str
    against: str
    games: int
    decks: str = SEALED


MATCHES = {
    "heuristic": Match("heuristic", "random", 1000),
    "search": Match("search:25", "heuristic", 400),
    "constructed": Match("search:100", "heuristic", 300, MIRRORS),
    "depth": Match("search:400", "search:25", 200),
    "network": Match("search:25", "count:25", 200),
    "learning": Match("search:25", "other:25", 400, MIXED),
    "release": Match("search:400", "first:100", 200),
    "pace": Match("search:25", "first:100", 200),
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


def _lists(decks: str, pair: int, rng: Rng) -> Lists:
    """Tournament decks are of each format in turn, as often as they were brought."""
    if decks == SEALED or (decks == MIXED and pair % 2):
        return Lists([sealed_deck(rng.next()), sealed_deck(rng.next())], [], [], "limited")
    format = FORMATS[pair // (2 if decks == MIXED else 1) % len(FORMATS)]
    field = [deck for deck in real_decks() if deck.format == format]
    chosen = Random(rng.next()).choices(field, [deck.entries for deck in field], k=2)
    return real_lists(chosen[:1] * 2 if decks == MIRRORS else chosen)


def _player(name: str, seed: int, lists: Lists, deal: int, args: argparse.Namespace) -> Player:
    kind, _, simulations = name.partition(":")
    if kind == "first":
        return FirstRelease(args.released, lists.decks, deal, int(simulations), seed)
    if not simulations:
        return random_player(seed) if kind == "random" else heuristic_player
    judge = Network.from_bytes(args.weights.read_bytes()) if kind == "other" else evaluator()
    return SearchPlayer(int(simulations), BoardCount() if kind == "count" else judge, seed, lists.format)


def play(match: Match, number: int, args: argparse.Namespace) -> list[float]:
    """The first player's score in one game, and the CPU seconds that each player took.

    A game that outlasts MOST_SECONDS is a draw.
    """
    pair, seat = divmod(number, 2)
    rng = Rng(game_seed(args.seed, pair))
    lists, deal, luck = _lists(match.decks, pair, rng), rng.next(), rng.next()
    game = Game.new(lists.decks, deal, log=False, legacy=match.against.startswith("first"))
    players, seconds = [_player(name, luck, lists, deal, args) for name in match[:2]], [0.0, 0.0]
    while game.decision and sum(seconds) < MOST_SECONDS:
        side, began = game.decision.seat ^ seat, time.process_time()
        index = players[side](game)
        seconds[side] += time.process_time() - began
        game.choose(index)
    for side, player in enumerate(players):
        if isinstance(player, FirstRelease):
            player.process.communicate()
            seconds[side] = player.seconds
    return [result_of(game, seat), *seconds]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--match", choices=MATCHES, nargs="+", help="only these")
    parser.add_argument("--games", type=int, help="in place of each match's own number")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--released", type=Path, help="a folder with the first release's files")
    parser.add_argument("--weights", type=Path, help="the other network's, for the match called learning")
    parser.add_argument("--journal", type=Path, help="a file that keeps each game's result, to go on from")
    parser.add_argument("--so-far", action="store_true", help="play nothing, and sum up the journal")
    args = parser.parse_args()
    needs = {"first": args.released, "other": args.weights}
    usual = [name for name, match in MATCHES.items() if needs.get(match.against.partition(":")[0], True)]
    if not args.so_far and set(args.match or ()) - set(usual):
        parser.error("a match against the first release needs --released, and learning needs --weights")
    journal = Journal(args.journal, args.so_far)
    results: dict[str, list[list[float]]] = {name: [] for name in args.match or usual}
    pairs = {name: (args.games or MATCHES[name].games) // 2 for name in results}
    for pair in range(max(pairs.values())):
        progress(pair / max(pairs.values()))
        for name in (name for name in results if pair < pairs[name]):
            both = [
                journal.result(
                    f"{name} {args.seed} {game}",
                    partial(play, MATCHES[name], game, args),
                )
                for game in (2 * pair, 2 * pair + 1)
            ]
            results[name] += both if all(both) else []
    header = ("Player", "Against", "Decks", "Games", "Won", "95% range", "CPU seconds a game")
    print(
        table(
            header,
            [
                (*MATCHES[name][:2], MATCHES[name].decks, *_figures(games))
                for name, games in results.items()
                if games
            ],
        )
    )


def _figures(games: list[list[float]]) -> tuple[object, ...]:
    score, own, other = map(sum, zip(*games, strict=True))
    wins, seconds = proportion(score, len(games)), f"{own / len(games):.1f} : {other / len(games):.1f}"
    return len(games), f"{wins.mean:.1%}", f"{wins.low:.1%} to {wins.high:.1%}", seconds


if __name__ == "__main__":
    main()

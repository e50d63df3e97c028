"""Play games of FRA Sealed between two bots.

A PLAYER is `random`, `heuristic` or `search:SIMULATIONS`. The decks are the suggested builds of seeded Sealed
pools, and each deal is played from both seats. A draw counts as half a win.
"""

import argparse
import time

from kg.bot.jobs import evaluator
from kg.bot.match import match
from kg.bot.players import Player, SearchPlayer, heuristic_player, random_player
from kg.cli import arguments
from kg.cli.output import Output, progress
from kg.draft.sealed import sealed_deck
from kg.stats import proportion

MAX_GAMES = 1_000_000
MAX_SIMULATIONS = 100_000


def _player(text: str) -> str:
    kind, _, simulations = text.partition(":")
    if kind == "search" and simulations:
        return f"search:{arguments.whole_number(1, MAX_SIMULATIONS)(simulations)}"
    if text not in ("random", "heuristic"):
        raise argparse.ArgumentTypeError(f"needs random, heuristic or search:SIMULATIONS, not {text!r}")
    return text


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--a", type=_player, required=True, metavar="PLAYER", help="the player whose wins are counted"
    )
    parser.add_argument("--b", type=_player, required=True, metavar="PLAYER", help="the other player")
    parser.add_argument("--games", type=arguments.whole_number(1, MAX_GAMES), required=True, metavar="N")
    parser.add_argument(
        "--seed", type=arguments.seed, default=0, metavar="N", help="which pools and shuffles (0)"
    )


class _Side:
    """Makes one side's player for each game, and counts their simulations."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.searchers: list[SearchPlayer] = []

    def __call__(self, seed: int) -> Player:
        if self.name == "heuristic":
            return heuristic_player
        if self.name == "random":
            return random_player(seed)
        self.searchers.append(SearchPlayer(int(self.name.partition(":")[2]), evaluator(), seed))
        return self.searchers[-1]


def run(args: argparse.Namespace) -> Output:
    a, b = _Side(args.a), _Side(args.b)
    began, score = time.perf_counter(), 0.0
    for played, result in enumerate(match(a, b, sealed_deck, args.games, args.seed), 1):
        score += result
        progress(played / args.games, f"{score:g} of {played}")
    seconds, wins = time.perf_counter() - began, proportion(score, args.games)
    simulations = sum(searcher.spent for searcher in a.searchers + b.searchers)
    text = (
        f"{args.a} won {score:g} of {args.games:,} against {args.b}: {wins.mean:.1%} "
        f"(95% range {wins.low:.1%} to {wins.high:.1%})\n{seconds:.1f} seconds, {simulations:,} simulations"
    )
    return Output(
        {"games": args.games, "a_wins": wins._asdict(), "seconds": seconds, "simulations": simulations}, text
    )

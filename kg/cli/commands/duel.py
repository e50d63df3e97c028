"""Play games between two bots, with two decks of yours or with FRA Sealed decks.

A PLAYER is `random`, `heuristic` or `search:SIMULATIONS`. Player A always has deck A, and the two take turns
to play first. Without decks, they play the suggested builds of seeded Sealed pools, each deal from both
seats. A draw counts as half a win, and so does a fault: a game that ended in an error or at a limit.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator

from kg.bot.jobs import evaluator
from kg.bot.match import Outcome, deck_match, match
from kg.bot.players import Player, SearchPlayer, heuristic_player, random_player
from kg.cli import arguments
from kg.cli.deck_input import add_deck_argument, load_deck
from kg.cli.output import Output, progress, warn
from kg.draft.sealed import sealed_deck
from kg.duel.lists import lists_of
from kg.duel.sets.registry import MAIN_SET, front_name
from kg.errors import RefusedError
from kg.stats import proportion

MAX_GAMES = 1_000_000
MAX_SIMULATIONS = 100_000
_FAULTS_SHOWN = 10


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
    add_deck_argument(parser, "--deck-a")
    add_deck_argument(parser, "--deck-b")


class _Side:
    """Makes one side's player for each game, and counts their simulations."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.guess_from = MAIN_SET
        self.searchers: list[SearchPlayer] = []

    def __call__(self, seed: int) -> Player:
        if self.name == "heuristic":
            return heuristic_player
        if self.name == "random":
            return random_player(seed)
        self.searchers.append(
            SearchPlayer(int(self.name.partition(":")[2]), evaluator(), seed, self.guess_from)
        )
        return self.searchers[-1]


def run(args: argparse.Namespace) -> Output:
    a, b = _Side(args.a), _Side(args.b)
    if (args.deck_a is None) != (args.deck_b is None):
        raise RefusedError("Give both --deck-a and --deck-b, or neither.")
    unread: list[str] = []
    if args.deck_a is None:
        outcomes: Iterator[Outcome] = map(Outcome, match(a, b, sealed_deck, args.games, args.seed))
    else:
        by_path = {path: load_deck(path, args) for path in dict.fromkeys((args.deck_a, args.deck_b))}
        decks = [by_path[args.deck_a], by_path[args.deck_b]]
        lists = lists_of(decks)
        a.guess_from = b.guess_from = lists.format
        full_names = {front_name(card.name): card.name for deck in decks for card in deck.cards}
        unread = sorted({full_names[name] for seat in (0, 1) for name in lists.unread(seat)})
        outcomes = deck_match((a, b), lists, args.games, args.seed)
    began, score, faults = time.perf_counter(), 0.0, Counter[str]()
    for played, outcome in enumerate(outcomes, 1):
        score += outcome.score
        faults.update(filter(None, [outcome.fault]))
        progress(played / args.games, f"{score:g} of {played}")
    for fault, count in faults.most_common(_FAULTS_SHOWN):
        warn(f"{count} × {fault}")
    seconds, wins = time.perf_counter() - began, proportion(score, args.games)
    simulations = sum(searcher.spent for searcher in a.searchers + b.searchers)
    text = (
        f"{args.a} won {score:g} of {args.games:,} against {args.b}: {wins.mean:.1%} "
        f"(95% range {wins.low:.1%} to {wins.high:.1%})\n{seconds:.1f} seconds, {simulations:,} simulations"
    )
    if faults:
        text += f"\n{faults.total():,} ended in an error or at a limit, and count as draws."
    if unread:
        text += f"\nNot fully read, so the result is approximate: {'; '.join(unread)}."
    data = {"games": args.games, "a_wins": wins._asdict(), "seconds": seconds, "simulations": simulations}
    return Output(data | {"unread": unread, "faults": faults.total()}, text)

"""Each player against the next weaker, in pairs of games on the same Sealed decks with the seats changed."""

import argparse
import time
from collections.abc import Callable

from kg.bot.evaluation import BoardCount
from kg.bot.jobs import evaluator
from kg.bot.match import match
from kg.bot.players import Player, SearchPlayer, heuristic_player, random_player
from kg.cli.output import progress
from kg.draft.sealed import sealed_deck
from kg.stats import proportion

SEED = 20_261_225  # training uses none of these games

PLAYERS: dict[str, Callable[[int], Player]] = {
    "random": random_player,
    "heuristic": lambda seed: heuristic_player,
    "count:100": lambda seed: SearchPlayer(100, BoardCount(), seed),
    "search:100": lambda seed: SearchPlayer(100, evaluator(), seed),
    "search:400": lambda seed: SearchPlayer(400, evaluator(), seed),
}
MATCHES = {
    "heuristic": ("heuristic", "random", 1000),
    "search": ("search:100", "heuristic", 400),
    "depth": ("search:400", "search:100", 200),
    "network": ("search:100", "count:100", 200),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--match", choices=MATCHES, help="only this one")
    parser.add_argument("--games", type=int, help="in place of each match's own number")
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args()
    for a, b, usual in [MATCHES[args.match]] if args.match else MATCHES.values():
        games, score, began = args.games or usual, 0.0, time.process_time()
        for played, result in enumerate(match(PLAYERS[a], PLAYERS[b], sealed_deck, games, args.seed), 1):
            score += result
            progress(played / games, f"{score:g} of {played}")
        wins = proportion(score, games)
        print(
            f"{a} against {b}: {score:g} of {games}, {wins.mean:.1%} ({wins.low:.1%} to {wins.high:.1%}), "
            f"{time.process_time() - began:.0f} CPU seconds"
        )


if __name__ == "__main__":
    main()

"""The network's win chances against results, beside the life-and-board count's, on decks it never trained on.

Both judge the first decision of every turn, from both seats. `--chart` writes the reliability chart.
"""

import argparse
import json
import time
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path

import numpy as np

from kg.bot.evaluation import board_count
from kg.bot.network.model import Network, trained
from kg.bot.players import Player, SearchPlayer, heuristic_player
from kg.bot.training.run import RECIPE_FILE
from kg.cli.arguments import seed, whole_number
from kg.cli.commands.train import pool_seeds
from kg.cli.output import progress, table
from kg.draft.sealed import sealed_deck
from kg.duel.game import Game
from kg.duel.places import SEATS
from kg.duel.sets.registry import MAIN_SET
from kg.rng import Rng
from tooling.reliability import Forecasts, auc, brier, calibration_error, chart, ranged

JUDGES = ("Network", "Life-and-board count")
STAGES = {"all turns": (1, 999), "turns 1–6": (1, 6), "turns 7–12": (7, 12), "turns 13 on": (13, 999)}
GAMES_A_DECK = 5


def unseen_decks(rng: Rng, count: int) -> list[list[str]]:
    """Suggested builds of Sealed pools that aren't among the shipped network's."""
    recipe = json.loads(files("kg.bot.network").joinpath(RECIPE_FILE).read_text(encoding="utf-8"))
    used = set(pool_seeds(recipe["seed"], recipe["decks"][MAIN_SET]))
    return [sealed_deck(pool) for pool in (rng.next() for _ in range(count)) if pool not in used]


def judged(game: Game, players: Sequence[Player], network: Network) -> Iterator[tuple[float, ...]]:
    """Play a game, giving the turn, the seat and each judge's chance as every turn starts."""
    turn = 0
    while game.decision:
        if game.turn != turn:
            turn = game.turn
            yield from ((turn, seat, network.value(game, seat), board_count(game, seat)) for seat in SEATS)
        game.choose(players[game.decision.seat](game))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=whole_number(20, 100_000), default=2000)
    parser.add_argument("--seed", type=seed, default=2026)
    parser.add_argument("--simulations", type=whole_number(0, 1600), default=0, help="0 plays the heuristic")
    parser.add_argument("--weights", type=Path, help="in place of the shipped ones")
    parser.add_argument("--chart", type=Path, metavar="SVG")
    args = parser.parse_args()
    network = Network.from_bytes(args.weights.read_bytes()) if args.weights else trained()
    rng, started = Rng(args.seed), time.process_time()
    decks = unseen_decks(rng, args.games // GAMES_A_DECK)
    rows = []
    for number in range(args.games):
        game = Game.new([decks[rng.below(len(decks))] for _ in SEATS], rng.next(), log=False)
        players = [
            SearchPlayer(args.simulations, network, rng.next()) if args.simulations else heuristic_player
            for _ in SEATS
        ]
        moments = list(judged(game, players, network))
        if game.winner is not None:
            rows += [(number, turn, seat == game.winner, *chances) for turn, seat, *chances in moments]
        progress((number + 1) / args.games)
    games, turns, won, *chances = np.array(rows, dtype=np.float64).T
    curves = {
        name: Forecasts(said, won, games.astype(np.int64)) for name, said in zip(JUDGES, chances, strict=True)
    }
    lines = []
    for stage, (first, last) in STAGES.items():
        for name, forecasts in curves.items():
            part = forecasts.where((turns >= first) & (turns <= last))
            figures = (ranged(measure, part) for measure in (calibration_error, auc, brier))
            lines.append(
                (stage, name, *(f"{mean:.3f} ({low:.3f}–{high:.3f})" for mean, low, high in figures))
            )
    print(table(("", "", "calibration error", "AUC", "Brier score"), lines, left=2))
    seconds = time.process_time() - started
    print(f"{len(rows):,} positions of {len(set(games)):,} decided games, in {seconds:.0f} CPU seconds")
    if args.chart:
        args.chart.write_text(chart(curves), encoding="utf-8")


if __name__ == "__main__":
    main()

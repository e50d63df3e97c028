"""Train the bot's value network by self-play.

It plays many games between heuristics, fits a network to them, and then goes on by self-play with the
search, keeping each generation only if it beats the last. Stop it at any time: the same command resumes.
"""

import argparse
import os
from pathlib import Path

from kg.cli.arguments import add_cores, seed, whole_number
from kg.cli.output import Output, progress, table
from kg.draft.sealed import sealed_deck
from kg.errors import RefusedError
from kg.rng import Rng

MOST_GAMES = 500_000  # all their positions are held in memory, at about 80 kB a game


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="where the run is kept: a new folder, or one to resume")
    parser.add_argument("--seed", type=seed, default=1, help="default: %(default)s")
    for flag, least, most, default, about in (
        ("--decks", 2, 20_000, 4000, "Sealed pools to build decks from"),
        ("--games", 2, MOST_GAMES, 80_000, "games between heuristics"),
        ("--generations", 0, 100, 3, "generations of self-play"),
        ("--self-play", 2, 10_000, 120, "games of self-play in a generation"),
        ("--trial", 2, 10_000, 100, "games between a generation and the last one kept"),
        ("--simulations", 2, 1600, 12, "of each search in those games"),
    ):
        kind = whole_number(least, most)
        parser.add_argument(
            flag, type=kind, default=default, metavar="N", help=f"{about} (default: {default})"
        )
    add_cores(parser)


def run(args: argparse.Namespace) -> Output:
    # The matrices are small, and with one thread their sums don't depend on the number of cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from kg.bot.network.model import WEIGHTS_FILE
    from kg.bot.network.training import Recipe, Training

    recipe = Recipe(args.seed, args.games, args.generations, args.self_play, args.trial, args.simulations)
    try:
        decks = [sealed_deck(pool) for pool in pool_seeds(args.seed, args.decks)]
        generations = Training(recipe, decks, args.folder, args.cores, progress).run()
    except OSError as error:
        raise RefusedError(f"Can't train in {args.folder}: {error.strerror}.") from error
    finally:
        progress(1)
    weights = str(args.folder / WEIGHTS_FILE)
    trials = [{"wins": one.wins._asdict(), "kept": one.kept} for one in generations]
    rows = [
        (number, f"{wins.mean:.1%}", f"{wins.low:.1%} to {wins.high:.1%}", "yes" if trial["kept"] else "no")
        for (number, wins), trial in zip(generations, trials, strict=True)
    ]
    lines = [table(("generation", "won", "95% range", "kept"), rows)] if rows else []
    return Output(
        {"weights": weights, "trials": trials}, "\n".join([*lines, f"The weights are in {weights}."])
    )


def pool_seeds(run_seed: int, count: int) -> list[int]:
    """The seeds of the Sealed pools that a run trains on."""
    rng = Rng(Rng(run_seed).next())
    return [rng.next() for _ in range(count)]

"""Train the bot's network by self-play.

It plays many games between heuristics, with Limited, 60-card, Brawl and Commander decks, and fits a network
to them. Then it goes on by self-play, and keeps a generation only if it does better than the last in games
or decisions that it never saw. Stop it at any time: the same command resumes.
"""

import argparse
import os
from pathlib import Path
from zipfile import BadZipFile

from kg.app.duel.opponents.catalogue import OPPONENTS
from kg.cli.arguments import add_cores, seed, whole_number
from kg.cli.deck_input import load_deck
from kg.cli.output import Output, progress, table
from kg.cli.pool import SNAPSHOT, open_pool
from kg.decks.reading import read_deck
from kg.decks.samples.catalogue import SAMPLES
from kg.draft.sealed import sealed_deck
from kg.errors import RefusedError
from kg.rng import Rng

_TRIALS = {True: "won", False: "lost", None: "undecided"}
_YES = {True: "yes", False: "no"}
MOST_GAMES = 500_000  # all their positions are held in memory, at about 80 kB a game


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="where the run is kept: a new folder, or one to resume")
    parser.add_argument("--seed", type=seed, default=1, help="default: %(default)s")
    for flag, least, most, default, about in (
        (
            "--decks",
            2,
            20_000,
            3000,
            "Sealed pools to build decks from; as many decks again are built for other formats",
        ),
        ("--games", 2, MOST_GAMES, 36_000, "games between heuristics"),
        ("--generations", 0, 100, 2, "generations of self-play"),
        ("--self-play", 2, 10_000, 320, "games of self-play in a generation"),
        ("--trial", 2, 10_000, 40, "the most games between a generation and the last one kept"),
        ("--simulations", 2, 1600, 25, "of each search in those games"),
    ):
        kind = whole_number(least, most)
        parser.add_argument(
            flag, type=kind, default=default, metavar="N", help=f"{about} (default: {default})"
        )
    parser.add_argument(
        "--deck",
        action="append",
        default=[],
        metavar="DECK",
        help="a further deck file to train with; repeat it for more",
    )
    parser.add_argument("--start", type=Path, metavar="WEIGHTS", help="a weights.npz to go on from")
    parser.set_defaults(format=None, commander=[])
    add_cores(parser)


def run(args: argparse.Namespace) -> Output:
    # The matrices are small, and with one thread their sums don't depend on the number of cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from kg.bot.network.model import WEIGHTS_FILE
    from kg.bot.training.decks import stock
    from kg.bot.training.run import Recipe, Training

    recipe = Recipe(args.seed, args.games, args.generations, args.self_play, args.trial, args.simulations)
    args.cards = args.cards or SNAPSHOT  # not this week's download, so that a run can be resumed and repeated
    pool, start = open_pool(args.cards), _weights(args.start) if args.start else b""
    listed = [read_deck(sample.text, pool).deck for sample in SAMPLES.values()]
    listed += [read_deck(one.text, pool, one.format).deck for one in OPPONENTS.values()]
    listed += [load_deck(path, args) for path in args.deck]
    sealed = [sealed_deck(pool_seed) for pool_seed in pool_seeds(args.seed, args.decks)]
    decks = stock(sealed, pool, listed, Rng(args.seed))
    try:
        generations = Training(recipe, decks, args.folder, args.cores, progress, start).run()
    except OSError as error:
        raise RefusedError(f"Can't train in {args.folder}: {error.strerror}.") from error
    finally:
        progress(1)
    weights = str(args.folder / WEIGHTS_FILE)
    trials = [one.to_json() for one in generations]
    header = ("generation", "games", "won", "95% range", "trial", "predicts better", "kept")
    rows = [
        (
            *(one.number, one.games, f"{one.wins.mean:.1%}", f"{one.wins.low:.1%} to {one.wins.high:.1%}"),
            *(_TRIALS[one.verdict], _YES[one.predicts_better], _YES[one.kept]),
        )
        for one in generations
    ]
    lines = [table(header, rows)] if rows else []
    return Output(
        {"weights": weights, "trials": trials}, "\n".join([*lines, f"The weights are in {weights}."])
    )


def _weights(path: Path) -> bytes:
    from kg.bot.network.model import Network

    try:
        Network.carried_over(data := path.read_bytes())
    except OSError as error:
        raise RefusedError(f"Can't read the weights {path}: {error.strerror}.") from error
    except (ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
        raise RefusedError(f"{path} isn't a weights.npz that kg train wrote.") from error
    return data


def pool_seeds(run_seed: int, count: int) -> list[int]:
    """The seeds of the Sealed pools that a run trains on."""
    rng = Rng(Rng(run_seed).next())
    return [rng.next() for _ in range(count)]

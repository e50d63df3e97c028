"""Fit a set's draft values on our bots' games, or the model that values the cards of any set.

The same options, cards and code give the same file, on any number of cores.
"""

import argparse
from pathlib import Path

from kg.cli import arguments
from kg.cli.output import Output, finish, table
from kg.cli.pool import open_pool
from kg.draft.fitting.recipes import MODEL_RECIPE, MODEL_SETS, Recipe, Workshop, fit_model, fit_table
from kg.draft.fitting.sets import Studied, pool_set, written_set
from kg.draft.model.weights import fitted_model
from kg.duel.sets.registry import MAIN_SET
from kg.errors import RefusedError

_SHOWN = 10


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="where to write the result")
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--set", default=MAIN_SET, metavar="CODE", help="default: FRA")
    what.add_argument("--model", action="store_true", help="fit the model, on a dozen sets")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the games here, to go on from")
    parser.add_argument("--seed", type=arguments.seed, metavar="N")
    for name, low, high, about in (
        ("rounds", 1, 20, "of drafts that find the last playable"),
        ("games", 20, 300_000, "in all"),
        ("drafts", 1, 100_000, "to count wheels and usual packs in"),
    ):
        parser.add_argument(f"--{name}", type=arguments.whole_number(low, high), metavar="N", help=about)
    arguments.add_cores(parser)


def run(args: argparse.Namespace) -> Output:
    if args.out.is_dir() or not args.out.parent.is_dir():
        raise RefusedError(f"Can't write {args.out}: give a file in a folder that exists.")
    if args.keep and not args.keep.is_dir():
        raise RefusedError(f"Can't keep games in {args.keep}: give a folder that exists.")
    given = {name: value for name in Recipe._fields if (value := getattr(args, name)) is not None}
    recipe, workshop = (
        (MODEL_RECIPE if args.model else Recipe())._replace(**given),
        Workshop(args.keep, args.cores),
    )
    if args.model:
        sets = [_studied(code, args.cards) for code in MODEL_SETS]
        model = finish(fit_model(sets, recipe, workshop), "Fitting")
        text, links, best = model.to_text(), list(model.links), model.weights
    else:
        fitted = finish(
            fit_table(_studied(args.set, args.cards), fitted_model(), recipe, workshop), "Fitting"
        )
        text, links, best = fitted.to_text(), [link.name for link in fitted.links], fitted.strength
    try:
        args.out.write_text(text, encoding="utf-8")
    except OSError as error:
        raise RefusedError(f"Can't write {args.out}: {error.strerror}.") from error
    rows = [(name, f"{best[name]:.3f}") for name in sorted(best, key=lambda name: -best[name])[:_SHOWN]]
    data = {"out": str(args.out), "recipe": recipe._asdict(), "links": links}
    return Output(data, f"Wrote {args.out}\n\n{table(('Strongest', 'Strength'), rows)}")


def _studied(code: str, cards: str | None) -> Studied:
    return written_set() if code.upper() == MAIN_SET.upper() else pool_set(code, open_pool(cards))

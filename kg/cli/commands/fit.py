"""Fit the FRA draft table on bot drafts and the games that their decks play.

The same options and the same code give the same table, on any number of cores.
"""

import argparse
from pathlib import Path

from kg.cli import arguments
from kg.cli.output import Output, finish, table
from kg.draft.fitting.rounds import Recipe, fit
from kg.errors import RefusedError

_SHOWN = 10


def configure(parser: argparse.ArgumentParser) -> None:
    usual = Recipe()
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="where to write the table")
    parser.add_argument("--seed", type=arguments.seed, default=usual.seed, metavar="N")
    for name, low, high, about in (
        ("rounds", 1, 20, "of draft, build, play and refit"),
        ("games", 20, 300_000, "in all the rounds"),
        ("drafts", 1, 100_000, "to count wheels and usual packs in"),
    ):
        number, default = arguments.whole_number(low, high), getattr(usual, name)
        parser.add_argument(f"--{name}", type=number, default=default, metavar="N", help=about)
    arguments.add_cores(parser)


def run(args: argparse.Namespace) -> Output:
    if args.out.is_dir() or not args.out.parent.is_dir():
        raise RefusedError(f"Can't write {args.out}: give a file in a folder that exists.")
    fitted = finish(fit(Recipe(args.seed, args.rounds, args.games, args.drafts), cores=args.cores), "Fitting")
    try:
        args.out.write_text(fitted.to_text(), encoding="utf-8")
    except OSError as error:
        raise RefusedError(f"Can't write {args.out}: {error.strerror}.") from error
    best = sorted(fitted.strength.items(), key=lambda entry: -entry[1])[:_SHOWN]
    rows = [(name, f"{strength:.3f} ± {fitted.margin[name]:.3f}") for name, strength in best]
    data = {"out": str(args.out), "recipe": fitted.recipe, "links": [link.name for link in fitted.links]}
    return Output(data, f"Wrote {args.out}\n\n{table(('Strongest', 'Strength'), rows)}")

"""The chance of a keepable hand, by the London mulligan and by the smaller random hand of other calculators.

Lands, targets and support are separate groups of cards. No deck is needed.
"""

import argparse

from kg.cli.output import Output, table
from kg.errors import RefusedError
from kg.odds.mulligan import MODES, Question, london, naive

_HELP = {
    "deck_size": "cards in the library (99 in Commander)",
    "lands": "lands in the library",
    "min_lands": "the fewest lands to keep",
    "max_lands": "the most lands to keep",
    "targets": "copies of the cards looked for",
    "min_targets": "how many of them a hand needs",
    "support": "copies of a second group",
    "min_support": "how many of them a hand needs",
    "mulligans": "mulligans taken",
    "draws": "cards drawn after the keep",
    "look": "cards looked at each time",
}
_REQUIRED = ("deck_size", "lands", "min_lands", "max_lands")


def configure(parser: argparse.ArgumentParser) -> None:
    for field, about in _HELP.items():
        required, default = field in _REQUIRED, Question._field_defaults[field]
        about += "" if required else f" (default {default})"
        parser.add_argument(
            _flag(field), type=int, metavar="N", required=required, default=default, help=about
        )
    parser.add_argument(
        "--mode", choices=MODES, help="what a hand needs besides lands (default: each group given)"
    )
    parser.add_argument("--free", action="store_true", help="the first mulligan is free")


def run(args: argparse.Namespace) -> Output:
    mode = args.mode or MODES[bool(args.targets) + 2 * bool(args.support)]
    question = Question(**{field: getattr(args, field) for field in _HELP}, mode=mode, free=args.free)
    for field, problem in question.problems().items():
        raise RefusedError(f"{_flag(field)} {problem}.")
    real, random = london(question), naive(question)
    rows = [
        (label, f"{one:.1%}", f"{other:.1%}")
        for label, one, other in zip(question.labels, real, random, strict=True)
    ]
    text = f"Keeping {question.criteria}.\n{table(('', 'London', 'Smaller random hand'), rows)}"
    return Output({"london": real._asdict(), "naive": random._asdict()}, text)


def _flag(field: str) -> str:
    return f"--{field.replace('_', '-')}"

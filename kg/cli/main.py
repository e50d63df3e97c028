"""Parse the command line and run one command.

Each module of `kg.cli.commands` is the command of its name. Its docstring is the help text, and it has
`configure(parser)` and `run(args) -> Output`.
"""

import argparse
import json
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from kg import __version__
from kg.cli import commands
from kg.cli.output import allow_any_encoding
from kg.errors import RefusedError

REFUSED = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(REFUSED, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _parser(wanted: str) -> argparse.ArgumentParser:
    """The parser, with only the wanted command loaded when there is one, so that it starts quickly."""
    parser = _Parser(prog="kg", description="King Goldfish: Magic: The Gathering odds from a terminal.")
    parser.add_argument("--version", action="version", version=f"kg {__version__}")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [wanted] if wanted in names else names:
        command = import_module(f"{commands.__name__}.{name}")
        about = command.__doc__ or ""
        subparser = subparsers.add_parser(name, help=about.partition("\n")[0], description=about)
        command.configure(subparser)
        subparser.add_argument("--cards", metavar="FILE", help="a Scryfall card file, or 'snapshot'")
        subparser.add_argument("--json", action="store_true", help="print JSON")
        subparser.set_defaults(run=command.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run `kg` and return its exit status."""
    allow_any_encoding()
    words = list(sys.argv[1:] if argv is None else argv)
    args = _parser(words[0] if words else "").parse_args(words)
    try:
        output = args.run(args)
        print(json.dumps(output.data) if args.json else output.text, flush=True)
    except RefusedError as error:
        print(f"kg: {error}", file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0

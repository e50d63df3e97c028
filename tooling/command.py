"""The command line of `build.py`."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from kg.cli.arguments import whole_number
from kg.cli.main import INTERRUPTED, REFUSED
from kg.cli.site_server import SiteServer
from kg.errors import RefusedError
from tooling.checks import run_checks
from tooling.site import ROOT, build_site

DEFAULT_PORT = 8000


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="build.py", description="Build King Goldfish as a static site.")
    parser.add_argument(
        "action",
        nargs="?",
        choices=("build", "serve", "test"),
        default="build",
        help="only build (the default), build and serve on localhost, or run every check",
    )
    parser.add_argument(
        "--cards",
        metavar="FILE",
        help="a Scryfall card file, 'snapshot', or 'scryfall' or fail (default: the best at hand)",
    )
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="where the site goes (default: dist)")
    parser.add_argument(
        "--port", type=whole_number(0, 65535), default=DEFAULT_PORT, help="where to serve (default: 8000)"
    )
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        if args.action == "test":
            return run_checks()
        if args.action == "build":
            _build(args.out, args.cards)
            return 0
        with SiteServer(args.out, args.port) as server:  # first, so that a port in use is known at once
            _build(args.out, args.cards)
            print(f"Open {server.address} (Ctrl+C stops it)", flush=True)
            server.serve_forever()
    except RefusedError as error:
        print(f"build.py: {error}", file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _build(out: Path, cards: str | None) -> None:
    built = build_site(out, cards)
    pool = built["cards"]
    print(
        f"Built {out}, version {built['version']}: {pool['count']:,} cards, {pool['source']} {pool['date']}"
    )

"""Follow MTG Arena's log in your browser as you play.

Finds Player.log and Arena's card database, and serves the page and those two files on this machine alone.
It runs until you press Ctrl+C.
"""

import argparse
import json
import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import kg
from kg.arena.cards.database import read_names
from kg.arena.paths import find_database, find_log
from kg.cli.follow_server import FollowServer
from kg.cli.output import Output, warn
from kg.cli.serving import add_serving, own_site, serve
from kg.errors import RefusedError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "log", nargs="?", type=Path, metavar="LOG", help="Player.log (default: found for you)"
    )
    parser.add_argument("--names", type=Path, metavar="FILE", help="Arena's card database, or JSON of names")
    parser.add_argument("--site", type=Path, metavar="FOLDER", help="a built site to serve")
    add_serving(parser)


def run(args: argparse.Namespace) -> Output:
    site, log = _site(args.site, args.cards), _log(args.log)
    if args.names:
        read_names(args.names)
    names = args.names or find_database(Path.home(), log)
    if names is None:
        warn(
            "Arena's card database wasn't found, so some cards may have no name. Give its path with --names."
        )
    with site as folder, FollowServer(folder, args.port, log, names) as server:
        found = {"url": server.link, "log": str(log), "names": names and str(names)}
        text = f"Following {log}\nOpen {server.link}\nPress Ctrl+C to stop."
        print(json.dumps(found) if args.json else text, flush=True)
        serve(server, server.link, sys.stdout.isatty() and not args.no_open)
    return Output({}, "")


def _site(given: Path | None, cards: str | None) -> AbstractContextManager[Path]:
    """The given site; else `dist`, unless other cards are asked for; else this copy's own."""
    usual = [] if cards else [Path(kg.__file__).parents[1] / "dist", Path("dist")]
    for folder in [given] if given else usual:
        if (folder / "index.html").is_file() and (folder / "pyodide").is_dir():
            return nullcontext(folder)
    if given:
        raise RefusedError(f"There is no built site in {given.absolute()}. Leave out --site to use kg's own.")
    return own_site(cards)


def _log(given: Path | None) -> Path:
    log = given or find_log(Path.home())
    if log is None:
        raise RefusedError(
            "Arena's Player.log isn't in any of its usual places. Give its path: kg follow LOG"
        )
    if not log.is_file():
        raise RefusedError(f"There is no log at {log}.")
    return log

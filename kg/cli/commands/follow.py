"""Follow MTG Arena's log in your browser as you play.

Finds Player.log and Arena's card database, and serves the page and those two files on this machine alone.
It runs until you press Ctrl+C.
"""

import argparse
import json
import sys
import webbrowser
from pathlib import Path

import kg
from kg.arena.cards.database import read_names
from kg.arena.paths import find_database, find_log
from kg.cli.arguments import whole_number
from kg.cli.follow_server import FollowServer
from kg.cli.output import Output, warn
from kg.errors import RefusedError

# A browser keeps decks and reviews by port, so it is the same one each time.
_PORT = 8377


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "log", nargs="?", type=Path, metavar="LOG", help="Player.log (default: found for you)"
    )
    parser.add_argument("--names", type=Path, metavar="FILE", help="Arena's card database, or JSON of names")
    parser.add_argument("--site", type=Path, metavar="FOLDER", help="the built site (default: dist)")
    parser.add_argument("--port", type=whole_number(0, 65535), default=_PORT, help=f"default: {_PORT}")
    parser.add_argument("--no-open", action="store_true", help="print the link, and open no browser")


def run(args: argparse.Namespace) -> Output:
    site, log = _site(args.site), _log(args.log)
    if args.names:
        read_names(args.names)
    names = args.names or find_database(Path.home(), log)
    if names is None:
        warn(
            "Arena's card database wasn't found, so some cards may have no name. Give its path with --names."
        )
    with FollowServer(site, args.port, log, names) as server:
        found = {"url": server.link, "log": str(log), "names": names and str(names)}
        text = f"Following {log}\nOpen {server.link}\nPress Ctrl+C to stop."
        print(json.dumps(found) if args.json else text, flush=True)
        if sys.stdout.isatty() and not args.no_open:
            webbrowser.open(server.link)
        server.serve_forever()
    return Output({}, "")


def _site(given: Path | None) -> Path:
    folders = [given] if given else [Path(kg.__file__).parents[1] / "dist", Path("dist")]
    for folder in folders:
        if (folder / "index.html").is_file() and (folder / "pyodide").is_dir():
            return folder
    raise RefusedError(
        f"There is no built site in {folders[-1].absolute()}. "
        "Run `python build.py` in King Goldfish's folder, or point to one with --site."
    )


def _log(given: Path | None) -> Path:
    log = given or find_log(Path.home())
    if log is None:
        raise RefusedError(
            "Arena's Player.log isn't in any of its usual places. Give its path: kg follow LOG"
        )
    if not log.is_file():
        raise RefusedError(f"There is no log at {log}.")
    return log

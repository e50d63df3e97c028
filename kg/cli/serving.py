"""What `kg serve` and `kg follow` share: their flags, their site, and running until Ctrl+C."""

import argparse
import tempfile
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from kg.cli.arguments import whole_number
from kg.cli.pool import pool_folder
from kg.cli.site import own_page, write_with_cards
from kg.cli.site_server import SiteServer

# A browser keeps decks and reviews by port, so it is the same one each time, and for both commands.
PORT = 8377


def add_serving(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=whole_number(0, 65535), default=PORT, help=f"default: {PORT}")
    parser.add_argument("--no-open", action="store_true", help="print the link, and open no browser")


@contextmanager
def own_site(cards: str | None) -> Iterator[Path]:
    """A folder with this copy's page and the pool that `--cards` names, for as long as it is served."""
    with tempfile.TemporaryDirectory(prefix="king-goldfish-") as folder:
        write_with_cards(Path(folder), own_page(), pool_folder(cards))
        yield Path(folder)


def serve(server: SiteServer, link: str, open_browser: bool) -> None:
    if open_browser:  # some browsers don't return until they are closed
        Thread(target=webbrowser.open, args=(link,), daemon=True).start()
    server.serve_forever()

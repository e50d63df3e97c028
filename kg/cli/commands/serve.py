"""Open King Goldfish in your browser.

It serves the page on this machine alone, until you press Ctrl+C.
"""

import argparse
import json

from kg.cli.output import Output
from kg.cli.serving import add_serving, own_site, serve
from kg.cli.site_server import SiteServer


def configure(parser: argparse.ArgumentParser) -> None:
    add_serving(parser)


def run(args: argparse.Namespace) -> Output:
    with own_site(args.cards) as site, SiteServer(site, args.port) as server:
        text = f"Open {server.address}\nPress Ctrl+C to stop."
        print(json.dumps({"url": server.address}) if args.json else text, flush=True)
        serve(server, server.address, not args.no_open)
    return Output({}, "")

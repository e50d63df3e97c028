"""Tap to paint in Chromium at phone size, with 10 permanents and with 100."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from kg.app.shell.store import PREFIX, wrap
from kg.cards.pool import Pool
from kg.cli.output import table
from kg.cli.site_server import SiteHandler, SiteServer
from kg.decks.reading import read_deck
from kg.decks.samples.catalogue import SAMPLES
from kg.table.game import Game
from kg.table.opening import at_position
from kg.table.pieces import Piece, Seat
from tests.serving import running
from tooling.chromium import find_chromium
from tooling.site import ROOT, build_site

_WARM_UP = 5
# A message posted from a frame's last callback is handled once that frame is painted.
TAP = """async (index) => {
  const cards = document.querySelectorAll("#side-0 .rank:not(.lands) .card");
  const card = cards[index % cards.length], before = card.className;
  const started = performance.now();
  performance.mark("tapped");
  card.click();
  await new Promise((painted) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = painted;
    port2.postMessage(0);
  }));
  performance.mark("painted");
  if (card.className === before) throw new Error("the tap was not drawn");
  return performance.now() - started;
}"""


def _records(pool: Pool, permanents: int) -> dict[str, str]:
    """A saved game with so many different permanents, none of them stacked, and seven cards in hand."""
    deck = read_deck(SAMPLES["kaalia"].text, pool).deck
    lands = [card for card in dict.fromkeys(deck.library) if card.is_land][: permanents // 5]
    creatures = [card for card in pool if card.front.has_type("Creature")][: permanents - len(lands)]
    library = [Piece(card) for card in deck.library]
    board = tuple(map(Piece, lands + creatures))
    seat = Seat("You", library=tuple(library[7:]), hand=tuple(library[:7]), battlefield=board, turn=9)
    game = Game(at_position(deck, [seat], 1))
    parts = {"setup": game.constant(), "progress": game.progress()}
    return {f"{PREFIX}table/{name}": wrap(data, 1, 1) for name, data in parts.items()}


def _saves_of(checkout: Path) -> list[dict[str, str]]:
    """`_records` for 10 and 100 permanents, as that checkout stores them."""
    script = (
        "import json; from bench.taps import _records; from kg.cli.pool import open_pool;"
        "print(json.dumps([_records(open_pool('snapshot'), count) for count in (10, 100)]))"
    )
    return list(json.loads(subprocess.check_output([sys.executable, "-c", script], cwd=checkout)))


def _seated(browser: Browser, address: str, records: dict[str, str]) -> Page:
    page = browser.new_context(viewport={"width": 390, "height": 844}, service_workers="block").new_page()
    page.goto(f"{address}build.json")
    page.evaluate("(records) => Object.assign(localStorage, records)", records)
    page.goto(f"{address}#table")
    page.wait_for_selector("html[data-ready] .chip", timeout=180_000)
    return page


def _measure(browser: Browser, pages: list[Page], taps: int) -> list[list[tuple[float, float]]]:
    """Each tap's milliseconds on the clock, and those that the page's thread spent working.

    The pages take turns, so that whatever else the machine is doing slows each alike.
    """
    browser.start_tracing(categories=["blink.user_timing"])
    clock = []
    for index in range(_WARM_UP + taps):
        for page in pages:
            clock.append(float(page.evaluate(TAP, index)))
            page.wait_for_timeout(300)
    events = sorted(json.loads(browser.stop_tracing())["traceEvents"], key=lambda event: event["ts"])
    starts, ends = (
        [each["tts"] for each in events if each["name"] == name] for name in ("tapped", "painted")
    )
    times = [(ms, (end - start) / 1000) for ms, start, end in zip(clock, starts, ends, strict=True)]
    return [times[place :: len(pages)][_WARM_UP:] for place in range(len(pages))]


def _figures(taps: list[tuple[float, float]]) -> list[float]:
    clock, work = zip(*taps, strict=True)
    return [statistics.median(clock), statistics.quantiles(clock, n=20)[-1], statistics.median(work)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=60)
    parser.add_argument("--beside", type=Path, help="another checkout, with its dist/ built, to measure too")
    options = parser.parse_args()
    with ExitStack() as stack:
        own = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        build_site(own, "snapshot")
        playwright = stack.enter_context(sync_playwright())
        browser = stack.enter_context(playwright.chromium.launch(executable_path=find_chromium()))
        sites = {"this": (own, ROOT)}
        if options.beside:
            sites["other"] = options.beside / "dist", options.beside
        pages = []
        for folder, checkout in sites.values():
            server = stack.enter_context(running(SiteServer(folder, 0, SiteHandler)))
            pages += [_seated(browser, server.address, records) for records in _saves_of(checkout)]
        times = iter(_measure(browser, pages, options.taps))
    rows: list[list[str | int]] = []
    for site in sites:
        few, many = map(_figures, islice(times, 2))
        rows += [[site, count, *(f"{ms:.1f} ms" for ms in pair)] for count, pair in ((10, few), (100, many))]
        rows.append([site, "100 ÷ 10", *(f"{b / a:.2f}" for a, b in zip(few, many, strict=True))])
    print(table(["site", "permanents", "median", "95th percentile", "median work"], rows))


if __name__ == "__main__":
    main()

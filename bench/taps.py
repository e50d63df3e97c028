"""Tap to paint in Chromium at phone size, with 10 permanents and with 100."""

import argparse
import statistics
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from kg.app.shell.store import PREFIX, wrap
from kg.cards.pool import Pool
from kg.cli.output import table
from kg.cli.pool import open_pool
from kg.cli.site_server import SiteHandler, SiteServer
from kg.decks.reading import read_deck
from kg.decks.samples.catalogue import SAMPLES
from kg.table.game import Game
from kg.table.opening import at_position
from kg.table.pieces import Piece, Seat
from tooling.chromium import find_chromium
from tooling.site import build_site

# A message posted from a frame's last callback is handled once that frame is painted.
TAP = """async (index) => {
  const cards = document.querySelectorAll("#side-0 .rank:not(.lands) .card");
  const card = cards[index % cards.length], before = card.className;
  const started = performance.now();
  card.click();
  await new Promise((painted) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = painted;
    port2.postMessage(0);
  }));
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


def _measure(browser: Browser, address: str, records: dict[str, str], taps: int) -> list[float]:
    with browser.new_context(viewport={"width": 390, "height": 844}, service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{address}build.json")
        page.evaluate("(records) => Object.assign(localStorage, records)", records)
        page.goto(f"{address}#table")
        page.wait_for_selector("html[data-ready] .chip", timeout=120_000)
        times = []
        for index in range(taps + 5):
            times.append(float(page.evaluate(TAP, index)))
            page.wait_for_timeout(200)
        return times[5:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=60)
    taps = parser.parse_args().taps
    pool = open_pool("snapshot")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder), "snapshot")
        with SiteServer(Path(folder), 0, SiteHandler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            with playwright.chromium.launch(executable_path=find_chromium()) as browser:
                times = {n: _measure(browser, server.address, _records(pool, n), taps) for n in (10, 100)}
            server.shutdown()
    figures = {n: (statistics.median(ms), statistics.quantiles(ms, n=20)[-1]) for n, ms in times.items()}
    rows = [[n, *(f"{ms:.1f} ms" for ms in pair)] for n, pair in figures.items()]
    ratios = (f"{many / few:.2f}" for few, many in zip(figures[10], figures[100], strict=True))
    print(table(["permanents", "median", "95th percentile"], [*rows, ["100 ÷ 10", *ratios]]))


if __name__ == "__main__":
    main()

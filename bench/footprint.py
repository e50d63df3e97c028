"""In Chromium: a first visit's bytes, a keystroke's time, and the tab's memory."""

import argparse
import gzip
import re
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar

from playwright.sync_api import Browser, Page, expect, sync_playwright

from kg.app.decks import record
from kg.app.decks.record import SavedDeck
from kg.app.shell.store import wrap
from kg.cards.pool import Pool
from kg.cli.output import table
from kg.cli.site import files_under
from kg.cli.site_server import SiteHandler, SiteServer
from kg.decks.reading import read_deck
from kg.decks.samples.catalogue import SAMPLES
from tooling.chromium import find_chromium
from tooling.site import build_site

_BYTES_A_SECOND = 20e6 / 8
_PIECE = 1 << 15
_DECKS = 200
# The time of a keystroke's own work, without the wait for the frame that draws it.
_KEYSTROKE = """() => new Promise((done) => {
  let work = 0;
  requestAnimationFrame(() => (work -= performance.now()));
  const box = document.querySelector(".paste-box");
  work -= performance.now();
  box.value += "a";
  box.dispatchEvent(new Event("input", { bubbles: true }));
  work += performance.now();
  requestAnimationFrame(() => done(work + performance.now()));
})"""


class _SlowLine(SiteHandler):
    """Counts each file at its gzipped size, as a static host sends it, and shares one line between them."""

    sent: ClassVar[float] = 0
    _line = threading.Lock()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        data = source.read()
        share = len(gzip.compress(data, 6)) / len(data)
        for at in range(0, len(data), _PIECE):
            piece = data[at : at + _PIECE]
            with self._line:
                time.sleep(len(piece) * share / _BYTES_A_SECOND)
                _SlowLine.sent += len(piece) * share
            outputfile.write(piece)


@contextmanager
def _visit(
    browser: Browser, site: Path, handler: type[SiteHandler] = SiteHandler, **options: Any
) -> Iterator[Page]:
    with SiteServer(site, 0, handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with browser.new_context(base_url=server.address, **options) as context:
            context.set_default_timeout(300_000)
            yield context.new_page()
        server.shutdown()


def _press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).first.click()


def first_visit(browser: Browser, site: Path) -> list[tuple[str, str]]:
    """A Commander list is pasted as soon as the box shows, and Deal is tapped."""
    with _visit(browser, site, _SlowLine) as page:
        marks: list[float] = []
        page.expose_function("dealt", lambda: marks.append(_SlowLine.sent))
        page.add_init_script(
            "new MutationObserver(() => document.querySelector('#hand') && dealt())"
            ".observe(document, { subtree: true, childList: true })"
        )
        page.goto("./", wait_until="commit")
        page.get_by_label("Deck list").fill(SAMPLES["tatyova"].text)
        typed = _SlowLine.sent
        _press(page, "Deal a hand")
        page.wait_for_selector("html[data-ready] #hand")
    return [
        ("first visit: typed after", f"{typed / 1e6:.2f} MB"),
        ("first visit: a hand after", f"{marks[0] / 1e6:.2f} MB"),
    ]


def keystrokes(browser: Browser, site: Path) -> list[tuple[str, str]]:
    """Two tabs, with no decks and with many, take their keystrokes in turn."""
    deck = read_deck(SAMPLES["tatyova"].text, Pool(files_under(site / "cards").__getitem__)).deck
    versions = ([SavedDeck(str(n), deck._replace(name=f"Deck {n}"), n)] for n in range(_DECKS))
    stored = {f"kg:deck/{each[0].id}": wrap(record.to_json(each), 1, 1) for each in versions}
    with (
        _visit(browser, site, service_workers="block") as none,
        _visit(browser, site, service_workers="block") as many,
    ):
        many.goto("./build.json")
        many.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
        for page in (none, many):
            page.goto("./")
            page.wait_for_selector("html[data-ready]")
        times = [[page.evaluate(_KEYSTROKE) for page in (none, many)] for _ in range(60)]
    without, with_them = map(statistics.median, zip(*times, strict=True))
    return [
        ("a keystroke with no decks", f"{without:.1f} ms"),
        (f"with {_DECKS} decks", f"{with_them:.1f} ms, {with_them / without:.2f} times"),
    ]


def _megabytes(browser: Browser) -> float:
    """The proportional set size of all of Chromium's processes. Linux alone reports it."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    reports = (Path(f"/proc/{process['id']}/smaps_rollup") for process in processes)
    found = (
        re.search(r"^Pss: +(\d+)", report.read_text(), re.MULTILINE) for report in reports if report.exists()
    )
    return sum(int(size[1]) for size in found if size) / 1024


def memory(browser: Browser, site: Path, card_file: Path) -> list[tuple[str, str]]:
    """The peak while each step runs, on a device that says it has eight cores."""
    rows = []
    with _visit(browser, site) as page:
        page.add_init_script("Object.defineProperty(navigator, 'hardwareConcurrency', { value: 8 })")

        def watch(step: str, until: str, seconds: float = 0) -> None:
            peak, end = _megabytes(browser), time.monotonic() + seconds
            while not page.locator(until).count() or time.monotonic() < end:
                page.wait_for_timeout(500)
                peak = max(peak, _megabytes(browser))
            rows.append(
                (step, f"peak {peak:.0f} MB, then {_megabytes(browser):.0f}; workers: {len(page.workers)}")
            )

        watch("a blank tab", "body")
        page.goto("./")
        watch("the first screen", "html[data-ready] #offline:text('Ready')")
        page.goto("./#lab?deck=tatyova")
        watch("the lab", "#lab-result:not(.pending)")
        page.goto("./#duel")
        _press(page, "Sealed")
        _press(page, "Keep 7")
        watch("a bot game", "#prompt", 15)
        page.goto("./#cards")
        page.locator("input[type=file]").first.set_input_files(card_file)
        watch("a card file", ".toast:not(:has-text('offline'))")
        expect(page.locator(".toast.error")).to_have_count(0)
        page.goto("./#table?deck=tatyova")
        watch("a hand, 35 seconds later", "#hand", 35)
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=("first-visit", "keystrokes", "memory"))
    parser.add_argument("--cards", default="snapshot", help="the site's pool")
    parser.add_argument("--card-file", type=Path, help="a Scryfall card file, which `memory` loads")
    args = parser.parse_args()
    if "memory" in args.parts and not args.card_file:
        parser.error("memory needs --card-file")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build_site(site := Path(scratch), args.cards)
        for part in args.parts:
            with playwright.chromium.launch(
                executable_path=find_chromium(), args=["--disable-gpu"]
            ) as browser:
                if part == "memory":
                    rows = memory(browser, site, args.card_file)
                else:
                    rows = (first_visit if part == "first-visit" else keystrokes)(browser, site)
            print(table((part, ""), rows), flush=True)


if __name__ == "__main__":
    main()

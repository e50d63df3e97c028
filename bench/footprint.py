"""In Chromium: a first visit's bytes, a keystroke's time, and the tab's memory."""

import argparse
import gzip
import re
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from playwright.sync_api import BrowserType, Page, expect, sync_playwright

from kg.app.decks import record
from kg.app.decks.record import SavedDeck
from kg.app.shell.store import wrap
from kg.cards.pool import Pool
from kg.cli.site import files_under
from kg.cli.site_server import SiteHandler, SiteServer
from kg.codec import to_json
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
def _visit(chromium: BrowserType, site: Path, handler: type[SiteHandler] = SiteHandler) -> Iterator[Page]:
    """A tab in a new profile on disk, as a player's is. A private window would keep its caches in memory."""
    with SiteServer(site, 0, handler) as server, tempfile.TemporaryDirectory() as profile:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), args=["--disable-gpu"], base_url=server.address
        ) as context:
            context.set_default_timeout(300_000)
            yield context.pages[0]
        server.shutdown()


def _press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).first.click()


def first_visit(chromium: BrowserType, site: Path) -> list[tuple[str, str]]:
    """A Commander list is pasted as soon as the box shows, and Deal is tapped."""
    with _visit(chromium, site, _SlowLine) as page:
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


def keystrokes(chromium: BrowserType, site: Path) -> list[tuple[str, str]]:
    """One tab takes keystrokes with no decks and with many, in turn."""
    deck = read_deck(SAMPLES["tatyova"].text, Pool(files_under(site / "cards").__getitem__)).deck
    versions = ([SavedDeck(str(n), deck._replace(name=f"Deck {n}"), n)] for n in range(_DECKS))
    stored = {f"kg:deck/{each[0].id}": wrap(to_json(record.History.of(each, {})), 1, 1) for each in versions}
    with _visit(chromium, site) as page:
        page.goto("./")
        page.wait_for_selector("html[data-ready] #offline:text('Ready')")
        other = page.context.new_page()
        other.goto("./build.json")
        times: list[list[float]] = [[], []]
        for turn in range(4):
            other.evaluate("localStorage.clear()")
            other.evaluate("(stored) => void Object.assign(localStorage, stored)", stored if turn % 2 else {})
            page.bring_to_front()
            page.get_by_text(f"Deck {_DECKS - 1}").wait_for(state="visible" if turn % 2 else "hidden")
            times[turn % 2] += [page.evaluate(_KEYSTROKE) for _ in range(25)]
    without, with_them = map(statistics.median, times)
    return [
        ("a keystroke with no decks", f"{without:.1f} ms"),
        (f"with {_DECKS} decks", f"{with_them:.1f} ms, {with_them / without:.2f} times"),
    ]


def _megabytes(page: Page) -> tuple[float, float]:
    """The proportional set size of all of Chromium's processes, and of the largest: the tab's. Linux only."""
    assert page.context.browser is not None
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    reports = (Path(f"/proc/{process['id']}/smaps_rollup") for process in processes)
    found = (re.search(r"^Pss: +(\d+)", each.read_text(), re.MULTILINE) for each in reports if each.exists())
    sizes = [int(size[1]) / 1024 for size in found if size]
    return sum(sizes), max(sizes)


def memory(chromium: BrowserType, site: Path, card_file: Path) -> Iterator[tuple[str, str]]:
    """The peak while each step runs, on a device that says it has eight cores."""
    with _visit(chromium, site) as page:
        page.add_init_script("Object.defineProperty(navigator, 'hardwareConcurrency', { value: 8 })")

        def watch(step: str, until: str, seconds: float = 0) -> tuple[str, str]:
            peak, end = _megabytes(page), time.monotonic() + seconds
            while not page.locator(until).count() or time.monotonic() < end:
                page.wait_for_timeout(500)
                peak = max(peak, _megabytes(page))
            after, workers = _megabytes(page)[0], len(page.workers)
            return step, f"peak {peak[0]:.0f} MB (tab {peak[1]:.0f}), then {after:.0f}; workers: {workers}"

        yield watch("a blank tab", "body")
        page.goto("./")
        yield watch("the first screen", "html[data-ready] #offline:text('Ready')")
        page.goto("./#lab?deck=tatyova")
        yield watch("the lab", "#lab-result:not(.pending)")
        page.goto("./#duel")
        _press(page, "Play the suggested deck")
        _press(page, "Keep 7")
        yield watch("a bot game", "#prompt", 15)
        page.goto("./#cards")
        page.locator("input[type=file]").first.set_input_files(card_file)
        yield watch("a card file", ".toast:not(:has-text('offline'))")
        expect(page.locator(".toast.error")).to_have_count(0)
        page.goto("./#table?deck=tatyova")
        yield watch("a hand, 35 seconds later", "#hand", 35)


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
        parts: dict[str, Callable[[BrowserType, Path], Iterable[tuple[str, str]]]] = {
            "first-visit": first_visit,
            "keystrokes": keystrokes,
            "memory": partial(memory, card_file=args.card_file),
        }
        for part in args.parts:
            for what, figure in parts[part](playwright.chromium, site):
                print(f"{what:28}{figure}", flush=True)


if __name__ == "__main__":
    main()

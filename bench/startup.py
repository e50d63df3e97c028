"""Start-up in Chromium beside a bare Pyodide with its stock library, the site's size, and its downloads."""

import argparse
import gzip
import shutil
import statistics
import tempfile
import threading
from collections import Counter
from pathlib import Path
from typing import Any, ClassVar

from playwright.sync_api import BrowserContext, sync_playwright

from kg.cli.output import table
from kg.cli.site import files_under
from kg.cli.site_server import SiteHandler, SiteServer
from tooling.chromium import find_chromium
from tooling.packages import PYODIDE, unpacked
from tooling.site import build_site

_BARE_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
const started = performance.now();
await loadPyodide();
window.marks = { bare: performance.now() - started };
</script>"""
_NOTE_MARKS = """new MutationObserver((changes) => {
  for (const { attributeName } of changes) (window.marks ??= {})[attributeName] ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-usable", "data-ready"] });"""


class _CountingHandler(SiteHandler):
    downloads: ClassVar[Counter[str]] = Counter()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        self.downloads[self.path] += 1
        super().copyfile(source, outputfile)


def _marks(context: BrowserContext, address: str, last: str) -> dict[str, float]:
    """The milliseconds to each mark in a new tab, which is closed again so that its workers stop."""
    with context.new_page() as page:
        page.goto(address)
        page.wait_for_function("(last) => window.marks?.[last]", arg=last, polling=500)
        marks: dict[str, float] = page.evaluate("marks")
        return marks


def _first_visit(context: BrowserContext, app: str, deck: str) -> None:
    """Save the site, and leave a game on the table."""
    with context.new_page() as page:
        page.goto(app)
        page.wait_for_selector("html[data-ready] #offline:text('Ready')")
        page.goto(f"{app}#table?deck={deck}&seed=1")
        page.get_by_role("button", name="Keep").click()


def _measure(folder: Path, deck: str, runs: int) -> tuple[list[dict[str, float]], Counter[str]]:
    """The marks of each warm start, and the first visit's downloads."""
    with SiteServer(folder, 0, _CountingHandler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        app, bare = f"{server.address}app/", f"{server.address}bare/"
        profile = folder / "profile"  # on disk, as a player's is, so that compiled code is cached
        with playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium()
        ) as context:
            context.set_default_timeout(120_000)
            context.add_init_script(_NOTE_MARKS)
            _first_visit(context, app, deck)
            downloads = _CountingHandler.downloads.copy()
            starts = [
                _marks(context, bare, "bare") | _marks(context, f"{app}#table", "data-ready")
                for _ in range(runs + 1)
            ]
        server.shutdown()
    return starts[1:], downloads


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", default="snapshot")
    parser.add_argument("--deck", default="izzet", help="a sample deck's key")
    parser.add_argument("--runs", type=int, default=7)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        build_site(folder / "app", args.cards)
        shutil.copytree(unpacked(PYODIDE), folder / "bare")
        (folder / "bare" / "index.html").write_text(_BARE_PAGE)
        files = files_under(folder / "app")
        starts, downloads = _measure(folder, args.deck, args.runs)
    rows = []
    for label, mark in (
        ("bare loadPyodide()", "bare"),
        ("table usable", "data-usable"),
        ("odds", "data-ready"),
    ):
        ratios = [start[mark] / start["bare"] for start in starts]
        median = statistics.median(start[mark] for start in starts)
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
        rows.append((label, f"{median:.0f}", f"{statistics.median(ratios):.2f}", spread))
    print(table((f"median of {len(starts)} warm starts", "ms", "of bare", "range"), rows))
    gzipped = sum(len(gzip.compress(data, 6)) for data in files.values())
    print(f"{len(files)} files, {gzipped / 1e6:.1f} MB gzipped")
    repeated = [path for path, count in downloads.items() if count > 1]
    print(f"first visit: {downloads.total()} downloads; more than once: {', '.join(repeated) or 'none'}")


if __name__ == "__main__":
    main()

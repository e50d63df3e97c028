"""In Chromium on one worker: how long the win chance takes to settle, and tap to paint meanwhile.

Taps are also timed with it off: on an idle machine, and beside another program that keeps a core busy.
"""

import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from random import Random

from playwright.sync_api import Page, sync_playwright

from bench.taps import TAP
from kg.app.duel.duel import SCHEMA, Duel
from kg.app.duel.terms import Terms
from kg.app.shell.store import PREFIX, wrap
from kg.bot import heuristic
from kg.bot.positions import opening
from kg.cli.output import table
from kg.cli.site_server import SiteHandler, SiteServer
from kg.draft.sealed import sealed_deck
from kg.duel.decision import ATTACK
from kg.duel.declaring import possible_attacks
from tooling.chromium import find_chromium
from tooling.site import build_site

POSITIONS = 12
_PAUSES = Random(1)  # a whole number of frames would put every tap at the same point of one
_THINKING = ".review-chance.thinking"


def _attack(seed: int) -> Duel | None:
    """The player's first attack with three creatures or more, all of which are able."""
    duel = Duel(Terms("bench", "Bench", "casual", opening([sealed_deck(seed), sealed_deck(seed + 1)], seed)))
    while not duel.game.over:
        creatures = sum(card.power is not None for card in duel.game.view(0).players[0].battlefield)
        if (
            duel.question
            and duel.question.kind == ATTACK
            and 3 <= creatures == len(possible_attacks(duel.game))
        ):
            return duel
        duel.take([heuristic.choose(duel.game)])
    return None


def _tap(page: Page) -> float:
    taken = float(page.evaluate(TAP, 0))
    page.wait_for_timeout(_PAUSES.uniform(100, 117))
    return taken


def _beside_a_busy_core(page: Page) -> list[float]:
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as other:
        try:
            return [_tap(page) for _ in range(20)]
        finally:
            other.kill()


def _measure(page: Page, address: str, duel: Duel) -> tuple[float, dict[str, list[float]]]:
    """The seconds to settle once the worker is up, and the taps of each kind."""
    records = {"duel": wrap(duel.to_json(), SCHEMA, 1), "settings": wrap({"win_chance": False}, 1, 1)}
    page.goto(f"{address}build.json")
    page.evaluate(
        "(all) => Object.assign(localStorage, all)", {PREFIX + key: text for key, text in records.items()}
    )
    page.goto(f"{address}#duel")
    page.wait_for_selector("html[data-ready] .table", timeout=120_000)
    idle = [_tap(page) for _ in range(24)][4:]
    crowded = _beside_a_busy_core(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("switch").click()
    started = time.monotonic()
    page.get_by_role("button", name="Close").click()
    busy = []
    while page.locator(_THINKING).count():
        busy.append(_tap(page))
    return time.monotonic() - started, {"thinking": busy, "off": idle, "off, beside a busy core": crowded}


def main() -> None:
    attacks = filter(None, map(_attack, range(0, 200, 2)))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder), "snapshot")
        with SiteServer(Path(folder), 0, SiteHandler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            with playwright.chromium.launch(executable_path=find_chromium()) as browser:
                page = browser.new_page(viewport={"width": 390, "height": 844}, service_workers="block")
                page.add_init_script("Object.defineProperty(navigator, 'hardwareConcurrency', {value: 2})")
                runs = [_measure(page, server.address, next(attacks)) for _ in range(POSITIONS)]
            server.shutdown()
    print("Seconds to settle:", ", ".join(f"{seconds:.1f}" for seconds, _ in runs))
    taps = {kind: [ms for _, run in runs for ms in run[kind]] for kind in runs[0][1]}
    rows = [[name, len(times), f"{statistics.median(times):.1f} ms"] for name, times in taps.items()]
    ratio = statistics.median(taps["thinking"]) / statistics.median(taps["off"])
    print(table(["win chance", "taps", "median"], [*rows, ["thinking ÷ off", "", f"{ratio:.2f}"]]))


if __name__ == "__main__":
    main()

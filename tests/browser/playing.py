"""What a player does at the table, in a real page."""

import json

from playwright.sync_api import expect

from kg.app.shell.store import unwrap
from kg.cli.output import finish
from kg.hotseat.match import resume
from kg.odds.from_table import position
from kg.sim.live.ramp.chips import odds_with_ramp
from kg.views.parts.cards import chip_words


def painted(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def press(page, name, scope=None):
    """Tap or click the first button whose name holds `name`, in the open sheet if there is one."""
    scope = scope or ("#sheet" if page.locator("#sheet").count() else "#app")
    touch(page, page.locator(scope).get_by_role("button", name=name).first)


def touch(page, target):
    target.tap() if page.evaluate("navigator.maxTouchPoints") else target.click()
    painted(page)


def finger(page, *points, pause=0):
    """One touch through these points, resting `pause` ms before it lifts."""
    session = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        painted(page)
    if pause:
        page.wait_for_timeout(pause)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    painted(page)


def centre(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, source, target):
    (x, y), (to_x, to_y) = centre(source), centre(target)
    upright = [(x, y + (to_y - y) * step / 4) for step in range(5)]
    finger(page, *upright, (to_x, to_y))


def stored_game(storage):
    """The game in a page's localStorage, opened in CPython."""
    return resume(*(unwrap(storage[f"kg:table/{part}"])[1] for part in ("setup", "progress")))


def saved_game(page):
    return stored_game(json.loads(page.evaluate("JSON.stringify(localStorage)")))


def cpythons_chips(game):
    """The label that each chip should have."""
    return [chip_words(chip)[1] for chip in finish(odds_with_ramp(position(game.view()))).chips]


def expect_cpythons_chips(page):
    """Wait until the page's chips read as CPython's do for the stored position, and return those."""
    labels = cpythons_chips(saved_game(page))
    for label in labels:
        expect(page.locator("#hand").get_by_label(label, exact=True).first).to_be_attached()
    return labels


def play_a_land(page):
    lands = page.locator("#hand .card:has(.face.land)")
    if lands.count():
        touch(page, lands.first)
        if page.locator("#sheet").count():
            touch(page, page.locator("#sheet .way:enabled").first)


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")

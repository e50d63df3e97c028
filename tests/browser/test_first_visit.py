import gzip
import re

from playwright.sync_api import expect

from kg.decks.samples.catalogue import SAMPLES
from tests.browser.harness import PATIENCE_MS, wait_ready
from tests.browser.playing import press


def test_a_list_typed_before_python_starts_is_dealt_and_played_from_8_mb(phone, site):
    held, waiting = {".wasm", "more.zip", ".whl"}, []

    def gate(route):
        waiting.append(route) if route.request.url.endswith(tuple(held)) else route.continue_()

    def let_through(*endings):
        held.difference_update(endings)
        for _ in range(len(waiting)):
            gate(waiting.pop(0))

    phone.context.route(re.compile(r"\.(wasm|zip|whl)$"), gate)
    phone.goto("./")
    phone.get_by_label("Deck list").fill(SAMPLES["tatyova"].text)
    press(phone, "Deal a hand")
    expect(phone.get_by_text("Dealing in a moment")).to_be_visible()
    let_through(".wasm")
    phone.wait_for_selector("#hand", timeout=PATIENCE_MS)
    press(phone, "Keep 7")
    assert sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in set(phone.host.downloads)) <= 8e6
    for name in ("Next turn", "Menu", "Create a token", "Treasure"):
        press(phone, name)
    expect(phone.locator("#side-0")).to_contain_text("Treasure")
    let_through("more.zip", ".whl")
    wait_ready(phone)


def test_a_browser_that_is_too_old_gets_one_line_and_no_runtime(phone):
    phone.add_init_script("CSS.supports = () => false")
    phone.goto("./", wait_until="networkidle")
    expect(phone.locator("#main")).to_have_text(
        "This browser is too old. King Goldfish needs Safari or iOS 16.4, Chrome 112, Firefox 121, or newer."
    )
    assert not [name for name in phone.host.downloads if name.startswith(("pyodide/", "pyscript/"))]
    for scheme, theme, colour in [
        ("light", "auto", "rgb(245, 242, 234)"),
        ("dark", "auto", "rgb(11, 28, 32)"),
        ("dark", "light", "rgb(245, 242, 234)"),
        ("light", "dark", "rgb(11, 28, 32)"),
    ]:
        phone.emulate_media(color_scheme=scheme)
        phone.evaluate("(theme) => (document.documentElement.dataset.theme = theme)", theme)
        expect(phone.locator("body")).to_have_css("background-color", colour)

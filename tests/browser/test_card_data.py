"""The page against a stand-in for Scryfall, which Chromium reaches under Scryfall's own host names."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Host, accessibility_problems, go_offline, launch, open_page, start
from tests.browser.test_offline import publish, visit
from tests.mock_scryfall import BULK_FILE, MockScryfall, card, two_faced
from tests.serving import running

CARDS = [
    card("Opt"),
    card("Island", "Basic Land — Island", ""),
    card("Brand-New Card"),
    two_faced("split", card("Fire", mana_cost="{1}{R}"), card("Ice", mana_cost="{1}{U}")),
]


@pytest.fixture(scope="module")
def scryfall(tmp_path_factory):
    mock = MockScryfall(CARDS, "https://data.scryfall.io")
    mock.use_tls(tmp_path_factory.mktemp("certificate"))
    with running(mock):
        yield mock


@pytest.fixture(scope="module")
def browser(playwright, scryfall):
    mapped = [f"MAP *.scryfall.{end} 127.0.0.1:{scryfall.server_port}" for end in ("com", "io")]
    with launch(playwright, mapped, ["--ignore-certificate-errors"]) as launched:
        yield launched


def picture_loads(page, name):
    """True for the card's picture, and False for the blank that lets the drawn card show."""
    script = """async (address) => {
        const image = Object.assign(new Image(), { src: address });
        await image.decode();
        return image.naturalWidth > 1;
    }"""
    return page.evaluate(script, card(name)["image_uris"]["normal"])


def test_a_player_looks_up_cards_turns_on_pictures_and_loads_the_latest_cards(new_page, scryfall):
    page = new_page("phone", offline=True)
    start(page)
    page.get_by_role("textbox").first.fill("4 Opt\n4 Fire // Ice\n4 Brand-New Card\n20 Island")
    page.get_by_role("button", name="Save").click()
    page.wait_for_url("**#deck?*")
    page.get_by_role("link", name="Card data").first.click()
    expect(page.get_by_text("Text missing", exact=True)).to_be_visible()
    assert accessibility_problems(page) == page.problems == scryfall.asked == []

    page.get_by_role("button", name="Look up 2 at Scryfall").click()
    expect(page.get_by_text("Found 2 cards.")).to_be_visible()
    page.get_by_role("switch").check()
    expect(page.get_by_text("Pictures saved for offline play: 5.")).to_be_visible()

    scryfall.faults[BULK_FILE] = ["cut"]
    page.get_by_role("button", name="Get the latest cards").click()
    expect(page.get_by_text("The download failed.")).to_be_visible()
    page.get_by_role("button", name="Get the latest cards").click()
    expect(page.get_by_text("Loaded 4 cards.")).to_be_visible()
    expect(page.get_by_text("5 Jan 2027")).to_be_visible()

    go_offline(page)
    asked = len(scryfall.asked)
    assert picture_loads(page, "Opt")
    assert len(scryfall.asked) == asked
    page.problems[:] = [problem for problem in page.problems if ".scryfall." not in problem]


def test_past_the_size_cap_the_oldest_pictures_go_and_a_missing_one_is_blank(browser, scryfall, tmp_path):
    publish(tmp_path, "one")
    worker = tmp_path / "service-worker.js"
    worker.write_text(worker.read_text().replace("100_000_000", str(2 * len(scryfall.picture))))
    with running(Host(tmp_path)) as host:
        page = open_page(browser, host, offline=True)
        visit(page)
        assert all(picture_loads(page, name) for name in ("First", "Second", "Third"))
        script = (
            "async () => (await (await caches.open(`kg-pictures ${location}`)).keys()).map((key) => key.url)"
        )
        assert page.evaluate(script) == [card(name)["image_uris"]["normal"] for name in ("Second", "Third")]
        for name, fault in (("Lost", 404), ("Cut", "cut")):
            scryfall.faults[f"/normal/front/{name}.jpg?1"] = [fault]
        assert (picture_loads(page, "Lost"), picture_loads(page, "Cut")) == (False, True)  # asked for again
        page.context.close()


def test_without_cors_headers_pictures_show_as_printed_and_a_download_says_what_to_do(
    new_page, scryfall, monkeypatch
):
    monkeypatch.setattr(scryfall, "without_cors", {"cards.scryfall.io", "data.scryfall.io"})
    page = new_page("phone", offline=True)
    start(page)
    page.get_by_role("textbox").first.fill("40 Island")
    page.get_by_role("button", name="Save").click()
    page.wait_for_url("**#deck?*")
    deck = page.url.partition("?")[2]
    page.goto("./#cards")
    page.get_by_role("switch").check()
    expect(page.get_by_text("1 picture couldn't be saved")).to_be_visible()
    page.get_by_role("button", name="Get the latest cards").click()
    expect(page.get_by_text("download the file and open it here")).to_be_visible()

    page.goto(f"./#table?{deck}&seed=1")
    page.wait_for_function("document.querySelector('.face-picture')?.naturalWidth > 1")
    filters = """() => ["tapped", "dim"].map((look) => {
        const card = document.querySelector(".card:has(.face-picture)");
        card.classList.add(look);
        return getComputedStyle(card.querySelector(".face")).filter;
    })"""
    assert page.evaluate(filters) == ["none", "none"]
    page.problems[:] = [problem for problem in page.problems if ".scryfall." not in problem]

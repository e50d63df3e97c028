from playwright.sync_api import expect

from kg.codec import to_json
from kg.sim.lab import deck
from kg.sim.lab.settings import Settings
from kg.sim.lab.trial import finished
from kg.views.lab.notes import mean
from tests.browser.harness import accessibility_problems, start
from tests.decklists import deck_of, sample_deck
from tests.sim.goldfish.checksum import checksum
from tooling.pyodide import in_pyodide

FIVE_COLOURS = (
    "2 Plains; 2 Island; 2 Swamp; 2 Mountain; 4 Forest; 2 Steam Vents; 2 Overgrown Tomb; 4 Wooded Foothills; "
    "2 Blackcleave Cliffs; 2 Glacial Fortress; Golgari Rot Farm; Graven Cairns; Blazemire Verge; 4 Opt; "
    "4 Lightning Bolt; 4 Birds of Paradise; 2 Sol Ring; 4 Cultivate; 2 Dark Ritual; 2 Lotus Petal; "
    "2 Exploration; 4 Mantis Rider; 4 Siege Rhino; Spectral Procession"
)
TWO_COLOURS = "9 Plains; 8 Island; 8 Savannah Lions; 8 Meddling Mage; 7 Serra Angel"
PINNED = 332158138


def test_cpython_and_pyodide_play_the_same_games(pool):
    decks = [to_json(deck_of(pool, main)) for main in (FIVE_COLOURS, TWO_COLOURS)]
    assert checksum(decks) == in_pyodide(checksum, decks) == PINNED


def test_the_lab_from_a_deck_to_a_better_version_to_a_game_on_the_table(phone, pool):
    def look():
        expect(phone.locator("#lab-result:not(.pending)")).to_be_visible(timeout=60_000)
        assert accessibility_problems(phone) == []
        assert phone.evaluate("document.documentElement.scrollWidth") == 390

    start(phone, "#lab?deck=skies")
    look()
    native = finished(deck.study(sample_deck(pool, "skies"), Settings(ramp=True)))
    expect(phone.locator(".tile").first).to_contain_text(mean("mana_used", native.outcomes["mana_used"]))

    phone.get_by_text("1,000 games, mulligans").click()
    phone.get_by_label("Games", exact=False).first.select_option("1000000")
    phone.get_by_role("button", name="Cancel").click()
    expect(phone.get_by_role("button", name="Run again")).to_be_visible()
    phone.get_by_label("Games", exact=False).first.select_option("1000")

    phone.get_by_role("link", name="Land count").click()
    expect(phone.locator(".lab-counts tbody tr")).to_have_count(7, timeout=60_000)
    look()
    flooded = phone.get_by_role("columnheader", name="Flooded").first
    for width in (1280, 390):
        phone.set_viewport_size({"width": width, "height": 844})
        flooded.evaluate("cell => window.scrollBy(0, cell.getBoundingClientRect().top - 300)")
        expect(flooded).to_be_in_viewport(ratio=0.99)
    phone.get_by_role("link", name="Improve").click()
    phone.get_by_role("button", name="Search for swaps").click()
    look()
    phone.get_by_role("button", name="Apply").first.click()
    phone.get_by_role("link", name="Compare").click()
    expect(phone.locator(".lab-change")).to_have_count(2)
    look()

    phone.get_by_role("link", name="Games").click()
    phone.get_by_role("button", name="Screwed").click()
    expect(phone.get_by_role("button", name="Next turn")).to_be_visible(timeout=60_000)

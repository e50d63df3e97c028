from playwright.sync_api import expect

from kg.cli.output import finish
from kg.odds.castability import Settings, castability_table
from tests.browser.harness import accessibility_problems, start
from tests.decklists import sample_deck


def fits_the_window(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_player_tunes_lands_and_then_works_out_mulligans_on_a_phone(phone, pool):
    start(phone, "#cast?deck=izzet")
    rows = finish(castability_table(sample_deck(pool, "izzet"), Settings())).rows
    cells = [row.cell("conditional", turn) for row in rows for turn in range(1, 11)]
    expect(phone.locator(".cast-heat td:not(.plain)")).to_have_text(cells)
    phone.get_by_text("Try other lands").tap()
    phone.get_by_role("button", name="More: Island").tap()
    expect(phone.locator(".cast-average")).to_contain_text("points")
    assert accessibility_problems(phone) == []
    assert fits_the_window(phone)

    phone.get_by_role("link", name="Hands").tap()
    results = phone.get_by_label("Results")
    expect(phone.get_by_role("textbox", name="Lands", exact=True)).to_have_value("22")
    phone.get_by_role("textbox", name="Lands", exact=True).fill("24")
    expect(results).to_contain_text("77.5%")
    phone.get_by_label("Minimum lands").fill("5")
    expect(phone.get_by_role("alert")).to_have_text("This is above the maximum of 4.")
    phone.get_by_label("Maximum lands").fill("7")
    expect(results).to_contain_text("8.3%")
    assert "min_lands=5&max_lands=7" in phone.url
    assert accessibility_problems(phone) == []
    assert fits_the_window(phone)

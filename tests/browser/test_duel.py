import re

from playwright.sync_api import expect

from tests.browser.harness import accessibility_problems, start, wait_ready


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).first.tap()


def test_a_game_against_the_bot_is_played_resumed_reviewed_and_played_on(phone):
    start(phone, "#duel")
    assert accessibility_problems(phone) == []
    phone.get_by_label("Deck list").fill("39 Swamp\n1 Rank Rat")
    tap(phone, "Use as my deck")
    tap(phone, "Start the game")
    expect(phone.locator(".review-chance")).to_contain_text(re.compile(r"\d%"))
    tap(phone, "Keep 7")
    phone.locator("#hand .card.lit").first.tap()
    expect(phone.locator("#side-0")).to_contain_text("Swamp")
    assert accessibility_problems(phone) == []
    assert phone.evaluate("document.documentElement.scrollWidth") == 390

    phone.reload()
    wait_ready(phone)
    expect(phone.locator("#side-0")).to_contain_text("Swamp")
    tap(phone, "Menu")
    tap(phone, "Concede")
    expect(phone.get_by_text("You lost.")).to_be_visible()
    phone.get_by_role("link", name="Review").tap()
    phone.get_by_role("link", name="Opening hand").first.tap()
    expect(phone.get_by_text("Decision 1 of")).to_be_visible()
    assert accessibility_problems(phone) == []
    phone.go_back()
    expect(phone.get_by_text("Same as the bot").first).to_be_visible()
    assert accessibility_problems(phone) == []
    phone.go_forward()
    tap(phone, "Play on from here")
    expect(phone.get_by_role("button", name="Keep 7")).to_be_enabled()

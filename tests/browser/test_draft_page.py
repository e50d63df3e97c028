from playwright.sync_api import expect

from tests.browser.harness import accessibility_problems, start


def test_a_player_drafts_builds_and_starts_a_game_on_a_phone(phone):
    start(phone, "#draft?draft=5")
    for pick in (2, 3):
        phone.locator("#pack .card").first.click()
        phone.locator("#choice").get_by_role("button", name="Take").click()
        expect(phone.get_by_role("heading", name=f"Pack 1, pick {pick}")).to_be_visible()
    assert accessibility_problems(phone) == []
    phone.get_by_role("button", name="Pick the rest for me").click()
    phone.locator("#deck .card").first.click()
    expect(phone.get_by_role("heading", name="39 cards")).to_be_visible()
    phone.locator("#rest .card").first.click()
    expect(phone.get_by_text("Split by simulation")).to_be_visible(timeout=60_000)
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    phone.get_by_role("button", name="Play a bot").click()
    expect(phone.get_by_role("button", name="Keep")).to_be_visible(timeout=60_000)

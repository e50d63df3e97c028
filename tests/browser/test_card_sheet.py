from playwright.sync_api import expect

from tests.browser.harness import accessibility_problems, start, wait_ready


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def read_card(page, name):
    page.locator("button.card", has_text=name).first.click()
    tap(page, "How this card was read")


def test_an_unknown_land_is_filled_in_with_a_live_preview_and_stays_so_after_a_reload(phone):
    start(phone)
    phone.get_by_label("Deck list").fill("4 Nonesuch Land\n4 Island")
    tap(phone, "Save")
    phone.wait_for_url("**/#deck?*")
    phone.evaluate("location.hash = '#table?seed=1&new=1&deck=' + location.hash.split('=')[1]")
    read_card(phone, "Nonesuch Land")
    for name in ("Fill it in", "green", "Shock"):
        tap(phone, name)
    expect(phone.locator("#card-preview")).to_contain_text("unless you pay 2 life")
    text = phone.get_by_label("Read it as")
    text.press("Control+End")
    text.press_sequentially("\n{T}: Add {U} twice.")
    expect(phone.locator("#card-preview")).to_contain_text("Not understood")
    assert accessibility_problems(phone) == []
    tap(phone, "Fast")
    expect(text).to_have_value(
        "This land enters tapped unless you control two or fewer other lands.\n{T}: Add {G}."
    )
    tap(phone, "Save")

    phone.reload()
    wait_ready(phone)
    read_card(phone, "Nonesuch Land")
    expect(phone.locator("#card-reader")).to_contain_text("at most 2 other lands")

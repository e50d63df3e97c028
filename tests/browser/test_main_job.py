"""Paste a deck and play it with live odds, online and then offline."""

from playwright.sync_api import expect

from kg.decks.samples.catalogue import SAMPLES
from tests.browser.harness import go_offline, start, wait_ready
from tests.browser.playing import expect_cpythons_chips, play_a_land, press, saved_game
from tooling.site import ROOT

REAL_LIST = ROOT.parent / "shared/data/decks/moxfield/gilanra-and-alena-budget.dec"


def goldfish(page, text):
    page.get_by_label("Deck list").fill(text)
    press(page, "Deal a hand")
    expect(page.locator(".opening")).to_be_visible()
    chips = [*expect_cpythons_chips(page)]
    press(page, "Free mulligan")
    press(page, "Keep 7")
    for turn in range(1, 5):
        expect(page.locator(".table-turn")).to_contain_text(f"Turn {turn}")
        play_a_land(page)
        chips += expect_cpythons_chips(page)
        press(page, "Next turn")
    assert chips
    before = page.locator(".playmat").inner_text(), saved_game(page).state
    page.reload()
    wait_ready(page)
    assert (page.locator(".playmat").inner_text(), saved_game(page).state) == before
    expect_cpythons_chips(page)


def test_a_commander_list_plays_with_cpythons_odds_and_so_does_a_new_one_offline(new_page):
    page = new_page("phone", offline=True)
    start(page)
    expect(page.locator("#offline")).to_have_text("Ready for offline use")
    # A player's own export where the outside data is at hand, and otherwise one of ours.
    goldfish(page, REAL_LIST.read_text() if REAL_LIST.exists() else SAMPLES["kaalia"].text)
    go_offline(page)
    page.goto("./#decks")
    page.reload()
    wait_ready(page)
    goldfish(page, SAMPLES["tatyova"].text)

from playwright.sync_api import expect

from kg.goldfish.playing import goldfish_for
from kg.goldfish.records import Batch
from kg.goldfish.setup import Setup, usual_turns
from kg.goldfish.tally import Tally
from kg.goldfish.wording import in_short
from tests.browser.harness import accessibility_problems, start
from tests.decklists import sample_deck


def test_the_page_gives_the_figures_of_the_command_line_and_hands_a_game_to_the_table(phone, pool):
    deck = sample_deck(pool, "skies")
    tally = Tally(Setup(deck, usual_turns(deck)))
    goldfish = goldfish_for(tally.setup)
    tally.add(Batch([*map(goldfish.play, range(24))], goldfish.notes))

    start(phone, "#speed?deck=skies&games=24")
    expect(phone.locator(".answer")).to_contain_text(in_short(tally), timeout=90_000)
    assert accessibility_problems(phone) == []
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    phone.locator(".speed-bar").first.click()
    phone.get_by_role("button", name="Take over").click()
    expect(phone.locator("#hand")).to_be_visible()

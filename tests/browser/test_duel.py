import re

from playwright.sync_api import expect

from tests.browser.duelling import play_to_the_end
from tests.browser.harness import accessibility_problems, start, wait_ready
from tests.browser.playing import touch


def tap(page, name, scope="#app"):
    touch(page, page.locator(scope).get_by_role("button", name=name, exact=True).first)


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


def begin(page, mine, theirs):
    for text, use, said in (
        (mine, "Use as my deck", "You play"),
        (theirs, "Use as the opponent’s", "The opponent plays"),
    ):
        page.get_by_label("Deck list").fill(text)
        tap(page, use)
        expect(page.get_by_text(re.compile(f"^{said} "))).to_be_visible()
    expect(page.get_by_text("Reading the cards")).to_have_count(0)
    tap(page, "Start the game")


def test_a_60_card_game_and_a_commander_game_with_an_unread_card_are_played_to_the_end_by_touch(phone):
    start(phone, "#duel")
    begin(phone, "26 Mountain\n34 Boltwave", "60 Island")
    tap(phone, "Menu")
    tap(phone, "Instant")
    phone.get_by_text("Live win chance").tap()
    tap(phone, "Close")
    play_to_the_end(phone)
    expect(phone.get_by_text("You won.")).to_be_visible()

    phone.get_by_role("link", name="New game").tap()
    led = "Commander\n1 {}\n\nDeck\n{}".format
    begin(
        phone, led("Zurgo Bellstriker", "70 Mountain\n29 Nonesuch"), led("Talrand, Sky Summoner", "99 Wastes")
    )
    tap(phone, "Keep 7")
    for amount in ("20", "17"):
        for name in ("By hand", "Life", "Opponent", "Lose life", amount):
            tap(phone, name, "#prompt, .table-actions")
    phone.reload()
    wait_ready(phone)
    expect(phone.locator(".duel-news")).to_contain_text("You act by hand: −17 life for the opponent.")
    assert accessibility_problems(phone) == []
    play_to_the_end(phone)
    expect(phone.get_by_text("You won.")).to_be_visible()

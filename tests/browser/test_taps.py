"""Double taps. Animations time the guard, so stopping their clock makes any wait "an instant"."""

import re

from playwright.sync_api import expect

from tests.browser.harness import start
from tests.browser.playing import centre, painted, saved_game

SIZES = [(375, 553), (390, 664), (390, 844)]
NOTE_ACTIONS = """() => {
  window.actions = [];
  document.addEventListener("click", ({ target }) => {
    const control = target.id === "sheet" ? target : target.closest("[data-do], a, button, summary, input");
    if (control) actions.push(control.dataset.do ?? control.outerHTML.slice(0, 80));
  });
}"""


class Thumb:
    def __init__(self, page):
        self.page, self.session = page, page.context.new_cdp_session(page)
        page.evaluate(NOTE_ACTIONS)

    def stop_the_clock(self):
        self.session.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def let_it_pass(self):
        self.session.send("Animation.setPlaybackRate", {"playbackRate": 1})
        self.page.evaluate("document.getAnimations().forEach((each) => each.id && each.finish())")

    def control(self, name):
        if not isinstance(name, str):
            return name
        return self.page.locator("#sheet, #app").last.get_by_role("button", name=name).first

    def taps(self, name, then=None):
        """Tap a control, let the page show `then`, and tap the same spot. Returns how many taps acted."""
        page, control = self.page, self.control(name)
        control.tap(trial=True)
        spot = centre(control)
        page.evaluate("actions.length = 0")
        self.stop_the_clock()
        page.touchscreen.tap(*spot)
        if then:
            expect(self.control(then)).to_be_visible(timeout=60_000)
        painted(page)
        page.touchscreen.tap(*spot)
        self.let_it_pass()
        return page.evaluate("actions.length")

    def once(self, name, then=None):
        assert self.taps(name, then) == 1, self.page.evaluate("[innerHeight, actions]")

    def go(self, fragment):
        self.page.evaluate("(fragment) => (location.hash = fragment)", fragment)


def goldfish(thumb):
    thumb.go("#table?deck=izzet&seed=1")
    thumb.once("Mulligan")
    thumb.once("New hand")
    thumb.once("Keep 7")
    assert [thumb.taps(name) for name in ("Draw", "Lose a life", "Gain a life")] == [2, 2, 2]
    thumb.once("Next turn")
    done = [action["do"] for action in saved_game(thumb.page).actions]
    assert (done.count("draw"), done.count("next_turn")) == (2, 1)
    thumb.once("Menu", then="Close")
    thumb.once("Close")


def two_decks(thumb):
    page = thumb.page
    thumb.go("#two")
    thumb.once("Start the match")
    for _ in range(2):
        thumb.once("I’m")
        thumb.once("Keep 7")
        expect(page.locator("#hand")).to_have_count(0)
    thumb.once("I’m")
    page.keyboard.type("d" * 9)  # the cover lists these, which brings its buttons down to End turn
    for name in ("Pass the device", "Hand back", "End turn"):
        thumb.once(name)
        expect(page.locator("#hand")).to_have_count(0)
        thumb.once("I’m")
    thumb.once("Menu")
    thumb.once("Leave the match")


def bot_game(thumb):
    page = thumb.page
    thumb.go("#duel?new=1")
    page.get_by_label("Deck list").fill("39 Swamp\n1 Rank Rat")
    page.get_by_role("button", name="Use as my deck").tap()
    page.get_by_text("You play Black deck.").wait_for()
    page.get_by_role("button", name="Start the game").scroll_into_view_if_needed()
    thumb.once("Start the game", then="Keep 7")
    thumb.once("Keep 7", then=page.locator("#prompt"))
    thumb.once(page.locator(".table-actions .primary:enabled"))
    thumb.once("Menu", then="Concede")
    thumb.once("Concede", then="Rematch")


def draft(thumb):
    page = thumb.page
    thumb.go(f"#draft?draft={page.viewport_size['height']}")
    page.locator("#pack .card").first.tap()
    thumb.once(page.locator("#choice .primary"))
    expect(page.get_by_role("heading", name="Pack 1, pick 2")).to_be_visible()
    thumb.once("pick the rest", then="Goldfish")
    thumb.once(page.locator("#deck .card").first)
    expect(page.get_by_role("heading", name="39 cards")).to_be_visible()
    thumb.once("Goldfish", then="Keep 7")


def lab(thumb):
    page = thumb.page
    thumb.go("#lab?deck=skies&tab=lands&games=1000")
    # The figures come in above the button, and move it.
    expect(page.get_by_role("heading", name="By land count")).to_be_visible(timeout=60_000)
    expect(page.locator("#lab-progress")).to_be_empty(timeout=60_000)
    thumb.once(page.get_by_role("button", name=re.compile(r"^Use")).first)
    thumb.go("#deck?deck=skies")
    thumb.once("Duplicate", then=page.get_by_text("This is the copy."))


def test_a_double_tap_is_one_action_and_shows_no_hand_on_any_phone(phone):
    start(phone, "#lab?deck=skies&games=1000")
    thumb = Thumb(phone)
    for width, height in SIZES:
        phone.set_viewport_size({"width": width, "height": height})
        # The height decides what comes under the finger at a table, where a hand could be shown.
        goldfish(thumb)
        two_decks(thumb)
    # The other screens have the same guard, and each is tried at one of the heights.
    for (width, height), play in zip(SIZES, (bot_game, draft, lab), strict=True):
        phone.set_viewport_size({"width": width, "height": height})
        play(thumb)

    # A control that turns up unasked takes no tap at first, though the finger was last somewhere else.
    phone.wait_for_timeout(300)
    phone.evaluate("actions.length = 0")
    thumb.stop_the_clock()
    thumb.go("#table?deck=izzet&seed=1")
    expect(thumb.control("Keep 7")).to_be_visible()
    phone.touchscreen.tap(*centre(thumb.control("Keep 7")))
    assert phone.evaluate("actions") == []
    thumb.let_it_pass()
    thumb.once("Keep 7")

"""The table by touch, by keyboard, and with two decks."""

import json

from playwright.sync_api import expect

from tests.app.table.seating import seated
from tests.browser.harness import accessibility_problems, start
from tests.browser.playing import (
    centre,
    drag,
    expect_cpythons_chips,
    finger,
    overflows,
    painted,
    play_a_land,
    press,
    saved_game,
    touch,
)

MARKUP = "<img src=x onerror=alert(1)>"
SIZES = [(390, 844), (844, 390), (820, 1180), (1180, 820), (1440, 900), (360, 640)]


def test_a_tap_plays_a_hold_opens_the_menu_and_a_drag_moves(phone):
    start(phone, "#table?deck=skies&seed=3")
    assert accessibility_problems(phone) == []
    press(phone, "Keep 7")
    play_a_land(phone)
    land = phone.locator("#side-0 .card")
    land.tap()
    expect(land).to_contain_class("tapped")
    expect(phone.get_by_role("button", name="Mana pool").locator(".sym")).to_have_count(1)

    drag(phone, phone.locator("#hand .card").last, phone.get_by_role("button", name="Graveyard"))
    expect(phone.get_by_role("button", name="Graveyard")).to_contain_text("1")
    expect(phone.locator("#sheet")).to_have_count(0)

    finger(phone, centre(land), pause=900)
    expect(phone.locator("#sheet .card-text")).to_be_visible()
    assert accessibility_problems(phone) == []
    press(phone, "To hand")
    expect(land).to_have_count(0)

    for width, height in SIZES:
        phone.set_viewport_size({"width": width, "height": height})
        for part in ("#hand", "#side-0", ".life", "text=Next turn"):
            expect(phone.locator(part)).to_be_in_viewport(ratio=0.99)
        assert not overflows(phone)
    assert accessibility_problems(phone) == []


def test_a_whole_turn_is_played_by_keyboard_and_markup_stays_text(desktop):
    start(desktop)
    desktop.get_by_label("Deck list").fill(
        f"About\nName {MARKUP}\n\nDeck\n20 Forest\n20 Llanowar Elves\n1 {MARKUP}"
    )
    press(desktop, "Deal a hand")
    expect(desktop.locator(".table-turn")).to_contain_text(MARKUP)
    desktop.get_by_role("button", name="Keep 7").press("Enter")

    def keys(*names):
        for name in names:
            desktop.keyboard.press(name)
            painted(desktop)

    keys(*"d" * 16)
    desktop.locator("#hand .card", has_text="Forest").first.focus()
    keys("Enter")
    expect(desktop.locator("#hand :focus")).to_have_count(1)
    desktop.locator("#hand .card", has_text="Llanowar Elves").first.focus()
    keys("Enter", "Enter")
    expect(desktop.locator("#side-0 .card.tapped")).to_contain_text("Forest")
    keys("u", "n", "Control+z", "Control+z", "Control+Shift+z", "s", "m", "g", "Escape")
    done = [action["do"] for action in saved_game(desktop).actions]
    assert done[-5:] == ["play", "play", "untap_all", "shuffle", "mana"]

    keys("t")
    desktop.get_by_label("Name").fill(MARKUP)
    keys("Enter")
    expect(desktop.locator("#side-0")).to_contain_text(MARKUP)
    for opener in ("?", "v", "b", "l", "t"):
        keys(opener)
        expect(desktop.locator("#sheet")).to_be_visible()
        assert accessibility_problems(desktop) == []
        keys("Escape")
    assert desktop.locator("img[onerror]").count() == 0


# Every name that the page has ever held since it loaded, however briefly.
WATCH = """
window.everShown = "";
new MutationObserver(() => { everShown += document.documentElement.outerHTML; })
  .observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
"""
SECRETS = {"Ann": "Grizzly Bears", "Bo": "Lightning Bolt"}


def test_two_players_never_have_each_others_cards_in_the_page_through_any_reload(phone):
    start(phone)
    for card in reversed(SECRETS.values()):
        phone.goto("./#decks")
        phone.get_by_label("Deck list").fill(f"About\nName Pile {len(card)}\n\nDeck\n40 {card}")
        press(phone, "Deal a hand")
        expect(phone.locator(".opening")).to_be_visible()
    phone.goto("./#two")
    for seat, name in enumerate(SECRETS, 1):
        phone.get_by_label(f"Player {seat}").fill(name)
    assert accessibility_problems(phone) == []
    press(phone, "Ann")
    press(phone, "Start the match")
    phone.add_init_script(WATCH)

    for name, step in (
        ("Ann", "Keep"),
        ("Bo", "Keep"),
        ("Ann", "Pass"),
        ("Bo", "Hand back"),
        ("Ann", "End turn"),
        ("Bo", "Draw"),
    ):
        phone.reload()
        expect(phone.locator(".cover")).to_contain_text(f"Pass to {name}", timeout=90_000)
        assert not any(card in phone.evaluate("everShown") for card in SECRETS.values())
        press(phone, f"I’m {name}")
        press(phone, step)
        shown = phone.evaluate("everShown")
        assert [owner for owner, card in SECRETS.items() if card in shown] == [name]

    assert accessibility_problems(phone) == []
    at_once = "dispatchEvent(new Event('pagehide')), document.documentElement.outerHTML"
    assert SECRETS["Bo"] not in phone.evaluate(at_once)
    assert accessibility_problems(phone) == []


def test_effects_and_an_attack_take_one_tap_each_and_chips_know_true_costs(phone, pool):
    creatures = "Young Pyromancer; Monastery Swiftspear"
    hand, lands = "Lightning Bolt; Tolarian Terror; Thought Scour", "Island; Steam Vents"
    stored = seated(pool, hand=hand, battlefield=f"{lands}; {creatures}", graveyard="3 Opt").host.shelf
    phone.add_init_script(
        f"for (const [key, text] of Object.entries({json.dumps(stored)})) localStorage[key] ??= text"
    )
    start(phone, "#table")
    assert "Odds for Tolarian Terror: T4 100%, with your spells" in expect_cpythons_chips(phone)
    touch(phone, phone.locator("#hand .card", has_text="Lightning Bolt"))
    press(phone, "Cast Lightning Bolt")
    for name in ("All 3 effects", "Skip these effects"):
        expect(phone.get_by_role("button", name=name)).to_be_in_viewport(ratio=0.99)
    press(phone, "All 3 effects")
    press(phone, "Attack for 4")
    assert saved_game(phone).view().others[0].life == 13
    assert not overflows(phone)

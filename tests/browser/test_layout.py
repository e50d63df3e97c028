"""The look of every screen and sheet, with no Python in the page: see tour.py."""

import pytest

from tests.app.table.seating import seated
from tests.browser import tour

_PLANTED = """<main id="main"><p style="width:2em">Gamekeeper</p>
<button style="width:3em;white-space:nowrap">Choose 1 for the bottom</button>
<div style="width:200vw">.</div></main>"""
_HIDDEN = """(selector) => [...document.querySelectorAll(selector)].map((each) => {
  const { left, top, width, height } = each.getBoundingClientRect();
  return each.contains(document.elementFromPoint(left + width / 2, top + height / 2)) ? "" : each.textContent;
})"""
_MOVING = """async (html) => {
  const { moving } = await import("./static/motion.js");
  document.querySelectorAll(".in-motion").forEach((each) => each.remove());
  moving((html) => (document.getElementById("app").innerHTML = html))(html);
  return [...document.querySelectorAll(".in-motion")]
    .map((each) => (each.querySelector(".face-name") ?? each).textContent);
}"""


@pytest.fixture(scope="module")
def stops():
    return tour.stops()


@pytest.fixture(scope="module")
def blank(browser):
    with tour.blank_page(browser) as page:
        yield page


def test_each_kind_of_fault_is_noticed(blank):
    found = tour.layout_problems(blank, {"planted": _PLANTED}, "phone", "usual")
    assert [line.split(": ")[1] for line in found] == ["sideways scroll", "broken word", "clipped label"]


@pytest.mark.parametrize("size", tour.SIZES)
def test_in_a_wide_font_no_word_is_broken_no_label_clipped_and_nothing_scrolls_sideways(blank, stops, size):
    """A sheet is checked only where it is narrowest. bench.screenshots checks all, in either font."""
    shown = {name: html for name, html in stops.items() if size == "small" or "<dialog" not in html}
    assert tour.layout_problems(blank, shown, size, "wide") == []


@pytest.mark.parametrize("size", ["small", "phone", "sideways"])
@pytest.mark.parametrize("stop", ["bot-blocking", "bot-crowded-combat"])
def test_in_combat_on_a_phone_the_fighters_open_mana_and_life_are_in_view(blank, stops, stop, size):
    tour.use_size(blank, size)
    tour.show(blank, stops[stop])
    for selector in (
        "#combat .bundle > :first-child, #combat :not(.bundle) > .card",
        ".lands .card:not(.tapped)",
        ".life-total",
    ):
        assert set(blank.evaluate(_HIDDEN, selector)) == {""}


def test_a_draw_a_play_and_damage_move_unless_motion_is_reduced(blank, pool):
    player = seated(pool, hand="Forest")
    pages = [
        player.html,
        player.tap("Draw").html,
        player.tap("Forest", "hand").html,
        player.tap("Lose a life").html,
    ]
    for motion, moved in (("no-preference", [["Island"], ["Forest"], ["−1"]]), ("reduce", [[], [], []])):
        blank.emulate_media(reduced_motion=motion)
        tour.show(blank, pages[0])
        assert [blank.evaluate(_MOVING, html) for html in pages[1:]] == moved

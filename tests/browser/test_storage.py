"""Storage faults in a real browser. An update in mid-game is in test_offline.py."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.harness import start
from tests.browser.playing import press, saved_game

FILL = """() => {
  for (let size = 1 << 20, n = 0; size > 0; ) {
    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return json.loads(Path(download.value.path()).read_text())["records"]


def test_a_stale_tab_says_so_and_leaves_the_newer_game_alone(desktop):
    start(desktop, "#table?deck=izzet&seed=1")
    other = desktop.context.new_page()
    start(other, "#table")
    press(other, "Keep 7")
    desktop.bring_to_front()
    desktop.wait_for_function("JSON.parse(localStorage['kg:table/progress']).revision > 1")
    press(desktop, "Mulligan")
    expect(desktop.get_by_role("alert")).to_contain_text("Another tab")
    assert [action["do"] for action in saved_game(desktop).actions] == ["keep"]


def test_a_full_quota_is_shown_and_the_game_is_saved_once_there_is_room(desktop):
    start(desktop, "#table?deck=izzet&seed=1")
    desktop.evaluate(FILL)
    press(desktop, "Keep 7")
    expect(desktop.get_by_role("alert")).to_contain_text("Storage is full")
    assert "table/progress" in downloaded(desktop, "Download backup")
    desktop.evaluate("localStorage.removeItem('filler0')")
    press(desktop, "Next turn")
    expect(desktop.get_by_role("alert")).to_have_count(0)
    assert saved_game(desktop).cursor == 2


def test_damaged_and_newer_saves_are_set_aside_for_download_and_the_app_carries_on(desktop):
    records = {"table/setup": '{"schema":99,"revision":1,"data":{}}', "settings": '{"schema":1,"rev'}
    stored = {f"kg:{key}": text for key, text in records.items()}
    desktop.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
    start(desktop, "#table?deck=izzet&seed=1")
    press(desktop, "Keep 7")
    assert downloaded(desktop, "Download it") == records
    assert saved_game(desktop).cursor == 1

import gzip

import pytest
from playwright.sync_api import expect

from kg.cli.follow_server import FollowServer
from tests.arena.engine_log import EngineLog
from tests.arena.script import BEAR, HEAD, SWAMP, Match
from tests.browser.harness import accessibility_problems, open_page, running, start, wait_ready

# Every text that the screen has had, however briefly.
WATCH = """() => {
  window.texts = new Set();
  const note = () => texts.add(document.querySelector("main").textContent);
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""
# The browser's own private files stand in for Arena's folder.
PICKER = """
window.log = async () =>
  (await navigator.storage.getDirectory()).getFileHandle("Player.log", { create: true });
window.showOpenFilePicker = async () => [await log()];
window.write = async (text) => {
  const file = await (await log()).createWritable();
  await file.write(text);
  await file.close();
};
"""


@pytest.fixture(params=["ours", "real"])
def game(request):
    """The log of a game in which the player attacks, and how the panel names that turn."""
    if request.param == "ours":
        deck = ["Forest"] * 6 + ["Dawn's Light Archer"] * 5
        return str(EngineLog([deck, ["Forest"] * 11], 2, "PremierDraft_ECL_20260120")).encode(), "yours"
    path = request.getfixturevalue("shared") / "arena/logs/ecl-premier-uw-merfolk.log.gz"
    return gzip.decompress(path.read_bytes()).split(b"==> EventEnterPairing")[2], "Turn 5, yours"


def test_a_game_is_followed_as_its_log_grows(browser, site, game, tmp_path):
    game, attacking = game
    asked = game.index(b"GREMessageType_MulliganReq")
    log = tmp_path / "Player.log"
    log.write_bytes(HEAD.encode())

    def grow(end):
        with log.open("ab") as file:
            file.write(game[file.tell() - len(HEAD) : end])

    with running(FollowServer(site, 0, log, None)) as server:
        server.url = server.address
        page = open_page(browser, server)
        page.goto(server.link)
        wait_ready(page)
        page.evaluate(WATCH)
        panel = page.locator("#arena-live")
        grow(asked)  # half a line
        expect(panel).to_contain_text("waiting for your first decision")
        grow(game.index(b"\n", asked) + 1)
        expect(panel).to_contain_text("settled")
        grow(game.index(b"ClientMessageType_SubmitAttackersReq"))
        expect(panel).to_contain_text(attacking)
        assert accessibility_problems(page) == []
        texts = page.evaluate("[...texts]")
        assert any("thinking" in text for text in texts)
        moves = ("Keep", "Mulligan", "Cast ", "Play Island", "Attack with", "The bot", "Open the review")
        assert [word for word in moves for text in texts if word in text] == []

        grow(len(game))
        page.get_by_role("link", name="Open the review").click()
        expect(page.get_by_text("Opening hand").first).to_be_visible()
        page.context.close()
    assert page.problems == []


def test_kg_follow_goes_on_after_a_reload_and_an_old_link_says_that_it_is_old(browser, site, tmp_path):
    log = tmp_path / "Player.log"
    log.write_text(HEAD + str(Match([SWAMP] * 40).end(1)))
    with running(FollowServer(site, 0, log, None)) as server:
        server.url = server.address
        page = open_page(browser, server)
        page.add_init_script("Object.defineProperty(navigator, 'platform', { value: 'MacIntel' })")
        page.goto(server.link)
        wait_ready(page)
        page.locator("#arena-games a").click()
        expect(page.get_by_text("Lands drawn")).to_be_visible()
        page.reload()
        wait_ready(page)
        page.locator(".arena-heading a").click()
        expect(page.get_by_text("Following Player.log")).to_be_visible()
        server.secret = "of the next start"
        page.reload()
        wait_ready(page)
        expect(page.get_by_text("This link is out of date")).to_be_visible()
        expect(page.get_by_role("button", name="Follow as you play")).to_have_count(0)  # not on macOS
        page.context.close()
    assert [problem for problem in page.problems if "403" not in problem] == []


def test_a_file_is_followed_across_arenas_restart_with_the_overlay(desktop):
    desktop.add_init_script(PICKER)
    start(desktop, "#arena")
    match = Match([SWAMP, BEAR] * 20)
    desktop.evaluate("write", HEAD + str(match))
    desktop.get_by_role("button", name="Follow as you play").click()
    desktop.get_by_role("button", name="Overlay").click()
    expect(desktop.get_by_role("button", name="Close overlay")).to_be_visible()
    match.next_turn()
    desktop.evaluate("write", HEAD + str(match))
    desktop.wait_for_function("documentPictureInPicture.window.document.body.textContent.includes('Turn 2')")
    desktop.evaluate("write", HEAD + str(Match([SWAMP] * 40, match="another", event="Ladder").end(1)))
    expect(desktop.locator("#arena-live")).to_contain_text("You won")
    expect(desktop.locator("#arena-games a")).to_have_count(2)

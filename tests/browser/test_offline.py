"""The service worker, under a small page of its own where Python isn't the point."""

import os
import time
from collections import Counter

import pytest
from playwright.sync_api import expect

from kg.cli.site import SERVICE_WORKER, files_under, write_site
from tests.browser.harness import Host, go_offline, open_page, start
from tests.serving import running
from tooling.site import ROOT

YESTERDAY = time.time() - 24 * 60 * 60
PAGE = b"""<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script type="module">
import * as offline from "./static/offline.js";
window.offline = offline;
addEventListener("kg-offline", ({ detail }) => (document.documentElement.dataset.offline = detail.state));
await offline.start();
document.title = await (await fetch("version.txt")).text();
</script>"""


def publish(folder, version):
    shared = {"index.html": PAGE, "static/offline.js": (ROOT / "static" / "offline.js").read_bytes()}
    own = {"version.txt": version.encode(), "late.txt": f"late {version}".encode()}
    worker = {SERVICE_WORKER: (ROOT / SERVICE_WORKER).read_bytes()}
    write_site(folder, shared | own | worker | {"runtime.bin": bytes(100_000)})
    if version == "one":
        backdate(folder)


def backdate(folder):
    """HTTP dates are in whole seconds, and the next version must look newer."""
    for path in folder.rglob("*"):
        os.utime(path, (YESTERDAY, YESTERDAY))


def share(page, name, text):
    """Post what a share sheet would: a file of this name, or with none the text itself."""
    page.evaluate("""document.documentElement.innerHTML = `<form action="share" method="post"
        enctype="multipart/form-data"><textarea name="text"></textarea><input name="file" type="file">`""")
    if name:
        page.set_input_files("[name=file]", {"name": name, "mimeType": "text/plain", "buffer": text.encode()})
    else:
        page.fill("[name=text]", text)
    with page.expect_navigation():
        page.evaluate("document.forms[0].submit()")


@pytest.fixture
def page(browser, tmp_path):
    publish(tmp_path, "one")
    with running(Host(tmp_path)) as host:
        page = open_page(browser, host, offline=True)
        yield page
        page.context.close()


def expect_state(page, state):
    expect(page.locator("html")).to_have_attribute("data-offline", state)


def visit(page, state="ready"):
    page.goto("./")
    expect_state(page, state)


def text_of(page, path):
    return page.evaluate("async (path) => (await fetch(path)).text()", path)


def check_for_update(page):
    """Whether a new version is waiting, once the browser has done with it."""
    return page.evaluate("""async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        while (registration.installing) await new Promise((resume) => setTimeout(resume, 20));
        return registration.waiting !== null;
    }""")


def kept_files(page):
    return page.evaluate("async () => (await (await caches.open(`kg-site ${location}`)).keys()).length")


def test_the_app_downloads_each_file_once_and_keeps_its_game_through_an_update(browser, site, tmp_path):
    files = files_under(site)
    write_site(tmp_path, files)
    backdate(tmp_path)
    with running(Host(tmp_path)) as host:
        page = open_page(browser, host, "phone", offline=True)
        start(page)
        expect(page.locator("#offline")).to_have_text("Ready for offline use")
        assert Counter(host.downloads) == dict.fromkeys(files, 1)
        assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []

        page.goto("./#table?deck=izzet&seed=1")
        page.get_by_role("button", name="Keep").click()
        hand = page.locator("#hand:not(.opening-hand) .face-name")
        expect(hand).to_have_count(7)
        dealt = hand.all_text_contents()
        write_site(tmp_path, files | {"index.html": files["index.html"].replace(b"<body", b"<body data-new")})
        assert check_for_update(page)
        expect(page.get_by_text("A new version is ready")).to_be_visible()
        go_offline(page)
        page.get_by_role("button", name="Update").click()
        page.wait_for_selector("body[data-new]")
        expect(hand).to_have_text(dealt)

        share(page, "", "4 Jötun Grunt\n20 Plains")
        expect(page.get_by_role("textbox").first).to_have_value("4 Jötun Grunt\n20 Plains")
        page.context.close()
    assert page.problems == []


def test_an_update_waits_to_be_accepted_and_fetches_only_what_changed(page):
    visit(page)
    publish(page.host.folder, "two")
    page.host.downloads.clear()
    assert check_for_update(page)
    expect_state(page, "update")
    assert set(page.host.downloads) == {"service-worker.js", "version.txt", "late.txt"}

    page.reload()
    expect_state(page, "update")
    assert (text_of(page, "version.txt"), text_of(page, "late.txt")) == ("one", "late one")

    other_tab = page.context.new_page()
    visit(other_tab, "update")
    go_offline(page)
    page.evaluate("offline.acceptUpdate()")
    for tab in (page, other_tab):
        expect(tab).to_have_title("two")
        expect_state(tab, "ready")
    assert (text_of(page, "late.txt"), kept_files(page)) == ("late two", 5)
    assert page.problems == []


@pytest.mark.parametrize("fault", ["connection lost", "file of another version"])
def test_an_update_that_fails_half_way_leaves_the_old_version_whole(page, fault):
    visit(page)
    publish(page.host.folder, "two")
    if fault == "connection lost":
        page.host.broken.add("late.txt")
    else:
        (page.host.folder / "late.txt").write_text("late three")
    assert not check_for_update(page)
    assert page.host.downloads.count("version.txt") == 2
    go_offline(page)
    visit(page)
    assert (text_of(page, "version.txt"), text_of(page, "late.txt")) == ("one", "late one")


def test_a_first_visit_that_is_cut_short_says_so_and_the_next_finishes_it(page):
    page.host.broken.add("late.txt")
    visit(page, "unavailable")
    page.host.broken.clear()
    visit(page)
    assert page.host.downloads.count("runtime.bin") == 1
    go_offline(page)
    assert text_of(page, "late.txt") == "late one"


@pytest.mark.parametrize("name", ["", "Jötun.txt"])
def test_what_the_share_sheet_sends_reaches_the_page_once_even_offline(page, name):
    visit(page)
    go_offline(page)
    share(page, name, "4 Jötun Grunt")
    expect(page).to_have_title("one")
    take = "offline.takeShared().then((sent) => sent && [sent.name, new TextDecoder().decode(sent.bytes)])"
    assert [page.evaluate(take), page.evaluate(take)] == [[name, "4 Jötun Grunt"], None]

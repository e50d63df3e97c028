"""Drive the built site in Chromium. The fixtures in conftest.py use this, and so can a script:

with visit("phone") as page:
    start(page, "#decks")
    page.screenshot(path="decks.png")
"""

import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from kg.cli.site_server import SiteHandler, SiteServer
from tests.serving import running
from tooling.chromium import find_chromium
from tooling.packages import pinned_npm, unpacked
from tooling.site import build_site

SUB_PATH = "/some/where/"
PATIENCE_MS = 90_000
DEVICES = {
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
    "tablet": {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1440, "height": 900}},
}
AXE = pinned_npm("axe-core@4.14.1", "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745")


class _Handler(SiteHandler):
    def do_GET(self):
        path = urlsplit(self.path).path
        self.name = path.removeprefix(SUB_PATH) or "index.html"
        if self.server.is_down or self.name in self.server.broken:
            self.close_connection = True
        elif path.startswith(SUB_PATH):
            super().do_GET()
        else:
            self.send_error(404)

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

    def copyfile(self, source, outputfile):
        self.server.downloads.append(self.name)
        super().copyfile(source, outputfile)


class Host(SiteServer):
    """A static host with the site under a sub-path. It notes each download, and can fail."""

    def __init__(self, folder):
        super().__init__(folder, 0, _Handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.downloads = []
        self.broken = set()
        self.is_down = False


def launch(playwright, mapped=(), arguments=()):
    """A Chromium that can look up no host but this machine, and those that `mapped` rules send there."""
    rules = ", ".join([*mapped, "MAP * ~NOTFOUND", "EXCLUDE 127.0.0.1", "EXCLUDE localhost"])
    arguments = [f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-gpu", *arguments]
    expect.set_options(timeout=PATIENCE_MS / 3)
    return playwright.chromium.launch(executable_path=find_chromium(), args=arguments)


def open_page(browser, host, device="desktop", *, offline=False, **options):
    """A blank page in a new profile. `page.problems` lists console errors and requests to other origins.

    The service worker runs only with `offline`, since saving the whole site takes a second or two.
    Other options are those of Playwright's `new_context`.
    """
    workers = "allow" if offline else "block"
    options = {"reduced_motion": "reduce", **DEVICES[device], **options}
    context = browser.new_context(base_url=host.url, service_workers=workers, **options)
    context.set_default_timeout(PATIENCE_MS / 3)
    problems = []

    def note_message(message):
        if message.type == "error":
            problems.append(f"console: {message.text} ({message.location['url']})")

    def note_request(request):
        if not request.url.startswith((host.url, "blob:", "data:")):
            problems.append(f"request: {request.url}")

    context.on("console", note_message)
    context.on("weberror", lambda error: problems.append(f"uncaught: {error.error}"))
    context.on("request", note_request)
    page = context.new_page()
    page.problems, page.host = problems, host
    return page


def start(page, fragment=""):
    """Open the app, at a fragment such as `#decks`, and wait until it is ready."""
    page.goto(f"./{fragment}")
    wait_ready(page)


def wait_ready(page):
    try:
        page.wait_for_selector("html[data-ready]", state="attached", timeout=PATIENCE_MS)
    except Exception as error:
        error.add_note("\n".join(getattr(page, "problems", ())))
        raise


def go_offline(page):
    page.context.set_offline(True)
    page.host.is_down = True


def accessibility_problems(page):
    """What axe-core finds wrong with the page as it stands, a line for each element."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((unpacked(AXE) / "axe.min.js").read_text(encoding="utf-8") + ";0")
    found = page.evaluate("axe.run({ resultTypes: ['violations'] }).then((result) => result.violations)")
    return [
        f"{rule['id']}: {node['html'][:120]}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    ]


@contextmanager
def visit(device="desktop", cards="snapshot", **options):
    """For scripts: build, serve, and give a page. Its problems are printed at the end."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder), cards)
        with running(Host(Path(folder))) as host, launch(playwright) as browser:
            page = open_page(browser, host, device, **options)
            try:
                yield page
            finally:
                print(*page.problems, sep="\n")

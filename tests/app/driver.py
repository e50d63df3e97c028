"""The app on a pretend device, driven through its HTML as a player would, with no browser.

player = Player()
player.open("#settings")
player.tap("Dark")
assert "Ready" in player.text
"""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from html.parser import HTMLParser
from itertools import count

from kg.app.shell.app import App
from kg.app.shell.host import Reply, StorageFullError
from kg.app.shell.runner import Runner
from kg.cli.pool import pool_folder
from kg.views.shell.page import page

VOID = {"input", "img", "br", "hr"}


class MemoryShelf(dict):
    quota = 5_000_000

    def put(self, key, text):
        if sum(len(name) + len(held) for name, held in (self | {key: text}).items()) > self.quota:
            raise StorageFullError
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


class File:
    """An `Upload`."""

    def __init__(self, name, data):
        self.name, self.data = name, data.encode() if isinstance(data, str) else data
        self.size = len(self.data)

    async def read(self, start=0, end=None):
        return self.data[start:end]


class FakeHost:
    """Workers run in this process. `network(url, body)` answers requests for anything but the pool."""

    cores = 2
    gigabytes = 8

    def __init__(self, shelf):
        self.shelf = shelf
        self.runner = Runner()
        self.bulk, self.downloads, self.extensions = {}, {}, {}
        self.clipboard = self.fragment = ""
        self.awake = self.reloaded = self.updated = False
        self.network = None
        self.clock = count(1_800_000_000)
        self.seeds = count(1001)
        self.errors = []

    async def request(self, url, body=None, timeout=60):
        if url.startswith("cards/"):
            return Reply(200, (pool_folder("snapshot") / url.removeprefix("cards/")).read_bytes())
        if self.network is None:
            raise ConnectionError(url)
        return self.network(url, body)

    def using_worker(self, worker):
        return nullcontext()

    async def call_worker(self, worker, message):
        await asyncio.sleep(0)
        return self.runner.handle(message)

    async def painted(self):
        pass

    async def load_remaining_code(self):
        pass

    async def bulk_get(self, key):
        return self.bulk.get(key)

    async def bulk_put(self, key, data):
        self.bulk[key] = data

    async def bulk_clear(self, prefix):
        self.bulk = {key: data for key, data in self.bulk.items() if not key.startswith(prefix)}

    async def copy(self, text):
        self.clipboard = text
        return True

    def download(self, name, text):
        self.downloads[name] = text

    def redraw(self):
        pass

    def set_fragment(self, fragment, replace):
        self.fragment = fragment

    def link(self, fragment):
        return f"https://goldfish.test/{fragment}"

    def keep_awake(self, awake):
        self.awake = awake

    def reload(self):
        self.reloaded = True

    def accept_update(self):
        self.updated = True

    def now(self):
        return next(self.clock)

    def random_seed(self):
        return next(self.seeds)

    def report(self, error):
        self.errors.append(error)

    def extension(self, name):
        return self.extensions[name]


class Element:
    def __init__(self, tag, attributes, parent):
        self.tag, self.attributes, self.parent = tag, dict(attributes), parent
        self.text = ""

    def around(self):
        element = self
        while element:
            yield element
            element = element.parent

    @property
    def names(self):
        labels = [element.text for element in self.around() if element.tag == "label"]
        return [name.strip() for name in (self.attributes.get("aria-label") or "", self.text, *labels)]


class Document(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.root = self.current = Element("", (), None)
        self.elements = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append(Element(tag, attributes, self.current))
        if tag not in VOID:
            self.current = self.elements[-1]

    def handle_endtag(self, tag):
        self.current = self.current.parent
        self.root.text += " "

    def handle_data(self, data):
        for element in self.current.around():
            element.text += data


class Player:
    """Each step waits for the app's work to end, and raises any bug that the app reported."""

    def __init__(self, shelf=None):
        self.host = FakeHost(MemoryShelf() if shelf is None else shelf)
        self.app = App(self.host)

    def act(self, work):
        """Run a function as a command would be run."""

        async def settle():
            self.app.attempt(work)
            while self.app.tasks:
                await asyncio.wait(set(self.app.tasks))

        # A loop of its own, in a thread: Playwright keeps one running in this thread between tests.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, settle()).result()
        self.html = page(self.app)
        if self.host.errors:
            raise self.host.errors.pop()
        return self

    def open(self, fragment):
        self.host.fragment = fragment
        return self.act(lambda: self.app.open(fragment))

    def reloaded(self):
        """The same device after a reload."""
        return Player(self.host.shelf).open(self.host.fragment)

    @property
    def text(self):
        return " ".join(Document(self.html).root.text.split())

    def find(self, name, *attributes, within=None):
        """The enabled element with one of these attributes whose name is `name`, or else starts with it."""
        scope = within or ("sheet" if self.app.sheet else None)
        found = [
            element
            for element in Document(self.html).elements
            if any(attribute in element.attributes for attribute in attributes)
            and "disabled" not in element.attributes
            and (not scope or any(outer.attributes.get("id") == scope for outer in element.around()))
        ]
        for matches in (str.__eq__, str.startswith, str.__contains__):
            for element in found:
                if any(matches(own, name) for own in element.names):
                    return element
        raise AssertionError(f"No {name!r} among {[max(element.names, key=len) for element in found]}")

    def fire(self, element, event, *more):
        address, name, *arguments = json.loads(element.attributes[f"data-{event}"])
        return self.act(lambda: self.app.dispatch(address, name, [*arguments, *more]))

    def tap(self, name, within=None):
        element = self.find(name, "data-do", "href", within=within)
        return self.open(element.attributes["href"]) if element.tag == "a" else self.fire(element, "do")

    def hold(self, name, within=None):
        return self.fire(self.find(name, "data-hold", within=within), "hold")

    def fill(self, name, value):
        """Set a field by its label: text, a bool for a switch, a list of `File` for a chooser."""
        element = self.find(name, "data-input", "data-change")
        return self.fire(element, "input" if "data-input" in element.attributes else "change", value)

    def submit(self, name, /, **values):
        """Submit the form whose text holds `name`, with these fields."""
        return self.fire(self.find(name, "data-submit"), "submit", values)

    def press(self, key):
        return self.act(lambda: self.app.press(key))

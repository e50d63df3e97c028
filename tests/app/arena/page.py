"""The Arena screen on a pretend device, with a log that the test writes to."""

import asyncio
import re

from kg.arena.log.tail import PIECE_BYTES
from kg.errors import RefusedError
from kg.views.arena.overlay import overlay
from kg.views.shell.page import page
from tests.app.driver import Document, File, Player
from tests.arena.script import HEAD


def words(html):
    return " ".join(Document(html).root.text.split())


def live_panel(html):
    """The page's text from the live panel down to the lists."""
    text = words(html)
    return re.split("Decisions over time|Drafts and Sealed pools|Finding the log", text.partition("Stop")[2])[
        0
    ]


class LogAccess:
    """Its log goes through `stages`, each the whole file. `seen` has the live panel's text at each."""

    can_follow = can_overlay = True
    name = "Player.log"
    secret = "new"

    def __init__(self, app):
        self.app, self.stages, self.seen = app, [], []
        self.live, self.overlays = None, []

    async def read(self, start, known):
        if known is not None:
            while len(self.app.tasks) > 1:
                await asyncio.sleep(0)
            self.seen.append(live_panel(page(self.app)))
            del self.stages[0]
            if not self.stages:
                raise RefusedError("The log is gone.")
        data = self.stages[0].encode()
        return data[start : start + PIECE_BYTES], len(data)

    async def choose_log(self):
        return self

    def served_log(self, secret):
        return self

    async def served_names(self, secret):
        if secret != self.secret:
            raise RefusedError("This link is out of date.")
        return b'{"cards": {}}'

    async def has_kept_log(self):
        return False

    async def open_overlay(self, live, closed):
        self.live = live

    def draw_overlay(self):
        self.overlays.append(words(str(overlay(self.live))))


class ArenaPlayer(Player):
    def __init__(self, before=None, address="#arena", stages=()):
        super().__init__(before and before.host.shelf)
        self.host.bulk = before.host.bulk if before else {}
        self.access = self.host.extensions["arena"] = LogAccess(self.app)
        self.access.stages = [HEAD + str(stage) for stage in stages]
        self.open(address)

    def load(self, *texts):
        return self.fill("Choose Player.log", [File("Player.log", HEAD + "".join(map(str, texts)))])

    def follow(self, *stages):
        """The live panel's text at each stage of the log."""
        self.access.stages, self.access.seen = [HEAD + stage for stage in stages], []
        self.tap("Follow as you play")
        return self.access.seen

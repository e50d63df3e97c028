"""Scryfall's card pictures. They are off until the player turns them on, and then kept for offline play.

The service worker keeps every picture that the page fetches. Where the pool has no addresses, they are
looked up by name.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from kg.app.shell.app import App
from kg.app.shell.host import StorageFullError
from kg.app.shell.kept import read_kept, write_kept
from kg.cards.card import Card, Face

SETTING = "pictures"
ADDRESSES = "cards/picture-addresses"
HOST = "https://cards.scryfall.io/"
_RETRY_SECONDS = 60
_LANES = 4


def picture_of(app: App, card: Card, face_index: int = 0) -> str:
    """The address of a face's picture, or nothing: see `Pictures.address`."""
    if getattr(app.screen, "shows_names_only", False):  # a picture's request would tell of an Arena game
        return ""
    return app.service(Pictures).address(card.faces[face_index])


class Pictures:
    def __init__(self, app: App) -> None:
        self.app = app
        self.problem = ""  # why the last pictures couldn't be had
        self.saved: set[str] = set()  # addresses fetched since the page opened
        self._unsaved: set[str] = set()
        self._addresses: dict[str, str] | None = None  # by face name; empty for a face without a picture
        self._wanted: dict[Face, bool] = {}  # and whether to fetch it, which one on screen does itself
        self._task: asyncio.Future[None] | None = None
        self._retry_at = 0.0

    @property
    def is_on(self) -> bool:
        return self.app.settings.get(SETTING) is True

    @property
    def running(self) -> bool:
        return self._task is not None and not self._task.done()

    @property
    def waiting(self) -> int:
        """How many pictures are still to be fetched."""
        return sum(self._wanted.values())

    def address(self, face: Face) -> str:
        """A face's picture, or nothing. One not yet known is looked up, and the page then redrawn."""
        if not self.is_on:
            return ""
        if (address := self._known(face)) is None:
            self._wanted.setdefault(face, False)
            self._start()
        return address or ""

    def keep(self, cards: Iterable[Card]) -> None:
        """Fetch these cards' pictures in the background, so that they are there offline."""
        if self.is_on:
            faces = (face for card in cards for face in card.faces)
            settled = {"", *self.saved}
            self._wanted.update((face, True) for face in faces if self._known(face) not in settled)
            self._retry_at = 0
            self._start()

    def turn(self, on: bool) -> None:
        self.app.set_setting(SETTING, on)
        if not on:
            self._wanted.clear()
            self._unsaved.clear()
            self.problem = ""
            if self._task:
                self._task.cancel()

    def _known(self, face: Face) -> str | None:
        # An address can come from a restored backup, so only Scryfall's are followed.
        if face.image.startswith(HOST):
            return face.image
        if not face.type_line or face.has_type("Token"):
            return ""
        address = (self._addresses or {}).get(face.name)
        return address if address is None or address.startswith(HOST) else ""

    def _start(self) -> None:
        if self._wanted and not self.running and self.app.host.now() >= self._retry_at:
            self._task = self.app.spawn(self._work())

    async def _work(self) -> None:
        if self._addresses is None:
            self._addresses = await read_kept(self.app.host, ADDRESSES, dict[str, str]) or {}
        self.problem = ""
        while self._wanted and not self.problem:
            await self._find_addresses(self._addresses)
            ready = [face for face in self._wanted if self._known(face) is not None]
            await asyncio.gather(*(self._fetch(ready[lane::_LANES]) for lane in range(_LANES)))
        if self.problem:
            self._retry_at = self.app.host.now() + _RETRY_SECONDS
        elif self._unsaved:
            count = len(self._unsaved)
            self.problem = f"{count:,} picture{'s' * (count != 1)} couldn't be saved for offline play."

    async def _find_addresses(self, addresses: dict[str, str]) -> None:
        from kg.app.card_data.client import MOST_NAMES, Scryfall

        if names := [face.name for face in self._wanted if self._known(face) is None][:MOST_NAMES]:
            self.app.host.redraw()
            answers = await self.app.service(Scryfall).look_up(names)
            for name, card in answers.cards.items():
                faces = card.faces if card else ()
                addresses[name] = next((face.image for face in faces if face.name == name), "")
            self.problem = answers.problem
            with suppress(StorageFullError):  # they are looked up again next time
                await write_kept(
                    self.app.host, ADDRESSES, dict[str, str], {k: v for k, v in addresses.items() if v}
                )

    async def _fetch(self, faces: list[Face]) -> None:
        for face in faces:
            address = self._known(face)
            if address and self._wanted.get(face) and address not in self.saved:
                try:
                    reply = await self.app.host.request(address, timeout=30)
                except (TimeoutError, ConnectionError):
                    self._unsaved.add(address)  # offline, or sent without CORS headers, when it still shows
                else:
                    self._unsaved.discard(address)
                    if reply.status == 200:  # without one, the drawn card shows
                        self.saved.add(address)
                if self.app.route == "cards":
                    self.app.host.redraw()
            self._wanted.pop(face, None)

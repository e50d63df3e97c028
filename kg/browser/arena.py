"""The browser's side of following Arena: file handles, `kg follow`'s log, and the overlay's window."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js

from kg.app.arena.live import Live
from kg.app.arena.log_access import LogAccess, Source
from kg.arena.log.tail import PIECE_BYTES
from kg.browser.device import BrowserFile, Device, options
from kg.errors import RefusedError
from kg.views.arena.overlay import overlay

_STORE = "kg-arena"
_SERVER_GONE = "kg follow has stopped. Start it again, and open the link that it prints."
_FOLDER_REFUSED = (
    "The browser won't let this page watch that file. Choose it to read it once, or use kg follow."
)
# A hidden page's own timers may fire only once a minute. A worker's aren't slowed.
_TICKER = "setInterval(() => postMessage(0), 300)"


async def _outcome(request: Any) -> Any:
    """What an IndexedDB request gives: None when it fails."""
    done: asyncio.Future[Any] = asyncio.get_event_loop().create_future()
    request.onsuccess = create_once_callable(lambda _: done.set_result(request.result))
    request.onerror = create_once_callable(lambda _: done.set_result(None))
    return await done


async def _handles(work: Callable[[Any], Any]) -> Any:
    """Make one request of the store that keeps the followed file's handle. Only IndexedDB can hold one."""
    with suppress(JsException):  # where storage is forbidden, the player chooses the file each time
        opening = js.indexedDB.open(_STORE, 1)
        opening.onupgradeneeded = create_once_callable(lambda _: opening.result.createObjectStore(_STORE))
        if database := await _outcome(opening):
            found = await _outcome(work(database.transaction(_STORE, "readwrite").objectStore(_STORE)))
            database.close()
            return found
    return None


class _Clock:
    def __init__(self) -> None:
        self._ticked = asyncio.Event()
        self._worker = js.Worker.new(js.URL.createObjectURL(js.Blob.new(to_js([_TICKER]))))
        self._worker.onmessage = create_proxy(lambda _: self._ticked.set())

    async def tick(self) -> None:
        self._ticked.clear()
        await self._ticked.wait()


class _HandledLog:
    def __init__(self, handle: Any, clock: _Clock) -> None:
        self.name: str = handle.name
        self._handle, self._clock = handle, clock

    async def read(self, start: int, known: int | None) -> tuple[bytes, int]:
        if known is not None:
            await self._clock.tick()
        while True:
            try:
                file = BrowserFile(await self._handle.getFile())
                return await file.read(start, start + PIECE_BYTES), file.size
            except JsException as error:
                if error.name in ("NotAllowedError", "SecurityError"):
                    raise RefusedError(_FOLDER_REFUSED) from error
            await self._clock.tick()  # it changed while it was read, or is away while Arena restarts


async def _served(path: str, secret: str) -> tuple[bytes, int]:
    try:
        response = await js.fetch(
            path, options(headers={"Authorization": f"Bearer {secret}"}, cache="no-store")
        )
        body: bytes = (await response.arrayBuffer()).to_bytes()
    except JsException as error:
        raise RefusedError(_SERVER_GONE) from error
    size = response.headers.get("Log-Size")
    if not isinstance(size, str):
        raise RefusedError("kg follow isn't running at this address. Open the link that it prints.")
    if not response.ok:
        raise RefusedError(body.decode(errors="replace"))
    return body, int(size)


class _ServedLog:
    name = "Player.log"

    def __init__(self, secret: str) -> None:
        self._secret = secret

    async def read(self, start: int, known: int | None) -> tuple[bytes, int]:
        return await _served(f"follow/log?from={start}&known={'' if known is None else known}", self._secret)


class _LogAccess:
    def __init__(self) -> None:
        # On macOS the log is under ~/Library, where Chromium lets no page keep a file.
        self.can_follow = hasattr(js, "showOpenFilePicker") and not js.navigator.platform.startswith("Mac")
        self.can_overlay = hasattr(js, "documentPictureInPicture")
        self._clock: _Clock | None = None
        self._overlay: tuple[Any, Live] | None = None

    def _log(self, handle: Any) -> Source:
        self._clock = self._clock or _Clock()
        return _HandledLog(handle, self._clock)

    async def choose_log(self) -> Source | None:
        try:
            (handle,) = await js.showOpenFilePicker(options(id="arena-log"))
        except JsException as error:
            if error.name == "AbortError":
                return None
            raise RefusedError(_FOLDER_REFUSED) from error
        await _handles(lambda store: store.put(handle, "log"))
        return self._log(handle)

    async def has_kept_log(self) -> bool:
        return self.can_follow and bool(await _handles(lambda store: store.count("log")))

    async def kept_log(self) -> Source | None:
        handle = await _handles(lambda store: store.get("log"))
        if not handle:
            return await self.choose_log()
        return (
            self._log(handle) if await handle.requestPermission(options(mode="read")) == "granted" else None
        )

    def served_log(self, secret: str) -> Source:
        return _ServedLog(secret)

    async def served_names(self, secret: str) -> bytes:
        return (await _served("follow/names", secret))[0]

    async def open_overlay(self, live: Live, closed: Callable[[], None]) -> None:
        try:
            window = await js.documentPictureInPicture.requestWindow(options(width=290, height=440))
        except JsException as error:
            raise RefusedError("The browser wouldn't open the overlay.") from error
        for sheet in js.document.querySelectorAll("link[rel=stylesheet]"):
            link = window.document.createElement("link")
            link.rel, link.href = "stylesheet", sheet.href
            window.document.head.append(link)
        window.document.documentElement.dataset.theme = js.document.documentElement.dataset.theme
        window.addEventListener("pagehide", create_once_callable(lambda _: closed()))
        self._overlay = window, live

    def close_overlay(self) -> None:
        if self._overlay:
            self._overlay[0].close()

    def draw_overlay(self) -> None:
        if self._overlay:
            window, live = self._overlay
            window.document.body.innerHTML = str(overlay(live))


def create(_: Device) -> LogAccess:
    return _LogAccess()

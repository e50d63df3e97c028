"""The browser as the app's `Host`."""

import asyncio
import time
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from importlib import import_module
from typing import Any
from urllib.parse import quote

import js
import pyodide_js
from pyodide.ffi import JsException, to_js

from kg.app.shell.host import Reply, Shelf, StorageFullError
from kg.browser import more_code
from kg.browser.workers import Workers

_BULK = "kg-bulk"


def options(**fields: Any) -> Any:
    """A plain JavaScript object."""
    return to_js(fields, dict_converter=js.Object.fromEntries)


class LocalShelf:
    """localStorage. Where the browser forbids it, it reads as empty and full, and the page says so."""

    def __init__(self) -> None:
        self._storage: Any = None
        with suppress(JsException):
            self._storage = js.localStorage

    def get(self, key: str) -> str | None:
        text = self._storage and self._storage.getItem(key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> None:
        try:
            self._storage.setItem(key, text)
        except (JsException, AttributeError) as error:
            raise StorageFullError from error

    def remove(self, key: str) -> None:
        if self._storage:
            self._storage.removeItem(key)

    def names(self) -> list[str]:
        return list(js.Object.keys(self._storage)) if self._storage else []


class BrowserFile:
    """A JavaScript File as an `Upload`."""

    def __init__(self, file: Any) -> None:
        self.file = file
        self.name: str = file.name
        self.size: int = int(file.size)

    async def read(self, start: int = 0, end: int | None = None) -> bytes:
        await more_code.loaded()  # which has the text encodings
        await pyodide_js.loadPackage("charset-normalizer", messageCallback=lambda message: None)
        buffer = await self.file.slice(start, self.size if end is None else end).arrayBuffer()
        return bytes(buffer.to_bytes())


class Device:
    def __init__(self, redraw: Callable[[], None]) -> None:
        self.shelf: Shelf = LocalShelf()
        self.cores = int(js.navigator.hardwareConcurrency or 2)
        self.gigabytes = float(getattr(js.navigator, "deviceMemory", 4))  # only Chromium says
        self._redraw = redraw
        self._workers = Workers()
        self._extensions: dict[str, Any] = {}
        self._awake = False
        self._wake_lock: asyncio.Future[Any] | None = None

    async def request(self, url: str, body: str | None = None, timeout: float = 60) -> Reply:
        fields: dict[str, Any] = {"signal": js.AbortSignal.timeout(timeout * 1000)}
        if body is not None:
            fields |= {"method": "POST", "body": body, "headers": {"Content-Type": "application/json"}}
        try:
            response = await js.fetch(url, options(**fields))
            return Reply(response.status, (await response.arrayBuffer()).to_bytes())
        except JsException as error:
            raise (TimeoutError if fields["signal"].aborted else ConnectionError)(url) from error

    def using_worker(self, worker: int) -> AbstractContextManager[None]:
        return self._workers.using(worker)

    async def call_worker(self, worker: int, message: str) -> str:
        return await self._workers.call(worker, message)

    async def painted(self) -> None:
        await js.kgGlue.painted()

    async def load_remaining_code(self) -> None:
        await more_code.loaded()

    async def bulk_get(self, key: str) -> bytes | None:
        if not hasattr(js, "caches"):
            return None
        found = await (await js.caches.open(_BULK)).match(self._bulk_url(key))
        return (await found.arrayBuffer()).to_bytes() if found else None

    async def bulk_put(self, key: str, data: bytes) -> None:
        try:
            await (await js.caches.open(_BULK)).put(self._bulk_url(key), js.Response.new(to_js(data)))
        except (JsException, AttributeError) as error:
            raise StorageFullError from error

    async def bulk_clear(self, prefix: str) -> None:
        if hasattr(js, "caches"):
            cache = await js.caches.open(_BULK)
            for entry in await cache.keys():
                if entry.url.startswith(self._bulk_url(prefix)):
                    await cache.delete(entry)

    def _bulk_url(self, key: str) -> str:
        return self.link(f"bulk/{quote(key)}")

    async def copy(self, text: str) -> bool:
        try:
            await js.navigator.clipboard.writeText(text)
        except (JsException, AttributeError):
            return False
        return True

    def download(self, name: str, text: str) -> None:
        anchor = js.document.createElement("a")
        anchor.href = js.URL.createObjectURL(
            js.Blob.new(to_js([text]), options(type="application/octet-stream"))
        )
        anchor.download = name
        anchor.click()
        asyncio.get_event_loop().call_later(60, js.URL.revokeObjectURL, anchor.href)

    def redraw(self) -> None:
        self._redraw()

    def set_fragment(self, fragment: str, replace: bool) -> None:
        # Safari refuses more than a hundred changes in half a minute; the next one catches up.
        with suppress(JsException):
            (js.history.replaceState if replace else js.history.pushState)(None, "", fragment)

    def link(self, fragment: str) -> str:
        return str(js.URL.new(fragment, js.location.href).href)

    def keep_awake(self, awake: bool) -> None:
        if awake != self._awake:
            self._awake = awake
            self.renew_wake_lock()

    def renew_wake_lock(self) -> None:
        """The browser drops the lock whenever the page is hidden."""
        self._wake_lock = asyncio.ensure_future(self._swap_wake_lock(self._wake_lock))

    async def _swap_wake_lock(self, earlier: "asyncio.Future[Any] | None") -> Any:
        # A browser may lack the lock, or refuse it on a low battery. The screen then sleeps as usual.
        with suppress(JsException, AttributeError):
            if earlier and (lock := await earlier):
                await lock.release()
            if self._awake:
                return await js.navigator.wakeLock.request("screen")
        return None

    def reload(self) -> None:
        js.location.reload()

    def accept_update(self) -> None:
        js.kgGlue.acceptUpdate()

    def now(self) -> float:
        return time.time()

    def random_seed(self) -> int:
        return int(js.crypto.getRandomValues(js.Uint32Array.new(1))[0])

    def report(self, error: BaseException) -> None:
        js.console.error("".join(traceback.format_exception(error)))

    def extension(self, name: str) -> Any:
        if name not in self._extensions:
            self._extensions[name] = import_module(f"kg.browser.{name}").create(self)
        return self._extensions[name]

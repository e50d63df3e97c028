"""What the app asks of the device. The browser is one `Host`, and the tests have another."""

from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol


class StorageFullError(Exception):
    """The device will store no more."""


class Shelf(Protocol):
    """Text by key, shared by every tab: localStorage."""

    def get(self, key: str) -> str | None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...
    def put(self, key: str, text: str) -> None:
        """Raises StorageFullError, and then the key holds what it held."""


class Upload(Protocol):
    """A file that the player chose or dropped. Check `size` before reading it whole."""

    name: str
    size: int

    async def read(self, start: int = 0, end: int | None = None) -> bytes: ...


class Reply(NamedTuple):
    status: int
    body: bytes


class Host(Protocol):
    shelf: Shelf
    cores: int
    gigabytes: float  # of memory, roughly

    async def request(self, url: str, body: str | None = None, timeout: float = 60) -> Reply:
        """GET a URL, or POST `body` as JSON. Raises TimeoutError, or ConnectionError when offline."""

    def using_worker(self, worker: int) -> AbstractContextManager[None]:
        """Keep a worker, and what it holds, for this long. One that nothing is using soon ends."""

    async def call_worker(self, worker: int, message: str) -> str:
        """Hand a message to a worker's `Runner`, starting that worker if need be."""

    async def painted(self) -> None:
        """Wait until the next frame is on the screen."""

    async def load_remaining_code(self) -> None:
        """Wait until the modules of every screen can be imported, and not just those of the first."""

    async def bulk_get(self, key: str) -> bytes | None:
        """Bulk storage is for what is large, such as a card pool. A backup has only `backup.ATTACHED`."""

    async def bulk_put(self, key: str, data: bytes) -> None:
        """Raises StorageFullError."""

    async def bulk_clear(self, prefix: str) -> None: ...

    async def copy(self, text: str) -> bool:
        """Put text on the clipboard, and say whether the browser allowed it."""

    def download(self, name: str, text: str) -> None: ...

    def redraw(self) -> None:
        """Draw the app before the next frame. Many calls make one drawing."""

    def set_fragment(self, fragment: str, replace: bool) -> None:
        """Change the address without opening it, as a new step of history or in place of this one."""

    def link(self, fragment: str) -> str:
        """The whole URL of a fragment of this page."""

    def keep_awake(self, awake: bool) -> None: ...
    def reload(self) -> None: ...
    def accept_update(self) -> None: ...

    def now(self) -> float:
        """Seconds since 1970."""

    def random_seed(self) -> int: ...

    def report(self, error: BaseException) -> None:
        """Note a bug of ours for developers. Players never see a traceback."""

    def extension(self, name: str) -> Any:
        """What `create(host)` of `kg.browser.<name>` makes: one screen's own interface to the browser."""

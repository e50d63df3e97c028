"""What the Arena screen asks of the browser, beyond the host. `kg.browser.arena` is the real one."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol, cast

from kg.app.shell.app import App

if TYPE_CHECKING:
    from kg.app.arena.live import Live


class Source(Protocol):
    """A log that grows."""

    name: str

    async def read(self, start: int, known: int | None) -> tuple[bytes, int]:
        """A piece from a byte, and the log's size. It waits a little while the size is the `known` one.

        Raises RefusedError once the log is out of reach for good.
        """


class LogAccess(Protocol):
    can_follow: bool  # the browser can keep a handle on a file in Arena's folder
    can_overlay: bool  # it has Document Picture-in-Picture

    async def choose_log(self) -> Source | None:
        """Ask for a file to follow. None if the player declines."""

    async def has_kept_log(self) -> bool: ...

    async def kept_log(self) -> Source | None:
        """The file that was last followed, once the player allows it again."""

    def served_log(self, secret: str) -> Source:
        """The log that `kg follow` serves."""

    async def served_names(self, secret: str) -> bytes: ...

    async def open_overlay(self, live: "Live", closed: Callable[[], None]) -> None: ...

    def close_overlay(self) -> None: ...

    def draw_overlay(self) -> None:
        """Draw it at once, as a page behind Arena gets no frames."""


def access(app: App) -> LogAccess:
    return cast(LogAccess, app.host.extension("arena"))

"""The running app: the open screen, the sheet over it, and the way in for every command."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from importlib import import_module
from inspect import isawaitable
from typing import Any, NamedTuple, TypeVar, cast

from kg.app.shell import routes
from kg.app.shell.component import Component, Screen
from kg.app.shell.frame import Frame
from kg.app.shell.host import Host, Shelf, Upload
from kg.app.shell.store import Store
from kg.errors import RefusedError

T = TypeVar("T")

OUR_FAULT = "Something went wrong, and it is our fault. What you saved is safe; reloading may help."


class Toast(NamedTuple):
    """A passing message. `number` tells one from the next with the same words."""

    number: int
    text: str
    is_error: bool
    undo: Callable[[], object] | None

    @property
    def seconds(self) -> float:
        return 9 if self.is_error or self.undo else 3.5


class App:
    def __init__(self, host: Host, shelf: Shelf | None = None) -> None:
        """With a `shelf` in place of the device's, it is an app for trying records out."""
        self.host = host
        self.store = Store(host.shelf if shelf is None else shelf)
        self.settings: dict[str, Any] = self.store.load("settings", dict) or {}
        self.components: dict[str, Component] = {}
        self.frame = Frame(self)
        self.route = ""
        self.params: dict[str, str] = {}
        self.screen: Screen | None = None  # None while one is opening, and when it couldn't
        self.failure = ""  # why it couldn't
        self.sheet: Component | None = None
        self.toast: Toast | None = None
        self.tasks: set[asyncio.Future[None]] = set()
        self._services: dict[Callable[[App], Any], Any] = {}
        self._toasts = 0
        self._toasts_before = 0  # how many there had been when the player last did something
        self._failures_before = 0  # likewise, of saves that didn't reach the device
        self._openings = 0

    def service(self, kind: Callable[["App"], T]) -> T:
        """The app's one `kind(app)`, made on first use: a store that screens share, or a screen."""
        if kind not in self._services:
            self._services[kind] = kind(self)
        return cast(T, self._services[kind])

    def set_setting(self, key: str, value: Any) -> None:
        self.settings = (self.store.load("settings", dict) or {}) | {key: value}
        self.store.save("settings", self.settings)

    def go(self, route: str, /, replace: bool = False, **params: str | int | None) -> None:
        """Open a screen, as a link would."""
        fragment = routes.address(route, **params)
        self.host.set_fragment(fragment, replace)
        self.spawn(self.open(fragment, self._toasts > self._toasts_before))

    def remember(self, /, **params: str | int | None) -> None:
        """Put the open screen's inputs in the URL, without a step of history."""
        fragment = routes.address(self.route, **params)
        self.params = routes.parse(fragment)[1]
        self.host.set_fragment(fragment, True)

    async def open(self, fragment: str, keep_toast: bool = False) -> None:
        """Show what the URL now names. A toast is left behind, unless this same action made it."""
        route, self.params = routes.parse(fragment)
        if route != self.route and not keep_toast:
            self.toast = None
        self._openings += 1
        opening = self._openings
        if self.screen and route != self.route:
            self.screen.leave()
            self.screen = None
        self.route, self.sheet, self.failure = route, None, ""
        self.host.redraw()
        screen, failure = None, ""
        try:
            screen = await self.screen_of(route)
            await screen.open(self.params)
        except Exception as error:  # noqa: BLE001 - shown in place of the screen
            screen, failure = None, self.explain(error)
        if opening == self._openings:
            self.screen, self.failure = screen, failure

    async def hand_to(self, route: str, files: list[Upload], text: str) -> None:
        """Open a screen and give it what was dropped or shared."""
        if self.route != route:
            self.host.set_fragment(routes.address(route), False)
            await self.open(route)
        if self.screen:
            await self.screen.receive(files, text)

    def show(self, sheet: Component | None) -> None:
        """Put a sheet over the screen, in place of any other. None closes it."""
        self.sheet = sheet

    def say(self, text: str, undo: Callable[[], object] | None = None, is_error: bool = False) -> None:
        self._toasts += 1
        self.toast = Toast(self._toasts, text, is_error, undo)
        self.host.redraw()

    def say_saved(self, text: str, undo: Callable[[], object] | None = None) -> None:
        """Confirm that the player's last action was saved, or say that it wasn't."""
        if self.store.failures == self._failures_before:
            self.say(text, undo)
        else:
            cause = "storage is full" if self.store.unsaved else "another tab has newer changes"
            self.say(f"Not saved: {cause}.", undo, is_error=True)

    def explain(self, error: Exception) -> str:
        """An error in a player's words. Any but a refusal is a bug, and is reported."""
        if isinstance(error, RefusedError):
            return str(error)
        self.host.report(error)
        return OUR_FAULT

    def dispatch(self, address: str, name: str, arguments: Sequence[Any]) -> None:
        """Run the command that an element of the page names."""
        method = getattr(self.components.get(address), name, None)
        if method is not None and hasattr(method, "is_command"):
            self.attempt(lambda: method(*arguments))
        else:
            self.host.report(LookupError(f"{address}.{name} is not a command"))

    def press(self, key: str) -> bool:
        """Offer a key to the sheet, or with none to the screen."""
        target = self.sheet or self.screen
        return target is not None and self.attempt(lambda: target.press(key)) is not False

    def attempt(self, work: Callable[[], T]) -> T | None:
        """Do something for the player, say so if it fails, and redraw."""
        self.host.redraw()
        self._toasts_before, self._failures_before = self._toasts, self.store.failures
        try:
            outcome = work()
        except Exception as error:  # noqa: BLE001 - no traceback reaches the page
            self.say(self.explain(error), is_error=True)
            return None
        if isawaitable(outcome):
            self.spawn(outcome)
        return outcome

    def spawn(self, work: Awaitable[object]) -> "asyncio.Future[None]":
        """Like `attempt`, for work that waits. The page is redrawn when it ends."""
        task: asyncio.Future[Any] = asyncio.ensure_future(work)
        self.tasks.add(task)
        task.add_done_callback(self._finish)
        return task

    def _finish(self, task: "asyncio.Future[Any]") -> None:
        self.tasks.discard(task)
        if not task.cancelled():
            if isinstance(error := task.exception(), Exception):
                self.say(self.explain(error), is_error=True)
            self.host.redraw()

    async def screen_of(self, route: str) -> Screen:
        if route not in routes.ROUTES:
            raise RefusedError("There is no such screen. The link may have been cut short.")
        if route not in routes.FIRST:
            await self.host.load_remaining_code()
        kind: type[Screen] = getattr(import_module(routes.module_of(route)), f"{route.title()}Screen")
        return self.service(kind)

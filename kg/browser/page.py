"""The page's program: start the app, keep the DOM in step with it, and follow the page's life."""

import asyncio
from typing import Any

import js
from pyodide.ffi import create_proxy

from kg.app.decks.screen import DecksScreen
from kg.app.shell.app import App, Toast
from kg.app.shell.jobs import compute
from kg.app.shell.pools import Pools
from kg.app.shell.routes import HOME
from kg.app.shell.runner import warm_up
from kg.browser.device import Device
from kg.browser.gestures import Gestures
from kg.browser.listening import Listeners, listen, uploads
from kg.views.shell.page import page


class Page:
    def __init__(self) -> None:
        self._frame_asked = False
        self._on_frame = create_proxy(self._frame)
        self._html = ""
        self._route = ""
        self._toast: Toast | None = None
        self.device = Device(self.redraw)
        self.app = App(self.device)
        self.app.spawn(self._start())

    async def _start(self) -> None:
        await self.app.open(js.location.hash)
        Listeners(self.app)
        Gestures(self.app)
        listen(js.window, "hashchange", lambda _: self._follow_address())
        listen(js.window, "storage", lambda _: self._hear_other_tab())
        listen(js.window, "kg-offline", lambda _: self._offline())
        listen(js.window, "pagehide", lambda _: self._conceal())
        listen(js.window, "pageshow", lambda event: self._conceal() if event.persisted else None)
        listen(js.document, "visibilitychange", self._visibility)
        self._take_early_typing()
        self.draw()
        root = js.document.documentElement
        root.toggleAttribute("data-usable", True)
        self._offline()
        if shared := await js.kgGlue.shared():
            self.app.spawn(self.app.hand_to("decks", uploads([shared]), ""))
        await self._load_the_rest()
        root.toggleAttribute("data-ready", True)

    def _take_early_typing(self) -> None:
        """The paste box of index.html has been in use while Python started."""
        text, wants_deal = js.kgGlue.typedEarly()
        if isinstance(home := self.app.screen, DecksScreen) and text:
            home.importer.edit(text)
            if wants_deal:
                self.app.attempt(home.deal_pasted)

    async def _load_the_rest(self) -> None:
        """In the order of need, so that nothing shares the line with what a first hand takes."""
        try:
            await self.app.service(Pools).open()
            while (self.app.route == HOME or not self.app.screen) and (
                dealing := self.app.tasks - {asyncio.current_task()}
            ):
                await asyncio.wait(dealing, return_when=asyncio.FIRST_COMPLETED)
            self.draw()
            await asyncio.gather(self.device.load_remaining_code(), compute(self.device, warm_up.given()))
        finally:
            js.kgGlue.saveForOffline()

    def redraw(self) -> None:
        if not self._frame_asked:
            self._frame_asked = True
            js.requestAnimationFrame(self._on_frame)

    def _frame(self, _: float) -> None:
        self._frame_asked = False
        self.draw()

    def draw(self) -> None:
        app = self.app
        html = page(app)
        if html != self._html:
            self._html = html
            js.kgGlue.patch(html)
            title = app.screen.title if app.screen else ""
            js.document.title = f"{title} · King Goldfish" if title else "King Goldfish"
            js.document.documentElement.dataset.theme = app.settings.get("theme", "auto")
        if app.route != self._route:
            self._route = app.route
            js.window.scrollTo(0, 0)
        if app.toast and app.toast is not self._toast:
            self._toast = app.toast
            asyncio.get_event_loop().call_later(app.toast.seconds, self._expire, app.toast.number)

    def _expire(self, number: int) -> None:
        """A toast stays while the mouse or the keyboard is on its Undo."""
        held = ":is(:hover, :focus-visible)" if js.matchMedia("(hover: hover)").matches else ":focus-visible"
        if js.document.querySelector(f"#toast-{number} {held}"):
            asyncio.get_event_loop().call_later(1, self._expire, number)
        else:
            self.app.frame.close_toast(number)
            self.redraw()

    def _hear_other_tab(self) -> None:
        self.app.store.changes += 1
        self.redraw()

    def _follow_address(self) -> None:
        self.app.spawn(self.app.open(js.location.hash))

    def _offline(self) -> None:
        news = js.kgGlue.offline
        self.app.attempt(lambda: self.app.frame.set_offline(news.state, news.share or 0))

    def _visibility(self, _: Any) -> None:
        if js.document.hidden:
            self._conceal()
        else:
            self.device.renew_wake_lock()

    def _conceal(self) -> None:
        """Draw at once: a hidden page gets no frames, and the app switcher keeps a picture of it."""
        if self.app.screen:
            self.app.attempt(self.app.screen.conceal)
            self.draw()

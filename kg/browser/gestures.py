"""Long presses, hovering and dragging. A touch that the browser takes for scrolling is none of them."""

import asyncio
import json
from math import hypot
from typing import Any

import js

from kg.app.shell.app import App
from kg.browser.listening import bound, fire, listen

HOLD_SECONDS = 0.42
HOVER_SECONDS = 0.3
DRAG_PIXELS = 10


class Gestures:
    def __init__(self, app: App) -> None:
        self.app = app
        self._pressed: Any = None  # the element under a press that hasn't ended
        self._origin = (0.0, 0.0)
        self._ghost: Any = None  # the copy that follows the pointer during a drag
        self._over: Any = None  # the drop zone under it
        self._timer: asyncio.TimerHandle | None = None
        self._spent = False  # this press was a hold or a drag, so its click is no tap
        self._hovered: Any = None
        self._hover_shown = False
        for event in (
            "pointerdown",
            "pointermove",
            "pointerup",
            "pointercancel",
            "pointerover",
            "contextmenu",
        ):
            listen(js.document, event, getattr(self, f"_{event}"))
        listen(js.document, "click", self._click, capture=True)

    def _pointerdown(self, event: Any) -> None:
        self._end()
        self._leave()
        self._spent = False
        if event.button == 0 and event.isPrimary and event.target.closest("[data-hold], [data-drag]"):
            self._pressed, self._origin = event.target, (event.clientX, event.clientY)
            self._timer = asyncio.get_event_loop().call_later(HOLD_SECONDS, self._hold, event.target)

    def _hold(self, target: Any) -> None:
        if element := bound(target, "hold"):
            self._end()
            self._spent = True
            fire(self.app, element, "hold")

    def _contextmenu(self, event: Any) -> None:
        # Android sends this for a long press too, by which time a sheet may be under the finger.
        if self._spent or self._ghost:
            event.preventDefault()
        elif bound(event.target, "hold"):
            event.preventDefault()
            self._hold(event.target)

    def _click(self, event: Any) -> None:
        if self._spent and event.detail:
            event.preventDefault()
            event.stopImmediatePropagation()
        self._spent = False

    def _pointermove(self, event: Any) -> None:
        if self._pressed is None or not event.isPrimary:
            return
        x, y = event.clientX, event.clientY
        if self._ghost is None:
            if hypot(x - self._origin[0], y - self._origin[1]) < DRAG_PIXELS:
                return
            self._stop_timer()
            if not (element := bound(self._pressed, "drag")):
                self._end()
                return
            self._lift(element)
        self._ghost.style.translate = f"{x - self._origin[0]}px {y - self._origin[1]}px"
        self._point_at(bound(js.document.elementFromPoint(x, y), "drop"))

    def _lift(self, element: Any) -> None:
        box = element.getBoundingClientRect()
        self._ghost = element.cloneNode(True)
        self._ghost.removeAttribute("id")
        self._ghost.classList.add("ghost")
        self._ghost.style.cssText = f"left:{box.left}px;top:{box.top}px;--card:{min(box.width, box.height)}px"
        js.document.body.append(self._ghost)
        self._spent = True

    def _point_at(self, zone: Any) -> None:
        if self._over:
            self._over.classList.remove("drop-over")
        if zone:
            zone.classList.add("drop-over")
        self._over = zone

    def _pointerup(self, _: Any) -> None:
        ghost, zone = self._ghost, self._over
        self._end()
        if ghost and zone:
            fire(self.app, zone, "drop", json.loads(ghost.getAttribute("data-drag")))

    def _pointercancel(self, _: Any) -> None:
        self._end()

    def _end(self) -> None:
        self._stop_timer()
        self._point_at(None)
        if self._ghost:
            self._ghost.remove()
        self._pressed = self._ghost = None

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _pointerover(self, event: Any) -> None:
        if event.pointerType != "mouse" or self._pressed is not None:
            return
        element = bound(event.target, "hover")
        if element != self._hovered:
            self._leave()
            self._hovered = element
            if element:
                self._timer = asyncio.get_event_loop().call_later(HOVER_SECONDS, self._rest)

    def _rest(self) -> None:
        if self._hovered and self._hovered.isConnected and self._hovered.hasAttribute("data-hover"):
            self._hover_shown = True
            fire(self.app, self._hovered, "hover", True)

    def _leave(self) -> None:
        self._stop_timer()
        if self._hover_shown and self._hovered.hasAttribute("data-hover"):
            fire(self.app, self._hovered, "hover", False)
        self._hovered, self._hover_shown = None, False

"""One delegated listener for each kind of event, which turns it into the command that the element names."""

import json
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from kg.app.shell.app import App
from kg.app.shell.host import Upload
from kg.browser.device import BrowserFile, options


def listen(target: Any, event: str, handler: Callable[[Any], None], **settings: bool) -> None:
    target.addEventListener(event, create_proxy(handler), options(**settings))


def bound(target: Any, event: str) -> Any:
    """The nearest element, from `target` up, that has a `data-<event>` binding, or None."""
    return (hasattr(target, "closest") and target.closest(f"[data-{event}]")) or None


def fire(app: App, element: Any, event: str, *more: object) -> None:
    address, name, *arguments = json.loads(element.getAttribute(f"data-{event}"))
    app.dispatch(address, name, [*arguments, *more])


def uploads(files: Any) -> list[Upload]:
    return [BrowserFile(file) for file in files]


class Listeners:
    """Taps, fields, forms, keys and dropped files."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._written_in: object = None  # a sheet with typed text, which a stray tap outside doesn't close
        for event in ("click", "input", "change", "submit", "keydown", "dragover", "drop"):
            listen(js.document, event, getattr(self, f"_{event}"))
        listen(js.document, "cancel", self._cancel, capture=True)

    def _click(self, event: Any) -> None:
        if element := bound(event.target, "do"):
            fire(self.app, element, "do")
        elif event.target.id == "sheet" and self.app.sheet is not self._written_in:
            self.app.attempt(self.app.frame.close_sheet)

    def _cancel(self, event: Any) -> None:
        if event.target.id == "sheet":
            event.preventDefault()
            self.app.attempt(self.app.frame.close_sheet)

    def _input(self, event: Any) -> None:
        if event.target.matches("#sheet textarea"):
            self._written_in = self.app.sheet
        self._edit(event.target, "input")

    def _change(self, event: Any) -> None:
        self._edit(event.target, "change")

    def _edit(self, field: Any, event: str) -> None:
        if not field.hasAttribute(f"data-{event}"):
            return
        if field.type == "file":
            fire(self.app, field, event, uploads(field.files))
            field.value = ""
        else:
            fire(self.app, field, event, field.checked if field.type == "checkbox" else field.value)

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        if form := bound(event.target, "submit"):
            values = {entry[0]: entry[1] for entry in js.FormData.new(form)}
            if event.submitter and event.submitter.name:
                values[event.submitter.name] = event.submitter.value
            fire(self.app, form, "submit", values)

    def _keydown(self, event: Any) -> None:
        if event.altKey or not hasattr(event, "key") or event.target.matches("input, textarea, select"):
            return
        key = event.key.lower()
        if event.ctrlKey or event.metaKey:
            key = f"ctrl+shift+{key}" if event.shiftKey else f"ctrl+{key}"
        if key == "enter" and event.shiftKey and (element := bound(event.target, "hold")):
            event.preventDefault()
            fire(self.app, element, "hold")
        elif self.app.press(key):
            event.preventDefault()

    def _dragover(self, event: Any) -> None:
        event.preventDefault()

    def _drop(self, event: Any) -> None:
        files = uploads(event.dataTransfer.files)
        if files or not event.target.matches("input, textarea"):
            event.preventDefault()
            text = "" if files else event.dataTransfer.getData("text/plain")
            if self.app.screen and (files or text):
                self.app.spawn(self.app.screen.receive(files, text))

"""Attributes that tie an element to a component's command: `button(do(screen.draw, 2))`.

Arguments travel as JSON, so a tuple arrives as a list.
"""

import json
from collections.abc import Callable
from typing import Any, ParamSpec

P = ParamSpec("P")
Binding = dict[str, str]
Command = Callable[..., object]


def _bind(event: str, command: Any, arguments: tuple[object, ...]) -> Binding:
    call = [command.__self__.address, command.__name__, *arguments]
    return {f"data-{event}": json.dumps(call, separators=(",", ":"))}


def do(command: Callable[P, object], *arguments: P.args, **_: P.kwargs) -> Binding:
    """On a tap, a click, or Enter. Arguments go by position."""
    return _bind("do", command, arguments)


def repeating(binding: Binding) -> Binding:
    """For a control whose quick taps all count, such as Draw. On any other, a double tap is one tap."""
    return binding | {"data-repeats": ""}


def on_hold(command: Callable[P, object], *arguments: P.args, **_: P.kwargs) -> Binding:
    """On a long press, a right click, or the keyboard's menu key."""
    return _bind("hold", command, arguments)


def on_hover(command: Command, *arguments: object) -> Binding:
    """When the mouse rests on it or leaves. The last argument is whether it is there."""
    return _bind("hover", command, arguments)


def on_input(command: Command, *arguments: object) -> Binding:
    """On every edit. The last argument is the field's text, or a checkbox's bool."""
    return _bind("input", command, arguments)


def on_change(command: Command, *arguments: object) -> Binding:
    """When an edit is finished. The last argument is as for `on_input`, or a file field's list of Upload."""
    return _bind("change", command, arguments)


def on_submit(command: Command, *arguments: object) -> Binding:
    """For a form. The last argument is a dict of its named fields' text, and of the button pressed."""
    return _bind("submit", command, arguments)


def draggable(payload: object) -> Binding:
    return {"data-drag": json.dumps(payload, separators=(",", ":"))}


def on_drop(command: Command, *arguments: object) -> Binding:
    """When a draggable element is let go over it. The last argument is that element's payload."""
    return _bind("drop", command, arguments)

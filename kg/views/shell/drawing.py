"""Finding the function that draws a component."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar

from htpy import Node

from kg.app.shell.component import Component

Drawn = TypeVar("Drawn", bound=Component)

_views: dict[type, Callable[[Any], Node]] = {}


def draws(kind: type[Drawn]) -> Callable[[Callable[[Drawn], Node]], Callable[[Drawn], Node]]:
    """Mark the view of a screen or sheet. For a class of `kg.app.X.Y`, it must be in `kg.views.X.Y`."""

    def register(view: Callable[[Drawn], Node]) -> Callable[[Drawn], Node]:
        _views[kind] = view
        return view

    return register


def draw(component: Component) -> Node:
    """Draw a component, loading its view on first use."""
    kind = type(component)
    if kind not in _views:
        import_module(kind.__module__.replace("kg.app.", "kg.views.", 1))
    return _views[kind](component)

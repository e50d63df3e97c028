"""Buttons, fields and notices. `binding` is what a function of `events` returns."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

import htpy as h
from htpy import Attribute, Node

from kg.views.parts.events import Binding, Command, do, repeating
from kg.views.parts.icons import icon as draw_icon

Value = TypeVar("Value")


def button(label: Node, binding: Binding, look: str = "", icon: str = "", **attributes: Attribute) -> Node:
    """`look` is any of `primary`, `quiet`, `danger` and `wide`."""
    element = h.button(binding, type="button", class_=["btn", look], **attributes)
    return element[icon and draw_icon(icon), label]


def submit_button(label: Node, look: str = "primary", **attributes: Attribute) -> Node:
    return h.button(type="submit", class_=["btn", look], **attributes)[label]


def link_button(label: Node, href: str, look: str = "", icon: str = "") -> Node:
    return h.a(href=href, class_=["btn", look])[icon and draw_icon(icon), label]


def link_tile(label: str, about: str, icon: str, href: str, look: str = "") -> Node:
    """A large link that says what it leads to. Put several in a `.link-tiles` box."""
    return h.a(href=href, class_=["link-tile", look])[
        draw_icon(icon), h.span[h.strong[label], " ", h.span[about]]
    ]


def icon_button(icon: str, label: str, binding: Binding, **attributes: Attribute) -> Node:
    """A square button. `label` is its name for screen readers and its tooltip."""
    return button(None, binding, "quiet square", icon, aria_label=label, title=label, **attributes)


def file_button(
    label: str, binding: Binding, look: str = "", accept: str | None = None, several: bool = False
) -> Node:
    """Choose a file. Bind it with `on_change`."""
    chooser = h.input(".unseen", binding, type="file", accept=accept, multiple=several)
    return h.label(class_=["btn", look])[draw_icon("upload"), label, chooser]


def segmented(
    label: str, options: Mapping[Value, str], chosen: Value, command: Command, *first: object
) -> Node:
    """One of a few. The command's last argument is the option's key."""
    return h.div(".segmented", role="group", aria_label=label)[
        [
            h.button(do(command, *first, value), type="button", aria_pressed=str(value == chosen).lower())[
                text
            ]
            for value, text in options.items()
        ]
    ]


def tabs(label: str, links: Iterable[tuple[str, str, bool]]) -> Node:
    """Links to sibling pages, each as its text, its address and whether it is open."""
    return h.nav(".tabs", aria_label=label)[
        [h.a(href=href, aria_current=is_open and "page")[text] for text, href, is_open in links]
    ]


def labelled(label: Node, control: Node, error: str = "", hint: Node = None) -> Node:
    return h.label(".field")[
        h.span(".field-label")[label],
        control,
        h.span(".field-error", role="alert")[error] if error else hint and h.span(".field-hint")[hint],
    ]


def field(
    label: Node, value: str, binding: Binding, error: str = "", hint: Node = None, **attributes: Attribute
) -> Node:
    """A line of text. For a number, pass `inputmode="numeric"`, and it stays as typed."""
    defaults: dict[str, Attribute] = {"type": "text", "autocomplete": "off", "aria-invalid": error and "true"}
    control = h.input(
        {key: value for key, value in defaults.items() if value}, binding, value=value, **attributes
    )
    return labelled(label, control, error, hint)


def select(
    label: Node, options: Mapping[str, str], chosen: str, binding: Binding, name: str | None = None
) -> Node:
    choices = [h.option(value=value, selected=value == chosen)[text] for value, text in options.items()]
    return labelled(label, h.select(binding, name=name)[choices])


def switch(label: Node, on: bool, binding: Binding, hint: Node = None, name: str | None = None) -> Node:
    return h.label(".switch")[
        h.span[label, hint and h.span(".field-hint")[hint]],
        h.input(binding, type="checkbox", role="switch", checked=on, name=name),
    ]


def stepper(name: str, shown: Node, command: Command, *first: object) -> Node:
    """A count between − and +. The command's last argument is -1 or 1."""
    return h.div(".stepper")[
        icon_button("minus", f"Less: {name}", repeating(do(command, *first, -1))),
        h.span(".stepper-value")[shown],
        icon_button("plus", f"More: {name}", repeating(do(command, *first, 1))),
    ]


def menu(*items: Node) -> Node:
    """A sheet's list of choices, each a `menu_item`."""
    return h.div(".menu")[items]


def menu_item(
    label: Node, binding: Binding, icon: str = "", aside: Node = None, disabled: bool = False
) -> Node:
    return h.button(".menu-item", binding, type="button", disabled=disabled)[
        icon and draw_icon(icon), h.span(".grow")[label], aside and h.span(".muted")[aside]
    ]


def notice(text: Node, look: str = "info", actions: Node = None) -> Node:
    """`look` is `info`, `warning` or `error`."""
    return h.div(class_=["notice", look], role="alert" if look == "error" else None)[
        draw_icon("info" if look == "info" else "warning"),
        h.div(".grow")[text],
        actions and h.div(".row")[actions],
    ]


def panel(title: Node, *body: Node, actions: Node = None) -> Node:
    """A titled box."""
    return h.section(".panel")[title and h.header(".row.spread")[h.h2[title], actions], body]


def explanation(summary: Node, *body: Node) -> Node:
    """What a figure means, one tap away. It stays open through redraws."""
    return h.details(".explain")[h.summary[draw_icon("info"), summary], h.div(".stack.tight")[body]]


def progress_bar(label: str, share: float, cancel: Binding | None = None) -> Node:
    bar = h.progress(max=100, value=round(share * 100), aria_label=label)
    return h.div(".working")[h.span(".muted")[label], bar, cancel and button("Cancel", cancel, "quiet")]


def empty_state(title: str, text: Node, *actions: Node) -> Node:
    return h.div(".empty")[h.h2[title], h.p(".muted")[text], h.div(".row.centre")[actions]]

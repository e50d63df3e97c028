"""A field that completes card names."""

import htpy as h
from htpy import Node

from kg.app.decks.searching import CardSearch
from kg.views.parts.controls import field
from kg.views.parts.events import do, on_input, on_submit


def card_search(search: CardSearch, label: str) -> Node:
    box = field(
        label,
        search.typed,
        on_input(search.type),
        search.error,
        name="card",
        placeholder="Type a card's name",
        spellcheck="false",
        autocapitalize="off",
        enterkeyhint="done",
    )
    names = [h.li[h.button(do(search.pick, name), type="button")[name]] for name in search.names]
    return h.form(".card-search", on_submit(search.submit), id=search.address)[
        box, bool(names) and h.ul(aria_label="Matching cards")[names]
    ]

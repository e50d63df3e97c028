"""The search field over a list of decks, and the button under it."""

import htpy as h
from htpy import Node

from kg.app.decks.finding import PAGE, DeckList
from kg.views.parts.controls import button
from kg.views.parts.events import do, on_input


def searchable(decks: DeckList, rows: Node) -> Node:
    """`rows` are those of the first `most_shown` decks that were found."""
    found = decks.found
    left = len(found) - decks.most_shown
    box = h.input(
        on_input(decks.search),
        id=f"search-{decks.address}",
        type="search",
        value=decks.query,
        aria_label="Search your decks",
        placeholder="Search by name, format or card",
        autocomplete="off",
    )
    return [
        (len(decks.all) > PAGE or bool(decks.query)) and box,
        rows,
        bool(decks.query) and not found and h.p(".muted", role="status")["No deck matches."],
        left > 0 and button(f"Show more ({left})", do(decks.show_more), "quiet"),
    ]

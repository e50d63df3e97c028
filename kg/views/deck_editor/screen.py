"""The screen of one deck."""

import htpy as h
from htpy import Node

from kg.app.deck_editor.screen import DeckScreen
from kg.decks.deck import Deck
from kg.decks.naming import colours
from kg.views.deck_editor.cardlist import card_list
from kg.views.deck_editor.checks import checks
from kg.views.deck_editor.overview import overview
from kg.views.decks.importer import format_select, totals
from kg.views.decks.picker import deck_box
from kg.views.decks.searching import card_search
from kg.views.decks.uses import ways_to_play, ways_to_test
from kg.views.parts.controls import button, empty_state, icon_button, menu, menu_item, segmented, select
from kg.views.parts.events import do, on_change
from kg.views.shell.drawing import draws

_PLACES = {"main": "Deck", "sideboard": "Sideboard", "maybeboard": "Maybeboard"}


@draws(DeckScreen)
def deck_screen(screen: DeckScreen) -> Node:
    deck = screen.deck
    empty = empty_state("No cards yet", "Add them by name, search for them, or paste a list.")
    return h.div(".deck-page")[
        h.div(".stack.deck-side")[
            _heading(screen, deck),
            _uses(screen),
            checks(screen, deck),
            overview(screen, deck),
            _tools(screen),
        ],
        h.div(".stack.tight")[
            h.div(".deck-adding")[
                card_search(screen.search, "Add a card"),
                select("To", _PLACES, screen.adding_to, on_change(screen.add_to)),
            ],
            h.div(".row.deck-editing")[
                button("Search all cards", do(screen.search_cards), "quiet", "search"),
                icon_button("undo", "Undo the last change", do(screen.undo), disabled=not screen.undoable),
                icon_button("redo", "Redo", do(screen.redo), disabled=not screen.redoable),
            ],
            [_arranging(screen), card_list(screen, deck)] if deck.cards else empty,
        ],
    ]


def _heading(screen: DeckScreen, deck: Deck) -> Node:
    return h.div(".deck-heading")[
        deck_box(colours(deck), deck),
        h.div(".grow")[
            h.h1[deck.name],
            h.div(".deck-about")[
                format_select(deck, on_change(screen.set_format)), h.p(".muted", role="status")[totals(deck)]
            ],
        ],
        icon_button("edit", "Rename", do(screen.show, "rename")),
    ]


def _arranging(screen: DeckScreen) -> Node:
    groupings = {"type": "Type", "category": "Category", "role": "Role", "cost": "Cost"}
    as_cards = screen.app.settings.get("deck_look") == "cards"
    return h.div(".row.spread.deck-arranging")[
        segmented("Group by", groupings, screen.grouping, screen.group_by),
        icon_button("list", "Show as a list", do(screen.show_as, "list"))
        if as_cards
        else icon_button("cards", "Show as cards", do(screen.show_as, "cards")),
    ]


def _uses(screen: DeckScreen) -> Node:
    return bool(screen.deck.main) and [
        h.nav(".link-tiles.compact", aria_label="Play this deck")[ways_to_play(screen.id)],
        h.nav(".link-tiles.compact", aria_label="Test this deck")[ways_to_test(screen.id)],
    ]


def _tools(screen: DeckScreen) -> Node:
    return menu(
        menu_item("Paste again", do(screen.show, "paste"), "upload"),
        menu_item("Export", do(screen.show, "export"), "download"),
        menu_item("Versions", do(screen.show, "versions"), "restart"),
        menu_item("Duplicate", do(screen.duplicate), "copy"),
        menu_item("Delete", do(screen.delete), "trash"),
    )

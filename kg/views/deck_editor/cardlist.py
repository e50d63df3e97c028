"""A deck's cards, by section and type."""

from collections.abc import Iterator
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.app.deck_editor.screen import DeckScreen
from kg.cards.card import Card
from kg.decks.deck import Deck, Section
from kg.decks.naming import short_name
from kg.decks.writing import HEADINGS
from kg.views.parts.cards import frame_classes
from kg.views.parts.controls import stepper
from kg.views.parts.events import do
from kg.views.parts.symbols import symbols

# In the order that they are shown. A card of two types goes by the first, but a land is always a land.
_GROUPS = {
    "Creature": "Creatures",
    "Planeswalker": "Planeswalkers",
    "Battle": "Battles",
    "Instant": "Instants",
    "Sorcery": "Sorceries",
    "Artifact": "Artifacts",
    "Enchantment": "Enchantments",
    "Land": "Lands",
    "": "Other cards",
}


def _type_of(card: Card) -> str:
    return "Land" if card.front.is_land else next((kind for kind in _GROUPS if card.front.has_type(kind)), "")


def _groups(deck: Deck) -> Iterator[tuple[str, str, str, Section]]:
    """Each group's title, symbol, section and cards."""
    for section in ("commanders", "companion"):
        yield HEADINGS[section], "commander" if section == "commanders" else "", section, deck.part(section)
    by_type: dict[str, list[tuple[Card, int]]] = {kind: [] for kind in _GROUPS}
    for entry in sorted(deck.main, key=lambda entry: entry[0].mana_value):
        by_type[_type_of(entry[0])].append(entry)
    for kind, entries in by_type.items():
        yield _GROUPS[kind], kind.lower(), "main", tuple(entries)
    for section in ("sideboard", "maybeboard"):
        yield HEADINGS[section], "", section, deck.part(section)


@lru_cache(maxsize=1)
def card_list(screen: DeckScreen, deck: Deck) -> Markup:
    def group(title: str, symbol: str, section: str, entries: Section) -> Node:
        total = h.span(".muted")[sum(count for _, count in entries)]
        return h.section(".deck-group", id=f"group-{title.split()[0].lower()}", data_keeps_focus=True)[
            h.h2[symbol and h.i(class_=f"g-{symbol}", aria_hidden="true"), title, " ", total],
            h.ul[[_row(screen, section, card, count) for card, count in entries]],
        ]

    return Markup(h.div(".deck-cards")[[group(*each) for each in _groups(deck) if each[3]]])


@lru_cache(maxsize=512)
def _row(screen: DeckScreen, section: str, card: Card, count: int) -> Markup:
    flag = "unknown" if card.is_unknown else "incomplete" if card.incomplete else ""
    cost = " / ".join(face.mana_cost for face, _ in card.spells)
    alone = section in ("commanders", "companion") and count == 1
    # A name can hold anything, and an id can't.
    id = f"{section}-{card.name.encode(errors='replace').hex()}"
    return Markup(
        h.li(id=id, class_=frame_classes(card.front))[
            h.button(".deck-card", do(screen.show_card, section, card.name), type="button")[
                h.span(".grow")[short_name(card), flag and [" ", h.span(".tag.warning")[flag]]],
                h.span(".cost")[symbols(cost)],
            ],
            not alone and stepper(card.name, count, screen.adjust, section, card.name),
        ]
    )

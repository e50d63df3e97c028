"""A deck's cards, by section, and by type, category, role or cost."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.app.card_data.pictures import picture_of
from kg.app.deck_editor.jobs import UNSURE
from kg.app.deck_editor.screen import DeckScreen
from kg.cards.card import Card
from kg.decks.categories import Categories
from kg.decks.deck import Deck, Section
from kg.decks.naming import short_name
from kg.decks.writing import HEADINGS
from kg.views.parts.cards import badge, card_button, card_front, frame_classes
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
ROLES = {"ramp": "Ramp", "draw": "Draw", "removal": "Removal", "sweeper": "Sweepers"}
_ROLE_GROUPS = ROLES | {UNSURE: "Not fully read"}
LAST_COST = 7  # or more
_COSTS = [f"{cost}{'+' * (cost == LAST_COST)} mana:" for cost in range(LAST_COST + 1)]


def _type_of(card: Card) -> str:
    return "Land" if card.front.is_land else next((kind for kind in _GROUPS if card.front.has_type(kind)), "")


def _titles(screen: DeckScreen, card: Card, categories: Categories) -> Sequence[str]:
    """The groups that a card of the main deck is in. With none of the kind asked for, it goes by its type."""
    own: Sequence[str] = ()
    if screen.grouping == "category":
        own = categories.get(card.name, ())
    elif screen.grouping == "role":
        own = [_ROLE_GROUPS[role] for role in screen.roles.get(card, ())]
    elif screen.grouping == "cost" and card.spells and not card.front.is_land:
        own = [_COSTS[min(card.mana_value, LAST_COST)]]
    return own or [_GROUPS[_type_of(card)]]


def _groups(screen: DeckScreen, deck: Deck) -> Iterator[tuple[str, str, str, Section]]:
    """Each group's title, symbol, section and cards."""
    for section in ("commanders", "companion"):
        yield HEADINGS[section], "commander" if section == "commanders" else "", section, deck.part(section)
    categories = screen.decks.categories(screen.id)
    groups = defaultdict[str, list[tuple[Card, int]]](list)
    for entry in sorted(deck.main, key=lambda entry: entry[0].mana_value):
        for title in _titles(screen, entry[0], categories):
            groups[title].append(entry)
    symbols = {title: kind.lower() for kind, title in _GROUPS.items()}
    ours = [*_COSTS, *(_ROLE_GROUPS.values() if screen.grouping == "role" else ()), *symbols]
    for title in [*sorted(groups.keys() - {*ours}), *ours]:
        yield title, symbols.get(title, ""), "main", tuple(groups[title])
    for section in ("sideboard", "maybeboard"):
        yield HEADINGS[section], "", section, deck.part(section)


def card_list(screen: DeckScreen, deck: Deck) -> Node:
    hint = "To put a card in a category, tap it. Lists from Archidekt and Moxfield bring theirs along."
    is_bare = screen.grouping == "category" and not any(screen.decks.categories(screen.id).values())
    as_cards = screen.app.settings.get("deck_look") == "cards"

    def group(title: str, symbol: str, section: str, entries: Section) -> Node:
        id = _id(section + title)
        if as_cards:
            drawn = [
                _card(screen, section, card, count, picture_of(screen.app, card)) for card, count in entries
            ]
        else:
            drawn = [_row(screen, section, card, count, id) for card, count in entries]
        total = h.span(".muted")[sum(count for _, count in entries)]
        return h.section(".deck-group", id=f"group-{id}", data_keeps_focus=True)[
            h.h2[symbol and h.i(class_=f"g-{symbol}", aria_hidden="true"), title, " ", total],
            (h.div(".card-grid") if as_cards else h.ul)[Markup("".join(drawn))],
        ]

    return [
        is_bare and h.p(".muted.small")[hint],
        h.div(class_={"deck-cards": not as_cards})[
            [group(*each) for each in _groups(screen, deck) if each[3]]
        ],
    ]


def _id(name: str) -> str:
    """A name can hold anything, and an id can't."""
    return name.encode(errors="replace").hex()


@lru_cache(maxsize=512)
def _card(screen: DeckScreen, section: str, card: Card, count: int, picture: str) -> Markup:
    copies = count > 1 and badge(f"×{count}", "count")
    return Markup(
        card_button(card_front(card, picture), do(screen.show_card, section, card.name), extras=copies)
    )


@lru_cache(maxsize=512)
def _row(screen: DeckScreen, section: str, card: Card, count: int, group: str) -> Markup:
    flag = "unknown" if card.is_unknown else "incomplete" if card.incomplete else ""
    cost = " / ".join(face.mana_cost for face, _ in card.spells)
    alone = section in ("commanders", "companion") and count == 1
    return Markup(
        h.li(id=f"in-{group}-{_id(card.name)}", class_=frame_classes(card.front))[
            h.button(".deck-card", do(screen.show_card, section, card.name), type="button")[
                h.span(".grow")[short_name(card), flag and [" ", h.span(".tag.warning")[flag]]],
                h.span(".cost")[symbols(cost)],
            ],
            not alone and stepper(card.name, count, screen.adjust, section, card.name),
        ]
    )

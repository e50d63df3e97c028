"""The sheet for searching every card."""

import htpy as h
from htpy import Node

from kg.app.card_data.pictures import picture_of
from kg.app.deck_editor.search import HIGHEST_COST, MOST_SHOWN, SearchSheet
from kg.app.shell.routes import address
from kg.cards.card import Card
from kg.decks.editing import count_of
from kg.decks.writing import HEADINGS
from kg.views.parts.cards import card_front
from kg.views.parts.controls import button, explanation, field, progress_bar, select, stepper, switch
from kg.views.parts.events import do, on_change, on_input
from kg.views.parts.symbols import symbol
from kg.views.shell.drawing import draws

_KINDS = ("Creature", "Instant", "Sorcery", "Artifact", "Enchantment", "Planeswalker", "Battle", "Land")
_TYPES = {"": "Any"} | {kind: kind for kind in _KINDS}
_COSTS = {"": "Any"} | {
    str(cost): f"{cost}{'+' * (cost == HIGHEST_COST)}" for cost in range(HIGHEST_COST + 1)
}
_EXAMPLES = {
    '"draw a card" flying': "both, anywhere on the card",
    "t:elf -o:add": "Elves whose text doesn't say add",
    "c:ur mv<=2": "blue and red, for two or less",
    "id:bg f:pauper": "within Golgari, and legal in Pauper",
}


@draws(SearchSheet)
def search(sheet: SearchSheet) -> Node:
    colours = [
        h.button(
            do(sheet.toggle_colour, letter), type="button", aria_pressed=str(letter in sheet.colours).lower()
        )[symbol(letter)]
        for letter in "WUBRGC"
    ]
    return [
        h.div(".search-filters.wide-sheet")[
            field(
                "Name, type or rules text",
                sheet.query,
                on_input(sheet.set_query),
                sheet.error,
                autofocus=True,
                spellcheck="false",
                autocapitalize="off",
                enterkeyhint="search",
            ),
            h.div(".segmented", role="group", aria_label="Only these colours")[colours],
            select("Type", _TYPES, sheet.type, on_change(sheet.set_type)),
            select("Mana value", _COSTS, sheet.cost, on_change(sheet.set_cost)),
        ],
        _legality(sheet),
        _results(sheet),
        explanation(
            "Search like Scryfall", [h.p[h.code[query], " ", about] for query, about in _EXAMPLES.items()]
        ),
    ]


def _legality(sheet: SearchSheet) -> Node:
    deck = sheet.screen.deck
    if sheet.found is None:
        return None
    limits = [f"legal in {deck.format.label}"] * sheet.knows_legality + ["in my commander’s colours"] * bool(
        deck.commanders
    )
    return [
        bool(limits)
        and switch(f"Only cards {' and '.join(limits)}", sheet.only_legal, on_change(sheet.set_only_legal)),
        not sheet.knows_legality
        and h.p(".muted.small")[
            "To search by what is legal, ", h.a(href=address("cards"))["get the latest cards"], "."
        ],
    ]


def _results(sheet: SearchSheet) -> Node:
    if sheet.found is None:
        return not sheet.error and progress_bar("Reading the cards", sheet.progress)
    count, deck, section = len(sheet.found), sheet.screen.deck, sheet.screen.adding_to

    def result(card: Card) -> Node:
        return h.li(".stack.tight")[
            h.div(".card")[card_front(card, picture_of(sheet.app, card))],
            stepper(card.name, count_of(deck, section, card.name), sheet.adjust, card.name),
        ]

    said = (
        f"{count:,} card{'s' * (count != 1)}. + adds one to your {HEADINGS[section].lower()}."
        if count
        else "No card matches."
    )
    more = len(sheet.cards) < count and (
        button("Show more", do(sheet.show_more))
        if len(sheet.cards) < MOST_SHOWN
        else h.p(".muted")["Narrow the search to see the rest."]
    )
    return [
        h.p(".small", role="status")[said],
        h.ul(".card-grid.search-results")[map(result, sheet.cards)],
        more,
    ]

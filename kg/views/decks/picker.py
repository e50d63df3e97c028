"""A deck in one line, and the sheet for choosing one."""

import htpy as h
from htpy import Node

from kg.app.decks.picker import DeckPicker, unsaved_samples
from kg.app.decks.store import SavedDeck
from kg.app.shell.routes import HOME, address
from kg.decks.deck import Deck
from kg.decks.naming import colours
from kg.decks.samples.catalogue import Sample
from kg.views.decks.finding import searchable
from kg.views.parts.art import art_of
from kg.views.parts.controls import link_button
from kg.views.parts.events import Binding, do
from kg.views.parts.icons import icon
from kg.views.parts.symbols import colour_symbols
from kg.views.shell.drawing import draws


def cards_text(count: int) -> str:
    return f"{count} card{'' if count == 1 else 's'}"


def deck_box(letters: str, deck: Deck | None = None) -> Node:
    """A small deck of cards in these colours, with the art of its commander or its main spell."""
    ends = "M" if len(letters) > 2 else letters or "C"
    spells = [entry for entry in (deck.commanders or deck.main) if entry[0].spells] if deck else []
    star = max(spells, key=lambda entry: (entry[1], entry[0].mana_value), default=None)
    return h.span(class_=f"deck-box a-{ends[0]} b-{ends[-1]}")[
        star and h.span(data_art=art_of(star[0].front).icon, aria_hidden="true"),
        h.span[colour_symbols(letters or "C")],
    ]


def _label(letters: str, name: str, about: Node, deck: Deck | None = None) -> Node:
    return [deck_box(letters, deck), h.span(".deck-words")[h.strong[name], h.span(".muted.small")[about]]]


def deck_label(deck: Deck) -> Node:
    unknown = sum(count for card, count in deck.main if card.is_unknown)
    flag = unknown > 0 and [" ", h.span(".tag.warning")[f"{unknown} unknown"]]
    return _label(colours(deck), deck.name, [f"{deck.format.label} · {cards_text(deck.size)}", flag], deck)


def sample_label(sample: Sample) -> Node:
    return _label(sample.colours, sample.name, sample.about)


def deck_button(saved: SavedDeck | None, binding: Binding) -> Node:
    """The chosen deck, as the button that chooses another, and a link to its page."""
    label = deck_label(saved.deck) if saved else _label("", "Choose a deck", "One of yours, or a sample")
    return h.div(".deck-chosen")[
        h.button(".deck-choice", binding, type="button", aria_haspopup="dialog")[label, icon("down")],
        saved and link_button("Edit", address("deck", deck=saved.id), "quiet", "edit"),
    ]


@draws(DeckPicker)
def picker(sheet: DeckPicker) -> Node:
    def choice(id: str, label: Node) -> Node:
        return h.button(".deck-choice", do(sheet.pick, id), type="button")[label]

    decks = sheet.decks
    samples = [] if decks.query else unsaved_samples(decks.all)
    return h.div(".stack.tight")[
        searchable(
            decks, [choice(each.id, deck_label(each.deck)) for each in decks.found[: decks.most_shown]]
        ),
        bool(samples) and h.h3(".muted")["Samples"],
        [choice(sample.key, sample_label(sample)) for sample in samples],
        link_button("Paste a new deck", address(HOME), "quiet", "plus"),
    ]

"""What a player should know before trusting a deck's numbers."""

from functools import lru_cache

import htpy as h
from htpy import Node

from kg.app.cards.lookup import Lookup
from kg.app.deck.screen import DeckScreen
from kg.cards.card import Card
from kg.cards.lands import deck_lands
from kg.decks.deck import Deck, copies
from kg.decks.legality import warnings
from kg.decks.listing import MOST_SUGGESTED
from kg.mana.colours import mask_of
from kg.views.decks.importer import commander_question, sentences, suggestions
from kg.views.parts.controls import button, explanation, notice, progress_bar
from kg.views.parts.events import do
from kg.views.parts.symbols import symbols


def checks(screen: DeckScreen, deck: Deck) -> Node:
    asking = deck.format.has_commander and not deck.commanders
    broken = warnings(deck, asking) if deck.cards else []
    unknown = [card for card in deck.cards if card.is_unknown]
    incomplete = [card.name.partition(" // ")[0] for card in deck.cards if card.incomplete]
    return h.div(".stack.tight.deck-checks", id="deck-checks")[
        asking and commander_question(deck, screen.choose_commander, do(screen.ask_for_commander)),
        bool(unknown) and _unknown(screen, unknown),
        bool(broken) and notice(sentences(broken), "warning"),
        bool(incomplete)
        and notice(
            f"The card data has only the first half of {'; '.join(incomplete)}. Odds count that half alone."
        ),
        bool(unknown or incomplete) and _look_up(screen),
        _lands(deck),
    ]


def _look_up(screen: DeckScreen) -> Node:
    lookup = screen.app.service(Lookup)
    if lookup.running:
        return progress_bar("Asking Scryfall", lookup.progress)
    return h.div(".row")[
        button("Look up at Scryfall", do(screen.look_up), icon="search"),
        h.span(".muted.small.grow")["Sends just these names."],
    ]


def _unknown(screen: DeckScreen, cards: list[Card]) -> Node:
    return h.ul(".deck-problems", aria_label="Unknown cards", tabindex="0")[
        [
            h.li[
                h.p["Unknown card ", h.strong[card.name], ". It plays as a blank."],
                suggestions(screen.fix, card.name, screen.nearest.get(card.name, ())),
            ]
            for card in cards[:MOST_SUGGESTED]
        ]
    ]


@lru_cache(maxsize=1)
def _lands(deck: Deck) -> Node:
    cards = deck.library + copies(deck.commanders)
    lands = deck_lands(cards, identity=mask_of(deck.identity), opponents=deck.format.opponents)
    caveats = {name: land.caveat for name, land in lands.items() if land.caveat}
    lines = [h.p[h.strong[name], ": ", symbols(caveat)] for name, caveat in caveats.items()]
    return bool(lines) and explanation(f"Lands that the odds only approximate: {'; '.join(caveats)}", lines)

"""What a player should know before trusting a deck's numbers."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.app.card_data.lookup import Lookup, wants_lookup
from kg.app.deck_editor.screen import DeckScreen
from kg.cards.card import Card
from kg.cards.mana.lands import deck_lands
from kg.cards.reading.reader import read_face
from kg.decks.deck import Deck, copies
from kg.decks.legality import warnings
from kg.decks.listing import MOST_SUGGESTED
from kg.mana.colours import mask_of
from kg.views.decks.importer import commander_question, sentences, suggestions, unknown_card
from kg.views.parts.controls import button, explanation, notice, progress_bar
from kg.views.parts.events import do


def checks(screen: DeckScreen, deck: Deck) -> Node:
    asking = deck.format.has_commander and not deck.commanders
    broken = warnings(deck, asking) if deck.cards else []
    unknown = [card for card in deck.cards if card.is_unknown]
    return h.div(".stack.tight.deck-checks", id="deck-checks")[
        asking and commander_question(deck, screen.choose_commander, do(screen.ask_for_commander)),
        bool(unknown) and _unknown(screen, unknown),
        bool(broken) and notice(sentences(broken), "warning"),
        bool(unknown and wants_lookup(deck)) and _look_up(screen),
        _doubts(screen, deck, bool(wants_lookup(deck)) and not unknown and _look_up(screen)),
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
                h.div(".row")[
                    h.p(".grow")[unknown_card(card.name)],
                    button("Fill in", do(screen.explain_card, card.name), "quiet"),
                ],
                suggestions(screen.fix, card.name, screen.nearest.get(card.name, ())),
            ]
            for card in cards[:MOST_SUGGESTED]
        ]
    ]


def _doubts(screen: DeckScreen, deck: Deck, look_up: Node) -> Node:
    count, groups = _doubtful(screen, deck)
    return (
        explanation(f"{count} card{'s' * (count != 1)} we can’t fully read", groups, look_up)
        if count
        else look_up
    )


@lru_cache(maxsize=1)
def _doubtful(screen: DeckScreen, deck: Deck) -> tuple[int, Markup]:
    """The cards that the odds can't count in full, each a tap from how it was read, and how many they are."""
    lands = deck_lands(
        deck.library + copies(deck.commanders),
        identity=mask_of(deck.identity),
        opponents=deck.format.opponents,
    )
    inexact = [card for card in deck.cards if card.name in lands and lands[card.name].caveat]
    unread = [card for card in inexact if any(read_face(face).unread for face in card.land_faces)]
    groups = {
        "Lands not understood": unread,
        "Lands that the odds approximate": [card for card in inexact if card not in unread],
        "Incomplete: the odds count only the first half": [card for card in deck.cards if card.incomplete],
        "The odds count the second half, but its rules text is missing": [
            card for card in deck.cards if card.faces[-1].text_unknown and not card.corrected
        ],
    }

    def group(title: str, cards: list[Card]) -> Node:
        names = [
            button(card.name.partition(" // ")[0], do(screen.explain_card, card.name), "quiet")
            for card in cards
        ]
        return h.div(".deck-doubts")[h.p(".field-label")[title], h.div(".row")[names]]

    drawn = Markup(h.fragment[[group(title, cards) for title, cards in groups.items() if cards]])
    return len({card for cards in groups.values() for card in cards}), drawn

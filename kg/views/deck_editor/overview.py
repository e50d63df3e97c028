"""A deck at a glance: how much ramp, draw and removal it has, and its curve."""

import htpy as h
from htpy import Node

from kg.app.deck_editor.jobs import UNSURE
from kg.app.deck_editor.screen import DeckScreen
from kg.decks.deck import Deck
from kg.views.deck_editor.cardlist import LAST_COST, ROLES
from kg.views.parts.controls import explanation
from kg.views.parts.events import do


def overview(screen: DeckScreen, deck: Deck) -> Node:
    playing = deck.commanders + deck.main
    is_known = all(card in screen.roles for card, _ in playing)

    def count(role: str) -> int:
        return sum(copies for card, copies in playing if role in screen.roles.get(card, ()))

    tiles = [
        h.button(".tile", do(screen.group_by, "role"), type="button")[
            h.strong[count(role) if is_known else "…"], " ", h.span(".muted")[label]
        ]
        for role, label in ROLES.items()
    ]
    unsure = count(UNSURE) if is_known else 0
    return (
        bool(playing)
        and h.section(".panel.deck-overview", aria_label="At a glance")[
            h.div(".deck-roles")[tiles],
            _curve(deck),
            explanation(
                "What is counted",
                h.p[
                    "Each spell’s rules text is read, your commander’s too, and one card can count twice."
                    " Ramp makes mana, Treasure or land"
                    " drops. Draw includes cantrips and cards off the top. Removal hits one permanent, and a"
                    " sweeper hits them all. Lands, counterspells and cost reducers aren’t counted."
                ],
                unsure > 0 and h.p[f"{unsure} more couldn’t be read in full. Group by role to see them."],
            ),
        ]
    )


def _curve(deck: Deck) -> Node:
    spells = [
        (card.mana_value, copies)
        for card, copies in deck.commanders + deck.main
        if card.spells and not card.front.is_land
    ]
    if not (total := sum(copies for _, copies in spells)):
        return None
    counts = [
        sum(copies for value, copies in spells if min(value, LAST_COST) == cost)
        for cost in range(LAST_COST + 1)
    ]
    average = sum(value * copies for value, copies in spells) / total
    return h.figure(".deck-curve")[
        h.ol[
            [
                h.li(style=f"--share:{count / max(counts):.2f}", aria_label=f"{count} at mana value {cost}")[
                    h.strong[count or ""], h.i, h.span[cost, "+" * (cost == LAST_COST)]
                ]
                for cost, count in enumerate(counts)
            ]
        ],
        h.figcaption(".muted.small")[f"Mana curve: the average spell costs {average:.1f}"],
    ]

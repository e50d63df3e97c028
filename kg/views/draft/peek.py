"""A card's sheet in a draft."""

import htpy as h
from htpy import Node

from kg.app.draft.peek import Peek
from kg.draft.advice import grade_of
from kg.views.draft.pieces import points
from kg.views.parts.cards import card_text
from kg.views.parts.controls import notice
from kg.views.parts.figures import data_table, percent
from kg.views.shell.drawing import draws

_SOURCES = {
    "17lands": "It comes from your 17Lands file.",
    "table": "It comes from the card's text and our bots' games. The range is of their luck alone.",
    "model": "It is estimated from the card's text and rarity.",
}


@draws(Peek)
def peek(sheet: Peek) -> Node:
    rating = sheet.guide.ratings.win_rate(sheet.title) if sheet.guide.ratings else None
    return [
        card_text(*sheet.card.faces),
        sheet.is_valued and _figures(sheet),
        sheet.guide.ratings
        and h.p["17Lands games-in-hand win rate: ", h.b["no data" if rating is None else percent(rating)]],
    ]


def _figures(sheet: Peek) -> Node:
    name, guide, parts = sheet.title, sheet.guide, sheet.parts
    source = guide.source_of(name)
    margin = f" ± {points(guide.table.margin[name])}" if source == "table" else ""
    rows = [("Strength", points(guide.table.strength[name], True) + margin)]
    if parts:
        terms = {"Curve": parts.curve, "Synergy": parts.synergy, "Colours": parts.colour}
        rows += [(label, points(value, True)) for label, value in terms.items()]
        rows.append(("Value to you", points(sum(parts), True)))
    return [
        guide.is_partial(name)
        and notice("We don't understand all of this card's text, so it may be better than its grade."),
        data_table("Value", (f"Grade {grade_of(guide, name)}", "Points of win chance"), rows),
        h.p(".muted.small")[
            "Strength is what a copy adds to a deck, in place of its last playable or a basic land. ",
            _SOURCES[source],
        ],
    ]

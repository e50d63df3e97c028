"""A card's sheet in a draft."""

import htpy as h
from htpy import Node

from kg.app.draft.peek import Peek
from kg.views.draft.pieces import points
from kg.views.parts.cards import card_text
from kg.views.parts.figures import data_table, percent
from kg.views.shell.drawing import draws


@draws(Peek)
def peek(sheet: Peek) -> Node:
    name, guide, parts = sheet.title, sheet.guide, sheet.parts
    rows: list[tuple[str, str]] = []
    if sheet.is_fitted:
        rows.append(
            ("Strength", f"{points(guide.table.strength[name], True)} ± {points(guide.table.margin[name])}")
        )
    if parts:
        terms = {
            "Curve": parts.curve,
            "Synergy": parts.synergy,
            "May not make the deck": parts.colour,
        }
        rows += [(label, points(value, True)) for label, value in terms.items()]
        rows.append(("Worth to your pool", points(sum(parts), True)))
    rating = guide.ratings.win_rate(name) if guide.ratings else None
    return [
        card_text(*sheet.card.faces),
        rows and data_table("Worth", ("Our table", "Points of win chance"), rows),
        rows
        and h.p(".muted.small")[
            "Strength is what a copy adds to a deck, in place of its last playable or a basic land, "
            "with its 95% range."
        ],
        guide.ratings
        and h.p["17Lands games-in-hand win rate: ", h.b["no data" if rating is None else percent(rating)]],
    ]

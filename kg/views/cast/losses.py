"""A spell's ideal turn as one bar: the chance, then what each cause takes away."""

import htpy as h
from htpy import Node

from kg.odds.report import Losses, Row

_PARTS = {"Cast": "chance", "Colours": "colour", "Tapped lands": "tapped", "Too few lands": "lands"}


def losses_bar(losses: Losses) -> Node:
    shares = ((ink, getattr(losses, part)) for ink, part in enumerate(_PARTS.values()))
    return h.span(".cast-bar", aria_hidden="true")[
        [h.span(class_=f"ink-{ink}", style=f"width:{share:.1%}") for ink, share in shares if share > 0.002]
    ]


def losses_legend(row: Row | None = None) -> Node:
    """With a row, each key has its figure."""
    return h.div(".legend")[
        [
            h.span(class_=f"key ink-{ink}")[name, row and f" {row.percent(getattr(row.ideal, part))}%"]
            for ink, (name, part) in enumerate(_PARTS.items())
        ]
    ]

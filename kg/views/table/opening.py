"""The opening hand: keep it, or take a mulligan."""

import htpy as h
from htpy import Node

from kg.app.table.tabletop import Tabletop
from kg.views.card_data.offer import picture_offer
from kg.views.lab.this_hand import this_hand
from kg.views.parts.controls import button, explanation, icon_button, notice
from kg.views.parts.events import do
from kg.views.table.pieces import hand_cards
from kg.views.table.tabletop import way_out


def opening(table: Tabletop, options: Node = None) -> Node:
    view, game = table.view, table.playing
    me = view.me
    lands = sum(piece.card.is_land for piece in me.hand)
    title = f"Mulligan {me.mulligans}" if me.mulligans else "Opening hand"
    owner = f"{me.name} · " if view.players > 1 else ""
    left = view.to_bottom - len(table.bottom)
    keep = f"Bottom {left} to keep" if left else f"Keep {len(me.hand) - view.to_bottom}"
    free = me.mulligans < game.setup.free_for(view.seat)
    return h.div(".opening")[
        h.div(".table-bar")[
            way_out(),
            h.div(".table-turn")[
                h.strong[f"{title} · {lands} land{'s' * (lands != 1)}"],
                h.span(".may-be-cut")[owner, view.deck.name],
            ],
            icon_button("undo", "Undo", do(table.undo), disabled=not table.can_undo),
            icon_button("menu", "Menu", do(table.open_sheet, "Menu")),
        ],
        h.div(".opening-body")[
            h.section("#hand.opening-hand", aria_label="Your hand")[hand_cards(table)],
            view.to_bottom > 0
            and h.p(".muted.small")[
                f"Tap {view.to_bottom} card{'s' * (view.to_bottom > 1)} to put on the bottom."
            ],
            options,
            picture_offer(table.app),
            _doubts(table),
            this_hand(table.this_hand, table.bottom),
        ],
        h.div(".table-actions")[
            button(
                "Free mulligan" if free else "Mulligan",
                do(table.act, {"do": "mulligan"}),
                disabled=not view.may_mulligan,
            ),
            button(keep, do(table.act, {"do": "keep", "bottom": table.bottom}), "primary", disabled=left > 0),
        ],
    ]


def _doubts(table: Tabletop) -> Node:
    """What the odds can't vouch for in this deck."""
    unknown = [card.name for card, _ in table.view.deck.main if card.is_unknown]
    notes = table.chips.notes
    return [
        unknown
        and notice(f"We don't know these cards, so they play as blanks: {', '.join(unknown)}.", "warning"),
        table.chips.job.error and notice(table.chips.job.error, "error"),
        notes and explanation(f"Lands we can’t fully read ({len(notes)})", [h.p[note] for note in notes]),
    ]

"""The board at one decision of a reviewed game."""

import htpy as h
from htpy import Node

from kg.app.review.screen import ReviewScreen
from kg.app.shell.routes import address
from kg.review.record import Review
from kg.views.duel.pieces import Marks
from kg.views.duel.table import duel_table, hand_cards
from kg.views.parts.controls import button, icon_button
from kg.views.parts.events import do
from kg.views.parts.icons import icon
from kg.views.review.verdicts import comparison, heading


def decision_board(screen: ReviewScreen, review: Review) -> Node:
    at, count = screen.at, len(review.verdicts)
    verdict, back = review.verdicts[at], address("review", game=review.id)
    return duel_table(
        screen,
        Marks(),
        way_out=h.a(".btn.quiet.square", href=back, aria_label="Back to the review")[icon("back")],
        aside=h.span(".muted.small")[f"Decision {at + 1} of {count}"],
        prompt=h.div(".review-verdict.review-words", role="status")[heading(verdict), comparison(verdict)],
        hand=hand_cards(screen, Marks(), lambda _: None),
        actions=[
            icon_button("list", "Log", do(screen.open_log)),
            icon_button("back", "Previous decision", do(screen.open_decision, at - 1), disabled=at == 0),
            icon_button("next", "Next decision", do(screen.open_decision, at + 1), disabled=at + 1 == count),
            button("Play on from here", do(screen.play_on), "primary", "play"),
        ],
    )

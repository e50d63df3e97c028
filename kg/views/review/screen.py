"""Reviews: all of them, one of them, or one decision's board."""

from htpy import Node

from kg.app.review.screen import ReviewScreen
from kg.views.review.decision import decision_board
from kg.views.review.game import game_review
from kg.views.review.over_time import over_time
from kg.views.shell.drawing import draws


@draws(ReviewScreen)
def review(screen: ReviewScreen) -> Node:
    if not (screen.id and screen.games):
        return over_time(screen)
    kept = screen.games[0]
    return decision_board(screen, kept.review) if screen.view else game_review(screen, kept)

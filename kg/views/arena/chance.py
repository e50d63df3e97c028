"""The live win chance or why there is none, and afterwards the way to the review."""

import htpy as h
from htpy import Node

from kg.app.arena.live import Live
from kg.app.arena.reviewing import Reviewing
from kg.app.review.store import Reviews
from kg.app.shell.app import App
from kg.app.shell.routes import address
from kg.arena.status import UNFINISHED, no_review
from kg.review.record import decisions
from kg.views.parts.controls import link_button, notice, progress_bar
from kg.views.parts.figures import percent, tile
from kg.views.review.chance import win_chance


def chance(live: Live) -> Node:
    reason = live.reason
    if reason is None or live.game is None:
        return h.div(".arena-chance")[win_chance(live.chance)]
    will_be_reviewed = reason.is_off and no_review(live.game, live.labels) == UNFINISHED
    return h.div(".arena-chance.none", role="status")[
        h.span["Win chance ", h.strong["Off" if reason.is_off else "–"]],
        h.span(".small")[reason.words, will_be_reviewed and " The review comes when the game ends."],
    ]


def review_summary(app: App, game_id: str) -> Node:
    """Of a game that can be reviewed."""
    reviewing, kept = app.service(Reviewing), app.service(Reviews).get(game_id)
    if kept is None:
        failure = reviewing.failures.get(game_id)
        return (
            notice(failure, "warning")
            if failure
            else game_id in reviewing.waiting and progress_bar("Reviewing", 0)
        )
    review = kept.review
    figures = h.div(".tiles")[
        tile("Same as the bot", percent(review.same_share, 0), f"of {decisions(len(review.choices))}"),
        tile("Points lost", f"{review.points_lost:.0f}", "of win chance"),
    ]
    return [
        figures if kept.is_judged else progress_bar("Reviewing", len(review.verdicts) / kept.decisions),
        review.approximation and h.p(".muted")[review.approximation],
        h.div[link_button("Open the review", address("review", game=game_id), "primary", "chart")],
    ]

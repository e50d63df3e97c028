"""A verdict in words."""

import htpy as h
from htpy import Node

from kg.bot.findings import SUREST_SHOWN
from kg.review.record import Review, Verdict
from kg.views.parts.figures import percent
from kg.views.parts.symbols import symbols

_SIGNS = ("", "?!", "?", "??")


def outcome(review: Review) -> str:
    return {True: "Won", False: "Lost", None: "No result"}[review.won]


def mark(verdict: Verdict) -> Node:
    if verdict.grade:
        return h.span(class_=f"tag review-grade-{verdict.grade}")[f"{_SIGNS[verdict.grade]} {verdict.mark}"]
    if verdict.routine or verdict.same:
        return h.span(".tag")["Cost nothing" if verdict.routine else "Same as the bot"]
    return h.span(".tag.review-close")["Differs" if verdict.loss else "About as good"]


def comparison(verdict: Verdict) -> Node:
    """What the player did, and what the bot would have done."""
    if verdict.same or verdict.routine:
        return _move("", verdict.taken, verdict.chance)
    own = verdict.chance - verdict.loss / 100
    if verdict.loss or verdict.grade:  # only the best move's result can be known to be forced
        own = max(1 - SUREST_SHOWN, min(SUREST_SHOWN, own))
    return [_move("You: ", verdict.taken, own), _move("Bot: ", verdict.best, verdict.chance)]


def _move(whose: str, words: str, chance: float) -> Node:
    return h.span(".review-move")[
        h.span(".grow")[h.span(".muted")[whose], symbols(words)], h.span(".muted")[percent(chance, 0)]
    ]


def heading(verdict: Verdict) -> Node:
    cost = not verdict.same and verdict.loss >= 0.5 and h.strong[f"−{verdict.loss:.0f}"]
    return h.span(".review-head")[h.span(".grow.muted")[verdict.moment], cost, mark(verdict)]

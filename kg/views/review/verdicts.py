"""A verdict in words."""

import htpy as h
from htpy import Node

from kg.review.record import Review, Verdict
from kg.views.parts.figures import percent
from kg.views.parts.symbols import symbols

_SIGNS = ("", "?!", "?", "??")


def outcome(review: Review) -> str:
    return {True: "Won", False: "Lost", None: "No result"}[review.won]


def mark(verdict: Verdict) -> Node:
    if verdict.grade:
        return h.span(class_=f"tag review-grade-{verdict.grade}")[f"{_SIGNS[verdict.grade]} {verdict.mark}"]
    return h.span(".tag")["Same as the bot"] if verdict.same else h.span(".tag.review-close")["Differs"]


def comparison(verdict: Verdict) -> Node:
    """What the player did, and what the bot would have done."""
    if verdict.same:
        return _move("", verdict.taken, verdict.chance)
    own = max(0.0, verdict.chance - verdict.loss / 100)
    return [_move("You: ", verdict.taken, own), _move("Bot: ", verdict.best, verdict.chance)]


def _move(whose: str, words: str, chance: float) -> Node:
    return h.span(".review-move")[
        h.span(".grow")[h.span(".muted")[whose], symbols(words)], h.span(".muted")[percent(chance, 0)]
    ]


def heading(verdict: Verdict) -> Node:
    cost = not verdict.same and verdict.loss >= 0.5 and h.strong[f"−{verdict.loss:.0f}"]
    return h.span(".review-head")[h.span(".grow.muted")[verdict.moment], cost, mark(verdict)]

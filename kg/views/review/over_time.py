"""The player's decisions over time, and the list of their games."""

from collections.abc import Callable
from datetime import datetime

import htpy as h
from htpy import Node

from kg.app.review.screen import KINDS, ReviewScreen
from kg.app.review.store import MOST_KEPT, Kept
from kg.app.shell.routes import address
from kg.review.history import History, Trend, history
from kg.review.record import decisions
from kg.views.parts.charts import Series, line_chart
from kg.views.parts.controls import empty_state, link_button, panel, segmented
from kg.views.parts.events import do
from kg.views.parts.figures import answer, percent, tile
from kg.views.review.verdicts import outcome

_FIRST_STEPS = {
    "bot": ("Each game that you finish against the bot is reviewed here.", "Play a bot", "duel"),
    "arena": ("Follow your MTG Arena log, and each Limited game is reviewed here.", "Follow Arena", "arena"),
    "replay": ("Open a decision in any review, and play on from there. Those games are kept here.", "", ""),
}


def over_time(screen: ReviewScreen) -> Node:
    games = [kept for kept in screen.games if kept.review.source == screen.kind]
    past = history([kept.review for kept in games if kept.is_judged], screen.kind)
    words, label, route = _FIRST_STEPS[screen.kind]
    return [
        h.h1["Your decisions over time"],
        segmented("Kind of game", KINDS, screen.kind, screen.choose_kind),
        h.div(".columns")[bool(past.games) and _trends(screen, past), _games(games)]
        if games
        else empty_state("No games yet", words, label and link_button(label, address(route), "primary")),
    ]


def _share(value: float) -> str:
    return percent(value, 0)


def _points(value: float) -> str:
    return f"{value:.0f}"


def _trends(screen: ReviewScreen, past: History) -> Node:
    def chart(title: str, trend: Trend, show: Callable[[float], str], top: float | None) -> Node:
        return line_chart(
            screen.app,
            title,
            "Game, oldest first",
            [str(number + 1) for number in range(len(past.games))],
            [Series("Each game", trend.values), Series("Average of the last 5", trend.means)],
            show,
            top,
            taps=[do(screen.open_game, review.id) for review in past.games],
        )

    count = len(past.games)
    return panel(
        None,
        past.same.recent is not None
        and answer(f"Lately, you play as the bot would {_share(past.same.recent)} of the time"),
        h.div(".tiles")[
            _tile("Same as the bot", past.same, _share, count),
            _tile("Points lost a game", past.lost, _points, count),
        ],
        chart("Decisions that were the same as the bot’s", past.same, _share, 1),
        chart("Points of win chance lost", past.lost, _points, None),
    )


def _tile(label: str, trend: Trend, show: Callable[[float], str], games: int) -> Node:
    last = "last game" if games == 1 else f"last {min(10, games)} games"
    if trend.recent is None:
        return tile(label, "–", "after 10 games")
    if trend.before is None:
        return tile(label, show(trend.recent), f"{last}; no earlier ones to compare yet")
    now, before = show(trend.recent), show(trend.before)
    way = "level with" if now == before else "up from" if trend.recent > trend.before else "down from"
    return tile(label, now, f"{last}, {way} {before} in the {min(10, games - 10)} before")


def _games(games: list[Kept]) -> Node:
    def row(kept: Kept) -> Node:
        review = kept.review
        day = datetime.fromtimestamp(review.when)
        figures = (
            f"{_share(review.same_share)} same as the bot · {_points(review.points_lost)} points lost"
            if kept.is_judged
            else f"{len(review.verdicts)} of {decisions(kept.decisions)} judged"
        )
        return h.a(".review-row", href=address("review", game=review.id))[
            h.span(".review-words")[
                h.span(".review-head")[h.strong(".grow")[review.title], h.span(".tag")[outcome(review)]],
                h.span(".muted")[
                    f"{day.day} {day:%b} · {figures}", review.is_outdated and " · earlier judge"
                ],
            ]
        ]

    return panel(
        "Games",
        h.div(".list")[[row(kept) for kept in games]],
        h.p(".muted.small")[
            f"The newest {MOST_KEPT} of each kind are kept, on this device and in its backups."
        ],
    )

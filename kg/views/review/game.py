"""One game's review."""

import htpy as h
from htpy import Node

from kg.app.review.screen import ReviewScreen
from kg.app.review.store import Kept
from kg.app.shell.routes import address
from kg.review.record import CAVEAT, OUTDATED, Review, decisions
from kg.views.parts.charts import Series, line_chart
from kg.views.parts.controls import button, explanation, link_button, notice, panel, progress_bar, segmented
from kg.views.parts.events import do
from kg.views.parts.figures import answer, percent, tile
from kg.views.review.verdicts import comparison, heading, outcome


def game_review(screen: ReviewScreen, kept: Kept) -> Node:
    review = kept.review
    return [
        h.div(".row.spread")[
            h.div[h.h1["Game review"], h.p(".muted")[f"{outcome(review)} · {review.title}"]],
            h.div(".row")[
                kept.is_judged
                and button("Copy review", do(screen.app.frame.copy, review.text()), "", "copy"),
                link_button("All games", address("review", kind=review.source), "quiet", "chart"),
            ],
        ],
        not kept.is_judged and _progress(screen, kept),
        review.approximation and notice(f"This review is approximate. {review.approximation}", "warning"),
        review.is_outdated and _outdated(screen, review),
        bool(review.verdicts)
        and h.div(".columns")[
            h.div(".stack")[_summary(screen, kept), _costliest(screen, kept)], _every_decision(screen, review)
        ],
        h.div(".row.spread")[
            link_button("Play a bot", address("duel", new=1), "", "play"),
            button("Delete review", do(screen.delete), "quiet danger", "trash"),
        ],
    ]


def _outdated(screen: ReviewScreen, review: Review) -> Node:
    if failure := screen.reviews.failures.get(review.id):
        return notice(f"{OUTDATED} It can't be judged again. {failure}", "warning")
    return notice(OUTDATED, "warning", button("Judge it again", do(screen.judge_again), "primary"))


def _progress(screen: ReviewScreen, kept: Kept) -> Node:
    if failure := screen.reviews.failures.get(kept.review.id):
        return notice(f"The review can't be finished. {failure}", "error")
    done = len(kept.review.verdicts)
    words = f"Judging decision {done + 1} of {kept.decisions}"
    return progress_bar(
        "Waiting until your game is idle" if screen.reviews.is_giving_way else words, done / kept.decisions
    )


def _summary(screen: ReviewScreen, kept: Kept) -> Node:
    verdicts, so_far = kept.review.verdicts, "" if kept.is_judged else " so far"
    choices = kept.review.choices
    same = sum(verdict.same for verdict in choices)
    marked = [index for index, verdict in enumerate(verdicts) if verdict.grade]
    return panel(
        None,
        kept.is_judged and _verdict(kept.review),
        h.div(".tiles")[
            tile(
                "Same as the bot",
                percent(kept.review.same_share, 0),
                f"{same} of {decisions(len(choices))}{so_far}",
            ),
            tile("Points lost", f"{kept.review.points_lost:.0f}", f"of win chance, in all{so_far}"),
        ],
        line_chart(
            screen.app,
            "Win chance at each decision",
            "Decision",
            [str(number + 1) for number in range(len(verdicts))],
            [Series("Win chance", [verdict.chance for verdict in verdicts])],
            lambda chance: percent(chance, 0),
            top=1,
            taps=[do(screen.open_decision, index) for index in range(len(verdicts))],
            ringed=marked,
        ),
        h.p(".muted.small")[CAVEAT],
        _definitions(),
    )


def _verdict(review: Review) -> Node:
    marked = [verdict for verdict in review.verdicts if verdict.grade]
    if not marked:
        return answer("The bot found no mistakes")
    worst = max(marked, key=lambda verdict: verdict.loss)
    return answer(
        f"{len(marked)} decision{'s are' if len(marked) > 1 else ' is'} worth another look",
        f"{worst.moment} cost you most: about {worst.loss:.0f} points of win chance."
        if worst.loss >= 1.5
        else f"{worst.moment} had a better play, though it hardly changed your chance to win.",
    )


def _definitions() -> Node:
    return explanation(
        "How decisions are judged",
        h.p[
            "The bot searches each of your decisions from what you could see then. The chart has the win "
            "chance of the best option that it found, with a ring on each marked decision. Choosing 55% over "
            "60% loses 5 points."
        ],
        h.p[
            "A mark weighs the loss by how open the game was: in full at 50%, and about 0.6 at 5% or 95%. "
            "From 3 weighted points it is an inaccuracy, from 7 a mistake, and from 15 a blunder."
        ],
        h.p[
            "Your move is valued with the best rest of the turn that the bot can find, so another order, or "
            "putting off what can still be done, costs nothing. A loss within the noise counts as none, and "
            "a pass that cost nothing isn't counted as a decision."
        ],
        h.p[
            "The bot takes its own margin of error off each loss, so a close call is never marked. A missed "
            "win, a skipped land or killing your own creature for nothing is marked even in a decided game."
        ],
    )


def _costliest(screen: ReviewScreen, kept: Kept) -> Node:
    if not kept.is_judged:
        return None
    rows = _rows(screen, kept.review, list(kept.review.costliest))
    return panel(
        "Costliest decisions", rows or h.p(".muted")["None cost you anything that the bot could measure."]
    )


def _every_decision(screen: ReviewScreen, review: Review) -> Node:
    shown = [
        index
        for index, one in enumerate(review.verdicts)
        if (one.grade if screen.only_marked else not one.routine)
    ]
    passes = len(review.verdicts) - len(review.choices)
    left_out = f" Passes that cost nothing ({passes}) are left out."
    return panel(
        "Every decision",
        h.p(".muted.small")["Tap one to see its board, and to play on from there.", passes > 0 and left_out],
        _rows(screen, review, shown) or h.p(".muted")["No decision is marked."],
        actions=segmented(
            "Decisions shown", {False: "All", True: "Marked"}, screen.only_marked, screen.filter
        ),
    )


def _rows(screen: ReviewScreen, review: Review, indices: list[int]) -> Node:
    def row(index: int) -> Node:
        verdict = review.verdicts[index]
        return h.a(".review-row", href=address("review", game=review.id, at=index + 1))[
            h.span(".review-number")[index + 1],
            h.span(".review-words")[heading(verdict), comparison(verdict)],
        ]

    return bool(indices) and h.div(".list")[[row(index) for index in indices]]

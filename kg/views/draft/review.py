"""A draft's picks against ours."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from kg.app.draft.adviser import Adviser
from kg.app.shell.app import App
from kg.draft.guide import Guide
from kg.draft.picks import Pick
from kg.draft.review import Review, Verdict, review
from kg.mana.colours import BIT, NAME
from kg.views.draft.advice import source_note
from kg.views.draft.pieces import face, peek, points
from kg.views.parts.cards import card_button
from kg.views.parts.controls import explanation, notice, panel
from kg.views.parts.figures import answer, copy_buttons


def review_panel(app: App, guide: Guide, picks: Sequence[Pick]) -> Node:
    result = app.service(Adviser).answer(review, guide, tuple(picks))
    if not result.judged:
        nothing = notice([h.strong["No data. "], "No pick of yours can be judged."])
        return h.div(".stack")[nothing, _every_pick(app, guide, result)]
    skipped = len(result.verdicts) - len(result.judged)
    return h.div(".stack")[
        answer(
            f"We agree with {result.same} of your {len(result.judged)} pick{'s' * (len(result.judged) > 1)}",
            [
                result.lost > 0 and f"The rest cost about {points(result.lost)} points of win chance. ",
                skipped > 0 and f"{skipped} more couldn’t be judged.",
            ],
        ),
        bool(result.costliest)
        and panel(
            "Costliest picks",
            h.div(".draft-costly")[[_costly(app, guide, one) for one in result.costliest]],
        ),
        _every_pick(app, guide, result),
        explanation(
            "How picks are judged",
            h.p[source_note(app, guide)],
            h.p[
                "Each is set against ours for the same pack and the cards that you held then. The "
                "value lost is the gap between the two, in points of win chance. A pick isn't judged when "
                "its pack wasn't logged, the card that you took has no data, or we made it for you."
            ],
            h.p[
                "A signal tag marks a pick where you took the colour that was passing, and we "
                "didn't. Our pick ignores signals, so you may have been right."
            ],
        ),
    ]


def _place(pick: Pick) -> str:
    return f"P{pick.pack}p{pick.pick}"


def _signal(verdict: Verdict) -> Node:
    return verdict.signal and h.span(".tag")[f"signal: {NAME[BIT[verdict.signal]]}"]


def _costly(app: App, guide: Guide, verdict: Verdict) -> Node:
    def side(label: str, names: Sequence[str]) -> Node:
        cards = [card_button(face(app, guide, name), peek(app, guide, name, verdict.held)) for name in names]
        return h.div[h.span(".muted.small")[label], h.div(".draft-side")[cards]]

    pick = verdict.pick
    return h.div(".stack.tight")[
        h.div(".row")[
            h.h3[f"Pack {pick.pack}, pick {pick.pick}"],
            h.b(".bad")[points(-(verdict.lost or 0))],
            _signal(verdict),
        ],
        h.div(".draft-versus")[side("You took", pick.taken), side("Our pick", verdict.best)],
    ]


def _outcome(verdict: Verdict) -> str:
    if verdict.lost is None:
        return "no data" if verdict.pick.offered else "not logged"
    return "same" if verdict.is_same else points(-verdict.lost)


def _every_pick(app: App, guide: Guide, result: Review) -> Node:
    def names(cards: Sequence[str]) -> Node:
        return [h.button(".draft-link", peek(app, guide, name), type="button")[name] for name in cards]

    def row(verdict: Verdict) -> Node:
        differs = verdict.best and not verdict.is_same
        return h.li[
            h.span(".muted.small")[_place(verdict.pick)],
            h.div(".grow")[
                h.div(".row")[names(verdict.pick.taken), _signal(verdict)],
                differs and h.div(".row.muted.small")["Our pick:", names(verdict.best)],
            ],
            h.span(class_="good small" if verdict.is_same else "small")[_outcome(verdict)],
        ]

    rows = [
        (_place(one.pick), " + ".join(one.pick.taken), " + ".join(one.best), _outcome(one).replace("−", "-"))
        for one in result.verdicts
    ]
    header = ("Pick", "You", "Our pick", "Points")
    return rows and panel(
        "Every pick", h.ol(".list.draft-picks")[map(row, result.verdicts)], copy_buttons(app, header, rows)
    )

"""An Arena draft: advice on the pack in hand, and the review of the picks so far."""

from collections import Counter

import htpy as h
from htpy import Node

from kg.app.arena.drafting import Drafting
from kg.app.draft.adviser import Adviser
from kg.views.draft.advice import advice_on, advice_panel
from kg.views.draft.ratings import ratings_panel
from kg.views.draft.review import review_panel
from kg.views.parts.cards import card_name
from kg.views.parts.controls import button, explanation, notice, panel
from kg.views.parts.events import do

_MOST_NOTES = 3


def _moment(drafting: Drafting) -> str:
    pick = drafting.draft.on_offer
    return f"Pack {pick.pack}, pick {pick.pick}" if pick else f"{len(drafting.pool)} cards"


def _notes(drafting: Drafting, names: Node) -> Node:
    missing = drafting.draft.missing()
    more = len(missing) - _MOST_NOTES
    return [
        bool(missing)
        and notice([" ".join(missing[:_MOST_NOTES]), more > 0 and f" {more} more are missing."]),
        bool(drafting.unnamed)
        and notice(
            f"{drafting.unnamed} of these cards {'has' if drafting.unnamed == 1 else 'have'} no name yet. "
            "Choose Arena's card database to see them"
            + ("." if drafting.can_build else " and build a deck."),
            "warning",
            names,
        ),
    ]


def _advice(drafting: Drafting) -> Node:
    if drafting.draft.on_offer is None:
        return None
    return advice_panel(
        drafting.app, drafting.guide, drafting.picks[-1].offered, drafting.pool, drafting.picks
    )


def _pool(drafting: Drafting) -> Node:
    adviser = drafting.app.service(Adviser)
    cards = sorted(Counter(drafting.pool).items())
    return h.ul(".arena-pool")[
        [h.li[h.b[count], " ", card_name(adviser.card(name))] for name, count in cards]
    ]


def _ratings(drafting: Drafting) -> Node:
    return ratings_panel(drafting.app, drafting.set_code, drafting.draft.cards_a_pick)


def live_draft(drafting: Drafting, names: Node, actions: Node) -> Node:
    draft = drafting.draft
    waiting = "Waiting for the next pack." if not draft.done else None
    return h.div("#arena-live.stack")[
        h.div(".row.spread")[h.h2[f"{drafting.title}: {_moment(drafting).lower()}"], h.div(".row")[actions]],
        _notes(drafting, names),
        _advice(drafting) or (h.p(".muted")[waiting] if waiting else h.div[_build(drafting)]),
        bool(drafting.pool) and explanation(f"Your pool ({len(drafting.pool)})", _pool(drafting)),
        _ratings(drafting),
    ]


def _build(drafting: Drafting) -> Node:
    return button("Build a deck", do(drafting.build), "primary", "cards", disabled=not drafting.can_build)


def kept_draft(drafting: Drafting, names: Node) -> Node:
    made = [pick for pick in drafting.picks if pick.taken]
    return [
        h.div(".row")[_build(drafting), h.span(".muted")[_moment(drafting)]],
        _notes(drafting, names),
        _advice(drafting),
        review_panel(drafting.app, drafting.guide, made) if made else panel("The pool", _pool(drafting)),
        _ratings(drafting),
    ]


def ranked_pack(drafting: Drafting) -> Node:
    """For the overlay: names alone."""
    heading = h.h1[_moment(drafting)]
    if drafting.draft.on_offer is None:
        return heading
    advice = advice_on(drafting.app, drafting.guide, drafting.picks[-1].offered, drafting.pool)
    call = {"clear": "Clear pick", "close": "Close call"}.get(advice.call, "No data")
    rows = [
        h.tr(class_={"total": card.name in advice.take})[
            h.td[place if card.behind is not None else ""],
            h.th(scope="row")[card.name],
            h.td[card.grade],
            h.td["–" if card.behind is None else f"−{card.behind * 100:.1f}" if card.behind else "best"],
        ]
        for place, card in enumerate(advice.cards, 1)
    ]
    return [heading, h.p(".muted")[f"{call}. {advice.why}"], h.table(".arena-library")[h.tbody[rows]]]

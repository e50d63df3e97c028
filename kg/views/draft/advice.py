"""A ranked pack with its call, and beside it what is passing and which pairs the pool builds best."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from kg.app.draft.adviser import Adviser
from kg.app.draft.imports import KINDS
from kg.app.shell.app import App
from kg.draft.advice import CLEAR_LEAD, Advice, Ranked, rank_pack
from kg.draft.building import builds
from kg.draft.guide import Guide
from kg.draft.picks import Pick
from kg.draft.pod import taken_since
from kg.draft.signals import passing
from kg.mana.colours import BASIC_TYPE, BIT, NAME
from kg.views.draft.pieces import by_colour, face, peek, points
from kg.views.parts.cards import card_button, card_name
from kg.views.parts.controls import explanation, notice
from kg.views.parts.figures import percent
from kg.views.parts.symbols import colour_symbols

_PAIRS_SHOWN = 3


def advice_panel(
    app: App, guide: Guide, pack: Sequence[str], pool: Sequence[str], picks: Sequence[Pick]
) -> Node:
    """All the advice on a pack that is picked from elsewhere. `picks` end with this one."""
    advice = advice_on(app, guide, pack, pool)
    slots = [
        slot(guide, advice, card, card_button(face(app, guide, card.name), peek(app, guide, card.name, pool)))
        for card in advice.cards
    ]
    return h.div(".draft-table")[
        h.div(".stack.tight")[
            call(advice), h.ol(".card-grid.draft-pack")[slots], taken(app, guide, picks), about(app, guide)
        ],
        h.div(".stack")[signals(app, guide, picks), pairs(app, guide, pool)],
    ]


def advice_on(app: App, guide: Guide, pack: Sequence[str], pool: Sequence[str]) -> Advice:
    return app.service(Adviser).answer(rank_pack, guide, tuple(pack), tuple(pool))


def call(advice: Advice) -> Node:
    if not advice.call:
        return notice([h.strong["No data. "], "We know no card of this pack."])
    return h.div(class_=["draft-call", advice.call], role="status")[
        h.p[h.strong["Clear pick: " if advice.call == "clear" else "Close call: "], advice.verdict],
        h.p(".draft-why")[advice.why],
    ]


def source_note(app: App, guide: Guide) -> str:
    """Where the set's strengths come from."""
    if file := guide.ratings and app.service(Adviser).file(guide.set_code, guide.per_pick):
        return f"Strengths are from your 17Lands file ({KINDS[file.per_pick]}). Cards that it lacks get ours."
    if guide.fitted:
        return (
            f"Strengths are from the cards' text and our bots' {guide.set_code} games. Bots are not people."
        )
    return f"Strengths are estimated from the cards' text, as our bots haven't played {guide.set_code}."


def slot(guide: Guide, advice: Advice, card: Ranked, button: Node) -> Node:
    """A card of a pack with its figures under it."""
    if card.behind is None:
        look, worth = "none", "unknown"
    elif card.name in advice.take:
        look, worth = "best", "2nd" if card.behind else "best"
    elif card.name in BASIC_TYPE:
        look, worth = "none", "basic land"
    else:
        look, worth = "near" if card.name in advice.close else "", points(-card.behind)
    return h.li(".draft-slot")[
        button,
        h.span(class_=["draft-worth", look])[card.grade and [h.b(".draft-grade")[card.grade], " "], worth],
        guide.is_partial(card.name) and h.span(".draft-aside")["partly read"],
        card.wheels is not None and h.span(".draft-aside")[f"wheels ~{card.wheels:.0%}"],
        card.rating is not None and h.span(".draft-aside")[f"17L {percent(card.rating)}"],
    ]


def taken(app: App, guide: Guide, picks: Sequence[Pick]) -> Node:
    """What the others took from a pack that has come back."""
    if not (names := taken_since(picks, guide.per_pick)):
        return None
    adviser = app.service(Adviser)
    cards = (
        h.li[h.button(".draft-link", peek(app, guide, name), type="button")[card_name(adviser.card(name))]]
        for name in sorted(names, key=lambda name: by_colour(adviser.card(name)))
    )
    return h.section(".panel")[h.h2["Taken since you saw this pack"], h.ul(".draft-taken")[list(cards)]]


def signals(app: App, guide: Guide, picks: Sequence[Pick]) -> Node:
    if guide.per_pick not in guide.table.usual:
        return None
    excess = app.service(Adviser).answer(passing, guide, tuple(picks))
    reach = max([0.5, *map(abs, excess.values())])

    def bar(colour: str, value: float) -> Node:
        shown = f"{round(value, 1) + 0.0:+.1f}".replace("-", "−").replace("+0.0", "0.0")
        return h.div(".draft-signal", role="img", aria_label=f"{NAME[BIT[colour]]} {shown}")[
            h.span(".track")[h.i(class_={"less": value < 0}, style=f"height:{abs(value) / reach / 2:.0%}")],
            colour_symbols(colour),
            h.b[shown],
        ]

    return h.section(".panel")[
        h.h2["Passing"],
        h.div(".draft-signals")[[bar(*each) for each in excess.items()]] if excess else None,
        h.p(".muted.small")[
            "Cards a pack, above or below the usual. Strong ones count for more."
            if excess
            else "Nobody has passed you a pack yet."
        ],
    ]


def pairs(app: App, guide: Guide, pool: Sequence[str]) -> Node:
    if not any(not card.is_land for card in guide.rated(pool)):
        return None
    best = app.service(Adviser).answer(builds, guide, tuple(pool))[:_PAIRS_SHOWN]
    return h.section(".panel")[
        h.h2["Your best pairs"],
        h.ol(".draft-pairs")[
            [
                h.li[
                    h.span[colour_symbols(build.pair)],
                    h.span(".grow.muted")[f"{len(build.spells)} spell{'s' * (len(build.spells) != 1)}"],
                    h.b[points(build.worth - best[0].worth) if index else "best"],
                ]
                for index, build in enumerate(best)
            ]
        ],
    ]


def about(app: App, guide: Guide) -> Node:
    return [
        h.p(".muted.small")[source_note(app, guide)],
        explanation(
            "What the grades and figures mean",
            h.p[
                "The letter grades a card in its set, whatever you hold. C is average, and about one card in "
                "thirty is an A."
            ],
            h.p[
                "The figure is how many points of win chance it is behind our pick, for your pool. It counts "
                "strength, your colours, curve and synergy. A clear pick leads by "
                f"{points(CLEAR_LEAD)} or more, and cards closer than that are ringed. Press and hold a card "
                "for its own figures."
            ],
            bool(guide.table.wheels)
            and h.p["“Wheels” is how often a card comes back from this pick among our bots. People differ."],
            h.p[
                "“Partly read” means that we don't understand some of a card's text, so it may be better "
                "than its grade. Our own strengths use no human data, and underrate what our bots play badly."
            ],
        ),
    ]

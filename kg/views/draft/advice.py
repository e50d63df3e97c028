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
from kg.draft.signals import passing
from kg.mana.colours import BASIC_TYPE, BIT, NAME
from kg.views.draft.pieces import face, peek, points
from kg.views.parts.cards import card_button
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
        slot(guide, advice, card, card_button(face(app, card.name), peek(app, guide, card.name, pool)))
        for card in advice.cards
    ]
    return h.div(".draft-table")[
        h.div(".stack.tight")[call(app, guide, advice), h.ol(".card-grid.draft-pack")[slots], about(guide)],
        h.div(".stack")[signals(app, guide, picks), pairs(app, guide, pool)],
    ]


def advice_on(app: App, guide: Guide, pack: Sequence[str], pool: Sequence[str]) -> Advice:
    return app.service(Adviser).answer(rank_pack, guide, tuple(pack), tuple(pool))


def call(app: App, guide: Guide, advice: Advice) -> Node:
    if not advice.call:
        lack = "knows no card of this pack" if guide.is_fitted or guide.ratings else "has none for this set"
        how = "" if guide.is_fitted else f" Import 17Lands' {guide.set_code} ratings to rank packs by them."
        source = "Your 17Lands file" if guide.ratings and not guide.is_fitted else "Our table"
        return notice([h.strong["No data. "], f"{source} {lack}.{how}"])
    first = f"Take {advice.take[0]}, then one of " if len(advice.take) > 1 else ""
    text = " and ".join(advice.take) if advice.call == "clear" else first + " · ".join(advice.close)
    return [
        h.p(class_=["draft-call", advice.call], role="status")[
            h.strong["Clear pick" if advice.call == "clear" else "Close call"], " ", h.span[text]
        ],
        source_note(app, guide),
    ]


def source_note(app: App, guide: Guide) -> Node:
    """For a set with no table, where its figures come from."""
    file = app.service(Adviser).file(guide.set_code, guide.per_pick)
    if guide.is_fitted or file is None:
        return None
    other = (
        file.per_pick != guide.per_pick
        and f" You have no {KINDS[guide.per_pick]} file, so this one stands in."
    )
    return h.p(".muted.small")[
        f"Ranked by your 17Lands file ({KINDS[file.per_pick]}), as we have no table for {guide.set_code}. "
        "Its win rates take no account of your colours.",
        other,
    ]


def slot(guide: Guide, advice: Advice, card: Ranked, button: Node) -> Node:
    """A card of a pack with its figures under it."""
    if card.behind is None:
        is_unknown = card.name not in guide.facts or (guide.is_fitted and card.name not in BASIC_TYPE)
        look, worth = "none", "unknown" if is_unknown else "no data"
    elif card.name in advice.take:
        look, worth = "best", f"2nd {points(-card.behind)}" if card.behind else "best"
    else:
        look, worth = "near" if card.name in advice.close else "", points(-card.behind)
    return h.li(".draft-slot")[
        button,
        h.span(class_=["draft-worth", look])[worth],
        card.wheels is not None and h.span(".draft-aside")[f"wheels ~{card.wheels:.0%}"],
        card.rating is not None and h.span(".draft-aside")[f"17L {percent(card.rating)}"],
    ]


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


def about(guide: Guide) -> Node:
    lead = f"A clear pick leads the next card by {points(CLEAR_LEAD)} points or more."
    if not guide.is_fitted:
        text = "Each figure is a card's games-in-hand win rate, in points behind the best of the pack."
        return guide.ratings and explanation("What the figures mean", h.p[f"{text} {lead}"])
    recipe = guide.table.recipe
    return explanation(
        "What the figures mean. Bots are not people.",
        h.p[
            "Under each card is its worth to the cards you hold, in points of win chance behind the "
            "best of the pack. It counts strength, how likely you are to play its colours, curve and "
            f"synergy. {lead} Press and hold a card for its own figures."
        ],
        h.p[
            "“Wheels” is how often a card that was still in the pack at this pick was there when the "
            "pack came back, among our bots. People take cards in another order."
        ],
        h.p[
            f"The table comes from {recipe.get('games', 0):,} games between our own bots, and no human "
            "data, so it undervalues cards that they play badly. It doesn't read what is passing."
        ],
    )

"""The Limited deck builder, and the decks of a draft's bots."""

import htpy as h
from htpy import Node

from kg.app.draft.builder import Builder, colours_of
from kg.draft.building import DECK_SIZE
from kg.mana.colours import BASIC_TYPE, letters
from kg.views.draft.pieces import by_colour, curve, pile, points
from kg.views.parts.controls import button, explanation, icon_button, notice, panel, stepper
from kg.views.parts.events import do
from kg.views.parts.figures import with_range
from kg.views.parts.symbols import colour_symbols

_PAIRS_SHOWN = 4


def builder(part: Builder) -> Node:
    app, guide = part.app, part.guide
    cards = [part.adviser.card(name).front for name in part.main]
    lands, creatures = sum(card.is_land for card in cards), sum(card.has_type("Creature") for card in cards)
    size = h.span(class_={"bad": len(cards) < DECK_SIZE})[f"{len(cards)} cards"]
    return [
        _actions(part),
        _caveats(part),
        h.div(".draft-table.draft-builder")[
            panel(
                [colour_symbols(part.colours), " ", size],
                h.p(".muted.small")[
                    f"{creatures} creatures, {len(cards) - lands - creatures} other spells, {lands} lands. "
                    "Tap a card to cut it, or hold to read it."
                ],
                pile(app, guide, "deck", part.picked, tap=part.cut),
                actions=icon_button("undo", "Undo", do(part.undo), disabled=not part.earlier),
            ),
            h.div(".stack.draft-tools")[_suggestions(part), _lands(part)],
            panel(
                f"Rest of the pool: {len(part.rest)}",
                h.p(".muted.small")["Tap a card to add it."],
                pile(app, guide, "rest", part.rest, by_colour, part.add),
            ),
        ],
    ]


def _actions(part: Builder) -> Node:
    return h.div(".draft-actions")[
        button("Play a bot", do(part.play), "primary", "swords"),
        button("Goldfish", do(part.send, "table"), icon="play"),
        button("Lab", do(part.send, "lab"), icon="flask"),
        button("Copy for Arena", do(part.export), icon="copy"),
    ]


def _caveats(part: Builder) -> Node:
    guide = part.guide
    unknown = sorted({name for name in part.event.pool if name not in guide.facts})
    if guide.is_fitted:
        basis = ""
    elif guide.ratings:
        basis = f"We have no table for {guide.set_code}, so suggestions follow your 17Lands file."
    else:
        basis = (
            f"No data for {guide.set_code}: suggestions are only the cheapest spells of your deepest colours."
        )
    return [
        basis and notice(basis),
        unknown and notice(f"Unknown, and so left out of suggestions: {'; '.join(unknown)}.", "warning"),
    ]


def _suggestions(part: Builder) -> Node:
    best, has_data = part.pairs[:_PAIRS_SHOWN], part.guide.is_fitted or part.guide.ratings
    return panel(
        "Suggested decks",
        h.div(".draft-builds")[
            [
                h.button(".btn", do(part.build, build.pair), type="button", title=f"Build {build.pair}")[
                    h.span[colour_symbols(build.pair)],
                    has_data and h.span(".small")[points(build.worth - best[0].worth) if index else "best"],
                ]
                for index, build in enumerate(best)
            ]
        ],
        h.p(".muted.small")["Tap a pair to build it afresh."],
        curve(part.app, part.main),
    )


def _lands(part: Builder) -> Node:
    basics, job = part.basics, part.lands
    result = job.result
    if job.running:
        status = "Simulating…"
    elif result:
        chosen = "Your own split" if part.event.own_lands else "Split by simulation"
        status = f"{chosen}: {with_range(result.outcomes['mana_used'])} mana spent by turn {result.turns}."
    else:
        status = job.error or "Too few cards to simulate."
    return panel(
        "Basic lands",
        h.div(".draft-basics")[
            [
                stepper(name, [colour_symbols(letters(bit)), f" {basics[name]}"], part.change_basics, name)
                for name, bit in BASIC_TYPE.items()
            ]
        ],
        explanation(
            status,
            h.p[
                "The goldfish simulator plays every nearby split of your basic lands on the same shuffles, "
                "with mulligans, and keeps the one that spends most mana. Their number stays the same.",
                result and f" Each split plays {result.games:,} games.",
            ],
        ),
        actions=(part.event.own_lands or len(part.main) != DECK_SIZE)
        and button("Choose for me", do(part.choose_lands), "quiet"),
    )


def opponents(part: Builder) -> Node:
    def opponent(index: int, deck: list[str]) -> Node:
        spells = [name for name in deck if name not in BASIC_TYPE]
        return panel(
            [colour_symbols(colours_of(deck)), f" Bot {index + 1}"],
            h.details(".explain")[h.summary["Its deck"], pile(part.app, part.guide, f"bot-{index}", spells)],
            actions=button("Play", do(part.play, index), icon="swords", aria_label=f"Play Bot {index + 1}"),
        )

    return h.div(".columns")[[opponent(*each) for each in enumerate(part.opponents)]]

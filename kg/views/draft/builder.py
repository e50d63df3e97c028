"""The Limited deck builder, and the decks of a draft's bots."""

import htpy as h
from htpy import Node

from kg.app.draft.builder import Builder, colours_of
from kg.draft.building import DECK_SIZE
from kg.draft.suggestions import Suggestion
from kg.mana.colours import BASIC_TYPE, letters
from kg.views.draft.advice import source_note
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
    return unknown and notice(f"Unknown, and so left out of suggestions: {'; '.join(unknown)}.", "warning")


def _suggestions(part: Builder) -> Node:
    best = part.pairs[:_PAIRS_SHOWN]

    def choice(deck: Suggestion) -> Node:
        title = f"Build {deck.pair}" + (f", splashing {deck.splash}" if deck.splash else "")
        return h.button(".btn", do(part.build, deck.pair), type="button", title=title)[
            h.span[colour_symbols(deck.pair), deck.splash and h.small["+", colour_symbols(deck.splash)]],
            h.span(".small")["best" if deck is best[0] else points(deck.worth - best[0].worth)],
        ]

    return panel(
        "Suggested decks",
        h.div(".draft-builds")[[*map(choice, best)]],
        h.p(".muted.small")[
            "Tap one to build it afresh. ",
            any(deck.splash for deck in best) and "A colour after + is a splash. ",
            source_note(part.app, part.guide),
        ],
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
        bool(part.picked) and h.p(".muted.small")[f"This curve wants {part.lands_wanted} lands in all."],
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
                "with mulligans, and keeps the one that spends most mana. A splash keeps its lands. "
                "How many a curve wants is by Frank Karsten's formula.",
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

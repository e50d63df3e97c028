"""The castability screen: its choices, the land editor, and where the figures go."""

import htpy as h
from htpy import Node

from kg.app.cast.screen import HANDS, Answer, CastScreen
from kg.decks.deck import Deck
from kg.odds.report import MEANINGS, Report
from kg.views.cast.advice import curve, flags, sources, verdict
from kg.views.cast.heat import VIEW_NAMES, heat_table
from kg.views.decks.picker import cards_text, deck_button
from kg.views.parts.controls import (
    button,
    empty_state,
    explanation,
    notice,
    panel,
    progress_bar,
    segmented,
    stepper,
)
from kg.views.parts.events import do
from kg.views.parts.figures import percent
from kg.views.shell.drawing import draws


@draws(CastScreen)
def castability(screen: CastScreen) -> Node:
    if not screen.deck:
        choose = button("Choose a deck", do(screen.choose_deck), "primary")
        about = "See the chance of casting each spell on each turn, and which lands would raise it."
        return [h.h1(".unseen")["Mana"], empty_state("No deck yet", about, choose)]
    answer = None if screen.job.error else screen.answer
    return [
        h.h1(".unseen")["Mana"],
        h.div(".cast-choices")[
            deck_button(screen.saved, do(screen.choose_deck)),
            h.div(".cast-verdict")[answer is not None and verdict(answer)],
        ],
        screen.job.error and notice(screen.job.error, "error"),
        h.div(class_=["cast-layout", {"cast-waiting": screen.job.running and not screen.is_refining}])[
            h.div(".cast-side")[
                _land_editor(screen, screen.deck),
                answer is not None and h.div(".cast-figures.cast-sources")[sources(screen, answer)],
                answer is not None and h.div(".cast-figures.cast-curve")[curve(screen, answer)],
            ],
            h.div(".cast-main")[
                _table(screen, answer),
                answer is not None
                and h.div(".cast-figures.cast-flags")[
                    flags(screen, answer, int(screen.options["flag"]), screen.spells_job.running)
                ],
            ],
        ],
    ]


def _start(screen: CastScreen, deck: Deck) -> Node:
    options = screen.options
    order = segmented("Who starts", {"0": "Play", "1": "Draw"}, options["draw"], screen.set, "draw")
    hands = {str(size): f"{size} cards" if size == HANDS[0] else str(size) for size in HANDS}
    return h.div(".row.fill")[
        h.span(".muted.small")["Everyone draws on turn 1."] if deck.format.first_draw else order,
        segmented("Starting hand", hands, options["hand"], screen.set, "hand"),
    ]


def _land_editor(screen: CastScreen, deck: Deck) -> Node:
    counts = {card.name: copies for card, copies in deck.main}
    saved = {card.name: copies for card, copies in screen.saved.deck.main} if screen.saved else counts

    def line(name: str) -> Node:
        change = counts.get(name, 0) - saved.get(name, 0)
        return h.li[
            h.span(".grow")[name.partition(" // ")[0]],
            bool(change) and h.span(".tag")[f"{change:+}".replace("-", "−")],
            stepper(name, counts.get(name, 0), screen.change_land, name),
        ]

    lands = sum(copies for card, copies in deck.main if card.is_land)
    return h.section(".panel.cast-lands", aria_label="Lands")[
        h.details(".explain")[
            h.summary["Try other lands", h.span(".muted")[f"{lands} in {cards_text(deck.size)}"]],
            h.ul(".list")[[line(card.name) for card in screen.lands]],
            screen.answer is not None and _average(screen.answer),
        ],
        screen.is_changed
        and h.div(".row.fill")[
            button("Save to the deck", do(screen.save_lands), "primary"),
            button("Reset", do(screen.reset_lands)),
        ],
    ]


def _average(answer: Answer) -> Node:
    chance, gain = answer.averages()
    mark, digits = ("~", 0) if answer.report.simulated_for else ("", 1)
    points = round(100 * gain, digits)
    change = h.span(class_="good" if gain > 0 else "bad")[f" ({points:+.{digits}f} points)".replace("-", "−")]
    return h.p(".cast-average.cast-figures", aria_live="polite")[
        "The average spell is on time: ", h.strong[mark, percent(chance, digits)], bool(points) and change
    ]


def _table(screen: CastScreen, answer: Answer | None) -> Node:
    view, job = screen.options["view"], screen.job
    return h.div("#cast-chances")[
        panel(
            "Chance to cast it",
            screen.deck and _start(screen, screen.deck),
            segmented("Figure", VIEW_NAMES, view, screen.set, "view"),
            h.div(".cast-status")[
                progress_bar("Shuffling", job.progress)
                if job.running
                else h.p(".small.muted")[f"{MEANINGS[view]}, in percent. The box marks on curve."]
            ],
            answer is not None
            and h.div(".cast-figures.stack.tight")[_caveats(answer.report, view), heat_table(screen, answer)],
            answer is not None and _method(answer.report),
        )
    ]


def _caveats(report: Report, view: str) -> Node:
    if report.is_rough:
        return h.p(".small.muted")["~ marks a first estimate, while we shuffle to check it."]
    return (
        bool(report.simulated_for)
        and h.p(".small.muted")[
            f"~ marks a simulated figure, good to ±{100 * report.margin(view):.1f} points or better."
            " Tap a spell for its ranges."
        ]
    )


def _method(report: Report) -> Node:
    simulated = (
        bool(report.simulated_for and report.shuffles)
        and h.p[
            f"A figure with ~ comes from {report.shuffles:,} shuffles, because these lands are too tricky"
            f" to work out exactly: {'; '.join(report.simulated_for)}."
        ]
    )
    return [
        explanation(
            "How this is worked out",
            h.p[
                "Only lands count: no rocks, creatures, rituals or extra draws, and no mulligan. You play one"
                " land a turn, in the best order, knowing what you will draw, and you pay any life."
            ],
            h.p[
                "On the play there is no draw on turn 1: from seven cards you have seen 9 by turn 3, and 10"
                " on the draw. A starting hand of 6 or 5 is dealt at random."
            ],
            h.p[
                "“On time” is the chance to cast a card from your hand on the turn of its mana value. “If"
                " enough lands” leaves out the games with too few, so it shows what colours and tapped"
                " lands cost you."
            ],
            simulated,
        ),
        bool(report.notes)
        and explanation(
            f"Lands we can’t fully read ({len(report.notes)})",
            h.ul[[h.li[note] for note in report.notes]],
        ),
    ]

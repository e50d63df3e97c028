"""Each card: when it is really cast, how often it is stuck in hand, and what drawing it does."""

import htpy as h
from htpy import Node

from kg.app.speed.screen import SpeedScreen
from kg.goldfish.caveats import NO_REASON_TO_CUT, why_no_figure
from kg.goldfish.records import EARLY_CARDS
from kg.goldfish.tally import CardFigures, Tally
from kg.goldfish.wording import gap_words
from kg.views.parts.cards import card_text
from kg.views.parts.controls import explanation, notice, panel
from kg.views.parts.events import do
from kg.views.parts.figures import answer, copy_buttons, data_table, percent, tile
from kg.views.speed.notes import caveats, gap_range, waiting
from kg.views.speed.parts import sharpening, turn_bars

_CLEAR = 1.5  # margins by which an effect must clear 0 to be singled out, since there are many cards


def cards(screen: SpeedScreen) -> Node:
    (tally,) = screen.tallies
    if not tally.games:
        return waiting()
    doubt, spells = why_no_figure(tally), tally.spell_figures()
    if not doubt:
        spells.sort(key=lambda each: -each.effect.mean if each.effect else 0)
    header = ["Card", "Usual turn", "Stuck", "Points gained" if tally.deadline else "Turns sooner"]
    rows = [[each.name, *_cells(tally, each, not doubt)] for each in spells]
    buttons: list[list[Node]] = [
        [
            h.button(".lab-choice", do(screen.open_card, name), type="button")[
                name, name in tally.notes.unread and [" ", h.span(".tag.warning")["unread"]]
            ],
            *cells,
        ]
        for name, *cells in rows
    ]
    answers = tally.notes.answers
    return sharpening(
        tally,
        answer("No figure for what each card does", doubt) if doubt else _best(tally, spells),
        bool(rows)
        and panel(
            None,
            h.div(".speed-cards")[data_table("Each card", header, buttons)],
            explanation(
                "What these mean",
                h.p["Usual turn: half of its first casts are by then."],
                h.p[
                    "Stuck: of the games in which it was drawn, those in which it sat in hand to the "
                    "end, for two turns or more, and could never be cast."
                ],
                h.p[
                    f"{header[-1]}: games with it in the top {EARLY_CARDS} cards, against the rest. A low "
                    "figure is no verdict on a card: it may be there for an opponent who fights back."
                ],
                copy_buttons(screen.app, header, rows),
            ),
        ),
        bool(answers) and notice(f"{NO_REASON_TO_CUT}: {'; '.join(answers)}."),
        caveats(tally),
    )


def _cells(tally: Tally, card: CardFigures, has_effect: bool) -> list[str]:
    effect = gap_range(tally, card.effect) if card.effect and has_effect else "–"
    return [str(card.usual_turn or "–"), percent(card.stuck, 0), effect]


def _best(tally: Tally, spells: list[CardFigures]) -> Node:
    for each in spells:
        if each.effect and each.effect.mean > _CLEAR * each.effect.margin:
            return answer(
                f"{each.name} helps most.",
                f"With it among the first {EARLY_CARDS} cards, the deck "
                f"{gap_words(tally.setup, each.effect.mean)}. Tap a card for more.",
            )
    return answer("No one card stands out.", "More games may tell them apart. Tap a card for more.")


def card_figures(screen: SpeedScreen, name: str) -> Node:
    (tally,) = screen.tallies
    card, own = next(card for card in tally.setup.deck.cards if card.front.name == name), tally.card(name)
    return [
        h.div(".speed-tiles")[
            tile("Drawn", percent(tally.drawn[name] / tally.games, 0), "of games"),
            tile("Cast", percent(own.cast, 0), "of those"),
            tile("Stuck", percent(own.stuck, 0), "of those"),
        ],
        own.cast > 0 and turn_bars(screen, tally, name, "First cast, of all games"),
        name in tally.notes.unread and notice("Some of its text isn't read, and does nothing.", "warning"),
        card_text(*card.faces),
    ]

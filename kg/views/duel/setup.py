"""Choosing a deck and a bot."""

import htpy as h
from htpy import Node

from kg.app.decks.store import SavedDeck
from kg.app.duel.screen import DuelScreen
from kg.app.duel.setup import Setup, bot_level, obstacle
from kg.app.shell.routes import address
from kg.bot.levels import LEVELS, OFFERED
from kg.views.decks.picker import deck_label
from kg.views.parts.controls import (
    button,
    explanation,
    labelled,
    link_button,
    notice,
    panel,
    segmented,
    submit_button,
)
from kg.views.parts.events import do, on_submit
from kg.views.parts.icons import icon


def setup(screen: DuelScreen) -> Node:
    form, level = screen.setup, bot_level(screen.app)
    levels = {key: each.name for key, each in OFFERED.items()}
    return [
        h.h1["Play a bot"],
        _under_way(screen),
        form.wanted and _wanted(form, form.wanted),
        h.div(".columns")[
            h.div(".stack")[
                panel(
                    "Your opponent",
                    h.div(".duel-levels")[segmented("Bot level", levels, level, form.set_level)],
                    h.p(".muted.small")[
                        LEVELS[level].about, " It builds its own Sealed deck, and never sees your hand."
                    ],
                ),
                panel(
                    "A new Sealed pool",
                    h.p(".muted")[
                        "Six FRA boosters, played by the full rules, with a review when the game ends."
                    ],
                    h.div(".row.fill")[
                        button("Play the suggested deck", do(form.play_sealed), "primary", "play"),
                        link_button("Build it yourself", address("draft", sealed="new"), "", "cards"),
                    ],
                ),
            ],
            panel("Your own FRA deck", _saved(form), _paste_box(form)),
        ],
    ]


def _under_way(screen: DuelScreen) -> Node:
    duel = screen.duel
    if duel is None or duel.game.over:
        return None
    lives = [duel.game.players[seat].life for seat in (duel.seat, 1 - duel.seat)]
    state = f"turn {duel.game.turn}, {lives[0]} life to {lives[1]}" if duel.game.turn else "opening hands"
    return notice(f"{duel.terms.title}: {state}.", actions=link_button("Resume", address("duel"), "primary"))


def _wanted(form: Setup, saved: SavedDeck) -> Node:
    if why := obstacle(saved.deck):
        return notice([h.strong[saved.deck.name], ". ", why], "warning")
    return button(f"Play {saved.deck.name}", do(form.play_saved, saved.id), "primary wide", "play")


def _saved(form: Setup) -> Node:
    return [
        [
            h.button(".deck-choice", do(form.play_saved, saved.id), type="button")[
                deck_label(saved.deck), icon("play")
            ]
            for saved in form.playable
        ],
        bool(form.refused)
        and explanation(
            f"Saved decks that the bot can't play ({len(form.refused)})",
            [h.p[h.strong[saved.deck.name], ". ", why] for saved, why in form.refused],
        ),
    ]


def _paste_box(form: Setup) -> Node:
    box = h.textarea(
        name="list", rows=5, spellcheck="false", placeholder="Paste a list from Arena or anywhere else"
    )
    return h.form(".stack.tight", on_submit(form.play_pasted))[
        labelled("FRA deck list", box, form.problem), submit_button("Play this list", "")
    ]

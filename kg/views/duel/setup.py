"""Choosing the decks, and who plays them."""

import htpy as h
from htpy import Node

from kg.app.duel.screen import DuelScreen
from kg.app.duel.setup import SEALED, OpponentSheet, Setup, obstacle
from kg.app.duel.terms import BOT, FRIEND, YOURSELF, bot_level
from kg.app.shell.routes import address
from kg.bot.levels import LEVELS, OFFERED
from kg.decks.deck import Deck
from kg.decks.samples.catalogue import Sample
from kg.views.decks.picker import deck_label, sample_label
from kg.views.parts.controls import (
    button,
    explanation,
    labelled,
    link_button,
    notice,
    panel,
    segmented,
    submit_button,
    switch,
)
from kg.views.parts.events import Binding, do, on_change, on_submit
from kg.views.parts.icons import icon
from kg.views.parts.symbols import symbols
from kg.views.shell.drawing import draws

_SEALED = Sample(SEALED, "A Sealed deck", "40 cards · from six new FRA boosters", "")
_NO_DECK = Sample("", "Choose a deck", "One of yours, or a sample", "")
_AGAINST = {BOT: "The bot", FRIEND: "A friend", YOURSELF: "Yourself"}
_ABOUT = {
    FRIEND: "Pass the device whenever the other has a decision. A cover hides each hand.",
    YOURSELF: "You play both sides, with no cover.",
}


def setup(screen: DuelScreen) -> Node:
    form = screen.setup
    return [
        h.h1[{BOT: "Play a bot", FRIEND: "Play a friend", YOURSELF: "Play both sides"}[form.against]],
        _under_way(screen),
        h.div(".columns")[
            h.div(".stack")[
                panel("Your deck", _seat(form, 0)),
                panel(
                    "Opponents" if form.is_pod else "Opponent",
                    form.may_be_pod
                    and segmented(
                        "Opponents", {1: "One", 2: "Two", 3: "Three"}, len(form.decks) - 1, form.set_opponents
                    ),
                    [_seat(form, seat) for seat in range(1, len(form.decks))],
                ),
                panel(
                    "Play against",
                    segmented("Play against", _AGAINST, form.against, form.set_against),
                    _rules(form),
                ),
                h.div(".screen-actions")[
                    button(
                        "Start the game", do(form.start), "primary wide", "play", disabled=not form.decks[0]
                    )
                ],
            ],
            h.div(".stack")[
                panel("Paste a list", _paste_box(form)),
                panel(
                    "A new Sealed pool",
                    h.p(".muted")["Six FRA boosters, against a bot with six of its own."],
                    h.div(".row.fill")[
                        button("Play the suggested deck", do(form.play_sealed), "", "play"),
                        link_button("Build it yourself", address("draft", sealed="new"), "", "cards"),
                    ],
                ),
            ],
        ],
    ]


def _rules(form: Setup) -> Node:
    if form.is_pod:
        return h.p(".muted.small")[
            "In a pod the bots play by rules of thumb, and there is no win chance or review."
        ]
    match = switch("Best of three", form.is_match, on_change(form.set_match), "With sideboarding.")
    if form.against != BOT:
        return [h.p(".muted.small")[_ABOUT[form.against]], match]
    level, levels = bot_level(form.app), {key: each.name for key, each in OFFERED.items()}
    return [
        h.div(".duel-levels")[segmented("Bot level", levels, level, form.set_level)],
        h.p(".muted.small")[LEVELS[level].about, " It never sees your hand."],
        match,
        switch(
            "Open decklists",
            form.open_lists,
            on_change(form.set_open_lists),
            "The bot knows your list, and the win chance knows the bot’s. Otherwise both guess.",
        ),
    ]


def _under_way(screen: DuelScreen) -> Node:
    duel = screen.duel
    if duel is None or (duel.is_over and not duel.match_goes_on):
        return None
    game = duel.game
    lives = " to ".join(str(game.players[seat].life) for seat in game.seating.opponents[duel.seat])
    state = (
        f"turn {game.turn}, {game.players[duel.seat].life} life to {lives}" if game.turn else "opening hands"
    )
    state = "between games" if duel.is_over else state
    return notice(f"{duel.terms.title}: {state}.", actions=link_button("Resume", address("duel"), "primary"))


def _choice(label: Node, binding: Binding, end: Node = None) -> Node:
    return h.button(".deck-choice", binding, type="button")[label, end]


def _seat(form: Setup, seat: int) -> Node:
    deck = form.decks[seat]
    label = deck_label(deck) if deck else sample_label(_SEALED if seat else _NO_DECK)
    return [_choice(label, do(form.choose_deck, seat), icon("next")), deck and _reading(form, deck, seat)]


def _reading(form: Setup, deck: Deck, seat: int) -> Node:
    if why := obstacle(deck):
        return notice(why, "warning")
    cards = list(dict.fromkeys(card for card, _ in (*deck.commanders, *deck.main, *deck.sideboard)))
    if any(card not in form.unread for card in cards):
        return h.p(".muted.small", role="status")["Reading the cards…"]
    unread = [card for card in cards if form.unread[card]]
    if not unread:
        return h.p(".muted.small", role="status")["Every card works."]
    by_bot = seat > 0 and form.against == BOT
    return explanation(
        "1 card only partly works" if len(unread) == 1 else f"{len(unread)} cards only partly work",
        h.p(".muted")[
            "Each plays without the text below. ",
            "The bot won't play one if that may be a cost or a drawback."
            if by_bot
            else "You can do it by hand.",
        ],
        [h.p[h.strong[card.name], ": ", symbols(" ".join(form.unread[card]))] for card in unread],
    )


def _paste_box(form: Setup) -> Node:
    box = h.textarea(
        id=f"duel-list-{form.pastes}",
        name="list",
        rows=5,
        spellcheck="false",
        placeholder="Paste a list from Arena or anywhere else",
    )
    return h.form(".stack.tight", on_submit(form.paste))[
        labelled("Deck list", box, form.problem),
        h.div(".row.fill")[
            submit_button("Use as my deck", "", name="seat", value="0"),
            submit_button("Use as the opponent’s", "", name="seat", value="1"),
        ],
    ]


@draws(OpponentSheet)
def opponents(sheet: OpponentSheet) -> Node:
    form = sheet.setup
    ours = [Sample(each.key, each.name, each.about, each.colours) for each in form.suggested]
    is_limited = form.suggested[0].format.key == "limited"
    return h.div(".stack.tight")[
        [
            _choice(sample_label(each), do(form.choose_ours, sheet.seat, each.key))
            for each in [_SEALED] * is_limited + ours
        ],
        button("One of your decks", do(form.choose_saved, sheet.seat), "", "cards"),
    ]

"""A game against the bot, or its set-up."""

import htpy as h
from htpy import Node

from kg.app.duel.screen import DuelScreen
from kg.app.shell.routes import address
from kg.duel.decision import BOTTOM, MULLIGAN
from kg.duel.english import capital
from kg.duel.log import player_name
from kg.duel.places import STEP_NAMES
from kg.duel.view import CardView, View
from kg.views.card_data.offer import picture_offer
from kg.views.duel.prompt import actions, marks_of, prompt
from kg.views.duel.setup import setup
from kg.views.duel.table import duel_table, hand_cards
from kg.views.parts.cards import odds_chip
from kg.views.parts.controls import button, icon_button, link_button
from kg.views.parts.events import do
from kg.views.parts.icons import icon
from kg.views.review.chance import win_chance
from kg.views.shell.drawing import draws


@draws(DuelScreen)
def duel(screen: DuelScreen) -> Node:
    view = screen.view
    if view is None:
        return setup(screen)
    if screen.is_covered:
        return _cover(screen, view)
    marks = marks_of(screen)
    hand = hand_cards(screen, marks, lambda card: _chip(screen, card))
    is_mulligan = screen.question is None or screen.question.kind in (MULLIGAN, BOTTOM)
    if view.turn == 0 and not view.over and is_mulligan:
        return _opening(screen, view, hand)
    return duel_table(
        screen,
        marks,
        way_out=_way_out(),
        aside=not view.over and _aside(screen, view),
        prompt=prompt(screen, view),
        hand=hand,
        actions=actions(screen, view),
    )


def _aside(screen: DuelScreen, view: View) -> Node:
    if screen.playing.is_judged:
        return win_chance(screen.chance)
    return len(screen.playing.people) > 1 and h.span(".tag")[f"You are {player_name(view.seat)}"]


def _cover(screen: DuelScreen, view: View) -> Node:
    name = player_name(view.seat)
    return h.div(".cover")[
        h.img(src="static/icon.svg", alt=""),
        h.h2[f"Pass to {name}"],
        h.p[f"Turn {view.turn}, {STEP_NAMES[view.step]}" if view.turn else "Opening hands"],
        button(f"I’m {name}", do(screen.uncover), "primary"),
        link_button("Leave the game", address("duel", new=1), "quiet"),
    ]


def _way_out() -> Node:
    return h.a(".btn.quiet.square", href=address("duel", new=1), aria_label="Leave the game")[icon("back")]


def _chip(screen: DuelScreen, card: CardView) -> Node:
    assert screen.view is not None
    printed = screen.faces.card(card.name)
    is_commanding = card in screen.view.players[screen.view.seat].command
    chip = screen.chips.of(printed.name, is_commanding)
    if chip is None:
        return h.span(".unchipped", aria_hidden="true")["…" if printed.spells else ""]
    return odds_chip(chip, do(screen.open_chip, printed.name, is_commanding))


def _opening(screen: DuelScreen, view: View, hand: Node) -> Node:
    me, question = view.players[view.seat], screen.question
    kind = question.kind if question else ""
    lands = sum(screen.faces.card(card.name).is_land for card in me.hand)
    title = f"Mulligan {me.mulligans}" if me.mulligans else "Opening hand"
    order = (
        "You play first"
        if view.active == view.seat
        else f"{capital(screen.name_of(view.active))} plays first"
    )
    news = [line.text for line in screen.lines if line.seat != view.seat and line.kind != "draw"]
    owed = max(me.mulligans - screen.playing.game.free_mulligans, 0)
    keep = f"Keep {len(me.hand) - owed}" if kind == MULLIGAN else "Waiting…"
    if question and kind == BOTTOM:
        keep = f"Tap {owed - len(question.picked)} for the bottom"
    return h.div(".opening.duel")[
        h.div(".table-bar")[
            _way_out(),
            h.div(".table-turn")[h.strong[f"{title} · {lands} land{'s' * (lands != 1)}"], h.span[order]],
            _aside(screen, view),
        ],
        h.div(".opening-body")[
            h.section("#hand.opening-hand", aria_label="Your hand")[hand],
            h.p(".muted.small", role="status")[" ".join(news), " Hold a card to read it."],
            picture_offer(screen.app),
        ],
        h.div(".table-actions")[
            icon_button("menu", "Menu", do(screen.open_menu)),
            button("Mulligan", do(screen.choose, 1), disabled=kind != MULLIGAN),
            button(keep, do(screen.choose, 0), "primary", disabled=kind != MULLIGAN),
        ],
    ]

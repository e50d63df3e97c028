"""Two decks on one device: the set-up, the cover, and the table."""

import htpy as h
from htpy import Node

from kg.app.shell.routes import HOME, address
from kg.app.two.screen import AT_RANDOM, TwoScreen
from kg.hotseat.match import Cover
from kg.table.setup import MAX_NAME
from kg.views.decks.picker import deck_button
from kg.views.parts.controls import button, field, link_button, notice, panel, segmented, switch
from kg.views.parts.events import do, on_change, on_input
from kg.views.parts.symbols import symbols
from kg.views.shell.drawing import draws
from kg.views.table.opening import opening
from kg.views.table.tabletop import tabletop


@draws(TwoScreen)
def two(screen: TwoScreen) -> Node:
    if screen.match is None or screen.is_choosing:
        return _setup(screen)
    if cover := screen.match.cover:
        return _cover(screen, cover)
    if screen.view.opening and screen.view.loser is None:
        starts = screen.match.setup.first == screen.view.seat
        return opening(screen, h.p[h.strong["You start." if starts else "You go second."]])
    return tabletop(screen)


def _setup(screen: TwoScreen) -> Node:
    players = [
        panel(
            None,
            field(f"Player {seat + 1}’s name", name, on_input(screen.name_player, seat), maxlength=MAX_NAME),
            deck_button(screen.decks[seat], do(screen.choose_deck, seat)),
        )
        for seat, name in enumerate(screen.names)
    ]
    mine = screen.decks[0]
    starters = {AT_RANDOM: "At random"} | {seat: name or "…" for seat, name in enumerate(screen.names)}
    return [
        h.h1["Play a friend"],
        h.p(".muted")[
            "Pass this device between turns: each of you sees only your own hand. "
            "You move the cards yourselves, or ",
            h.a(href=address("duel", deck=mine and mine.id, new=1, against="friend"))[
                "play with the rules enforced"
            ],
            ".",
        ],
        screen.match is not None
        and notice(
            f"{screen.label.title}: {screen.label.progress}.",
            actions=link_button("Resume", address("two"), "primary"),
        ),
        h.div(".columns")[players],
        panel(
            "Who starts",
            segmented("Who starts", starters, screen.first, screen.choose_first),
            any(saved and saved.deck.format.first_draw for saved in screen.decks)
            and switch(
                "Multiplayer rules",
                screen.multiplayer,
                on_change(screen.set_multiplayer),
                "A free first mulligan, and the starting player draws.",
            ),
        ),
        h.div(".screen-actions")[button("Start the match", do(screen.start), "primary wide")],
    ]


def _cover(screen: TwoScreen, cover: Cover) -> Node:
    names = cover.names
    return h.div(".cover")[
        h.img(src="static/icon.svg", alt=""),
        h.p[f"Game {cover.game} · {names[0]}: {cover.score[0]} · {names[1]}: {cover.score[1]}"],
        h.h2[f"Pass to {names[cover.seat]}"],
        h.p[cover.purpose],
        cover.news and h.ul(aria_label="Since your last look")[[h.li[symbols(line)] for line in cover.news]],
        button(f"I’m {names[cover.seat]}", do(screen.uncover, cover.seat), "primary"),
        [
            button(f"I’m {names[seat]}", do(screen.uncover, seat), "quiet")
            for seat in cover.may_take
            if seat != cover.seat
        ],
        h.div(".row.centre")[
            link_button("Back to decks", address(HOME), "quiet"),
            button("Leave the match", do(screen.leave_match), "quiet"),
        ],
    ]

"""One deck alone at the table."""

import htpy as h
from htpy import Node

from kg.app.table.screen import TableScreen
from kg.views.parts.controls import button, empty_state, file_button, notice, segmented, switch
from kg.views.parts.events import do, on_change
from kg.views.shell.drawing import draw, draws
from kg.views.table.opening import opening
from kg.views.table.tabletop import tabletop


@draws(TableScreen)
def table(screen: TableScreen) -> Node:
    if screen.seen is None:
        return [
            h.h1["Goldfish"],
            empty_state(
                "The table is empty",
                "Deal a hand, and play it with the odds of casting each card.",
                button("Choose a deck", do(screen.choose_deck), "primary"),
                file_button("Open a game file", on_change(screen.replay), accept=".json"),
            ),
        ]
    return opening(screen, [_options(screen), _advice(screen)]) if screen.seen.opening else tabletop(screen)


def _options(screen: TableScreen) -> Node:
    setup = screen.playing.setup
    turns = {False: "On the play", True: "On the draw"}
    return h.div(".row.spread")[
        setup.players == 1 and segmented("Play or draw", turns, setup.on_draw, screen.go_second),
        h.div(".row")[
            button(f"Seed {setup.seed}", do(screen.open_sheet, "Deal"), "quiet", "sliders"),
            button("New hand", do(screen.restart), "quiet", "restart"),
        ],
        bool(setup.forced)
        and h.div(".forced")[
            notice(
                ["Every hand starts with ", h.strong["; ".join(setup.forced)]],
                actions=button("Deal as usual", do(screen.stop_forcing)),
            )
        ],
    ]


def _advice(screen: TableScreen) -> Node:
    if not screen.shows_advice:
        return button("Is this a good hand?", do(screen.advise), icon="bolt")
    return h.section("#keep-advice.panel.speed-keep", aria_label="Keep or mulligan")[
        draw(screen.advice),
        switch("Advise on every hand", screen.always_advises, on_change(screen.set_always_advises)),
    ]

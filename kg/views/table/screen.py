"""One deck alone at the table."""

import htpy as h
from htpy import Node

from kg.app.table.screen import TableScreen
from kg.views.parts.controls import button, empty_state, file_button, notice, segmented
from kg.views.parts.events import do, on_change
from kg.views.shell.drawing import draws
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
    return opening(screen, _options(screen)) if screen.seen.opening else tabletop(screen)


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
                ["Forced into every hand: ", h.strong["; ".join(setup.forced)]],
                actions=button("Stop forcing", do(screen.stop_forcing)),
            )
        ],
    ]

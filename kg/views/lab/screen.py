"""The lab's frame: the deck, the tabs, and the settings that every study shares."""

import htpy as h
from htpy import Node

from kg.app.lab.screen import GAME_COUNTS, MOST_TURNS, LabScreen
from kg.app.shell.routes import address
from kg.decks.formats import MAX_OPPONENTS
from kg.sim.goldfish.rules import ALWAYS_KEPT, HAND, KeepRule
from kg.views.decks.picker import deck_button
from kg.views.parts.controls import (
    button,
    empty_state,
    explanation,
    field,
    segmented,
    select,
    stepper,
    switch,
    tabs,
)
from kg.views.parts.events import do, on_change
from kg.views.shell.drawing import draw, draws

_TABS = {"games": "Games", "compare": "Compare", "lands": "Land count", "improve": "Improve"}


@draws(LabScreen)
def lab(screen: LabScreen) -> Node:
    if screen.saved is None:
        about = "Goldfish a deck a thousand times, compare two versions, and find better lands."
        return [
            h.h1(".unseen")["Lab"],
            empty_state("No deck yet", about, button("Choose a deck", do(screen.choose_deck), "primary")),
        ]
    links = [(text, address("lab", **screen.params(tab)), tab == screen.tab) for tab, text in _TABS.items()]
    return [
        h.h1(".unseen")["Lab"],
        h.div(".lab")[
            h.div(".lab-side")[deck_button(screen.saved, do(screen.choose_deck)), _settings(screen)],
            h.div(".lab-study")[
                tabs("Studies", links), h.div(".stack", id=f"lab-{screen.tab}")[draw(screen.tabs[screen.tab])]
            ],
        ],
    ]


def _settings(screen: LabScreen) -> Node:
    own = screen.settings
    seats = {False: "On the play", True: "On the draw"}
    is_search = screen.tab == "improve"
    counts = {str(games): f"{games:,}" for games in sorted({*GAME_COUNTS, own.games})}
    turns = {str(turn): str(turn) for turn in range(1, MOST_TURNS + 1)}
    opponents = {str(count): str(count) for count in range(1, MAX_OPPONENTS + 1)}
    rule = (
        "no mulligans" if not own.mulligans else "mulligans" if own.rule == KeepRule() else "your keep rule"
    )
    if own.opponents != screen.deck.format.opponents:
        rule += f", {own.opponents} opponent{'s' * (own.opponents != 1)}"
    return h.div(".lab-settings")[
        h.div(".row.spread")[
            h.span(".muted.small")["Everyone draws on turn 1"]
            if screen.deck.format.first_draw
            else segmented("Play or draw", seats, own.draw, screen.set_flag, "draw"),
            switch("With ramp", own.ramp, on_change(screen.set_flag, "ramp")),
        ],
        explanation(
            rule.capitalize() if is_search else f"{own.games:,} games, {rule}",
            not is_search
            and h.div(".fields")[
                select("Games", counts, str(own.games), on_change(screen.set_number, "games")),
                select("Count mana to turn", turns, str(own.turns), on_change(screen.set_number, "turns")),
            ],
            select("Opponents", opponents, str(own.opponents), on_change(screen.set_number, "opponents")),
            h.p(".muted.small")["They matter to bond lands, and to ramp such as Smothering Tithe."],
            switch("Take mulligans", own.mulligans, on_change(screen.set_flag, "mulligans")),
            own.mulligans and _keep_rule(screen),
            h.div(".row.spread")[
                h.span(".muted")[f"Seed {own.seed}"],
                button("New shuffles", do(screen.reseed), "quiet", "shuffle"),
            ],
        ),
    ]


def _keep_rule(screen: LabScreen) -> Node:
    rule = screen.settings.rule
    typed, error = screen.bad_percent or (str(rule.land_percent), "")

    def row(size: int) -> Node:
        fewest, most = rule.lands(size)
        return h.div(".lab-keep")[
            h.span[f"Keep {size}"],
            stepper(f"fewest lands in {size} cards", str(fewest), screen.step_keep, size, 0),
            "to",
            stepper(f"most lands in {size} cards", str(most), screen.step_keep, size, 1),
        ]

    return [
        h.p(".muted")["Lands in a kept hand, after bottoming. Any four cards are kept."],
        [row(size) for size in range(HAND, ALWAYS_KEPT, -1)],
        field(
            "Bottom toward this % of lands",
            typed,
            on_change(screen.set_land_percent),
            error,
            hint="Taplands and the most expensive spells go first.",
            inputmode="numeric",
        ),
        rule != KeepRule() and button("Back to the usual rule", do(screen.reset_rule), "quiet", "undo"),
    ]

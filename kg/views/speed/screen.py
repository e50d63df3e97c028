"""The speed screen's frame: the deck, the tabs, and the settings that they share."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from kg.app.shell.routes import address
from kg.app.speed.screen import (
    CARDS,
    COMPARE,
    GAME_COUNTS,
    GOALS,
    KEEP,
    KILL,
    LANDS,
    CardTiming,
    SpeedScreen,
)
from kg.views.decks.picker import deck_button
from kg.views.parts.controls import button, empty_state, explanation, notice, segmented, select, switch, tabs
from kg.views.parts.events import do, on_change
from kg.views.shell.drawing import draw, draws
from kg.views.speed.cards import card_figures, cards
from kg.views.speed.comparing import land_count, versions
from kg.views.speed.goals import goals
from kg.views.speed.kill_turn import kill_turn
from kg.views.speed.notes import goal_choice

_TABS: dict[str, tuple[str, Callable[[SpeedScreen], Node]]] = {
    KILL: ("Kill turn", kill_turn),
    GOALS: ("Goals", goals),
    KEEP: ("Keep?", lambda screen: draw(screen.drill)),
    CARDS: ("Cards", cards),
    COMPARE: ("Compare", versions),
    LANDS: ("Lands", land_count),
}
_TURNS = (6, 8, 10, 12, 15, 20, 30)


@draws(SpeedScreen)
def speed(screen: SpeedScreen) -> Node:
    title = h.h1(".unseen")["Speed"]
    if screen.saved is None:
        about = "See how fast a deck wins, how often it does its thing, and which hands to keep."
        return [
            title,
            empty_state("No deck yet", about, button("Choose a deck", do(screen.choose_deck), "primary")),
        ]
    links = [
        (text, address("speed", **screen.params(tab)), tab == screen.tab) for tab, (text, _) in _TABS.items()
    ]
    error = screen.runs.error
    return [
        title,
        h.div(".lab.speed")[
            h.div(".lab-side")[deck_button(screen.saved, do(screen.choose_deck)), _settings(screen)],
            h.div(".lab-study")[
                tabs("Questions", links),
                h.div(".stack", id=f"speed-{screen.tab}", aria_busy=str(_is_playing(screen)).lower())[
                    screen.tab not in (KILL, GOALS)
                    and goal_choice(screen.goals, screen.goal, screen.choose_goal),
                    notice(error, "error", button("Try again", do(screen.resume)))
                    if error
                    else _TABS[screen.tab][1](screen),
                    _progress(screen),
                ],
            ],
        ],
    ]


@draws(CardTiming)
def card_timing(sheet: CardTiming) -> Node:
    return card_figures(sheet.screen, sheet.title)


def _is_playing(screen: SpeedScreen) -> bool:
    return screen.runs.share_done < 1 and not (screen.runs.is_paused or screen.runs.error)


def _progress(screen: SpeedScreen) -> Node:
    runs = screen.runs
    if not screen.tallies or runs.share_done == 1 or runs.error:
        return None
    played = min(tally.games for tally in screen.tallies)
    return h.div("#speed-progress.working")[
        h.span(".muted")[f"{played:,} of {screen.games:,} games"],
        h.progress(max=100, value=round(runs.share_done * 100), aria_label="Games played"),
        button("Play on", do(screen.resume), "quiet")
        if runs.is_paused
        else button("Stop", do(screen.pause), "quiet"),
    ]


def _settings(screen: SpeedScreen) -> Node:
    own = screen.setup
    counts = {str(games): f"{games:,}" for games in sorted({*GAME_COUNTS, screen.games})}
    turns = {str(turn): str(turn) for turn in sorted({*_TURNS, own.turns})}
    seats = {False: "On the play", True: "On the draw"}
    seat = "" if own.deck.format.first_draw else f"{seats[own.on_draw]}, "
    return h.div(".lab-settings")[
        explanation(
            f"{seat}{screen.games:,} games, {'mulligans' if own.takes_mulligans else 'no mulligans'}",
            seat and segmented("Play or draw", seats, own.on_draw, screen.change, "on_draw"),
            h.div(".fields")[
                select("Games", counts, str(screen.games), on_change(screen.set_games)),
                select("Play to turn", turns, str(own.turns), on_change(screen.change, "turns")),
            ],
            switch("Take mulligans", own.takes_mulligans, on_change(screen.change, "takes_mulligans")),
            h.div(".row.spread")[
                h.span(".muted")[f"Seed {own.seed}"],
                button("New shuffles", do(screen.reseed), "quiet", "shuffle"),
            ],
            h.p(".muted")[
                "Every game is played by the rules. The pilot plans each turn, and never sees the order of "
                "its library. A range, such as ± 2, holds the true figure 19 times in 20."
            ],
        )
    ]

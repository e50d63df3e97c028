"""The turn on which the deck wins."""

import htpy as h
from htpy import Node

from kg.app.speed.screen import SpeedScreen
from kg.goldfish.caveats import why_no_figure
from kg.goldfish.tally import FIRST_OUT, Tally
from kg.goldfish.wording import headline, in_short
from kg.views.parts.controls import explanation, panel
from kg.views.parts.events import do
from kg.views.parts.figures import answer
from kg.views.speed.notes import caveats, waiting
from kg.views.speed.parts import sharpening, turn_bars


def kill_turn(screen: SpeedScreen) -> Node:
    (tally,) = screen.tallies
    if not tally.games:
        return waiting()
    deck = tally.setup.deck
    is_pod = deck.format.opponents > 1
    timings = {"": "All three out" if is_pod else "Kill turn"} | (
        {FIRST_OUT: "First one out"} if is_pod else {}
    )
    timings |= {card.front.name: f"{card.front.name.partition(',')[0]} cast" for card, _ in deck.commanders}
    shown = screen.timing if screen.timing in timings else ""
    body = [
        len(timings) > 1
        and h.div(".speed-tiles")[[_tile(screen, tally, *each, shown) for each in timings.items()]],
        panel(None, turn_bars(screen, tally, shown, timings[shown])),
    ]
    if doubt := why_no_figure(tally):
        return [
            answer("No kill turn for this deck", doubt),
            explanation("See the games anyway", body),
            caveats(tally),
        ]
    return sharpening(
        tally, answer(headline(tally), f"{in_short(tally)} Tap a bar to watch a game."), body, caveats(tally)
    )


def _tile(screen: SpeedScreen, tally: Tally, timing: str, label: str, shown: str) -> Node:
    median = tally.timing(timing).median(tally.games)
    return h.button(
        ".tile", do(screen.show_timing, timing), type="button", aria_pressed=str(timing == shown).lower()
    )[h.span(".muted")[label], h.strong[f"Turn {median}" if median else f"After {tally.setup.turns}"]]

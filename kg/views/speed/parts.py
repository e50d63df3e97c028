"""What the speed screen's tabs share: bars by turn, and what to say beside a figure."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from kg.app.speed.screen import SpeedScreen
from kg.goldfish.tally import Tally
from kg.stats import proportion
from kg.views.parts.controls import explanation
from kg.views.parts.events import do
from kg.views.parts.figures import copy_buttons, data_table, percent, with_range
from kg.views.parts.icons import icon

FEW_GAMES = 24  # with fewer, figures are marked as rough


def turn_bars(screen: SpeedScreen, tally: Tally, timing: str, label: str) -> Node:
    """The share of games in which something first happens in each turn. A bar opens one of its games."""
    counts, games, last = tally.timing(timing).counts, tally.games, tally.setup.turns
    place, totals = screen.tallies.index(tally), tally.timing(timing).by_turn(last)
    seen = [turn for turn in range(1, last + 1) if counts[turn]]
    turns = range(seen[0], seen[-1] + 1) if seen else range(0)
    tallest = max(counts.values(), default=1) or 1

    def bar(turn: int) -> Node:
        name, share = f"Turn {turn}" if turn else f"Not by {last}", percent(counts[turn] / games, 0)
        by_then = percent(totals[turn - 1] / games, 0) if turn else ""
        return h.button(
            do(screen.watch, place, timing, turn),
            class_=["speed-bar", {"never": not turn}],
            type="button",
            disabled=not counts[turn],
            style=f"--share:{counts[turn] / tallest:.2f}",
            aria_label=f"{name} {share}{by_then and f', {by_then} by then'}. Watch one of these games",
        )[h.span[name], " ", h.span(".speed-track")[h.i, share], " ", h.strong[by_then], icon("play")]

    rows = [
        [str(turn), percent(counts[turn] / games), with_range(proportion(totals[turn - 1], games), 100, "%")]
        for turn in turns
    ]
    return h.div(".speed-bars", role="group", aria_label=label)[
        h.div(".speed-bars-head")[h.span[label], h.span["By then"]],
        [bar(turn) for turn in turns],
        counts[0] > 0 and bar(0),
        bool(rows) and figures(screen, label, ["Turn", "In that turn", "By then"], rows),
    ]


def figures(
    screen: SpeedScreen, label: str, header: Sequence[str], rows: Sequence[Sequence[str | int]]
) -> Node:
    table = data_table(label, header, rows)
    return explanation("Figures", table, copy_buttons(screen.app, header, rows))


def sharpening(tally: Tally, *body: Node) -> Node:
    rough = tally.games < FEW_GAMES and h.p[h.span(".tag.warning")["Few games so far: a rough guess"]]
    return h.div(".stack")[rough, body]

"""The deck over many games."""

from itertools import accumulate

import htpy as h
from htpy import Node

from kg.app.lab.games import GamesTab
from kg.sim.lab.answers import DeckStudy, FirstCasts, OnTime
from kg.stats import Estimate
from kg.views.lab.notes import margin, mean
from kg.views.lab.parts import SHARES, mana_label, method, outcome
from kg.views.parts.charts import Series, bar_chart, line_chart
from kg.views.parts.controls import button, explanation, panel, segmented
from kg.views.parts.events import do
from kg.views.parts.figures import answer, copy_buttons, data_table, percent
from kg.views.parts.icons import icon
from kg.views.shell.drawing import draws

_LEAST_TOP = 0.12  # of a chart of shares, so that its ticks are whole percents
_PRECISE_GAMES = 10_000  # from here on, a share has earned a decimal


@draws(GamesTab)
def games(tab: GamesTab) -> Node:
    return outcome(tab, tab.leading, lambda result: _figures(tab, result), tab.job.result)


def _figures(tab: GamesTab, result: DeckStudy) -> Node:
    plain = tab.job.result if result.settings.ramp and not tab.job.running else None
    runs = {"With ramp": result, "Lands only": plain} if plain else {"Mean": result}
    turns = result.settings.turns
    shares = {name: percent(result.outcomes[name].mean, 0) for name in SHARES}
    return [
        answer(
            f"You hit your first four land drops in {shares['on_curve']} of games",
            f"You get mana screwed in {shares['screwed']}, and flood in {shares['flooded']}.",
        ),
        h.div(".tiles.lab-tiles")[
            h.div(".tile")[
                _headline(mana_label(result.settings), "mana_used", result.outcomes["mana_used"]),
                plain
                and h.span(".muted")[f"{mean('mana_used', plain.outcomes['mana_used'])} with lands only"],
            ],
            [_share(tab, result, name, label) for name, label in SHARES.items()],
        ],
        result.commander
        and h.div(".tiles.lab-tiles")[
            _on_time(result.commander, result.settings.ramp, plain.commander if plain else None)
        ],
        h.p(".muted.small")["Tap a figure or a bar to play one of those games yourself."],
        h.div(".lab-charts")[
            panel(None, _by_turn(tab, "Mana used each turn", "mana", runs)),
            panel(None, _by_turn(tab, "Lands in play", "lands", runs)),
            panel(None, _spread(tab, result, "mana", f"Games by mana used to turn {turns}", "Mana")),
            panel(None, _spread(tab, result, "kept", "Hands kept", "Cards")),
        ],
        _first_casts(tab, result),
        method(result.settings, result.notes, more=h.p[_REPLAYS]),
    ]


_REPLAYS = (
    "A game on the table has the same mulligans, hand and library as in the simulation. "
    "The draws part ways only once the library is searched or shuffled."
)


def _headline(label: str, measure: str, figure: Estimate) -> Node:
    return [h.span(".muted")[label], h.span[h.strong[mean(measure, figure)], " ", margin(measure, figure)]]


def _on_time(commander: OnTime, ramp: bool, plain: OnTime | None) -> Node:
    return h.div(".tile")[
        _headline(
            f"{commander.name.partition(' // ')[0]} by turn {commander.turn}", "chance", commander.chance
        ),
        h.span(".muted")[
            "If you play for it and cast no other spells",
            " but ramp. " if ramp else ", with lands only.",
            plain and f"{mean('chance', plain.chance)} with lands only.",
        ],
    ]


def _share(tab: GamesTab, result: DeckStudy, name: str, label: str) -> Node:
    happened = name in result.detail.examples
    return h.button(".tile", do(tab.play, name), type="button", disabled=not happened)[
        _headline(label, name, result.outcomes[name]),
        happened and h.span(".lab-play")[icon("play"), "Play one"],
    ]


def _by_turn(tab: GamesTab, title: str, name: str, runs: dict[str, DeckStudy]) -> Node:
    series = [Series(label, [turn.mean for turn in run.detail.by_turn[name]]) for label, run in runs.items()]
    labels = [str(turn) for turn in range(1, len(series[0].values) + 1)]
    decimals = 1 + (next(iter(runs.values())).settings.games >= _PRECISE_GAMES)
    return line_chart(tab.app, title, "Turn", labels, series, lambda value: f"{round(value, decimals):g}")


def _shown(share: float, games: int) -> str:
    return percent(share, int(games >= _PRECISE_GAMES))


def _spread(tab: GamesTab, result: DeckStudy, name: str, title: str, axis: str) -> Node:
    counts, games = result.detail.spreads[name], result.settings.games
    values = range(min(counts), max(counts) + 1)[:: -1 if name == "kept" else 1]
    shares = [Series("Games", [counts.get(value, 0) / games for value in values])]
    taps = [do(tab.play, f"{name} {value}") if value in counts else {} for value in values]
    buttons = [
        button(str(value), tap, aria_label=f"Play a game with {value} {axis.lower()}")
        for value, tap in zip(values, taps, strict=True)
        if tap
    ]
    labels = [str(value) for value in values]
    top = max(_LEAST_TOP, max(counts.values()) / games)
    return h.div[
        bar_chart(tab.app, title, axis, labels, shares, lambda share: _shown(share, games), top, taps),
        explanation("Play one", h.div(".row")[buttons]),
    ]


def _first_casts(tab: GamesTab, result: DeckStudy) -> Node:
    games, turns = result.settings.games, len(result.detail.by_turn["mana"])
    value = {card.name: card.mana_value for card in tab.lab.deck.cards}
    cards = sorted(result.detail.cards, key=lambda card: (not card.commander, value[card.name]))
    counts = [list(accumulate(card.first_cast)) if tab.cumulative else card.first_cast for card in cards]

    def cell(card: FirstCasts, turn: int, count: int) -> Node:
        if not count:
            return h.span(".lab-heat.muted")["·"]
        played = max(own for own in range(1, turn + 1) if card.first_cast[own - 1])
        return h.button(
            ".lab-heat",
            do(tab.play, f"cast {card.id} {played}"),
            type="button",
            style=f"--heat:{count / games:.0%}",
        )[percent(count / games, 0)[:-1]]

    rows: list[list[Node]] = [
        [
            [card.name, card.commander and [" ", h.span(".tag")["Commander"]]],
            *(cell(card, turn, count) for turn, count in enumerate(own, 1)),
        ]
        for card, own in zip(cards, counts, strict=True)
    ]
    header = ["Card", *(str(turn) for turn in range(1, turns + 1))]
    figures = [
        [card.name, *(_shown(n / games, games) for n in own)] for card, own in zip(cards, counts, strict=True)
    ]
    return panel(
        "When each card is first cast",
        h.p(".muted.small")[
            f"Percent of all games, {'with ramp' if result.settings.ramp else 'with lands only'}, "
            "whether or not the card was drawn. Here each turn goes to whatever spends the most mana",
            ", so the commander can come later than if you play for it." if result.commander else ".",
        ],
        h.div(".lab-casts")[data_table("When each card is first cast", header, rows)],
        copy_buttons(tab.app, header, figures),
        actions=segmented("Count", {True: "By turn", False: "On turn"}, tab.cumulative, tab.set_cumulative),
    )

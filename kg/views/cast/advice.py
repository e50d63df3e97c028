"""What the table says to change: the cards that lag, each colour's sources, the land count and the curve."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.app.cast.screen import Answer, CastScreen
from kg.odds.report import LandCount, Need, Row
from kg.views.cast.losses import losses_bar, losses_legend
from kg.views.parts import figures
from kg.views.parts.charts import Series, bar_chart
from kg.views.parts.controls import explanation, notice, panel, stepper
from kg.views.parts.events import do
from kg.views.parts.figures import copy_buttons, percent
from kg.views.parts.symbols import symbols

_FLAGS_SHOWN = 5
_LAST_BAR = 7
_LANDS_OFF = 3  # from Karsten's count, before it is the first thing to mend


def verdict(answer: Answer) -> Node:
    """What to change, if anything: the sources that are missing, and then the land count."""
    report, (chance, _) = answer.report, answer.averages()
    short = sorted(
        (
            (need.needed - need.held, need.colour)
            for need in report.needs
            if need.needed and need.held < need.needed
        ),
        reverse=True,
    )
    extra = round(report.lands.suggested) - report.lands.held
    if not any(row.cause != "cost" for row in report.rows):
        advice = "There are no spells to cast"
    elif extra >= _LANDS_OFF or any(need.needed is None for need in report.needs):
        advice = f"Add about {extra} lands" if extra >= _LANDS_OFF else "Add more lands"
    elif short:
        wanted = _listed([f"{count} {colour}" for count, colour in short])
        advice = f"Add {wanted} source{'s' * (short[-1][0] > 1 or len(short) > 1)}"
    else:
        advice = f"You could cut about {-extra} lands" if -extra >= _LANDS_OFF else "Your mana looks good"
    return figures.answer(
        advice,
        chance > 0 and f"With lands alone, you cast a spell on curve {percent(chance, 0)} of the time.",
    )


def _listed(parts: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))


@lru_cache(maxsize=1)
def flags(screen: CastScreen, answer: Answer, threshold: int, is_counting: bool) -> Markup:
    lines = [_flag(screen, row) for row in answer.report.flagged(threshold / 100)]
    first, more = lines[:_FLAGS_SHOWN], lines[_FLAGS_SHOWN:]
    body: Node = h.p(".muted")[f"Every card reaches {threshold}% on curve."]
    if lines:
        body = [
            h.p(".small.muted")[
                "The chance to cast each on curve, with your ramp, card draw and cost reductions. Those that"
                " better lands would help most are first."
            ],
            losses_legend(),
            h.div[first, bool(more) and h.details(".explain")[h.summary[f"{len(more)} more"], more]],
        ]
    saved = answer.report.saved_by_spells(threshold / 100)
    names = ", ".join(f"{row.face} ({row.on_time_percent(row.on_time.chance)}%)" for row in saved)
    notes = [
        names and h.p(".small")[f"On time thanks to your other spells, or a lower cost: {names}."],
        is_counting and h.p(".small.muted")["Counting your spells…"],
        screen.spells_job.error and notice(screen.spells_job.error, "error"),
    ]
    control = stepper("flag under this chance", f"{threshold}%", screen.move_threshold)
    title = f"Hard to cast: {len(lines) or 'none'} under {threshold}%"
    return Markup(h.fragment[panel(title, body, notes, actions=control)])


def _flag(screen: CastScreen, row: Row) -> Node:
    on_time, shown = row.on_time, row.on_time_percent
    about = f"{row.reason.capitalize()}; {shown(on_time.given_lands)}% with enough lands"
    if on_time.chance < row.ideal.chance:
        about = row.reason.capitalize()
    return h.button(".cast-flag", do(screen.explain, row.name, row.face), type="button")[
        h.span[row.face, " ", h.span(".cost")[symbols(row.cost)]],
        h.strong[h.span(".muted.small")[f"T{on_time.turn} "], f"{shown(on_time.chance)}%"],
        losses_bar(on_time),
        h.span(".muted.small.cast-cause")[row.never or about],
    ]


@lru_cache(maxsize=1)
def sources(screen: CastScreen, answer: Answer) -> Markup:
    report = answer.report
    reach = max([1, *(max(need.held, need.needed or 0) for need in report.needs)])
    header = ["Colour", "You have", "You need", "For"]
    rows: list[list[str | int]] = [[n.colour, n.held, n.needed or "more lands", n.card] for n in report.needs]
    return Markup(
        h.fragment[
            panel(
                "Colour sources",
                [_need(need, reach) for need in report.needs] or h.p(".muted")["No spell needs a colour."],
                _land_count(report.lands),
                explanation(
                    "How this is worked out", _karsten(report.lands), copy_buttons(screen.app, header, rows)
                ),
            )
        ]
    )


def _need(need: Need, reach: int) -> Node:
    short = need.needed is None or need.held < need.needed
    state = (
        "too few lands" if need.needed is None else f"{need.needed - need.held} short" if short else "enough"
    )
    ink = need.mana if need.mana in ("W", "U", "B", "R", "G") else "C"
    return h.div(".cast-need")[
        h.span[
            symbols(f"{{{'/'.join(need.mana)}}}"),
            " ",
            "You have ",
            h.strong[need.held],
            need.needed and [", you need ", h.strong[need.needed]],
        ],
        h.span(class_=["tag", {"warning": short}])[state],
        h.span(class_=f"cast-bar ink-{ink}", aria_hidden="true")[
            h.span(style=f"width:{need.held / reach:.1%}"),
            need.needed and h.i(style=f"left:{need.needed / reach:.1%}"),
        ],
        h.span(".muted.small.cast-cause")[
            f"{need.colour.capitalize()}, for {need.card} ", h.span(".cost")[symbols(need.cost)], need.with_x
        ],
    ]


def _land_count(lands: LandCount) -> Node:
    return h.p[
        "You have ",
        h.strong[lands.held],
        " lands. This curve wants about ",
        h.strong[round(lands.suggested)],
        ".",
    ]


def _karsten(lands: LandCount) -> Node:
    cheap = f": {'; '.join(lands.cheap)}" if lands.cheap else ""
    return [
        h.p[
            "Frank Karsten's 2022 method, computed for this deck's size and land count. A spell of mana"
            " value M needs enough sources to have its pips on turn M in (89 + M)% of the games that have M"
            " lands by then, on the play and after mulligans. A land is a source of every colour that it can"
            " make or fetch, tapped or not. Rocks and creatures don't count."
        ],
        h.p[
            f"His land count comes from the average mana value, {lands.average_mana_value:.2f}, and the"
            f" {sum(lands.cheap.values())} cheap draw or ramp spells{cheap}."
        ],
    ]


@lru_cache(maxsize=1)
def curve(screen: CastScreen, answer: Answer) -> Markup:
    spells = answer.report.curve
    counts = [*spells[:_LAST_BAR], *[0] * (_LAST_BAR - len(spells)), sum(spells[_LAST_BAR:])]
    labels = [*map(str, range(_LAST_BAR)), f"{_LAST_BAR}+"]
    chart = bar_chart(screen.app, "Mana curve", "Mana value", labels, [Series("Spells", counts)])
    return Markup(h.fragment[panel("", chart)])

"""Keep or mulligan: the verdict, and then its figures."""

import htpy as h
from htpy import Node

from kg.app.speed.keeping import HandAdvice, TableAdvice
from kg.goldfish.advice import Advice
from kg.goldfish.caveats import why_no_call
from kg.goldfish.tally import Tally
from kg.goldfish.wording import verdict
from kg.views.parts.controls import button, explanation, notice
from kg.views.parts.events import do
from kg.views.parts.figures import answer, data_table, percent
from kg.views.shell.drawing import draws
from kg.views.speed.notes import caveats, goal_choice, score_label, score_range, waiting

_CHOICES_SHOWN = 3


@draws(TableAdvice)
def table_advice(panel: TableAdvice) -> Node:
    return [advice_on(panel), goal_choice(panel.goals, panel.goal, panel.choose_goal)]


def advice_on(panel: HandAdvice) -> Node:
    advice = panel.advice
    if error := panel.refusal or panel.runs.error:
        return notice(error, "error")
    if not (advice and advice.call):
        return _first_games(advice)
    best = advice.choices[0]
    if doubt := why_no_call(advice):
        return [answer("No call for this deck", doubt), caveats(advice.mulligan or best)]
    so_far = " so far" * bool(advice.wanted)
    first, rest = advice.choices[:_CHOICES_SHOWN], advice.choices[_CHOICES_SHOWN:]
    return h.div(".stack.tight.speed-advice", aria_busy=str(bool(advice.wanted)).lower())[
        answer(verdict(advice), f"From {advice.games} games each way{so_far}."),
        _table("Keep and mulligan", advice, [*first, *filter(None, [advice.mulligan])]),
        bool(rest)
        and explanation(f"{len(rest)} more ways to bottom", _table("The other ways", advice, rest)),
        h.div(".row")[button("Watch this hand played", do(panel.watch), "quiet", "play")],
        caveats(best),
    ]


def _first_games(advice: Advice | None) -> Node:
    tallies = (
        [each for each in (*advice.choices, advice.mulligan) if each and each.games > 1] if advice else []
    )
    tallies.sort(key=lambda each: -each.mean_score.mean)
    shown = tallies[: _CHOICES_SHOWN + 1]
    return [
        waiting("Playing this hand, and a mulligan…"),
        advice and bool(shown) and h.div(".pending")[_table("The first games", advice, shown)],
    ]


def _table(label: str, advice: Advice, tallies: list[Tally]) -> Node:
    best = advice.choices[0]
    turn = 0 if best.deadline else (advice.mulligan or best).done.median((advice.mulligan or best).games)

    def row(tally: Tally) -> list[Node]:
        bottom = " and ".join(tally.setup.bottom)
        name = "Mulligan" if tally is advice.mulligan else f"Bottom {bottom}" if bottom else "Keep"
        score = score_range(tally, tally.mean_score)
        return [name, score, *([percent(tally.by_turn()[turn - 1].mean, 0)] if turn else [])]

    header: list[Node] = [
        h.span(".unseen")["Choice"],
        score_label(best),
        *([f"By turn {turn}"] if turn else []),
    ]
    return data_table(label, header, [*map(row, tallies)])

"""An opening hand against random hands. It weighs mana alone, and so doesn't say whether to keep."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from kg.app.lab.this_hand import ThisHand
from kg.sim.goldfish.rules import HAND
from kg.sim.lab.answers import Bottoming, Estimates, HandStudy
from kg.stats import difference
from kg.views.lab.notes import HOW_IT_PLAYS, doubts, gap, mean, ramp_lists
from kg.views.parts.controls import explanation, notice, switch
from kg.views.parts.events import do, on_change
from kg.views.parts.figures import answer, copy_buttons, data_table, percent

MEASURES = {
    "mana_used": "Mana used by turn 4",
    "three_lands": "3 lands by turn 3",
    "four_lands": "4 lands by turn 4",
    "stuck_on_two": "Stuck on two",
}
_SHORT = ("Mana", "3 by turn 3", "4 by turn 4", "Stuck")
_CHOICES_SHOWN = 7


def this_hand(panel: ThisHand, bottom: Sequence[int]) -> Node:
    """`bottom` has the ids of the cards marked for the bottom so far."""
    job = panel.job
    return h.section("#this-hand.panel.lab-hand", aria_busy=str(job.running).lower())[
        h.header(".row.spread")[
            h.h2["This hand’s mana"], switch("With ramp", panel.ramp, on_change(panel.set_ramp))
        ],
        job.error and notice(job.error, "error"),
        _figures(panel, job.result, bottom) if job.result else job.running and _waiting(),
    ]


def _waiting() -> Node:
    return h.p(".muted.lab-waiting")["Playing this hand 1,000 times…"]


def _figures(panel: ThisHand, result: HandStudy, bottom: Sequence[int]) -> Node:
    own = panel.chosen(bottom)
    return h.div(class_=["stack", "tight", {"pending": panel.job.running}])[
        _verdict(own, result.random),
        h.div(".columns")[
            h.div(".stack.tight")[
                _comparison(panel, own, result.random),
                h.p(".muted.small")[
                    own.bottom and f"With {' and '.join(own.bottom)} on the bottom. ",
                    panel.next_size is not None
                    and "The small figures show how far ahead this hand is, or behind.",
                ],
            ],
            own.bottom and _choices(panel, own, len(bottom) == len(own.bottom)),
        ],
        h.div[
            _method(panel, own, result),
            panel.ramp and ramp_lists(result.notes),
            doubts(result.notes),
        ],
    ]


def _verdict(own: Bottoming, random: dict[str, Estimates]) -> Node:
    mulligan = random.get("london") or random.get("next")
    ahead = difference((mulligan or random["same"])["mana_used"], own.figures["mana_used"])
    how = (
        "more mana than" if ahead.low > 0 else "less mana than" if ahead.high < 0 else "about as much mana as"
    )
    return answer(
        f"You have four lands by turn 4 in {percent(own.figures['four_lands'].mean, 0)} of games",
        f"By then you spend {how} with {'a mulligan' if mulligan else 'an average hand'}, "
        "whatever the spells are worth.",
    )


def _headings(panel: ThisHand, random: dict[str, Estimates]) -> dict[str, str]:
    headings = {
        "same": f"Any {panel.size}",
        "next": "Free mulligan" if panel.next_size == HAND else f"Any {panel.next_size}",
        "london": f"Mulligan to {panel.next_size}",
    }
    return {key: heading for key, heading in headings.items() if key in random}


def _gap(measure: str, own: Bottoming, other: Estimates) -> str:
    return gap(measure, difference(other[measure], own.figures[measure]))


def _comparison(panel: ThisHand, own: Bottoming, random: dict[str, Estimates]) -> Node:
    headings = _headings(panel, random)

    def cell(measure: str, key: str) -> Node:
        below = key != "same" and h.span(".lab-gap")[_gap(measure, own, random[key])]
        return [mean(measure, random[key][measure], brief=True), below]

    rows = [
        [
            label,
            h.strong[mean(measure, own.figures[measure], brief=True)],
            *(cell(measure, key) for key in headings),
        ]
        for measure, label in MEASURES.items()
    ]
    titles: list[Node] = [
        text if key == "same" else h.span(".lab-mulligan")[text] for key, text in headings.items()
    ]
    return data_table(
        "This hand against random hands", [h.span(".unseen")["Figure"], "This hand", *titles], rows
    )


def _choices(panel: ThisHand, own: Bottoming, is_marked: bool) -> Node:
    def table(label: str, choices: Sequence[Bottoming]) -> Node:
        rows: list[list[Node]] = [
            [
                h.button(
                    ".lab-choice",
                    do(panel.choose, choice.bottom),
                    type="button",
                    aria_pressed=str(is_marked and choice is own).lower(),
                )[" + ".join(choice.bottom)],
                *(mean(measure, choice.figures[measure], brief=True) for measure in MEASURES),
            ]
            for choice in choices
        ]
        return data_table(label, ["To the bottom", *_SHORT], rows)

    choices = panel.choices()
    rest = choices[_CHOICES_SHOWN:]
    return h.div(".lab-choices")[
        table("Each choice for the bottom", choices[:_CHOICES_SHOWN]),
        rest and explanation(f"{len(rest)} more choices", table("The other choices", rest)),
    ]


def _method(panel: ThisHand, own: Bottoming, result: HandStudy) -> Node:
    headings = _headings(panel, result.random)
    mulligans = [key for key in headings if key != "same"]
    header = [
        "Figure",
        "This hand",
        *headings.values(),
        *(f"This hand minus {headings[key]}" for key in mulligans),
    ]
    rows = [
        [
            label,
            *(
                mean(measure, figures[measure])
                for figures in (own.figures, *(result.random[key] for key in headings))
            ),
            *(_gap(measure, own, result.random[key]) for key in mulligans),
        ]
        for measure, label in MEASURES.items()
    ]
    return explanation(
        "How this is worked out",
        h.p[
            f"Each column is {result.games:,} four-turn games. This hand is played with the rest of the "
            "library shuffled, and bottomed cards stay on the bottom. Every random hand is kept, however bad."
        ],
        "london" in headings
        and h.p[
            f"“{headings['london']}” is seven new cards, with the worst on the bottom. It does better "
            f"than “{headings['next']}”, which is that many cards at random."
        ],
        h.p[HOW_IT_PLAYS],
        h.p[
            "Stuck on two is exactly two lands in play after turn 4. A bounce land counts as two. "
            "Each ± is a 95% range, and gaps between percentages are in points. The figures know "
            "nothing of what the spells do, so the call is yours."
        ],
        copy_buttons(panel.app, header, rows),
    )

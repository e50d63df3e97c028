"""A goal as rows to tap, and as text."""

import htpy as h
from htpy import Node

from kg.app.speed.goal_editing import GoalEditing, label_of
from kg.goldfish.goals import PLACES, Term
from kg.views.parts.controls import button, field, icon_button, select, submit_button
from kg.views.parts.events import do, on_change, on_submit
from kg.views.shell.drawing import draws

_COUNTS, _TURNS = range(1, 11), range(1, 11)


@draws(GoalEditing)
def goal_editing(sheet: GoalEditing) -> Node:
    turns = {str(turn): f"By turn {turn}" for turn in sorted({*_TURNS, sheet.deadline} - {0})}
    return h.form(".stack", on_submit(sheet.save))[
        [
            [
                way > 0 and h.p(".speed-or")["or"],
                h.div(".speed-way")[[_term(sheet, way, place, term) for place, term in enumerate(terms)]],
            ]
            for way, terms in enumerate(sheet.ways)
        ],
        h.div(".row.fill")[
            button("And…", do(sheet.add, False), icon="plus"),
            button("Or…", do(sheet.add, True), icon="plus"),
        ],
        select(
            "When", {"0": "As soon as it can"} | turns, str(sheet.deadline), on_change(sheet.set_deadline)
        ),
        field(
            "Or type it",
            sheet.typed,
            on_change(sheet.type_in),
            sheet.error,
            'Such as: "Slippery Bogle" in play and 2 Aura in play by turn 3',
            name="goal",
            autocapitalize="off",
            spellcheck="false",
        ),
        h.div(".sheet-actions")[submit_button("Save the goal")],
    ]


def _term(sheet: GoalEditing, way: int, place: int, term: Term) -> Node:
    counts = {str(count): str(count) for count in sorted({*_COUNTS, term.number})}
    subjects, places = {label: label for label in sheet.subjects}, {each: each for each in PLACES}
    return h.div(".speed-term")[
        select(
            "And" if place else "Count", counts, str(term.number), on_change(sheet.set_number, way, place)
        ),
        select("Card or type", subjects, label_of(term), on_change(sheet.set_subject, way, place)),
        select("Where", places, term.place, on_change(sheet.set_place, way, place)),
        icon_button("close", f"Remove {label_of(term)}", do(sheet.remove, way, place)),
    ]

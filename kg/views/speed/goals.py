"""The deck's goals, each with how soon it is met."""

import htpy as h
from htpy import Node

from kg.app.speed.goal_editing import suggested_goals
from kg.app.speed.screen import SpeedScreen
from kg.goldfish.caveats import why_no_figure
from kg.goldfish.goals import problem_with
from kg.goldfish.tally import Tally
from kg.goldfish.wording import goal_words, headline, in_short
from kg.views.parts.controls import button, empty_state, icon_button, notice, panel
from kg.views.parts.events import do
from kg.views.parts.figures import answer
from kg.views.speed.notes import caveats, waiting
from kg.views.speed.parts import sharpening, turn_bars


def goals(screen: SpeedScreen) -> Node:
    new = button("New goal", do(screen.edit_goal, ""), "primary", "plus")
    saved = screen.decks.goals(screen.id)
    if not saved:
        return empty_state(
            "What is this deck trying to do?",
            "Tron by turn 3, or a Bogle with two Auras. Set a goal, and the pilot plays for it.",
            new,
            [
                button(goal_words(goal), do(screen.put_goal, "", goal))
                for goal in suggested_goals(screen.setup.deck)
            ],
        )
    tallies = {tally.setup.goal: tally for tally in screen.tallies}
    played = [tally for tally in screen.tallies if tally.games]
    return [
        h.div(".lab-charts")[[_goal(screen, goal, tallies.get(goal)) for goal in saved]],
        h.div(".row")[new],
        bool(played) and caveats(*played),
    ]


def _goal(screen: SpeedScreen, goal: str, tally: Tally | None) -> Node:
    actions = h.div(".speed-actions")[
        icon_button("edit", "Edit the goal", do(screen.edit_goal, goal)),
        icon_button("trash", "Delete the goal", do(screen.delete_goal, goal)),
    ]
    if tally is None:
        body = notice(problem_with(goal, screen.setup.deck), "warning")
    elif not tally.games:
        body = waiting()
    elif doubt := why_no_figure(tally):
        body = answer("No figure for this goal", doubt)
    else:
        body = sharpening(
            tally, answer(headline(tally), in_short(tally)), turn_bars(screen, tally, "", "Goal met")
        )
    return panel(goal_words(goal), body, actions=actions)

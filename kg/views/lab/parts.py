"""What the lab's tabs draw alike."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from kg.app.lab.tab import Study, Tab
from kg.app.shell.jobs import Job
from kg.sim.lab.settings import Settings
from kg.sim.notes import Notes
from kg.views.lab.notes import HOW_IT_PLAYS, doubts, ramp_lists
from kg.views.parts.controls import button, empty_state, explanation, notice, progress_bar
from kg.views.parts.events import do

SHARES = {"screwed": "Screwed", "on_curve": "On curve", "flooded": "Flooded"}


def mana_label(settings: Settings) -> str:
    return f"Mana used by turn {settings.turns}"


def outcome(
    tab: Tab[Study], job: Job[Study], draw: Callable[[Study], Node], meanwhile: Study | None = None
) -> Node:
    """A study's figures, dimmed under a bar while new ones are on their way."""
    result = job.result or (meanwhile if job.running else None)
    stopped = not (job.running or job.result or job.error)
    return [
        h.div("#lab-progress.lab-progress")[
            job.running and progress_bar("Playing…", job.progress, do(tab.cancel))
        ],
        job.error and notice(job.error, "error"),
        stopped
        and empty_state("Stopped", "No games were counted.", button("Run again", do(tab.run), "primary")),
        result is not None and h.div("#lab-result", class_=["stack", {"pending": job.running}])[draw(result)],
    ]


def method(settings: Settings, *notes: Notes, more: Node = None) -> Node:
    """The definitions, the sample, and the cards that weren't understood."""
    return h.div[
        explanation(
            "How this is worked out",
            h.p[f"{settings.games:,} games from seed {settings.seed}. Every ± is a 95% range."],
            more,
            h.p[HOW_IT_PLAYS],
            h.p[
                "Screwed is fewer than 3 lands by turn 3. On curve is a land for each of turns 1 to 4. "
                "Flooded is 7 or more lands by turn 6. These three count the kept hand and the shuffle’s "
                "draws, and a spell with a land face counts as a land."
            ],
        ),
        settings.ramp and ramp_lists(*notes),
        doubts(*notes),
    ]

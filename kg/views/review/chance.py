"""The live win chance: a number and a word, and never a move."""

import htpy as h
from htpy import Node

from kg.app.review.chance import SECONDS, SIMULATIONS, THINKING, ChanceSheet, WinChance
from kg.review.record import CAVEAT
from kg.views.parts.controls import explanation, notice
from kg.views.parts.events import do
from kg.views.parts.figures import answer, percent
from kg.views.shell.drawing import draws


def win_chance(chance: WinChance) -> Node:
    """Nothing while the setting is off."""
    if not chance.is_on:
        return None
    value = chance.value
    return h.button(
        do(chance.explain),
        type="button",
        class_=["review-chance", {"thinking": chance.state == THINKING}],
        style=f"--share:{value or 0:.0%}",
        title=chance.error or None,
    )[
        h.span[
            "Win chance ",
            h.strong["–" if value is None else "≈" * bool(chance.approximation) + percent(value, 0)],
        ],
        h.span(".review-state")["unavailable" if chance.error else chance.state],
    ]


@draws(ChanceSheet)
def about(sheet: ChanceSheet) -> Node:
    return [
        sheet.value is not None and answer(f"You win from here about {percent(sheet.value, 0)} of the time"),
        sheet.approximation and notice(f"It is approximate in this game. {sheet.approximation}", "warning"),
        h.p["The win chance assumes that you make the best play that the bot could find for you."],
        explanation(
            "How this is worked out",
            h.p[
                f"It comes from up to {SIMULATIONS:,} simulations on this device, for at most {SECONDS} "
                "seconds, and stops when you act. The cards that you can't see are guessed from what the "
                "game has shown, and are never read. While the opponent plays, the number stays as it was."
            ],
            h.p["It says 0% or 100% only when the game is decided this turn, whatever the hidden cards are."],
        ),
        h.p["The review tells you which play that was, after the game. ", CAVEAT],
        h.p(".muted.small")["Settings can turn it off, and the review still comes."],
    ]

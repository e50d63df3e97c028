"""Two versions of a deck, and its land count, on the same shuffles."""

import htpy as h
from htpy import Node

from kg.app.speed.screen import SpeedScreen
from kg.goldfish.caveats import NO_REASON_TO_CUT, why_no_figure
from kg.goldfish.tally import Tally
from kg.goldfish.wording import gap_words
from kg.stats import Estimate
from kg.views.lab.other_version import compared_with
from kg.views.parts.charts import range_chart
from kg.views.parts.controls import empty_state, notice, panel
from kg.views.parts.figures import answer, copy_buttons, data_table, with_range
from kg.views.speed.notes import caveats, gap_range, score_label, score_range, waiting
from kg.views.speed.parts import FEW_GAMES, sharpening, turn_bars


def _is_clear(lead: Estimate | None, games: int, margins: float = 1.0) -> bool:
    return lead is not None and games >= FEW_GAMES and abs(lead.mean) > margins * lead.margin


def versions(screen: SpeedScreen) -> Node:
    choice = compared_with(screen.other, screen.setup.deck)
    if not screen.tallies:
        return choice
    own, other = screen.tallies
    if (lead := own.lead_over(other)) is None:
        return [waiting(), choice]
    if doubt := why_no_figure(own) or why_no_figure(other):
        return [answer("No figure for these two", doubt), choice, caveats(own, other)]
    games = len(own.turn_of.keys() & other.turn_of.keys())
    verdict = (
        f"This deck {gap_words(own.setup, lead.mean)} than the other."
        if _is_clear(lead, games)
        else "Too close to call."
    )
    gap = with_range(
        lead._replace(mean=abs(lead.mean)), *((100, " points") if own.deadline else (1, " turns"))
    )
    leads = [(f"By turn {turn}", gap) for turn, gap in enumerate(own.leads_by_turn(other), 1) if gap.margin]
    label = "Goal met" if own.setup.goal else "Kill turn"
    return sharpening(
        other,
        answer(verdict, f"They are {gap} apart, over the same {games:,} shuffles."),
        _changed_answers(own, other),
        choice,
        h.div(".lab-charts")[
            panel("This deck", turn_bars(screen, own, "", label)),
            panel("The other", turn_bars(screen, other, "", label)),
        ],
        bool(leads)
        and panel(
            None,
            range_chart(
                screen.app,
                f"{'Goals met' if own.setup.goal else 'Games won'}, this deck minus the other",
                leads,
                lambda gap: with_range(gap, 100, " points", signed=True),
            ),
        ),
        caveats(own, other),
    )


def _changed_answers(own: Tally, other: Tally) -> Node:
    """A version with less removal always looks faster."""
    libraries = own.setup.library, other.setup.library
    names = sorted({*own.notes.answers, *other.notes.answers})
    changed = [name for name in names if libraries[0].count(name) != libraries[1].count(name)]
    return bool(changed) and notice(f"{NO_REASON_TO_CUT}: {'; '.join(changed)}.", "warning")


def land_count(screen: SpeedScreen) -> Node:
    tallies = screen.tallies
    if not tallies:
        return empty_state("No land count to tune", "The deck needs both lands and spells.")
    own = next(tally for tally in tallies if not tally.setup.more_lands)
    shared = sorted(set(own.turn_of).intersection(*(tally.turn_of for tally in tallies)))
    leads = {tally: lead for tally in tallies if (lead := tally.lead_over(own, shared))}
    if len(leads) < len(tallies):
        return waiting()
    if doubt := why_no_figure(own):
        return [answer("No figure for the land count", doubt), caveats(own)]
    lands, games = sum(card.is_land for card in own.setup.deck.library), len(shared)
    counts = {tally: f"{lands + tally.setup.more_lands} lands" for tally in tallies}
    best = max(tallies, key=lambda tally: leads[tally].mean)
    verdict = (
        f"With {counts[best]} it {gap_words(own.setup, leads[best].mean)} than with your {lands}."
        if _is_clear(leads[best], games, 1.25)
        else f"No count is clearly better than your {counts[own]}."
    )
    header = ["Lands", score_label(own), "Points gained" if own.deadline else "Turns sooner"]
    rows = [
        [
            counts[tally],
            score_range(tally, tally.mean_over(shared)),
            "yours" if tally is own else gap_range(own, leads[tally]),
        ]
        for tally in tallies
    ]
    return sharpening(
        own,
        answer(verdict, f"Every count played the same {games:,} shuffles."),
        panel(
            None,
            data_table("Each land count", header, rows),
            h.p(".muted.small")[
                "Each game trades lands for copies of the deck's spells, or spells for copies of its lands, "
                "picked at random. A goldfish never makes a game go long, so real games reward a land more."
            ],
            copy_buttons(screen.app, header, rows),
        ),
        caveats(own),
    )

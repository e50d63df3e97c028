"""The search for a better mana base."""

import htpy as h
from htpy import Node

from kg.app.lab.improve import SOURCES, ImproveTab
from kg.sim.lab.answers import ConfirmedSwap, Improvements
from kg.sim.lab.settings import telling_turn
from kg.views.decks.searching import card_search
from kg.views.lab.notes import HOW_IT_PLAYS, doubts, gap, margin, mean, ramp_lists
from kg.views.parts.charts import range_chart
from kg.views.parts.controls import button, explanation, labelled, notice, panel, progress_bar, segmented
from kg.views.parts.events import do, on_input
from kg.views.parts.figures import answer, percent
from kg.views.parts.icons import icon
from kg.views.shell.drawing import draws

_ALIKE_SHOWN = 4
_ABOUT = {
    "own": "Swap a land for a basic, or for another copy of one that you have.",
    "list": "Swap a land for one that you name, such as those in your binder.",
    "legal": "Swap a land for any that {} allows. This takes the longest.",
}


@draws(ImproveTab)
def improve(tab: ImproveTab) -> Node:
    job = tab.job
    return [
        job.result and not job.running and _answer(tab, job.result),
        h.div("#lab-question")[_question(tab)],
        job.error and notice(job.error, "error"),
    ]


def _question(tab: ImproveTab) -> Node:
    deck, job = tab.lab.deck, tab.job
    goals = {"mana": f"Mana by turn {telling_turn(deck)}", "commander": "Commander on time"}
    box = h.textarea(
        on_input(tab.set_list), rows=4, spellcheck="false", placeholder="Steam Vents\nSpirebluff Canal"
    )
    return panel(
        "Improve my mana",
        segmented("Lands to try", SOURCES, tab.source, tab.set_source),
        h.p(".muted.small")[_about(tab)],
        tab.source == "list" and labelled("Lands to try, one on each line", box[tab.listed], tab.list_error),
        bool(deck.commanders) and segmented("Aim for", goals, tab.goal, tab.set_goal),
        h.div[_locks(tab), _exclusions(tab)],
        progress_bar("Searching…", job.progress, do(tab.cancel))
        if job.running
        else button("Search for swaps", do(tab.run), "primary", "search"),
        tab.source == "list"
        and tab.passed_over
        and notice(
            f"We skipped these, which aren’t lands that this deck can play: {'; '.join(tab.passed_over)}.",
            "warning",
        ),
    )


def _about(tab: ImproveTab) -> str:
    format = tab.lab.deck.format
    if format.key == "limited":
        return "Swap a land for a basic, or for one in your sideboard."
    if format.key == "constructed" and tab.source == "legal":
        return "Swap a land for any that some format allows. Give the deck a format to narrow that."
    return _ABOUT[tab.source].format(format.label)


def _locks(tab: ImproveTab) -> Node:
    lands = [
        h.button(
            ".lab-toggle",
            do(tab.lock, card.name),
            type="button",
            aria_pressed=str(card.name in tab.locked).lower(),
        )[card.name]
        for card, _ in tab.lab.deck.main
        if card.front.is_land
    ]
    return explanation(
        f"Locked lands ({len(tab.locked)})",
        h.p(".muted")[
            "The goldfish values a land for its mana alone. Lock those that you play for anything else."
        ],
        h.div(".row")[lands],
    )


def _exclusions(tab: ImproveTab) -> Node:
    names = [
        h.button(".lab-toggle", do(tab.exclude, name, False), type="button", aria_label=f"Allow {name}")[
            name, icon("close")
        ]
        for name in sorted(tab.excluded)
    ]
    return explanation(
        f"Excluded lands ({len(names)})", card_search(tab.search, "Exclude a land"), h.div(".row")[names]
    )


def _answer(tab: ImproveTab, result: Improvements) -> Node:
    for_mana = result.goal == "mana"
    measure = "mana_used" if for_mana else "share"
    aim = f"{'Mana used' if for_mana else 'Commander cast'} by turn {result.turn}"
    swaps = [swap for swap in result.swaps if swap.out not in tab.locked and swap.into not in tab.excluded]
    gains = [(f"{swap.into} in place of {swap.out}", swap.gain) for swap in swaps]
    now = f"{mean(measure, result.now)} {margin(measure, result.now)}"
    best = next((swap for swap in swaps if swap.gain.low > 0), None)
    return h.div("#lab-result.stack")[
        answer(f"Replace {best.out} with {best.into}", _gain(result, best))
        if best
        else answer(
            "Keep your lands" if swaps else "No swaps are left",
            "No swap here is a gain beyond luck." if swaps else "Search again for more swaps.",
        ),
        h.div(".lab-charts")[
            panel(
                "The best swaps",
                h.p(".muted")[
                    f"{aim} is now {now}, {'with ramp' if result.ramp else 'with lands only'}",
                    "." if for_mana else ", when you play for it and cast no other spells.",
                ],
                tab.source != "own"
                and tab.lab.deck.format.key != "limited"
                and not tab.knows_legality
                and notice(
                    "The built-in cards don’t say what is legal, so check these lands against your format.",
                    "warning",
                ),
                h.ol(".list")[[_swap(tab, swap, measure) for swap in swaps]],
            ),
            bool(gains)
            and panel(
                None, range_chart(tab.app, f"{aim}: the gain", gains, lambda own: gap(measure, own, True))
            ),
        ],
        h.div[_method(result), result.ramp and ramp_lists(result.notes), doubts(result.notes)],
    ]


def _gain(result: Improvements, swap: ConfirmedSwap) -> str:
    if result.goal == "mana":
        return f"You’d spend about {swap.gain.mean:.2f} more mana by turn {result.turn}, on average."
    return f"You’d cast your commander by turn {result.turn} in {percent(swap.gain.mean)} more of your games."


def _swap(tab: ImproveTab, swap: ConfirmedSwap, measure: str) -> Node:
    out, into, alike = swap.out, swap.into, swap.alike
    is_gain, more = swap.gain.low > 0, len(alike) - _ALIKE_SHOWN
    return h.li(".lab-found")[
        h.div(".grow")[
            h.strong[into],
            f" in place of {out}",
            h.div[
                h.span(class_={"good": is_gain})[gap(measure, swap.gain, unit=True)],
                " ",
                not is_gain and h.span(".tag.warning")["a loss" if swap.gain.high < 0 else "could be luck"],
            ],
            alike
            and h.div(".muted.small")[
                f"Plays like {'; '.join(alike[:_ALIKE_SHOWN])}", more > 0 and f"; and {more} more"
            ],
        ],
        h.div(".row")[
            button("Apply", do(tab.apply, out, into), aria_label=f"Apply {into} for {out}"),
            button("Lock", do(tab.lock, out), "quiet", aria_label=f"Lock {out}"),
            button("Exclude", do(tab.exclude, into, True), "quiet", aria_label=f"Exclude {into}"),
        ],
    ]


def _method(result: Improvements) -> Node:
    return explanation(
        "How this is worked out",
        h.p[
            f"{result.tried_out} of your lands were weighed against {result.tried_into} others, one copy "
            f"for one "
            f"copy, on paired shuffles. The leaders were then played {result.games:,} more times, from "
            "seeds that the search never saw. Only those games count here, and every ± is their 95% range."
        ],
        h.p[
            "Life, price and a land’s other abilities aren’t weighed. A search of every legal land leaves "
            "out those that are only approximated or are also spells; name them in a list to try them."
        ],
        h.p[HOW_IT_PLAYS if result.goal == "mana" else "The goldfish casts only ramp and the commander."],
    )

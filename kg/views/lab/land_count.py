"""The deck with fewer lands and with more."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from kg.app.lab.land_count import LandCountTab, SpellNaming
from kg.app.lab.screen import GAME_COUNTS
from kg.cards.card import Card
from kg.sim.lab.answers import LandCountRow, LandCountStudy
from kg.sim.lab.swaps import SIDES, Step, is_stand_in
from kg.views.decks.searching import card_search
from kg.views.lab.notes import gap, mean
from kg.views.lab.parts import SHARES, mana_label, method, outcome
from kg.views.parts.charts import Series, line_chart, range_chart
from kg.views.parts.controls import button, empty_state, panel, select
from kg.views.parts.events import do, on_change
from kg.views.parts.figures import answer, copy_buttons, data_table, percent
from kg.views.parts.symbols import symbols
from kg.views.shell.drawing import draws

_COLUMNS = {"mana_used": "Mana"} | SHARES
_PAIRED = (
    "Every count is played from the same shuffles, so the small figures are paired differences. The best is "
    "the one that uses the most mana, together with any that it leads by no more than luck could explain."
)


@draws(LandCountTab)
def land_count(tab: LandCountTab) -> Node:
    if tab.steps is None:
        return None
    if not tab.steps:
        return empty_state("Nothing to trade", "The land count needs a deck with both lands and spells.")
    result = tab.job.result
    return [
        outcome(tab, tab.job, lambda result: _figures(tab, result)),
        _swaps(tab, tab.steps),
        result and method(result.settings, result.notes, more=h.p[_PAIRED]),
    ]


def _figures(tab: LandCountTab, result: LandCountStudy) -> Node:
    rows, app = result.rows, tab.app

    def cell(row: LandCountRow, name: str) -> Node:
        return [
            mean(name, row.outcomes[name]),
            bool(row.change) and h.span(".lab-gap")[gap(name, row.gaps[name]).replace("± ", "±\xa0")],
        ]

    def lands(row: LandCountRow) -> Node:
        return [h.strong[row.lands], not row.change and [" ", h.span(".tag")["now"]]]

    header = ["Lands", *_COLUMNS.values()]
    cells = [[lands(row), *(cell(row, name) for name in _COLUMNS)] for row in rows]
    figures = [[str(row.lands), *(mean(name, row.outcomes[name]) for name in _COLUMNS)] for row in rows]
    series = [Series(label, [row.outcomes[name].mean for row in rows]) for name, label in SHARES.items()]
    gaps = [(f"{row.lands} lands", row.gaps["mana_used"]) for row in rows if row.change]
    counts = [str(row.lands) for row in rows]
    return [
        _verdict(tab, result),
        h.div(".lab-charts.lab-wide")[
            panel(
                "By land count",
                h.div(".lab-counts")[data_table("By land count", header, cells)],
                h.p(".muted.small")["Under each figure: its change from the deck as it is."],
                [h.p(".small")[_traded(side, own)] for side, own in (tab.steps or {}).items()],
                copy_buttons(app, header, figures),
            ),
            panel(
                None,
                line_chart(app, "Screwed, on curve and flooded", "Lands", counts, series, _percent, top=1),
                range_chart(
                    app,
                    f"{mana_label(result.settings)}, against now",
                    gaps,
                    lambda own: gap("mana_used", own),
                ),
            ),
        ],
    ]


def _verdict(tab: LandCountTab, result: LandCountStudy) -> Node:
    rows, best, settings = result.rows, sorted(result.best), result.settings
    mana, games = f"mana by turn {settings.turns}", settings.games
    now = next(row.lands for row in rows if not row.change)
    leader = next(row for row in rows if row.lands == result.best[0])
    if len(best) == len(rows):
        verdict, why = (
            "These counts can’t be told apart",
            f"In {games:,} games, they use about as much {mana}.",
        )
    elif len(best) == 1:
        verdict, why = f"{best[0]} lands is best", f"It uses the most {mana}"
        why += "." if best == [now] else f": {gap('mana_used', leader.gaps['mana_used'])} on your {now}."
    else:
        is_run = len(best) > 2 and best[-1] - best[0] == len(best) - 1
        counts = f"{best[0]} to {best[-1]}" if is_run else f"{', '.join(map(str, best[:-1]))} or {best[-1]}"
        verdict, why = f"{counts} lands is best", f"They use the most {mana}, and can’t be told apart."
    if len(best) < len(rows) and now in best:
        why += f" Keep your {now}."
    elif len(best) < len(rows) and leader in (rows[0], rows[-1]):
        why += f" No {'more' if leader.change > 0 else 'fewer'} than {leader.lands} were tried."
    more = next((count for count in GAME_COUNTS if count > games), None)
    return h.div(".stack.tight")[
        answer(verdict, why),
        h.p(".muted.small")[
            f"What you draw after turn {settings.turns} isn’t weighed, so a long game favours fewer lands."
        ],
        len(best) > 1
        and more
        and h.div[button(f"Play {more:,} games", do(tab.lab.set_number, "games", str(more)))],
    ]


def _traded(side: str, steps: Sequence[Step]) -> Node:
    out = "; ".join(dict.fromkeys(step.out.name for step in steps))
    into = "; ".join(dict.fromkeys(step.into.name for step in steps))
    return [h.strong[f"{side.capitalize()} lands. "], f"Out: {out}. In: {into}."]


def _percent(share: float) -> str:
    return percent(share, 0)


def _swaps(tab: LandCountTab, steps: dict[str, list[Step]]) -> Node:
    now = sum(count for card, count in tab.lab.deck.main if card.is_land)
    has_stand_in = any(is_stand_in(step.into) for step in steps.get("fewer", ()))

    def names(cards: Sequence[Card]) -> dict[str, str]:
        return {card.name: card.name for card in cards}

    def step(side: str, place: int) -> Node:
        change, own = (place + 1) * SIDES[side], steps[side][place]
        return h.div(".lab-swap", role="group", aria_label=f"{now + change} lands")[
            h.strong[now + change],
            select("Out", names(own.leaving), own.out.name, on_change(tab.change, side, place, False)),
            select("In", names(own.coming), own.into.name, on_change(tab.change, side, place, True)),
            button("Use", do(tab.use, change), aria_label=f"Use {now + change} lands"),
        ]

    return panel(
        "What is swapped",
        h.p(".muted.small")[
            "Each step adds one swap to those before it. Use saves that count as a new version.",
            has_stand_in and " It asks you to name each new spell.",
        ],
        h.div(".columns")[
            [
                h.div(".stack.tight")[
                    h.h3[f"{side.capitalize()} lands"], [step(side, at) for at in range(len(own))]
                ]
                for side, own in steps.items()
            ]
        ],
    )


@draws(SpellNaming)
def spell_naming(sheet: SpellNaming) -> Node:
    cost = sheet.stand_in.front.mana_cost
    return h.div(".stack")[
        h.p(".muted")["The games were played with a stand-in that costs ", symbols(cost), "."],
        card_search(sheet.search, "Spell"),
    ]

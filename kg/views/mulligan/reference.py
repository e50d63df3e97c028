"""What the calculator's results mean, and the tables that players look things up in."""

from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from kg.odds.hypergeometric import at_least
from kg.odds.mulligan import Question
from kg.views.parts.controls import panel
from kg.views.parts.figures import data_table, percent

_MEANINGS = {
    "First cards": "Your first hand is a keep.",
    "Mulligan": "After that many mulligans you look at a full hand again, and its best cards are a keep.",
    "Within so many mulligans": "You keep at some point up to and including that mulligan.",
    "After draws": "You choose the best cards to keep, then draw, and together they have what you need."
    " The land maximum still applies, so more draws can lower this.",
    "Without bottoming": "The same four results if each mulligan dealt one card fewer at random."
    " Other calculators print this, but it isn't the London rule.",
}
_USUAL_LANDS = (
    ("40, Limited", "16–18"),
    ("60, Constructed", "20–28"),
    ("80, companion", "30–34"),
    ("Commander", "34–40"),
)
_TERMS = (
    ("N, population", "cards in the library"),
    ("K, successes in it", "copies, or lands"),
    ("n, sample", "cards seen"),
    ("k, successes seen", "how many you need"),
)
_COPIES = ((4, 60), (8, 60), (2, 40), (1, 100))


@cache
def meanings() -> Markup:
    terms = [[h.dt[term], h.dd(".muted")[meaning]] for term, meaning in _MEANINGS.items()]
    about = h.p(".small.muted")["Every figure is exact. No card is in two groups."]
    return Markup(h.fragment[panel("What the results mean", h.dl(".mulligan-terms")[terms], about)])


def _table(title: str, header: list[str], rows: list[list[str]], *after: Node) -> Node:
    return h.div(".stack.tight")[h.h3[title], data_table(title, header, rows), after]


@cache
def reference() -> Markup:
    sizes = [
        [str(taken), *(str(Question(free=free).hand_size(taken)) for free in (False, True))]
        for taken in range(5)
    ]
    copies = [
        [f"{count} in {cards}", *(percent(at_least(1, count, cards, hand)) for hand in (7, 6, 5))]
        for count, cards in _COPIES
    ]
    formula = h.p(".small.muted")["P(exactly k) = C(K, k) × C(N − K, n − k) ÷ C(N, n)"]
    tables = h.div(".mulligan-reference")[
        _table("Usual land counts", ["Deck", "Lands"], [list(row) for row in _USUAL_LANDS]),
        _table("London hand sizes", ["Mulligans", "Cards kept", "First free"], sizes),
        _table("At least one copy", ["Copies", "7 cards", "6 cards", "5 cards"], copies),
        _table("Hypergeometric terms", ["Term", "In Magic"], [list(row) for row in _TERMS], formula),
    ]
    return Markup(h.fragment[panel("Reference", tables)])

"""Win rates from the player's own games."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from kg.app.arena.statistics import WinRates
from kg.app.shell.routes import address
from kg.arena.statistics import Record, Row
from kg.views.arena.replay import heading, when
from kg.views.parts.controls import button, empty_state, explanation, link_button, panel
from kg.views.parts.events import do
from kg.views.parts.figures import answer, copy_buttons, percent
from kg.views.parts.symbols import colour_symbols

_HEADER = ("By", "Name", "Won", "Lost", "Win rate", "Low", "High", "Matches won", "Matches lost")


def win_rates(rates: WinRates) -> Node:
    figures = rates.figures
    top = heading(rates.subject or "Your win rates")
    everything = rates.is_narrowed and link_button("All your games", _narrowed(), "quiet")
    if not figures.games.played:
        return [top, empty_state("No finished games", "Load a log that has some.", everything)]
    return [
        top,
        _answer(rates),
        everything and h.div[everything],
        h.div(".arena-rates")[
            not rates.deck and _panel("By deck", figures.decks, "of"),
            not rates.deck and _panel("By draft or Sealed pool", figures.drafts, "of", dated=True),
            not rates.event and _panel("By event", figures.events, "" if rates.deck else "event"),
            _panel("Play or draw", figures.starts),
            _panel("Mulligans", figures.mulligans),
            _panel("By opponent's colours", figures.opponents),
            _cards(rates),
        ],
        explanation(
            "How these are counted",
            h.p[
                "The bar is the 95% range: your true win rate is very likely inside it. Where two bars "
                "overlap much, the difference may be luck. It takes about 100 games to narrow one to ten "
                "points either way."
            ],
            h.p[
                "Draws and unfinished games aren't counted, nor games that no log on this device had. An "
                "opponent's colours are those of the basic lands and spells that you saw."
            ],
            copy_buttons(rates.app, _HEADER, _table(rates)),
        ),
    ]


def _range(record: Record) -> str:
    return f"{record.rate.low:.0%} to {record.rate.high:.0%}"


def _answer(rates: WinRates) -> Node:
    games, matches = rates.figures.games, rates.figures.matches
    played = f"{games.played} game{'s' * (games.played > 1)}"
    left_out = [
        [" Left out: ", h.a(href=_narrowed(event=row.key))[row.name], f", {row.games}."]
        for row in rates.left_out
    ]
    return answer(
        f"You won {games.won} of {played}: {percent(games.rate.mean, 0)}.",
        [
            f"Your true win rate is likely {_range(games)}.",
            bool(matches.played) and f" In best-of-three matches you are {matches} ({_range(matches)}).",
            left_out,
        ],
    )


def _narrowed(**to: str) -> str:
    return address("arena", show="rates", **to)


def _row(row: Row, href: str = "", note: str = "") -> Node:
    rate = row.games.rate
    low, mean, high = (f"{each:.1%}" for each in (rate.low, rate.mean, rate.high))
    facts = [str(row.games), f"matches {row.matches}" if row.matches.played else "", note]
    colours = row.colours and [" ", h.span(".cost")[colour_symbols(row.colours)]]
    parts = [
        h.span(".arena-rate-name")[row.name, colours],
        h.strong[percent(rate.mean, 0)],
        h.svg(aria_hidden="true")[
            h.line(".rule", x1=0, x2="100%", y1="50%", y2="50%"),
            h.line(".zero", x1="50%", x2="50%", y1=0, y2="100%"),
            h.line(".span", x1=low, x2=high, y1="50%", y2="50%"),
            h.circle(cx=mean, cy="50%", r=4),
        ],
        h.span(".muted.small")[" · ".join(filter(None, facts))],
        h.span(".muted.small")[_range(row.games)],
    ]
    return h.li[h.a(".range", href=href)[parts] if href else h.div(".range")[parts]]


def _panel(name: str, rows: Sequence[Row], narrows: str = "", dated: bool = False) -> Node:
    """`narrows` is the parameter by which each row leads to its own games."""
    entries = [_row(row, narrows and _narrowed(**{narrows: row.key}), when(row.time) * dated) for row in rows]
    return bool(rows) and panel(name, h.ul(".list")[entries])


def _cards(rates: WinRates) -> Node:
    cards = rates.figures.cards
    return bool(cards) and panel(
        "When you drew",
        h.p(".muted.small")["Games with the card in your opening hand or drawn later, the most drawn first."],
        h.ul(".list")[[_row(row) for row in cards[: rates.cards_listed]]],
        len(cards) > rates.cards_listed and button("Show all", do(rates.list_all_cards), "quiet"),
    )


def _table(rates: WinRates) -> list[list[str | int]]:
    figures = rates.figures
    return [
        [kind, row.name, *row.games, *map(percent, row.games.rate), *row.matches]
        for kind, rows in figures.lists().items()
        for row in rows
    ]

"""The list of games to resume."""

import htpy as h
from htpy import Node

from kg.app.recent.games import KINDS, RecentGame, RecentGames
from kg.app.shell.routes import address
from kg.views.parts.controls import button, icon_button
from kg.views.parts.events import do
from kg.views.parts.figures import time_ago
from kg.views.parts.icons import icon

_SHOWN = 2
_ICONS = {"table": "cards", "two": "people", "duel": "swords"}


def recent_games(recent: RecentGames) -> Node:
    if not (games := recent.games):
        return None
    words = "Show fewer" if recent.shows_all else f"Show all {len(games)}"
    more = len(games) > _SHOWN and button(words, do(recent.show_all, not recent.shows_all), "quiet")
    return h.section("#recent.stack.tight")[
        h.header(".row.spread.shelf-head")[h.h2["Recent games"], more],
        h.ul(".shelf")[[_row(recent, game) for game in games[: None if recent.shows_all else _SHOWN]]],
    ]


def _row(recent: RecentGames, game: RecentGame) -> Node:
    label, kind = game.label, KINDS[game.route]
    when = time_ago(recent.app.host.now() - label.when) if game.id else "in progress"
    name = ", ".join(filter(None, (f"Resume {label.title}", kind, label.progress)))
    return h.li(".recent-game", id=f"game-{game.id or game.route}")[
        icon(_ICONS[game.route]),
        h.span(".deck-words")[
            h.strong[label.title],
            h.span(".muted.small")[" · ".join(filter(None, (kind, label.progress, when)))],
        ],
        [
            icon_button("trash", f"Delete this game of {label.title}", do(recent.delete, game.id)),
            button("Resume", do(recent.resume, game.id), "deal", aria_label=name),
        ]
        if game.id
        else h.a(".btn.deal", href=address(game.route), aria_label=name)["Resume"],
    ]

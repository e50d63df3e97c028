"""The small window that stays on top of Arena."""

import htpy as h
from htpy import Element

from kg.app.arena.live import Live
from kg.arena.board import other
from kg.views.arena.board import counts
from kg.views.arena.chance import chance
from kg.views.arena.live import library, moment


def overlay(live: Live) -> Element:
    game = live.game
    if live.draft:
        from kg.views.arena.drafting import ranked_pack

        return h.main(".arena-overlay")[ranked_pack(live.draft)]
    if game is None:
        return h.main(".arena-overlay")[h.p(".muted")["Waiting for a game."]]
    playing = [chance(live), counts(game.board, other(game.seat), "Opponent"), library(live)]
    over = h.p(".muted")["This game is on the Arena screen."]
    return h.main(".arena-overlay")[h.h1[moment(game)], over if game.result else playing]

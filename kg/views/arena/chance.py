"""The live win chance, or why there is none."""

import htpy as h
from htpy import Node

from kg.app.arena.live import Live
from kg.arena.status import no_review


def chance(live: Live) -> Node:
    reason = live.reason
    if reason is None or live.game is None:
        return None
    later = no_review(live.game, live.labels)
    promise = (
        reason.is_off and later and later.key == "unfinished" and " The review comes when the game ends."
    )
    return h.div(".arena-chance", role="status")[
        h.span(".muted")["Win chance"],
        h.strong["Off" if reason.is_off else "–"],
        h.span(".small")[reason.words, promise],
    ]

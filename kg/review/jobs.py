"""Judging in slices, for a worker. `judge` is the same on JSON, as the first release had it."""

import time
from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import Any

from kg.bot.findings import Findings, as_shown, combined
from kg.bot.jobs import SLICE_SECONDS, simulator_for
from kg.bot.moves import move_of
from kg.bot.positions import Position, game_at
from kg.bot.simulation import DEALS
from kg.jobs import Work, sliced_job
from kg.review import judging
from kg.review.boards import Searched
from kg.review.continuity import leads_to
from kg.review.record import Verdict


def judge_move(
    position: Position,
    taken: list[int],
    live: Sequence[Findings | None] | None = (),
    next: Searched | None = None,
) -> Work[Verdict]:
    """The verdict on the options taken. `live` is what each worker last found, and `next` the next
    decision."""
    game = game_at(position)
    first, fresh = simulator_for(game, position), simulator_for(game, position, range(DEALS, 2 * DEALS))
    move, following = move_of(game, taken), None
    if next and leads_to(first.dealer.quiet, move, then := game_at(next.position)):
        simulator, found = simulator_for(then, next.position), combined(next.live)
        following = partial(judging.searched, simulator, found, 0.9, 1.0)
    found = combined([*filter(None, live or ())])
    work = judging.judge(first, fresh, move, found, following, partial(as_shown, position=position))
    shown = time.monotonic()
    try:
        while True:
            share = work.send(None)
            if time.monotonic() - shown >= SLICE_SECONDS:
                yield share
                shown = time.monotonic()
    except StopIteration as end:
        verdict: Verdict = end.value
        return verdict


judge = sliced_job(judge_move).on_json


def requests(decisions: Sequence[Sequence[Any]]) -> list[dict[str, Any]]:
    """The request to `judge` each of a game's decisions, from their positions and the options taken."""
    later = [{"position": position} for position, _ in decisions[1:]]
    return [
        {"position": position, "taken": taken, "next": then}
        for (position, taken), then in zip_longest(decisions, later)
    ]

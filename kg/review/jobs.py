"""Judging as a worker job on plain JSON."""

import time
from collections.abc import Generator, Sequence
from functools import partial
from itertools import zip_longest
from typing import Any

from kg.bot.findings import merged
from kg.bot.jobs import SLICE_SECONDS, simulator_for
from kg.bot.moves import move_of
from kg.bot.positions import game_at
from kg.bot.simulation import DEALS
from kg.review import judging
from kg.review.continuity import leads_to


def judge(request: dict[str, Any]) -> Generator[float, None, dict[str, Any]]:
    """The verdict on the options `taken` at `position`. `live` is what each worker's `think` last gave.

    `next` may have the `position` and `live` of the player's next decision.
    """
    position = request["position"]
    game = game_at(position)
    first, fresh = simulator_for(game, position), simulator_for(game, position, range(DEALS, 2 * DEALS))
    taken, following = move_of(game, request["taken"]), None
    if (later := request.get("next")) and leads_to(
        first.dealer.quiet, taken, then := game_at(later["position"])
    ):
        simulator, found = simulator_for(then, later["position"]), merged(later.get("live") or ())
        following = partial(judging.searched, simulator, found, 0.9, 1.0)
    work = judging.judge(first, fresh, taken, merged(request.get("live") or ()), following)
    shown = time.monotonic()
    try:
        while True:
            share = next(work)
            if time.monotonic() - shown >= SLICE_SECONDS:
                yield share
                shown = time.monotonic()
    except StopIteration as end:
        verdict: dict[str, Any] = end.value.to_json()
        return verdict


def requests(decisions: Sequence[Sequence[Any]]) -> list[dict[str, Any]]:
    """The request to `judge` each of a game's decisions, from their positions and the options taken."""
    later = [{"position": position} for position, _ in decisions[1:]]
    return [
        {"position": position, "taken": taken, "next": then}
        for (position, taken), then in zip_longest(decisions, later)
    ]

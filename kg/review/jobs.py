"""Judging as a worker job on plain JSON."""

import time
from collections.abc import Generator
from typing import Any

from kg.bot.findings import merged
from kg.bot.jobs import SLICE_SECONDS, simulator_for
from kg.bot.moves import move_of
from kg.bot.positions import game_at
from kg.bot.simulation import DEALS
from kg.review import judging


def judge(request: dict[str, Any]) -> Generator[float, None, dict[str, Any]]:
    """The verdict on the options `taken` at `position`. `live` is what each worker's `think` last gave."""
    position = request["position"]
    game = game_at(position)
    first, fresh = simulator_for(game, position), simulator_for(game, position, range(DEALS, 2 * DEALS))
    work = judging.judge(first, fresh, move_of(game, request["taken"]), merged(request.get("live") or ()))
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

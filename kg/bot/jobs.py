"""The search as worker jobs on plain JSON."""

import time
from collections.abc import Generator, Iterator, Sequence
from functools import cache
from math import sqrt
from typing import Any, TypeVar

from kg.bot.evaluation import Evaluator
from kg.bot.moves import indices_of
from kg.bot.positions import Position, game_at
from kg.bot.search import FULL_STRENGTH, search
from kg.bot.simulation import DEALS, Dealer, Depth, Memory, Simulator
from kg.duel.game import Game
from kg.errors import RefusedError
from kg.rng import Rng

MAX_SECONDS = 20
SLICE_SECONDS = 0.05
LIVE_PRECISION = 0.008  # the standard error at which a win chance is settled

_Step = TypeVar("_Step")


def evaluator() -> Evaluator:
    """What the bot values positions with."""
    from kg.bot.network.model import trained  # it needs numpy, which the page's own thread never loads

    return trained()


@cache
def _memory() -> Memory:
    return Memory(evaluator())


def simulator_for(
    game: Game, position: Position, deals: Sequence[int] = range(DEALS), simulations: int = FULL_STRENGTH
) -> Simulator:
    """A simulator for a search of so many simulations.

    Its seed is the turn, so that a turn's decisions meet the same luck, and no hidden card has a say.
    """
    dealer = Dealer(game, Rng(game.turn).next(), position["set"], deals)
    return Simulator(dealer, _memory(), Depth.of(simulations))


def in_slices(steps: Iterator[_Step], seconds: float = MAX_SECONDS) -> Generator[_Step, None, _Step]:
    """Give the latest step every 50 ms or so, and return the last, or the latest when time is up."""
    began = shown = time.monotonic()
    latest = next(steps)
    for latest in steps:
        now = time.monotonic()
        if now - began >= seconds:
            break
        if now - shown >= SLICE_SECONDS:
            yield latest
            shown = time.monotonic()
    return latest


def _simulations(request: dict[str, Any]) -> int:
    simulations: int = request.get("simulations", FULL_STRENGTH)
    if not 1 <= simulations <= FULL_STRENGTH:
        raise RefusedError(f"A search has 1 to {FULL_STRENGTH:,} simulations, not {simulations:,}.")
    return simulations


def move(request: dict[str, Any]) -> Generator[float, None, list[int]]:
    """The options of the bot's move at `position`, with up to `simulations` and `seconds`."""
    game, simulations = game_at(request["position"]), _simulations(request)
    slices = in_slices(
        search(simulator_for(game, request["position"], simulations=simulations), simulations),
        request.get("seconds", MAX_SECONDS),
    )
    try:
        while True:
            yield next(slices).simulations / simulations
    except StopIteration as end:
        return indices_of(game, end.value.best)


def think(request: dict[str, Any]) -> Generator[dict[str, Any], None, dict[str, Any]]:
    """One worker's share of the search of `position`: number `part`, from 0, of `parts`.

    It yields its findings as they grow, for `findings.win_chance`, and returns the last. The request may also
    set `simulations` (for all the parts together), `seconds` and `precision`.
    """
    part, parts = request.get("part", 0), request.get("parts", 1)
    if not 0 <= part < parts <= DEALS:
        raise RefusedError(f"A search is shared between 1 to {DEALS} workers.")
    deals = range(part, DEALS, parts)
    simulator = simulator_for(game_at(request["position"]), request["position"], deals, _simulations(request))
    rounds = search(
        simulator,
        max(_simulations(request) * len(deals) // DEALS, 1),
        request.get("precision", LIVE_PRECISION) * sqrt(parts),
    )
    return (
        yield from in_slices((findings.to_json() for findings in rounds), request.get("seconds", MAX_SECONDS))
    )

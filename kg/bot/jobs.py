"""The search in slices, for a worker. `move` and `think` are the same on JSON, as the first release had
them."""

import time
from collections.abc import Generator, Iterator, Sequence
from functools import cache
from math import sqrt
from typing import TypeVar

from kg.bot.evaluation import Evaluator
from kg.bot.findings import Findings
from kg.bot.moves import indices_of
from kg.bot.positions import Position, game_at
from kg.bot.search import FULL_STRENGTH, search
from kg.bot.simulation import DEALS, Dealer, Depth, Memory, Simulator
from kg.duel.game import Game
from kg.errors import RefusedError
from kg.jobs import Work, sliced_job
from kg.rng import Rng

MAX_SECONDS = 20
SLICE_SECONDS = 0.05
LIVE_PRECISION = 0.008  # the standard error at which a win chance is settled

_FULL_DEPTH = Depth.of(FULL_STRENGTH)
_Step = TypeVar("_Step")


def evaluator() -> Evaluator:
    """What the bot values positions with."""
    from kg.bot.network.model import trained  # it needs numpy, which the page's own thread never loads

    return trained()


@cache
def _memory() -> Memory:
    return Memory(evaluator())


def simulator_for(
    game: Game, position: Position, deals: Sequence[int] = range(DEALS), depth: Depth = _FULL_DEPTH
) -> Simulator:
    """Its seed is the turn, so that a turn's decisions meet the same luck, and no hidden card has a say."""
    dealer = Dealer(game, Rng(game.turn).next(), position["set"], deals)
    return Simulator(dealer, _memory(), depth)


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


def _check(simulations: int) -> None:
    if not 1 <= simulations <= FULL_STRENGTH:
        raise RefusedError(f"A search has 1 to {FULL_STRENGTH:,} simulations, not {simulations:,}.")


def choose_move(
    position: Position, simulations: int = FULL_STRENGTH, seconds: float = MAX_SECONDS
) -> Work[list[int]]:
    """The options of the bot's move, with up to so many simulations and seconds."""
    _check(simulations)
    game = game_at(position)
    simulator = simulator_for(game, position, depth=Depth.of_move(simulations))
    slices = in_slices(search(simulator, simulations), seconds)
    try:
        while True:
            yield next(slices).simulations / simulations
    except StopIteration as end:
        return indices_of(game, end.value.best)


def search_part(
    position: Position,
    part: int = 0,
    parts: int = 1,
    simulations: int = FULL_STRENGTH,
    seconds: float = MAX_SECONDS,
    precision: float = LIVE_PRECISION,
) -> Generator[Findings, None, Findings]:
    """One worker's share of a search: number `part`, from 0, of `parts`, which share the `simulations`.

    It yields its findings as they grow, and returns the last.
    """
    if not 0 <= part < parts <= DEALS:
        raise RefusedError(f"A search is shared between 1 to {DEALS} workers.")
    _check(simulations)
    deals = range(part, DEALS, parts)
    simulator = simulator_for(game_at(position), position, deals, Depth.of(simulations))
    rounds = search(simulator, max(simulations * len(deals) // DEALS, 1), precision * sqrt(parts))
    return (yield from in_slices(rounds, seconds))


move, think = sliced_job(choose_move).on_json, sliced_job(search_part).on_json

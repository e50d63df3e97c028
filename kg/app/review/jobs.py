"""The bot's and the review's searches as jobs. A position is in the form of `kg.bot.positions`."""

from collections.abc import Generator, Sequence
from typing import Any

from kg.bot.findings import Findings
from kg.bot.positions import Position
from kg.jobs import Work, sliced_job
from kg.review.boards import Searched, record_boards
from kg.review.record import Verdict


@sliced_job
def bot_move(position: Position, simulations: int, seconds: float) -> Work[list[int]]:
    from kg.bot.jobs import choose_move

    return choose_move(position, simulations, seconds)


@sliced_job
def search_position(
    position: Position, part: int, parts: int, simulations: int, seconds: float
) -> Generator[Findings, None, Findings]:
    from kg.bot.jobs import search_part

    return search_part(position, part, parts, simulations, seconds)


@sliced_job
def judge_decision(decision: Searched, taken: list[int], following: Searched | None) -> Work[Verdict]:
    from kg.review.jobs import judge_move

    return judge_move(decision.position, taken, decision.live, following)


@sliced_job
def store_by_name(decisions: Sequence[tuple[Position, list[int]]]) -> Generator[None, None, list[Any]]:
    """The decisions as the entries of `kg.review.boards`, which are JSON data."""
    return record_boards(decisions)

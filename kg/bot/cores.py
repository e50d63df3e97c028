"""Spreading games over the machine's cores. The page never does: it has its own workers."""

import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")


def spread(
    work: Callable[[Task], Outcome], tasks: Sequence[Task], cores: int, at_a_time: int = 1
) -> Iterator[Outcome]:
    """Each task's outcome, in order, from up to so many cores. Ctrl-C stops them all at once."""
    if cores == 1 or len(tasks) <= at_a_time:
        yield from map(work, tasks)
        return
    pool = ProcessPoolExecutor(cores, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_DFL))
    try:
        yield from pool.map(work, tasks, chunksize=at_a_time)
    finally:
        pool.shutdown(cancel_futures=True)

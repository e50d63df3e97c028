"""The page's side of work done in a worker. The page never waits, and a stale answer is dropped."""

import asyncio
import json
from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, Any

from kg.app.shell.host import Host
from kg.errors import RefusedError

if TYPE_CHECKING:
    from kg.app.shell.app import App

SINGLE_USE = -1  # the worker for a job that takes much memory: it ends as soon as nothing is using it
_ids = count()


def worker_count(host: Host) -> int:
    """How many workers a search may share. A third would take the tab past what a phone allows it."""
    return 2 if host.cores >= 4 and host.gigabytes >= 4 else 1


async def compute(
    host: Host, function: str, request: Any, on_progress: Callable[[Any], None] | None = None, worker: int = 0
) -> Any:
    """Run `"package.module:name"` on JSON data in a worker. Cancelling the task stops the job.

    If the function is a generator, each thing that it yields goes to `on_progress`.
    """
    job = next(_ids)
    order = {"id": job, "function": function, "request": request}
    with host.using_worker(worker):
        try:
            while "progress" in (reply := json.loads(await host.call_worker(worker, json.dumps(order)))):
                order = {"id": job}
                if on_progress:
                    on_progress(reply["progress"])
        except asyncio.CancelledError:
            await host.call_worker(worker, json.dumps({"id": job, "drop": True}))
            raise
    if "refused" in reply:
        raise RefusedError(reply["refused"])
    if "crashed" in reply:
        raise RuntimeError(reply["crashed"])
    return reply["result"]


class Job:
    """One question at a time for a worker, with what a view needs to show of it."""

    def __init__(self, app: "App", worker: int = 0) -> None:
        self.app = app
        self.worker = worker
        self.result: Any = None  # the latest answer, which while `running` is to the question before
        self.progress = 0.0
        self.error = ""
        self.running = False
        self._question: tuple[str, Any] | None = None
        self._task: asyncio.Future[None] | None = None

    @property
    def is_asked(self) -> bool:
        """Whether a question is being answered or has been, and was neither cancelled nor refused."""
        return self._question is not None

    def ask(self, function: str, request: Any, then: Callable[[Any], None] | None = None) -> None:
        """Start on a question, dropping the one before. Asking the same one again does nothing."""
        if (function, request) == self._question:
            return
        self.cancel()
        self._question, self.running, self.progress, self.error = (function, request), True, 0.0, ""
        self._task = self.app.spawn(self._run(function, request, then))

    def cancel(self) -> None:
        """Stop. An answer to an earlier question goes too, so that it can't pass for this one's."""
        if self._task and self.running:
            self._task.cancel()
            self.result = None
        self._question, self.running = None, False

    def clear(self) -> None:
        """Stop, and forget the answer."""
        self.cancel()
        self.result, self.error = None, ""

    def _advance(self, progress: float) -> None:
        moved = int(progress * 50) != int(self.progress * 50)
        self.progress = progress
        if moved:
            self.app.host.redraw()

    async def _run(self, function: str, request: Any, then: Callable[[Any], None] | None) -> None:
        try:
            self.result = await compute(self.app.host, function, request, self._advance, self.worker)
        except (RefusedError, RuntimeError) as error:
            self.result, self.error, self._question = None, self.app.explain(error), None
        self.running = False
        if then and not self.error:
            then(self.result)

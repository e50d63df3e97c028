"""The page's side of work done in a worker. The page never waits, and a stale answer is dropped."""

import asyncio
import json
from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, Any, Generic, TypeVar, overload

from kg.app.shell.host import Host
from kg.errors import RefusedError
from kg.jobs import Order

if TYPE_CHECKING:
    from kg.app.shell.app import App

Progress = TypeVar("Progress")
Result = TypeVar("Result")

SINGLE_USE = -1  # the worker for a job that takes much memory: it ends as soon as nothing is using it
_ids = count()


def worker_count(host: Host) -> int:
    """How many workers a search may share. A third would take the tab past what a phone allows it."""
    return 2 if host.cores >= 4 and host.gigabytes >= 4 else 1


def _order(function: Order[Any, Any] | str, request: Any) -> Order[Any, Any]:
    """A function that is named as `"package.module:name"` takes and gives JSON data."""
    if isinstance(function, str):
        return Order(function, request, lambda data: data, lambda data: data)
    return function


@overload
async def compute(
    host: Host,
    function: Order[Progress, Result],
    *,
    on_progress: Callable[[Progress], None] | None = None,
    worker: int = 0,
) -> Result: ...
@overload
async def compute(
    host: Host, function: str, request: Any, on_progress: Callable[[Any], None] | None = None, worker: int = 0
) -> Any: ...
async def compute(
    host: Host,
    function: Order[Any, Any] | str,
    request: Any = None,
    on_progress: Callable[[Any], None] | None = None,
    worker: int = 0,
) -> Any:
    """Run a job in a worker. What it yields goes to `on_progress`, and cancelling the task stops it."""
    job, order = next(_ids), _order(function, request)
    message = {"id": job, "function": order.function, "request": order.request}
    with host.using_worker(worker):
        try:
            while "progress" in (reply := json.loads(await host.call_worker(worker, json.dumps(message)))):
                message = {"id": job}
                if on_progress:
                    on_progress(order.read_progress(reply["progress"]))
        except asyncio.CancelledError:
            await host.call_worker(worker, json.dumps({"id": job, "drop": True}))
            raise
    if "refused" in reply:
        raise RefusedError(reply["refused"])
    if "crashed" in reply:
        raise RuntimeError(reply["crashed"])
    return order.read_result(reply["result"])


class Job(Generic[Result]):
    """One question at a time for a worker, with what a view needs to show of it."""

    def __init__(self, app: "App", worker: int = 0) -> None:
        self.app = app
        self.worker = worker
        self.result: Result | None = (
            None  # the latest answer, which while `running` is to the question before
        )
        self.progress = 0.0
        self.error = ""
        self.running = False
        self._question: tuple[str, Any] | None = None
        self._task: asyncio.Future[None] | None = None

    @property
    def is_asked(self) -> bool:
        """Whether a question is being answered or has been, and was neither cancelled nor refused."""
        return self._question is not None

    @overload
    def ask(
        self, function: Order[float, Result], *, then: Callable[[Result], None] | None = None
    ) -> None: ...
    @overload
    def ask(self, function: str, request: Any, then: Callable[[Any], None] | None = None) -> None: ...
    def ask(
        self,
        function: Order[float, Result] | str,
        request: Any = None,
        then: Callable[[Any], None] | None = None,
    ) -> None:
        """Start on a question, dropping the one before. Asking the same one again does nothing."""
        order = _order(function, request)
        if (question := (order.function, order.request)) == self._question:
            return
        self.cancel()
        self._question, self.running, self.progress, self.error = question, True, 0.0, ""
        self._task = self.app.spawn(self._run(order, then))

    def ask_after_paint(
        self, order: Callable[[], Order[float, Result]], then: Callable[[Result], None] | None = None
    ) -> None:
        """Like `ask`, for a question that follows each tap: writing it out waits until the tap is shown."""

        async def run() -> None:
            await self.app.host.painted()
            await self._run(order(), then)

        self.cancel()
        self.running, self.progress, self.error = True, 0.0, ""
        self._task = self.app.spawn(run())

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

    async def _run(self, order: Order[float, Result], then: Callable[[Any], None] | None) -> None:
        try:
            self.result = await compute(self.app.host, order, on_progress=self._advance, worker=self.worker)
        except (RefusedError, RuntimeError) as error:
            self.result, self.error, self._question = None, self.app.explain(error), None
        self.running = False
        if then and not self.error:
            then(self.result)

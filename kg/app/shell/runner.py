"""The worker's side of a job. The page asks for one slice at a time, so jobs interleave and cancel."""

import json
from collections.abc import Generator
from importlib import import_module
from traceback import format_exc
from typing import Any

from kg.errors import RefusedError
from kg.jobs import JobFunction, job


class Runner:
    def __init__(self) -> None:
        self._running: dict[int, Generator[Any, None, Any]] = {}

    def handle(self, message: str) -> str:
        """Answer `{id, function, request}` to start a job, `{id}` to go on, or `{id, drop}` to give up."""
        order = json.loads(message)
        try:
            return json.dumps(self._advance(order))
        except RefusedError as error:
            return json.dumps({"refused": str(error)})
        except Exception:  # noqa: BLE001 - a bug must reach the page, or it would wait for ever
            return json.dumps({"crashed": format_exc()})

    def _advance(self, order: dict[str, Any]) -> dict[str, Any]:
        if "function" in order:
            module, _, name = order["function"].partition(":")
            function = getattr(import_module(module), name)
            work = (function.on_json if isinstance(function, JobFunction) else function)(order["request"])
            if not isinstance(work, Generator):
                return {"result": work}
        elif "drop" in order:
            self._running.pop(order["id"], None)
            return {"result": None}
        else:
            work = self._running.pop(order["id"])
        try:
            progress = next(work)
        except StopIteration as end:
            return {"result": end.value}
        self._running[order["id"]] = work
        return {"progress": progress}


@job
def warm_up() -> str:
    """The page's first job: it loads numpy and says which."""
    return str(import_module("numpy").__version__)

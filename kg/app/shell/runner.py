"""The worker's side of a job. The page asks for one slice at a time, so jobs interleave and cancel."""

import json
from collections.abc import Generator
from importlib import import_module
from traceback import format_exc
from typing import Any

from kg.errors import RefusedError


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
            job = getattr(import_module(module), name)(order["request"])
            if not isinstance(job, Generator):
                return {"result": job}
        elif "drop" in order:
            self._running.pop(order["id"], None)
            return {"result": None}
        else:
            job = self._running.pop(order["id"])
        try:
            progress = next(job)
        except StopIteration as end:
            return {"result": end.value}
        self._running[order["id"]] = job
        return {"progress": progress}


def warm_up(_: None) -> str:
    """The page's first job: it loads numpy and says which."""
    return str(import_module("numpy").__version__)

"""The page's workers. Each holds about 100 MB, and gives none back until it ends, so idle ones end."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

import js
from pyodide.ffi import JsException
from pyscript import create_named_worker

from kg.app.shell.jobs import SINGLE_USE
from kg.browser import more_code
from kg.errors import RefusedError

# The first works out the odds after each move, so it waits far longer than a player thinks.
_IDLE_SECONDS = {0: 600, SINGLE_USE: 0}
_OTHERS_IDLE_SECONDS = 30


class Workers:
    def __init__(self) -> None:
        self._names = (f"kg{number}" for number in count())  # PyScript takes each name once
        self._started: dict[int, tuple[str, asyncio.Future[Any]]] = {}
        self._users = Counter[int]()
        self._endings: dict[int, asyncio.TimerHandle] = {}

    @contextmanager
    def using(self, worker: int) -> Iterator[None]:
        self._users[worker] += 1
        if ending := self._endings.pop(worker, None):
            ending.cancel()
        try:
            yield
        finally:
            self._users[worker] -= 1
            if not self._users[worker]:
                seconds = _IDLE_SECONDS.get(worker, _OTHERS_IDLE_SECONDS)
                self._endings[worker] = asyncio.get_event_loop().call_later(seconds, self._end, worker)

    async def call(self, worker: int, message: str) -> str:
        if worker not in self._started:
            if worker == SINGLE_USE:  # its job is a large one, and needs the room
                for idle in list(self._endings):
                    self._end(idle)
            name = next(self._names)
            self._started[worker] = name, asyncio.ensure_future(_start(name))
        started = self._started[worker]
        try:
            exported = await asyncio.shield(started[1])
        except JsException as error:
            if self._started.get(worker) is started:  # so that the next call starts another
                _terminate(self._started.pop(worker)[0])
            raise RefusedError(more_code.NOT_LOADED) from error
        return str(await asyncio.shield(exported.handle(message)))

    def _end(self, worker: int) -> None:
        self._endings.pop(worker).cancel()
        if started := self._started.pop(worker, None):
            started[1].add_done_callback(lambda _: _terminate(started[0]))


async def _start(name: str) -> Any:
    exported = await create_named_worker("static/worker.py", name, config="static/worker.toml")
    await exported.prepare(more_code.runtime_address())
    return exported


def _terminate(name: str) -> None:
    script = js.document.querySelector(f"script[worker][name={name}]")
    script.xworker.terminate()
    script.remove()

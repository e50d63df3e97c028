"""The live win chance: one number, searched for in the workers while the player decides."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from kg.app.review.jobs import search_position
from kg.app.review.store import Reviews
from kg.app.shell.app import App
from kg.app.shell.component import Component, command
from kg.app.shell.jobs import compute, worker_count
from kg.bot.findings import Findings, as_shown, combined
from kg.errors import RefusedError

SIMULATIONS = 1600
SECONDS = 20
_STEADY_SECONDS = 0.5  # between changes of the number: it is easier to read, and leaves the page to taps
WAITING, THINKING, SETTLED = "waiting for your first decision", "thinking", "settled"


class WinChance(Component):
    """`value` is the chance after the best option found at the player's last decision.

    A position is in the form of `kg.bot.positions`. What the search preferred is kept for the review alone.
    """

    def __init__(self, app: App, key: str = "") -> None:
        super().__init__(app, key)
        self.value: float | None = None
        self.error = ""
        self.approximation = ""  # why it is approximate, if it is
        self.on_change: Callable[[], None] = app.host.redraw
        self._shown_at = 0.0
        self._position: dict[str, Any] | None = None
        self._found: dict[str, dict[int, Findings]] = {}  # by position, each worker's latest findings
        self._task: asyncio.Future[None] | None = None

    @property
    def is_on(self) -> bool:
        return bool(self.app.settings.get("win_chance", True))

    @property
    def state(self) -> str:
        return THINKING if self._task else WAITING if self.value is None else SETTLED

    def think(self, position: dict[str, Any]) -> None:
        """Search a decision of the player's. Asking about the same one again does nothing."""
        if not self.is_on:
            self.stop()
        elif position != self._position:
            self.stop()
            self._position, self.error = position, ""
            self._task = self.app.spawn(self._search(position))
            self.on_change()

    def stop(self) -> None:
        """The player has acted. The number stays as it was."""
        if self._task:
            self._task.cancel()
            self._task = self._position = None
            self.on_change()

    def reset(self) -> None:
        """A new game."""
        self.stop()
        self.value, self.error, self._position, self._found = None, "", None, {}
        self.approximation = ""

    def found(self, position: dict[str, Any]) -> list[Findings]:
        """What was found at a decision, which spares the review a search. Empty if it wasn't searched."""
        return list(self._found.get(_key(position), {}).values())

    @command
    def explain(self) -> None:
        self.app.show(ChanceSheet(self.app, self.approximation, self.value))

    async def _search(self, position: dict[str, Any]) -> None:
        parts = worker_count(self.app.host)
        found = self._found[_key(position)] = {}

        async def share(part: int) -> None:
            take = partial(self._take, found, part)
            order = search_position.given(position, part, parts, SIMULATIONS, SECONDS)
            take(await compute(self.app.host, order, on_progress=take, worker=part))

        try:
            # A worker's own clock starts late if it has to load first, so the page keeps time too.
            with self.app.service(Reviews).giving_way(), suppress(TimeoutError):
                await asyncio.wait_for(asyncio.gather(*map(share, range(parts))), SECONDS)
            self._show(found)
        except (RefusedError, RuntimeError) as error:
            self.value, self.error = None, self.app.explain(error)
        self._task = None
        self.on_change()

    def _take(self, found: dict[int, Findings], part: int, findings: Findings) -> None:
        found[part] = findings
        if abs(self.app.host.now() - self._shown_at) >= _STEADY_SECONDS:
            self._show(found)

    def _show(self, found: dict[int, Findings]) -> None:
        if findings := combined([*found.values()]):
            before, value = self.value, as_shown(findings.chance, self._position or {})
            self.value, self._shown_at = value, self.app.host.now()
            if before is None or round(before, 2) != round(value, 2):
                self.on_change()


class ChanceSheet(Component):
    title = "Win chance"

    def __init__(self, app: App, approximation: str, value: float | None) -> None:
        super().__init__(app)
        self.approximation, self.value = approximation, value


def _key(position: dict[str, Any]) -> str:
    return json.dumps(position, sort_keys=True)

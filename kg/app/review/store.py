"""The player's reviews: where they are stored, and the queue that judges their decisions."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from kg.app.review.jobs import judge_decision, store_by_name
from kg.app.shell.app import App
from kg.app.shell.jobs import compute, worker_count
from kg.app.shell.store import PREFIX, Records
from kg.bot.findings import Findings
from kg.codec import without_defaults
from kg.errors import RefusedError
from kg.review.boards import Entry, Searched, count_decisions, decision_at, is_recorded, unrecorded
from kg.review.record import JUDGE, SCHEMA, Review, Verdict

KEY, DECISIONS_KEY = "review/", "decisions/"
DECISIONS_SCHEMA = 2
MOST_KEPT = 50  # of each kind of game


class Decided(NamedTuple):
    """A decision: its position as `kg.bot.positions` has it, the move made, and any `WinChance.found`."""

    position: dict[str, Any]
    taken: list[int]
    live: Sequence[Findings] = ()


@without_defaults
class Kept(NamedTuple):
    """A review with the verdicts so far, out of one for each of its `decisions`."""

    review: Review
    decisions: int
    earlier: Review | None = None  # by an earlier judge, kept until this one is finished

    @property
    def is_judged(self) -> bool:
        return len(self.review.verdicts) >= self.decisions


_REVIEWS = Records(KEY, Kept, SCHEMA)


class Reviews:
    """A service. Each verdict is saved as it comes, so judging goes on after a reload."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.failures: dict[str, str] = {}  # why a review can't be finished
        self.first = ""  # the review that is being waited for
        self.changes = 0
        self._live: dict[str, list[Sequence[Findings]]] = {}
        self._decoded: dict[str, tuple[str | None, Kept | None]] = {}  # with the text they came from
        self._searches = 0
        self._waiting: list[str] | None = None
        self._task: asyncio.Future[None] | None = None

    @property
    def is_giving_way(self) -> bool:
        return self._searches > 0

    def has(self, id: str) -> bool:
        return self.get(id) is not None

    def get(self, id: str) -> Kept | None:
        store, key = self.app.store, KEY + id
        text = store.shelf.get(PREFIX + key)
        if key in store.unsaved or id not in self._decoded or self._decoded[id][0] != text:
            self._decoded[id] = text, store.read(_REVIEWS, id)
        return self._decoded[id][1]

    def all(self) -> list[Kept]:
        """Every review, the newest first."""
        found = (self.get(key.removeprefix(KEY)) for key in self.app.store.names(KEY))
        return sorted(filter(None, found), key=lambda kept: -kept.review.when)

    def decision(self, id: str, number: int) -> Decided:
        """Its `taken` is empty if the rules have been corrected, and no longer offer that move."""
        return Decided(*decision_at(self.boards(id), number))

    async def record(self, id: str) -> None:
        """See that a review's decisions are stored by name, so that they outlast a change to the rules."""
        if not is_recorded(boards := self.boards(id)):
            decisions = [decision_at(boards, number) for number in range(len(boards))]
            recorded = await compute(self.app.host, store_by_name.given(decisions))
            if self.has(id) and is_recorded(recorded):
                self.app.store.save(DECISIONS_KEY + id, recorded, DECISIONS_SCHEMA)

    def _load_boards(self, id: str) -> list[Entry]:
        return self.app.store.load(DECISIONS_KEY + id, _checked, DECISIONS_SCHEMA, lambda _, data: data) or []

    def boards(self, id: str) -> list[Entry]:
        kept, boards = self.get(id), self._load_boards(id)
        if kept is None or count_decisions(boards) != kept.decisions:
            raise RefusedError("This game's positions are no longer on this device.")
        return boards

    def submit(
        self,
        id: str,
        source: str,
        title: str,
        won: bool | None,
        decisions: Sequence[Decided],
        when: float | None = None,
        approximation: str = "",
    ) -> None:
        """Store a finished game and start on its review. A game that is here, or had no decision, is left."""
        if not decisions or self.has(id):
            return
        review = Review(
            id, source, self.app.host.now() if when is None else when, title, won, (), JUDGE, approximation
        )
        self._live[id] = [decided.live for decided in decisions]
        self._put(Kept(review, len(decisions)), unrecorded(decided[:2] for decided in decisions))
        for old in [kept for kept in self.all() if kept.review.source == source][MOST_KEPT:]:
            self._remove(old.review.id)
        self.resume()

    def delete(self, id: str) -> None:
        """Delete a review, and offer to undo that."""
        if kept := self.get(id):
            boards = self._load_boards(id)
            self._remove(id)
            self.app.say("Review deleted.", undo=lambda: self._restore(kept, boards))

    def judge_again(self, id: str) -> None:
        """Replace an earlier judge's review. It comes back if the new one can't be finished."""
        if kept := self.get(id):
            self.failures.pop(id, None)
            self._put(Kept(kept.review._replace(verdicts=(), judge=JUDGE), kept.decisions, kept.review))
            self.resume()

    def resume(self) -> None:
        """Look for reviews that aren't finished, and judge them."""
        self._waiting = [kept.review.id for kept in self.all() if not kept.is_judged]
        self._start()

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        """No decision is judged while this lasts, which leaves the workers to a game's own search."""
        self._searches += 1
        if self._task:
            self._task.cancel()
            self._task = None
        try:
            yield
        finally:
            self._searches -= 1
            self._start()

    def _start(self) -> None:
        if self._waiting and not self._task and not self._searches:
            self._task = self.app.spawn(self._judge_all())

    async def _judge_all(self) -> None:
        while waiting := self._waiting:
            id = self.first if self.first in waiting else waiting[0]
            try:
                is_done = await self._judge_some(id)
            except (RefusedError, RuntimeError) as error:
                self.failures[id], is_done = self.app.explain(error), True
                if (kept := self.get(id)) and kept.earlier:
                    self._put(Kept(kept.earlier, kept.decisions))
            if is_done:
                self._waiting = [other for other in self._waiting or () if other != id]
                self._live.pop(id, None)
            self.app.host.redraw()
        self._task = None

    async def _judge_some(self, id: str) -> bool:
        """Judge the next decision on each worker, and say whether none is left."""
        kept = self.get(id)
        if kept is None or kept.is_judged:
            return True
        await self.record(id)
        done, count, live = len(kept.review.verdicts), kept.decisions, self._live.get(id)

        def found(number: int) -> list[Findings]:
            return list(live[number]) if live else []

        async def judge(worker: int, number: int) -> Verdict:
            position, taken, _ = self.decision(id, number)
            if not taken:
                raise RefusedError("The rules have been corrected since this game, so the rest isn't judged.")
            later = number + 1
            following = Searched(self.decision(id, later).position, found(later)) if later < count else None
            order = judge_decision.given(Searched(position, found(number)), taken, following)
            return await compute(self.app.host, order, worker=worker)

        batch = range(done, min(kept.decisions, done + worker_count(self.app.host)))
        verdicts = await asyncio.gather(*(judge(worker, number) for worker, number in enumerate(batch)))
        if self.get(id) == kept:  # or it was deleted, or another tab has judged these
            kept = kept._replace(review=kept.review._replace(verdicts=(*kept.review.verdicts, *verdicts)))
            self._put(kept._replace(earlier=None) if kept.is_judged else kept)
        return self.app.store.stale

    def _put(self, kept: Kept, boards: Sequence[Entry] = ()) -> None:
        if boards:
            self.app.store.save(DECISIONS_KEY + kept.review.id, boards, DECISIONS_SCHEMA)
        self.app.store.write(_REVIEWS, kept.review.id, kept)
        self.changes += 1

    def _restore(self, kept: Kept, boards: Sequence[Entry]) -> None:
        self._put(kept, boards)
        self.resume()

    def _remove(self, id: str) -> None:
        self.app.store.delete(KEY + id)
        self.app.store.delete(DECISIONS_KEY + id)
        self._decoded.pop(id, None)
        self.changes += 1


def _checked(boards: Any) -> list[Entry]:
    count_decisions(boards)
    return [entry if isinstance(entry, dict) else [dict(entry[0]), [*map(int, entry[1])]] for entry in boards]

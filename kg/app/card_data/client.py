"""Every request that the page makes of Scryfall's API goes through here, within its limits."""

import asyncio
import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from kg.app.shell.app import App
from kg.cards.card import Card
from kg.cards.importing import collection
from kg.errors import RefusedError

ANSWER_SECONDS = 15
MOST_NAMES = 750  # Scryfall asks that more than a few hundred come from a bulk file


class Answers(NamedTuple):
    """Each name's card, or None where there is no such card. `problem` says why any name is absent."""

    cards: dict[str, Card | None]
    problem: str = ""


class Scryfall:
    def __init__(self, app: App) -> None:
        self.host = app.host
        self._turn = asyncio.Lock()
        self._last_at = 0.0
        self._blocked_until = 0.0
        self._answers: dict[str, Card | None] = {}

    async def request(self, url: str, body: str | None = None) -> bytes:
        """One reply, in its turn. Any failure is a RefusedError, and nothing is sent again unasked."""
        async with self._turn:
            self._refuse_while_blocked()
            await asyncio.sleep(collection.GAP_SECONDS - max(0, self.host.now() - self._last_at))
            try:
                reply = await self.host.request(url, body, ANSWER_SECONDS)
            except TimeoutError:
                raise RefusedError("Scryfall didn't answer in time.") from None
            except ConnectionError:
                raise RefusedError("Scryfall can't be reached. Are you offline?") from None
            finally:
                self._last_at = self.host.now()
            if reply.status == 429:
                self._blocked_until = self._last_at + collection.PENALTY_SECONDS
                self._refuse_while_blocked()
            if reply.status != 200:
                raise RefusedError(f"Scryfall answered with an error ({reply.status}).")
            return reply.body

    async def look_up(
        self, names: Iterable[str], on_progress: Callable[[float], None] | None = None
    ) -> Answers:
        """Ask for the names not answered before, in batches. What came before a failure is kept."""
        wanted = list(dict.fromkeys(names))
        new = [name for name in wanted if name not in self._answers]
        asked, problem = new[:MOST_NAMES], ""
        try:
            for at in range(0, len(asked), collection.BATCH):
                if on_progress:
                    on_progress(at / len(asked))
                batch = asked[at : at + collection.BATCH]
                reply = await self.request(collection.COLLECTION, collection.request_body(batch))
                self._answers |= collection.read_reply(batch, reply)
        except RefusedError as error:
            problem = str(error)
        if not problem and len(new) > MOST_NAMES:
            problem = f"One look-up takes {MOST_NAMES} cards. For more, get the latest cards under Card data."
        elif not problem and any(name not in self._answers for name in new):
            problem = "Scryfall's reply left some out."
        return Answers({name: self._answers[name] for name in wanted if name in self._answers}, problem)

    def _refuse_while_blocked(self) -> None:
        if (left := self._blocked_until - self.host.now()) > 0:
            raise RefusedError(f"Scryfall asked for a pause. Try again in {math.ceil(left)} seconds.")

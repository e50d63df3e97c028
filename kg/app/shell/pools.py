"""The card pool in the page, fetched a file at a time as it is needed."""

import asyncio
from collections.abc import Iterable

from kg.app.shell.app import App
from kg.cards.card import Card
from kg.cards.pool import INDEX_FILES, Pool
from kg.errors import RefusedError


class Pools:
    """A service: `await app.service(Pools).cards(names)`."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._files: dict[str, bytes] = {}
        self._pool: Pool | None = None

    async def open(self, files: Iterable[str] = ()) -> Pool:
        """The pool, able to resolve names and to read these of its files."""
        missing = [name for name in dict.fromkeys((*INDEX_FILES, *files)) if name not in self._files]
        self._files.update(zip(missing, await asyncio.gather(*map(self._fetch, missing)), strict=True))
        self._pool = self._pool or Pool(self._files.__getitem__)
        return self._pool

    async def holding(self, typed: Iterable[str]) -> Pool:
        """The pool, able to `find` each of these names."""
        names = (await self.open()).names
        return await self.open(Pool.files_for(filter(None, map(names.resolve, typed))))

    async def cards(self, typed: Iterable[str]) -> list[Card]:
        """A card for each name, a blank where the pool has none."""
        names = list(typed)
        pool = await self.holding(names)
        return [pool.find(name) or Card.unknown(name) for name in names]

    async def _fetch(self, name: str) -> bytes:
        trouble = RefusedError("The card data couldn't be loaded. Connect to the network and try again.")
        try:
            reply = await self.app.host.request(f"cards/{name}")
        except (ConnectionError, TimeoutError) as error:
            raise trouble from error
        if reply.status != 200:
            raise trouble
        return reply.body

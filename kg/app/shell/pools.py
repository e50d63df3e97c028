"""The card pool in the page: the site's own or one that the player loaded, plus looked-up cards."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import suppress

from kg.app.shell.app import App
from kg.app.shell.host import Host, StorageFullError
from kg.app.shell.kept import read_kept, write_kept
from kg.cards.card import Card
from kg.cards.pool import INDEX_FILES, MANIFEST, PRINTINGS, SETS, Pool
from kg.errors import RefusedError

LOADED = "cards/pools/"
CHOSEN = "cards/chosen"
LOOKED_UP = "cards/looked-up"
_AT_ONCE = 16


class _GoneError(Exception):
    """A loaded pool's file is no longer stored: another tab replaced it, or the browser freed the space."""


class _Files(dict[str, bytes]):
    """The files of one pool that have been fetched. `folder` is in bulk storage, or empty for the site."""

    def __init__(self, host: Host, folder: str) -> None:
        self.host, self.folder = host, folder
        self.pool: Pool | None = None

    async def fetch(self, names: Iterable[str]) -> None:
        missing = [name for name in dict.fromkeys(names) if name not in self]
        self.update(zip(missing, await asyncio.gather(*map(self._one, missing)), strict=True))

    async def _one(self, name: str) -> bytes:
        if self.folder:
            if (stored := await self.host.bulk_get(self.folder + name)) is None:
                raise _GoneError(name)
            return stored
        with suppress(ConnectionError, TimeoutError):
            reply = await self.host.request(f"cards/{name}")
            if reply.status == 200:
                return reply.body
        raise RefusedError("The card data couldn't be loaded. Connect to the network and try again.")


class Pools:
    """A service: `await app.service(Pools).cards(names)`. Files are fetched as they are needed."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._files: _Files | None = None

    @property
    def is_built_in(self) -> bool:
        return self._files is None or not self._files.folder

    async def open(self, files: Iterable[str] = ()) -> Pool:
        """The pool, able to resolve names and to read these of its files."""
        names = tuple(files)
        return await self._open(lambda _: names)

    async def _open(self, wanted: Callable[[Pool], Iterable[str]]) -> Pool:
        for _ in range(2):  # the second time, with whatever another tab has chosen since
            with suppress(_GoneError):
                return await self._opened(wanted)
            self._files = None
        self.app.say("The browser dropped the cards that you loaded, so the built-in ones are back.")
        await self.use("")
        return await self._opened(wanted)

    async def holding(self, typed: Iterable[str]) -> Pool:
        """The pool, able to `find` each of these names."""
        typed = list(typed)
        return await self._open(lambda pool: pool.files_for(filter(None, map(pool.names.resolve, typed))))

    async def cards(self, typed: Iterable[str]) -> list[Card]:
        """A card for each name, a blank where the pool has none."""
        names = list(typed)
        pool = await self.holding(names)
        return [pool.find(name) or Card.unknown(name) for name in names]

    async def shards(self) -> AsyncIterator[tuple[float, bytes]]:
        """Every shard in turn, with the share done. They aren't kept, as together they are large."""
        names, folder = (await self.open()).shards, (await self._chosen()).folder
        for start in range(0, len(names), _AT_ONCE):
            files = _Files(self.app.host, folder)
            try:
                await files.fetch(names[start : start + _AT_ONCE])
            except _GoneError:
                raise RefusedError("The card data has just changed. Try again.") from None
            for data in files.values():
                yield start / len(names), data

    async def about(self, built_in: bool = False) -> Pool:
        """The pool in use, or the site's own, for its source, date and counts alone. It fetches little."""
        files = _Files(self.app.host, "") if built_in else await self._chosen()
        try:
            await files.fetch([MANIFEST])
        except _GoneError:
            return await self.open()
        return Pool(files.__getitem__)

    async def built_in_printings(self) -> dict[str, str]:
        """The files in which the site's pool has its printings, other names and sets, if it has any."""
        if not (about := await self.about(built_in=True)).has_printings:
            return {}
        files = _Files(self.app.host, "")
        await files.fetch([*INDEX_FILES, PRINTINGS, *[SETS] * about.has_sets])
        return {name: data.decode() for name, data in files.items()}

    async def add(self, cards: Iterable[Card]) -> None:
        """Keep looked-up cards, so that the next list that names them needs no look-up."""
        pool = await self.open()
        kept = {card.name: card for card in (*await self._looked_up(), *cards)}.values()
        for card in kept:
            pool.add(card)
        # The deck that asked for them holds its own copies, and says so itself when there is no room.
        with suppress(StorageFullError):
            await write_kept(self.app.host, LOOKED_UP, list[Card], kept)

    async def use(self, folder: str) -> None:
        """Switch to the whole pool stored in `folder`, or with none to the site's, and drop the last."""
        host = self.app.host
        last = await read_kept(host, CHOSEN, str)
        await (write_kept(host, CHOSEN, str, folder) if folder else host.bulk_clear(CHOSEN))
        self._files = None
        if last and last != folder:
            await host.bulk_clear(last)

    async def _chosen(self) -> _Files:
        if self._files is None:
            folder = await read_kept(self.app.host, CHOSEN, str) or ""
            if self._files is None:  # another caller may have got here meanwhile
                self._files = _Files(self.app.host, folder)
        return self._files

    async def _opened(self, wanted: Callable[[Pool], Iterable[str]]) -> Pool:
        files = await self._chosen()
        await files.fetch(INDEX_FILES)
        looked_up = [] if files.pool else await self._looked_up()
        if files.pool is None:
            files.pool = Pool(files.__getitem__)
            for card in looked_up:
                files.pool.add(card)
        await files.fetch(wanted(files.pool))
        return files.pool

    async def _looked_up(self) -> list[Card]:
        return await read_kept(self.app.host, LOOKED_UP, list[Card]) or []

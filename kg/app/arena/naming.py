"""Names for Arena's ids in the page, and the cards behind them."""

import tempfile
from collections import ChainMap
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from kg.app.shell.app import App
from kg.app.shell.host import StorageFullError, Upload
from kg.app.shell.jobs import compute
from kg.app.shell.kept import read_kept, write_kept
from kg.app.shell.pools import Pools
from kg.arena.board import GameObject
from kg.arena.cards.names import Catalogue, Defined, Labels, NameList
from kg.arena.jobs import duel_cards
from kg.cards.pool import PRINTINGS
from kg.errors import RefusedError

_KEPT = "arena/names"
_PIECE_BYTES = 1 << 22
_MAX_BYTES = 600_000_000  # the page holds the whole database while it reads it


class Naming:
    """A service. The names from Arena's database are kept on the device, so it is needed once a set."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.listed: NameList | None = None
        self.problem = ""  # why the last database couldn't be read
        self.progress: float | None = None
        self._defined: list[Defined] | None = None
        self._recalled = False

    async def recall(self) -> None:
        if not self._recalled:
            kept = await read_kept(self.app.host, _KEPT, NameList)
            self.listed, self._recalled = self.listed or kept, True

    async def use(self, listed: NameList) -> None:
        self.listed, self.problem = listed, ""
        with suppress(StorageFullError):  # they last until the page closes, and can be read again
            await write_kept(self.app.host, _KEPT, NameList, listed)

    async def read(self, file: Upload) -> None:
        """Take the names from Arena's database, or from JSON."""
        from kg.arena.cards.database import read_names

        if file.size > _MAX_BYTES:
            raise RefusedError(f"The card names couldn't be read: the file is over {_MAX_BYTES // 10**6} MB.")
        with tempfile.TemporaryDirectory() as folder:  # in memory, in the page
            path = Path(folder) / "names"
            try:
                with path.open("wb") as copy:
                    copy.truncate(file.size)
                    for start in range(0, file.size, _PIECE_BYTES):
                        copy.write(await file.read(start, start + _PIECE_BYTES))
                        self.progress = start / file.size
                        self.app.host.redraw()
                await self.use(read_names(path))
            finally:
                self.progress = None

    async def labels(
        self, ids: Iterable[int], looks: Mapping[int, GameObject], remembered: Mapping[int, str] | None = None
    ) -> Labels:
        """`remembered` are the names that a stored game had, for when the database is no longer at hand."""
        await self.recall()
        if self._defined is None:
            self._defined = await compute(self.app.host, duel_cards.given())
        listed, pools, ids = self.listed or NameList({}), self.app.service(Pools), set(ids)
        names = {each: listed.cards[each] for each in ids if each in listed.cards}
        listed = listed._replace(cards=ChainMap(names, dict(remembered or {})))
        catalogue = Catalogue(listed, await pools.open([PRINTINGS]), self._defined)
        await pools.holding(catalogue.names(ids, looks).values())
        return catalogue.labels(ids, looks)

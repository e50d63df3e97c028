"""Load a bulk file, from Scryfall or the device, as the page's pool. Until it is whole, nothing changes."""

import json
from base64 import b64encode
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import Any, NamedTuple, Protocol

from kg.app.card_data.client import Scryfall
from kg.app.shell.app import App
from kg.app.shell.host import StorageFullError, Upload
from kg.app.shell.jobs import SINGLE_USE, compute
from kg.app.shell.pools import LOADED, LOOKED_UP, Pools
from kg.cards.importing import scryfall
from kg.errors import RefusedError

LARGEST_FILE = 1_000_000_000
_PIECE = 1 << 18
_READING_SHARE = 0.9  # of the wait; the rest is storing


class Downloads(Protocol):
    """The host's extension `download`."""

    def pieces(self, url: str) -> AsyncGenerator[bytes, None]:
        """A file as it arrives. Raises ConnectionError or TimeoutError."""


class CardFile(NamedTuple):
    label: str
    date: str
    size: int
    pieces: AsyncGenerator[bytes, None]


def chosen_file(upload: Upload) -> CardFile:
    if upload.size > LARGEST_FILE:
        raise RefusedError(f"{upload.name} is over 1 GB. Scryfall's “Oracle Cards” file has every card.")

    async def pieces() -> AsyncGenerator[bytes, None]:
        for at in range(0, upload.size, _PIECE):
            yield await upload.read(at, min(at + _PIECE, upload.size))

    return CardFile(upload.name, "", upload.size, pieces())


async def latest_file(app: App) -> CardFile:
    try:
        reply = json.loads(await app.service(Scryfall).request(scryfall.API + scryfall.ORACLE_CARDS))
    except (json.JSONDecodeError, UnicodeError) as error:
        raise RefusedError("Scryfall's reply couldn't be read.") from error
    bulk = scryfall.bulk_file(reply)
    downloads: Downloads = app.host.extension("download")
    return CardFile(scryfall.ORACLE_SOURCE, bulk.date, bulk.size, downloads.pieces(bulk.address))


async def load(app: App, file: CardFile, on_progress: Callable[[float, int], None]) -> int:
    """Make the file the pool, telling the share done and the cards so far. Returns the entries left out."""
    with app.host.using_worker(SINGLE_USE):
        return await _load(app, file, on_progress)


async def _load(app: App, file: CardFile, on_progress: Callable[[float, int], None]) -> int:
    host = app.host
    folder = f"{LOADED}{host.now():.0f}-{host.random_seed()}/"

    async def ask(function: str, **request: str) -> Any:
        request |= {"load": folder, "label": file.label, "date": file.date}
        return await compute(host, f"kg.app.card_data.indexing:{function}", request, worker=SINGLE_USE)

    is_used, read, count = False, 0, 0
    try:
        async with aclosing(file.pieces) as pieces:
            async for piece in pieces:
                for at in range(0, len(piece), _PIECE):
                    count = await ask("feed", data=b64encode(piece[at : at + _PIECE]).decode())
                    read += min(_PIECE, len(piece) - at)
                    on_progress(_READING_SHARE * read / max(file.size, read), count)
        finished = await ask("finish", **await app.service(Pools).built_in_printings())
        for done, path in enumerate(finished["paths"]):
            await host.bulk_put(folder + path, (await ask("take", path=path)).encode())
            on_progress(_READING_SHARE + (1 - _READING_SHARE) * done / len(finished["paths"]), count)
        await host.bulk_clear(LOOKED_UP)  # or their older wording would hide the new file's
        await app.service(Pools).use(folder)
        is_used = True
    except (ConnectionError, TimeoutError) as error:
        raise RefusedError(
            "The download failed. Try again, or download the file and open it here."
        ) from error
    except StorageFullError as error:
        raise RefusedError("There is no room on this device for the new cards.") from error
    finally:
        if not is_used:
            await host.bulk_clear(folder)
        await ask("forget")
    return int(finished["skipped"])

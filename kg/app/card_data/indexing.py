"""A worker's side of loading a bulk file: the page sends it in pieces, and takes the pool's files back."""

from base64 import b64decode
from typing import Any

from kg.cards.importing.scryfall import BulkReader
from kg.cards.pool import PRINTINGS, Pool
from kg.duel.printed import stand_ins

_readers: dict[str, BulkReader] = {}
_finished: dict[str, dict[str, bytes]] = {}


def feed(request: dict[str, str]) -> int:
    """Read `data`, in base64, and say how many cards there are so far."""
    reader = _readers.setdefault(request["load"], BulkReader(request["label"]))
    reader.feed(b64decode(request["data"]))
    return reader.count


def finish(request: dict[str, str]) -> dict[str, Any]:
    """The request may hold files of the site's pool, so that Oracle Cards doesn't lose their printings."""
    reader = _readers.pop(request["load"], None) or BulkReader(request["label"])
    if PRINTINGS in request:
        reader.inherit(Pool(lambda path: request[path].encode()))
    _finished[request["load"]] = files = reader.files(request["date"], stand_ins())
    return {"paths": list(files), "skipped": reader.skipped}


def take(request: dict[str, str]) -> str:
    return _finished[request["load"]].pop(request["path"]).decode()


def forget(request: dict[str, str]) -> None:
    _readers.pop(request["load"], None)
    _finished.pop(request["load"], None)
